//! `skillbox-builder FOLDER NAME...` builds the workspace's package `skillbox-NAME` into `FOLDER/NAME.wasm`.

use std::env;
use std::path::Path;

use anyhow::{Context, Result, bail};
use skillbox_builder::{Toolchain, build};

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let [out, names @ ..] = arguments.as_slice() else { bail!("usage: skillbox-builder FOLDER NAME...") };
    // Read at run time: a checkout that was moved or copied keeps its old build of this program.
    let workspace = Path::new(&env::var("CARGO_MANIFEST_DIR").context("start this with `cargo run`")?).join("../..");
    build(&Toolchain::find()?, &workspace, names, &workspace.join("target/guests"), Path::new(out))
}
