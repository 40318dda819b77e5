//! Reads below a root through its open handle, so that the system does not walk the whole path for every file.

use std::ffi::OsStr;
use std::fs::File;
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use cap_primitives::fs::{OpenOptions, OpenOptionsExt};
use rustix::fs::{AtFlags, Dir, FileType, Mode, OFlags};

use super::EntryType;

pub fn open_root(real_root: &Path) -> io::Result<File> {
    Ok(rustix::fs::open(real_root, OFlags::DIRECTORY | OFlags::CLOEXEC, Mode::empty())?.into())
}

/// Without `follows_links`, a path that leads out of the root is an error.
pub fn for_each_entry(
    root: &File,
    _real_root: &Path,
    path: &str,
    follows_links: bool,
    mut visit: impl FnMut(&OsStr, EntryType),
) -> io::Result<()> {
    let mut listing = if follows_links {
        Dir::new(rustix::fs::openat(root, path, OFlags::DIRECTORY | OFlags::CLOEXEC, Mode::empty())?)?
    } else {
        let mut options = OpenOptions::new();
        options.read(true).custom_flags(OFlags::DIRECTORY.bits() as i32);
        Dir::new(cap_primitives::fs::open(root, Path::new(path), &options)?)?
    };
    while let Some(entry) = listing.read().transpose()? {
        let name = entry.file_name().to_bytes();
        let file_type = match entry.file_type() {
            // Some file systems do not tell in a listing.
            FileType::Unknown => rustix::fs::statat(listing.fd()?, entry.file_name(), AtFlags::SYMLINK_NOFOLLOW)
                .map_or(FileType::Unknown, |stat| FileType::from_raw_mode(stat.st_mode)),
            known => known,
        };
        let entry_type = match file_type {
            _ if matches!(name, b"." | b"..") => continue,
            FileType::Directory => EntryType::Folder,
            FileType::Symlink => EntryType::Link,
            _ => EntryType::Other,
        };
        visit(OsStr::from_bytes(name), entry_type);
    }
    Ok(())
}

/// The file and its size, through any link. None if it is not a regular file.
pub fn open_regular_file(root: &File, _real_root: &Path, path: &str) -> io::Result<Option<(File, u64)>> {
    let stat = rustix::fs::statat(root, path, AtFlags::empty())?;
    if FileType::from_raw_mode(stat.st_mode) != FileType::RegularFile {
        return Ok(None);
    }
    // Not blocking, in case it has become a pipe since.
    let file = rustix::fs::openat(root, path, OFlags::NONBLOCK | OFlags::CLOEXEC, Mode::empty())?;
    Ok(Some((file.into(), stat.st_size as u64)))
}
