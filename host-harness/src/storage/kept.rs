//! A stored file and its last good copy, on which the hosts run while the file is damaged.

use std::fs;
use std::path::{Path, PathBuf};

use super::{file, own_folder};
use crate::Result;

#[derive(Clone)]
pub struct KeptFile {
    pub path: PathBuf,
    pub copy_path: PathBuf,
}

impl KeptFile {
    /// `name` is the copy's path below `skillbox/last-good`.
    pub fn new(dsh_home: &Path, path: PathBuf, name: &Path) -> Self {
        Self { path, copy_path: own_folder(dsh_home).join("last-good").join(name) }
    }

    pub fn read_copy(&self) -> Option<Vec<u8>> {
        file::read(&self.copy_path).ok().flatten()
    }

    /// The caller holds the lock.
    pub fn write(&self, text: &str) -> Result<()> {
        file::replace(&self.path, text.as_bytes())?;
        self.set_copy(Some(text.as_bytes()));
        Ok(())
    }

    /// The caller holds the lock. A copy that cannot be brought up to date is removed: it lacks the latest choices.
    pub fn set_copy(&self, bytes: Option<&[u8]>) {
        if bytes.is_none_or(|bytes| file::replace(&self.copy_path, bytes).is_err()) {
            let _ = fs::remove_file(&self.copy_path);
        }
    }
}
