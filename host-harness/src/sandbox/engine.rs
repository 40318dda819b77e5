//! Compiles components, or takes them from the cache.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;
use std::thread;
use std::time::Duration;

use sha2::{Digest, Sha256};
use skillbox_format::name;
use wasmparser::{CanonicalFunction, Parser, Payload};
use wasmtime::component::Component;
use wasmtime::{Config, Engine};

use super::cache::CacheEntry;
use super::{Components, Plugin};
use crate::{Error, Options, Result};

/// How often a running component's deadline is checked.
pub const TICK: Duration = Duration::from_millis(100);

const EMBEDDED: &[(&str, &str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

pub static ENGINE: LazyLock<Engine> = LazyLock::new(|| {
    let mut config = Config::new();
    // Wasmtime refuses to start on Windows without unwind information.
    config.epoch_interruption(true).native_unwind_info(cfg!(windows)).generate_address_map(false);
    let engine = Engine::new(&config).expect("the configuration is valid");
    let ticking = engine.clone();
    thread::spawn(move || {
        loop {
            thread::sleep(TICK);
            ticking.increment_epoch();
        }
    });
    engine
});

/// The name and bytes of each `.wasm` file that was built with this library.
pub fn embedded() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    EMBEDDED.iter().map(|&(stem, _, bytes)| (stem, bytes))
}

struct Source {
    stem: String,
    /// For messages.
    file: String,
    digest: String,
    bytes: Cow<'static, [u8]>,
}

/// The components that `options` name, in the order of their names.
pub fn load(options: &Options) -> Result<Vec<Plugin>> {
    let embedded = EMBEDDED.iter().map(|&(stem, digest, bytes)| Source {
        stem: stem.into(),
        file: format!("{stem}.wasm"),
        digest: digest.into(),
        bytes: bytes.into(),
    });
    let sources: Vec<Source> = match &options.components {
        Components::Embedded => embedded.collect(),
        Components::Folder(folder) => read_folder(folder)?,
        Components::Added(folder) => {
            let by_name = embedded.chain(read_folder(folder)?).map(|source| (source.stem.clone(), source));
            by_name.collect::<BTreeMap<_, _>>().into_values().collect()
        }
    };
    let mut announce = options.on_compile;
    let mut announce_once = || announce.take().into_iter().for_each(|announce| announce());
    let start = |source: Source| {
        compile(&source, options.cache.as_deref(), &mut announce_once)
            .and_then(|component| Plugin::new(&source.stem, &component, options))
            .map_err(|cause| Error::Load { file: source.file, cause: format!("{cause:#}") })
    };
    sources.into_iter().map(start).collect()
}

fn read_folder(folder: &Path) -> Result<Vec<Source>> {
    let entries = fs::read_dir(folder).map_err(Error::io("read", folder))?;
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    // On some disks macOS puts a hidden `._gate.wasm` beside `gate.wasm`.
    let is_hidden = |path: &Path| path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "wasm") && !is_hidden(path));
    paths.sort();
    if paths.is_empty() {
        return Err(Error::refused("component.missing", format!("`{}` holds no .wasm file", folder.display())));
    }
    let read = |path: &Path| {
        let (file, stem) =
            (path.display().to_string(), path.file_stem().unwrap_or_default().to_string_lossy().into_owned());
        if !name::is_valid(&stem) || !path.is_file() {
            return Err(Error::Load { file, cause: "it must be a regular file with a name in kebab case".into() });
        }
        let bytes = fs::read(path).map_err(Error::io("read", path))?;
        Ok(Source { stem, file, digest: format!("{:x}", Sha256::digest(&bytes)), bytes: bytes.into() })
    };
    paths.iter().map(|path| read(path)).collect()
}

fn compile(source: &Source, cache: Option<&Path>, announce: &mut impl FnMut()) -> wasmtime::Result<Component> {
    let entry = cache.map(|folder| CacheEntry::new(folder, &source.digest));
    if let Some(Ok(component)) = entry.as_ref().map(CacheEntry::load) {
        return Ok(component);
    }
    announce();
    let component = Component::from_binary(&ENGINE, &source.bytes)?;
    refuse_own_resources(&source.bytes)?;
    // With no cache to write to, the next run compiles again.
    let _ = entry.map(|entry| entry.store(&component));
    Ok(component)
}

/// Wasmtime keeps the handles of a component's own resources outside its memory, and has no limit to set for them.
fn refuse_own_resources(bytes: &[u8]) -> wasmtime::Result<()> {
    for payload in Parser::new(0).parse_all(bytes) {
        let Payload::ComponentCanonicalSection(functions) = payload? else { continue };
        for function in functions {
            let makes_resources = matches!(function?, CanonicalFunction::ResourceNew { .. });
            wasmtime::ensure!(!makes_resources, "it makes resources of its own, which the contract has no use for");
        }
    }
    Ok(())
}
