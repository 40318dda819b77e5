//! Reads below a root with the standard library. `cap-primitives` keeps a listing from leaving the root.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io;
use std::path::Path;

use super::EntryType;

pub fn open_root(real_root: &Path) -> io::Result<File> {
    cap_primitives::fs::open_ambient_dir(real_root, cap_primitives::ambient_authority())
}

/// Without `follows_links`, a path that leads out of the root is an error.
pub fn for_each_entry(
    root: &File,
    real_root: &Path,
    path: &str,
    follows_links: bool,
    mut visit: impl FnMut(&OsStr, EntryType),
) -> io::Result<()> {
    // On Windows, holding the folder open also keeps it from being swapped for a link.
    let _held = (!follows_links).then(|| cap_primitives::fs::open_dir(root, Path::new(path))).transpose()?;
    for entry in fs::read_dir(real_root.join(path))? {
        let entry = entry?;
        let entry_type = match entry.file_type() {
            Ok(found) if found.is_symlink() => EntryType::Link,
            Ok(found) if found.is_dir() => EntryType::Folder,
            _ => EntryType::Other,
        };
        visit(&entry.file_name(), entry_type);
    }
    Ok(())
}

/// The file and its size, through any link. None if it is not a regular file.
pub fn open_regular_file(_root: &File, real_root: &Path, path: &str) -> io::Result<Option<(File, u64)>> {
    let path = real_root.join(path);
    let found = fs::metadata(&path)?;
    found.is_file().then(|| Ok((File::open(&path)?, found.len()))).transpose()
}
