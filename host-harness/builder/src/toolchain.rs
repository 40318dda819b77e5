//! Finds a Rust that can compile to WebAssembly, without changing the user's own.

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::TARGET;

const PINNED: &str = "1.96.0";
/// The cap on a component's memory. Node can enforce no other than the one that is linked in.
const MAX_MEMORY: usize = 512 << 20;

pub struct Toolchain {
    /// A conda environment, if the active toolchain lacks the target.
    pub prefix: Option<PathBuf>,
}

impl Toolchain {
    pub fn find() -> Result<Self> {
        if has_target(Path::new(&env::var_os("RUSTC").unwrap_or("rustc".into()))) {
            return Ok(Self { prefix: None });
        }
        let cache = dirs::cache_dir().context("there is no cache folder")?.join("skillbox");
        fs::create_dir_all(&cache)?;
        // Two builds may get here at once.
        let lock = File::create(cache.join("toolchain.lock"))?;
        lock.lock()?;
        let prefix = cache.join(format!("rust-{PINNED}"));
        if !has_target(&program_in(&prefix, "rustc")) {
            create_environment(&prefix)?;
        }
        Ok(Self { prefix: Some(prefix) })
    }

    pub(crate) fn cargo(&self) -> Command {
        let mut cargo = match &self.prefix {
            None => Command::new(env::var_os("CARGO").unwrap_or("cargo".into())),
            Some(prefix) => {
                let mut cargo = Command::new(program_in(prefix, "cargo"));
                cargo.env("RUSTC", program_in(prefix, "rustc"));
                // Macros are linked for this machine, by its own linker: conda's is not on the PATH. On Windows, Rust
                // finds Visual Studio's linker by itself.
                for system in ["UNKNOWN_LINUX_GNU", "APPLE_DARWIN"] {
                    cargo.env(format!("CARGO_TARGET_{}_{system}_LINKER", env::consts::ARCH.to_uppercase()), "cc");
                }
                cargo
            }
        };
        // What the outer build was told is not meant for WebAssembly.
        for inherited in
            ["RUSTFLAGS", "RUSTC_WORKSPACE_WRAPPER", "CARGO_BUILD_TARGET", "CARGO_PROFILE_RELEASE_INCREMENTAL"]
        {
            cargo.env_remove(inherited);
        }
        let mut flags = vec![format!("-Clink-arg=--max-memory={MAX_MEMORY}"), "-Ctarget-feature=+simd128".to_owned()];
        // Panic messages would otherwise carry the builder's home folder.
        flags.extend(dirs::home_dir().map(|home| format!("--remap-path-prefix={}=~", home.display())));
        cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
        cargo
    }
}

/// Where a conda environment keeps a program.
fn program_in(prefix: &Path, name: &str) -> PathBuf {
    let folder = if cfg!(windows) { prefix.join("Library") } else { prefix.to_owned() };
    folder.join("bin").join(name).with_extension(env::consts::EXE_EXTENSION)
}

fn has_target(rustc: &Path) -> bool {
    let output = Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]).output();
    output.is_ok_and(|output| Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir())
}

fn create_environment(prefix: &Path) -> Result<()> {
    let is_installed = |program: &&str| Command::new(program).arg("--version").output().is_ok();
    let conda = ["micromamba", "mamba", "conda", "conda.bat"].into_iter().find(is_installed);
    let conda =
        conda.with_context(|| format!("this Rust cannot build WebAssembly: run `rustup target add {TARGET}`"))?;
    let status = Command::new(conda)
        .args(["create", "--yes", "--override-channels", "--channel", "conda-forge", "--prefix"])
        .arg(prefix)
        .args([format!("rust={PINNED}"), format!("rust-std-{TARGET}={PINNED}")])
        .stdout(Stdio::null())
        .status()?;
    ensure!(status.success(), "`{conda}` could not install Rust {PINNED}; run `rustup target add {TARGET}` instead");
    Ok(())
}
