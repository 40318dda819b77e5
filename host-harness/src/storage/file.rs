//! Reads and replaces whole files.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::{Error, Result};

const SIZE_LIMIT: u64 = 64 << 20;

/// None if there is no such file.
pub fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::metadata(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        Ok(found) if !found.is_file() => Err(io::Error::other("it is not a regular file")),
        Ok(found) if found.len() > SIZE_LIMIT => Err(io::Error::other("it is over the limit of 64 MiB")),
        _ => fs::read(path).map(Some),
    }
}

/// Replaces the file in one step, keeping its mode and, if `path` is a link, the link.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        let target = end_of_links(path);
        if fs::metadata(&target).is_ok_and(|found| found.permissions().readonly()) {
            return Err(io::Error::other("it is read-only"));
        }
        let mut draft = AtomicWriteFile::options().mode(0o600).open(target)?;
        draft.write_all(bytes)?;
        draft.commit()
    };
    write().map_err(Error::io("write", path))
}

/// Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
fn end_of_links(path: &Path) -> PathBuf {
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(40).last().unwrap_or_default()
}
