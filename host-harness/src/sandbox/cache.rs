//! Keeps a component's machine code between runs.
//!
//! Wasmtime runs those bytes unchecked. So a file ends in a checksum, which shows damage, and counts only if nobody
//! but the user could have written it.

use std::fs::{self, DirBuilder, File, Metadata};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::time::Duration;

use wasmtime::component::Component;
use wasmtime::ensure;
use xxhash_rust::xxh3::Xxh3Default;

use super::engine::ENGINE;

type Checksum = [u8; 8];

/// Small enough to stay in the processor's cache between reading and summing.
const READ_SIZE: usize = 64 << 10;

const LONGEST_KEPT: Duration = Duration::from_secs(30 * 24 * 60 * 60);

/// The place of one component in the cache.
pub struct CacheEntry<'a> {
    folder: &'a Path,
    name: String,
}

impl<'a> CacheEntry<'a> {
    /// `digest` is that of the `.wasm` file, in hex.
    pub fn new(folder: &'a Path, digest: &str) -> Self {
        let mut hasher = DefaultHasher::new();
        ENGINE.precompile_compatibility_hash().hash(&mut hasher);
        Self { folder, name: format!("{}-{:x}.cwasm", &digest[..32], hasher.finish()) }
    }

    /// Fails if the file is missing or cannot be trusted.
    pub fn load(&self) -> wasmtime::Result<Component> {
        let path = self.folder.join(&self.name);
        let found = fs::symlink_metadata(&path)?;
        ensure!(found.is_file(), "it is not a regular file");
        ensure!(is_private(&found) && is_private(&fs::metadata(self.folder)?), "another user could have written it");

        let mut file = File::open(&path)?;
        let code_size = found.len().saturating_sub(size_of::<Checksum>() as u64);
        let actual = self.checksum(BufReader::with_capacity(READ_SIZE, (&file).take(code_size)))?;
        let mut stored = Checksum::default();
        file.read_exact(&mut stored)?;
        ensure!(actual == stored, "it is damaged");
        // SAFETY: the checks above show that `store` wrote these bytes, and it never changes a file in place.
        unsafe { Component::deserialize_file(&ENGINE, &path) }
    }

    pub fn store(&self, component: &Component) -> wasmtime::Result<()> {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(self.folder)?;
        ensure!(is_private(&fs::metadata(self.folder)?), "another user can write to the folder");

        let code = component.serialize()?;
        let mut draft = tempfile::NamedTempFile::new_in(self.folder)?;
        draft.write_all(&code)?;
        draft.write_all(&self.checksum(code.as_slice())?)?;
        draft.as_file().sync_all()?;
        draft.persist(self.folder.join(&self.name))?;
        self.remove_old_files();
        Ok(())
    }

    /// Each release leaves its code behind. An old file that is still in use is only compiled once more.
    fn remove_old_files(&self) {
        for entry in fs::read_dir(self.folder).into_iter().flatten().flatten() {
            let age = entry.metadata().ok().and_then(|found| found.modified().ok()?.elapsed().ok());
            if entry.path().extension().is_some_and(|extension| extension == "cwasm") && age > Some(LONGEST_KEPT) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }

    /// Covers the file's name too, so that one component's code cannot pass for another's.
    fn checksum(&self, mut code: impl BufRead) -> io::Result<Checksum> {
        let mut hasher = Xxh3Default::new();
        hasher.update(self.name.as_bytes());
        while let piece @ [_, ..] = code.fill_buf()? {
            hasher.update(piece);
            let size = piece.len();
            code.consume(size);
        }
        Ok(hasher.digest().to_le_bytes())
    }
}

/// Whether the user owns it, and nobody else may write to it.
#[cfg(unix)]
fn is_private(found: &Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;
    found.uid() == rustix::process::geteuid().as_raw() && found.mode() & 0o022 == 0
}

/// On Windows the user's cache folder is private already.
#[cfg(not(unix))]
fn is_private(_found: &Metadata) -> bool {
    true
}
