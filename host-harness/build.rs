//! Builds the components, and lists them for the library to embed.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};
use skillbox_builder::Toolchain;

const COMPONENTS: [&str; 5] = ["gate", "groups", "preferences", "recursive", "search"];

fn main() -> Result<()> {
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    for input in ["components", "wit", "Cargo.toml", "Cargo.lock"] {
        println!("cargo::rerun-if-changed={}", workspace.join(input).display());
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    // At the top of the target folder, so that all profiles and systems share one build of the components.
    let mut scratch = out.ancestors().nth(4).context("unexpected OUT_DIR")?.to_owned();
    if scratch.ends_with(env::var("TARGET")?) {
        scratch.pop();
    }
    scratch.push("guests");
    let toolchain = Toolchain::find()?;
    if let Some(prefix) = &toolchain.prefix {
        println!(
            "cargo::warning=this Rust has no WebAssembly target, so the components use the one in {}",
            prefix.display()
        );
    }
    skillbox_builder::build(&toolchain, &workspace, &COMPONENTS, &scratch, &out)?;

    let mut list = String::new();
    for name in COMPONENTS {
        let file = out.join(format!("{name}.wasm"));
        let digest = Sha256::digest(fs::read(&file)?);
        writeln!(list, "({name:?}, \"{digest:x}\", include_bytes!({file:?})),")?;
    }
    Ok(fs::write(out.join("embedded.rs"), format!("&[{list}]"))?)
}
