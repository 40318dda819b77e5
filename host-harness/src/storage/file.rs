//! Reads and replaces whole files.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, thread};

use atomic_write_file::AtomicWriteFile;

use crate::{Error, Result};

const SIZE_LIMIT: u64 = 64 << 20;
/// On Windows a file cannot be replaced while a virus scanner or an editor has it open, which is never for long.
const RETRIES: u32 = 40;
const RETRY_PAUSE: Duration = Duration::from_millis(50);
/// Windows' codes for that: access denied, a sharing violation and a lock violation.
const IN_USE: [i32; 3] = [5, 32, 33];

/// None if there is no such file.
pub fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::metadata(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        Ok(found) if !found.is_file() => Err(io::Error::other("it is not a regular file")),
        Ok(found) if found.len() > SIZE_LIMIT => Err(io::Error::other("it is over the limit of 64 MiB")),
        _ => fs::read(path).map(Some),
    }
}

/// Replaces the file in one step, keeping its mode, its owner and, if `path` is a link, the link.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let target = end_of_links(path);
    let write = || {
        create_folder_of(path)?;
        let before = fs::metadata(&target);
        if before.as_ref().is_ok_and(|found| found.permissions().readonly()) {
            return Err(io::Error::other("it is read-only"));
        }
        let options = &mut AtomicWriteFile::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(options, 0o600);
        let mut draft = options.open(&target)?;
        draft.write_all(bytes)?;
        draft.commit()?;
        if before.is_err() {
            give_to_folders_owner(&target);
        }
        Ok(())
    };
    let is_in_use =
        |error: &io::Error| cfg!(windows) && error.raw_os_error().is_some_and(|code| IN_USE.contains(&code));
    let (mut outcome, mut retries) = (write(), 0);
    while retries < RETRIES && outcome.as_ref().is_err_and(is_in_use) {
        thread::sleep(RETRY_PAUSE);
        (outcome, retries) = (write(), retries + 1);
    }
    outcome.map_err(Error::io("write", path))
}

/// Creates the missing folders above `path`, for the user alone.
pub fn create_folder_of(path: &Path) -> io::Result<()> {
    let Some(folder) = path.parent().filter(|folder| !folder.is_dir()) else { return Ok(()) };
    create_folder_of(folder)?;
    let builder = &mut fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
    builder.recursive(true).create(folder)?;
    give_to_folders_owner(folder);
    Ok(())
}

/// What one run under `sudo` creates must not lock the user out. Only root can do this, and only root needs to.
#[cfg(unix)]
pub fn give_to_folders_owner(path: &Path) {
    use std::os::unix::fs::{MetadataExt, lchown};
    if let Some(Ok(folder)) = path.parent().map(fs::metadata) {
        let _ = lchown(path, Some(folder.uid()), Some(folder.gid()));
    }
}

/// On Windows a new file takes its permissions from its folder already.
#[cfg(not(unix))]
pub fn give_to_folders_owner(_path: &Path) {}

/// Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
fn end_of_links(path: &Path) -> PathBuf {
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(40).last().unwrap_or_default()
}
