//! A wasmtime host for skillbox components that plays DeepSeek Harness (DSH).
//!
//! A [`Host`] works on a DSH home. It runs the components in a sandbox, keeps their settings and state, and answers as
//! DSH's registry, skill tool and `/name` would with them installed. It holds no rule of any one component.
//!
//! ```
//! use serde_json::json;
//! use skillbox::{Home, Host, Options, Scope};
//!
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let folder = tempfile::tempdir()?;
//! let home = Home::inside(folder.path());
//! std::fs::create_dir_all(home.dsh.join("skills/office/pdf"))?;
//! std::fs::write(home.dsh.join("skills/office/pdf/SKILL.md"), "---\nname: pdf\ndescription: Read PDFs\n---\nBody")?;
//!
//! let mut host = Host::open(Options::new(home))?;
//! let scope = Scope::default();
//! assert_eq!(host.catalog(&scope), "- `pdf`: Read PDFs\n");
//!
//! host.rpc("skillPreferences/setEnabled", json!({ "name": "pdf", "enabled": false }), &scope)?;
//! assert_eq!(host.catalog(&scope), "");
//! # Ok(())
//! # }
//! ```
#![warn(missing_docs)]

pub mod check;
mod contract;
mod dsh;
mod error;
mod host;
mod paths;
mod sandbox;
mod storage;

pub use dsh::{Home, Layer, Preset, Provided};
pub use error::{Error, Result};
pub use host::{Event, Host, Listed, Loaded, Options, Route, Scope, Snapshot};
pub use paths::real_contract_path;
pub use sandbox::{Components, Limits, embedded};

/// The contract's own types. `wit/types.wit` documents them.
pub mod types {
    pub use crate::contract::types::{Invocation, Problem, Reason, Severity, Skill};
}
