//! Runs components, each with only what it was granted.

mod cache;
mod engine;
mod files;
mod fingerprints;
mod folder;
mod grants;
mod imports;
mod locations;
mod plugin;
mod skill_files;
mod watcher;

use std::path::PathBuf;
use std::time::Duration;

pub use engine::embedded;
pub(crate) use engine::load;
pub(crate) use grants::granted_roots;
pub(crate) use plugin::{Catalog, Plugin};

/// Where the components come from.
#[derive(Clone, Debug, Default)]
pub enum Components {
    /// Those that were built with this library.
    #[default]
    Embedded,
    /// Every `.wasm` file in a folder, and no others.
    Folder(PathBuf),
    /// The embedded ones and every `.wasm` file in a folder. A file replaces the embedded one of its name.
    Added(PathBuf),
}

/// What one component may use.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Bytes of memory.
    pub memory: usize,
    /// The time for one call.
    pub call: Duration,
    /// The time for one call to a component that reads files.
    pub scan: Duration,
    /// How many folders it may watch. It polls the rest, as it does when the system has no more watches.
    pub watches: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { memory: 512 << 20, call: Duration::from_secs(5), scan: Duration::from_secs(30), watches: 100_000 }
    }
}
