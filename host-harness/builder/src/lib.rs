//! Compiles skillbox guests to WebAssembly components. The harness's build script and its tests both use it.

mod toolchain;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use wit_component::ComponentEncoder;

const TARGET: &str = "wasm32-unknown-unknown";
const PROFILE: &str = "component";

pub use toolchain::Toolchain;

/// Builds the package `skillbox-<name>` of `workspace` for each name, and writes `<name>.wasm` into `out`.
///
/// `scratch` must not be the outer build's target folder, which that build has locked.
pub fn build(toolchain: &Toolchain, workspace: &Path, names: &[&str], scratch: &Path, out: &Path) -> Result<()> {
    let mut cargo = toolchain.cargo();
    cargo.current_dir(workspace).args(["build", "--locked", "--target", TARGET, "--profile", PROFILE]);
    cargo.arg("--target-dir").arg(scratch).args(names.iter().map(|name| format!("--package=skillbox-{name}")));
    ensure!(cargo.status().context("cannot run cargo")?.success(), "the components did not compile");
    fs::create_dir_all(out)?;
    for name in names {
        let module = fs::read(scratch.join(TARGET).join(PROFILE).join(format!("{}.wasm", name.replace('-', "_"))))?;
        let component = ComponentEncoder::default().validate(true).module(&module)?.encode()?;
        fs::write(out.join(format!("{name}.wasm")), component)?;
    }
    Ok(())
}
