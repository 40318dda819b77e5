//! The lock that a writer holds while it reads, checks and replaces stored files.
//!
//! It is the operating system's own lock on `skillbox/write.lock`, so it ends with its process, however that ends, and
//! no process id is involved. Node can take such a lock only through SQLite, so this locks the bytes that SQLite does.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use file_guard::FileGuard;

use super::{file, own_folder};
use crate::{Error, Result};

const PATIENCE: Duration = Duration::from_secs(10);
const RETRY: Duration = Duration::from_millis(2);
/// The "lock-byte page" of SQLite's file format.
const FIRST_BYTE: usize = 1 << 30;
const BYTES: usize = 512;

/// On Unix the lock belongs to the process, and closing the file in any thread ends it. So threads take turns here.
static OPEN_IN_THIS_PROCESS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// Held until it is dropped.
pub struct Lock {
    // Fields are dropped in this order, so the file is closed before another thread may open it.
    _guard: FileGuard<Box<File>>,
    _turn: Turn,
}

struct Turn(PathBuf);

impl Lock {
    /// Waits for another writer to finish.
    pub fn wait(dsh_home: &Path) -> Result<Self> {
        let started = Instant::now();
        while started.elapsed() < PATIENCE {
            if let Some(lock) = Self::try_take(dsh_home)? {
                return Ok(lock);
            }
            thread::sleep(RETRY);
        }
        let cause = io::Error::other("another skillbox or DSH has held it for ten seconds; resume or end that one");
        Err(Error::io("lock", &path_in(dsh_home))(cause))
    }

    /// None if another writer holds it.
    pub fn try_take(dsh_home: &Path) -> Result<Option<Self>> {
        let path = path_in(dsh_home);
        let take = || {
            file::create_folder_of(&path)?;
            let Some(turn) = Turn::take(own_folder(dsh_home).canonicalize()?) else { return Ok(None) };
            let is_new = !path.exists();
            let opened = File::options().write(true).create(true).truncate(false).open(&path)?;
            if is_new {
                file::give_to_folders_owner(&path);
            }
            match file_guard::try_lock(Box::new(opened), file_guard::Lock::Exclusive, FIRST_BYTE, BYTES) {
                Ok(guard) => Ok(Some(Self { _guard: guard, _turn: turn })),
                // POSIX lets a system answer with either.
                Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::PermissionDenied) => Ok(None),
                Err(error) => Err(error),
            }
        };
        take().map_err(Error::io("lock", &path))
    }
}

fn path_in(dsh_home: &Path) -> PathBuf {
    own_folder(dsh_home).join("write.lock")
}

impl Turn {
    fn take(folder: PathBuf) -> Option<Self> {
        let is_free = OPEN_IN_THIS_PROCESS.lock().expect("no holder panics").insert(folder.clone());
        is_free.then(|| Self(folder))
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        OPEN_IN_THIS_PROCESS.lock().expect("no holder panics").remove(&self.0);
    }
}
