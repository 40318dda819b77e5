//! DSH's kind of writer lock: `<file>.lock`, created exclusively and holding the process id.

use std::fs::{self, DirBuilder, File};
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{process, thread};

use rustix::io::Errno;
use rustix::process::{Pid, test_kill_process};

use crate::{Error, Result};

const PATIENCE: Duration = Duration::from_secs(10);
const RETRY: Duration = Duration::from_millis(2);
/// A lock is abandoned after this long if it has no id, or our own: in a container each start gets the same one.
const LONGEST_WRITE: Duration = Duration::from_secs(5);

/// Held until it is dropped.
pub struct Lock(PathBuf);

impl Lock {
    /// Waits for a live owner, and takes over from a dead one.
    pub fn on(file: &Path) -> Result<Self> {
        let path = file.with_added_extension("lock");
        Self::wait_for(&path).map_err(Error::io("lock", file))
    }

    fn wait_for(path: &Path) -> io::Result<Self> {
        DirBuilder::new().recursive(true).mode(0o700).create(path.parent().unwrap_or(path))?;
        let started = Instant::now();
        while started.elapsed() < PATIENCE {
            if let Some(lock) = Self::try_create(path)? {
                return Ok(lock);
            }
            if is_abandoned(path) {
                reclaim(path)?;
            }
            thread::sleep(RETRY);
        }
        let owner = fs::read_to_string(path).unwrap_or_default();
        Err(io::Error::other(format!(
            "process {} holds `{}`; if that is no writer, delete the file",
            owner.trim(),
            path.display()
        )))
    }

    fn try_create(path: &Path) -> io::Result<Option<Self>> {
        let mut file = match File::create_new(path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => return Ok(None),
            created => created?,
        };
        let lock = Self(path.to_owned());
        file.write_all(format!("{}\n", process::id()).as_bytes())?;
        Ok(Some(lock))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // If this fails, the next writer finds the lock abandoned once we are gone.
        let _ = fs::remove_file(&self.0);
    }
}

fn is_abandoned(path: &Path) -> bool {
    let Ok(text) = fs::read_to_string(path) else { return false };
    match text.trim().parse().ok().filter(|&id| id > 0 && id as u32 != process::id()).and_then(Pid::from_raw) {
        // The owner may have released its lock and ended since the first read, and the lock be another's by now.
        Some(owner) => {
            test_kill_process(owner) == Err(Errno::SRCH) && fs::read_to_string(path).is_ok_and(|now| now == text)
        }
        None => fs::metadata(path)
            .and_then(|lock| lock.modified())
            .is_ok_and(|at| at.elapsed().unwrap_or_default() > LONGEST_WRITE),
    }
}

/// Under a second lock, so that of two who found it abandoned, one does not remove the other's new lock.
fn reclaim(path: &Path) -> io::Result<()> {
    let guard = path.with_added_extension("reclaim");
    let (_held, stale) = match Lock::try_create(&guard)? {
        Some(held) => (Some(held), path),
        None => (None, guard.as_path()),
    };
    match is_abandoned(stale).then(|| fs::remove_file(stale)) {
        Some(Err(error)) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => Ok(()),
    }
}
