//! The `files` import.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::os::fd::OwnedFd;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use cap_primitives::fs::{OpenOptions, OpenOptionsExt};
use rayon::prelude::*;
use rustix::fs::{AtFlags, FileType, Mode, OFlags};
use wasmtime::component::Resource;
use wasmtime_wasi::filesystem::{Descriptor, Dir};
use wasmtime_wasi::{FsPerms, OpenMode};

use super::grants::Root;
use super::imports::Imports;
use crate::contract::files::{self, Entry, Fault, Head, Kind};

const BYTES_PER_CALL: usize = 64 << 20;
/// Fewer paths than this are not worth a second thread.
const PATHS_PER_THREAD: usize = 32;

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => Self::Missing,
            _ => Self::Failed(error.to_string()),
        }
    }
}

fn not_granted() -> io::Error {
    io::Error::other("it is outside this component's grants")
}

fn stays_inside(path: &str) -> bool {
    !path.starts_with('/') && !path.split('/').any(|part| part == "..")
}

impl Imports {
    fn root(&self, descriptor: &Resource<Descriptor>) -> wasmtime::Result<(Arc<File>, Root)> {
        let Descriptor::Dir(Dir { dir, .. }) = self.table.get(descriptor)? else {
            wasmtime::bail!("it gave a file for a root")
        };
        let root =
            self.grants.root_of(dir).ok_or_else(|| wasmtime::format_err!("it gave a folder that is not its root"))?;
        Ok((Arc::clone(dir), root))
    }
}

impl files::Host for Imports {
    fn open_root(&mut self, path: String) -> wasmtime::Result<Result<(Resource<Descriptor>, String), Fault>> {
        let path = PathBuf::from(path);
        let open = || {
            let real = if self.grants.is_root(&path) { fs::canonicalize(&path)? } else { return Err(not_granted()) };
            Ok((rustix::fs::open(&real, OFlags::DIRECTORY | OFlags::CLOEXEC, Mode::empty())?, real))
        };
        let (folder, real) = match open() {
            Ok(opened) => opened,
            Err(error) => return Ok(Err(error.into())),
        };
        let dir = Dir::new(folder.into(), FsPerms::ReadOnly, OpenMode::READ, true);
        let shown = real.to_string_lossy().into_owned();
        self.grants.opened(&dir.dir, Root { path, real });
        Ok(Ok((self.table.push(Descriptor::Dir(dir))?, shown)))
    }

    fn list_folders(
        &mut self,
        root: Resource<Descriptor>,
        paths: Vec<String>,
        suffixes: Vec<String>,
    ) -> wasmtime::Result<Vec<Result<Vec<Entry>, Fault>>> {
        let (base, root) = self.root(&root)?;
        let follows_links = self.grants.follows_links;
        let list =
            |path: &String| Ok(list(open_folder(&base, path, follows_links)?, || root.real.join(path), &suffixes)?);
        let listings: Vec<Result<Vec<Entry>, Fault>> =
            paths.par_iter().with_min_len(PATHS_PER_THREAD).map(list).collect();
        let readable = listings.iter().flatten().flatten().filter_map(|entry| {
            let target = PathBuf::from(entry.target.as_ref()?);
            Some(if entry.kind == Kind::FolderLink && !follows_links { target.join("SKILL.md") } else { target })
        });
        self.grants.reach(&root.path, readable);
        Ok(listings)
    }

    fn read_heads(
        &mut self,
        root: Resource<Descriptor>,
        paths: Vec<String>,
        limit: u32,
    ) -> wasmtime::Result<Vec<Result<Head, Fault>>> {
        wasmtime::ensure!(paths.len() * limit as usize <= BYTES_PER_CALL, "it asked for over 64 MiB in one call");
        let (base, _) = self.root(&root)?;
        Ok(paths.par_iter().with_min_len(PATHS_PER_THREAD).map(|path| Ok(read_head(&base, path, limit)?)).collect())
    }

    fn watch(&mut self, paths: Vec<String>) -> wasmtime::Result<Vec<bool>> {
        Ok(paths.into_iter().map(|path| self.watcher.watch(path, |path| self.grants.may_watch(path))).collect())
    }

    fn unwatch(&mut self, paths: Vec<String>) -> wasmtime::Result<()> {
        paths.iter().for_each(|path| self.watcher.unwatch(path));
        Ok(())
    }
}

fn open_folder(root: &File, path: &str, follows_links: bool) -> io::Result<OwnedFd> {
    let path = if path.is_empty() { "." } else { path };
    if !stays_inside(path) {
        Err(not_granted())
    } else if follows_links {
        Ok(rustix::fs::openat(root, path, OFlags::DIRECTORY | OFlags::CLOEXEC, Mode::empty())?)
    } else {
        let mut options = OpenOptions::new();
        options.read(true).custom_flags(OFlags::DIRECTORY.bits() as i32);
        Ok(cap_primitives::fs::open(root, Path::new(path), &options)?.into())
    }
}

fn list(folder: OwnedFd, folder_path: impl Fn() -> PathBuf, suffixes: &[String]) -> io::Result<Vec<Entry>> {
    let mut entries = Vec::new();
    let mut listing = rustix::fs::Dir::new(folder)?;
    while let Some(entry) = listing.read().transpose()? {
        let bytes = entry.file_name().to_bytes();
        let name = || entry.file_name().to_string_lossy().into_owned();
        let ends_with =
            |suffix: &String| bytes[bytes.len().saturating_sub(suffix.len())..].eq_ignore_ascii_case(suffix.as_bytes());
        let file_type = match entry.file_type() {
            // Some file systems do not tell in a listing.
            FileType::Unknown => rustix::fs::statat(listing.fd()?, entry.file_name(), AtFlags::SYMLINK_NOFOLLOW)
                .map_or(FileType::Unknown, |stat| FileType::from_raw_mode(stat.st_mode)),
            known => known,
        };
        let (kind, target) = match file_type {
            _ if matches!(bytes, b"." | b"..") => continue,
            FileType::Directory | FileType::Symlink if str::from_utf8(bytes).is_err() => (Kind::Misnamed, None),
            FileType::Directory => (Kind::Folder, None),
            FileType::Symlink => {
                let target = fs::canonicalize(folder_path().join(name())).ok();
                (
                    if target.as_ref().is_some_and(|target| target.is_dir()) {
                        Kind::FolderLink
                    } else {
                        Kind::FileLink
                    },
                    target,
                )
            }
            _ if suffixes.iter().any(ends_with) => (Kind::File, None),
            _ => continue,
        };
        entries.push(Entry { name: name(), kind, target: target.map(|target| target.to_string_lossy().into_owned()) });
    }
    Ok(entries)
}

fn read_head(root: &File, path: &str, limit: u32) -> io::Result<Head> {
    let is_skill_file = match path.rsplit_once('/') {
        Some((_, name)) => name.eq_ignore_ascii_case("SKILL.md"),
        None => path.ends_with(".md"),
    };
    if !is_skill_file || !stays_inside(path) {
        return Err(not_granted());
    }
    let stat = rustix::fs::statat(root, path, AtFlags::empty())?;
    if FileType::from_raw_mode(stat.st_mode) != FileType::RegularFile {
        return Err(io::Error::other("it is not a regular file"));
    }
    // Not blocking, in case it has become a pipe since.
    let mut file = File::from(rustix::fs::openat(root, path, OFlags::NONBLOCK | OFlags::CLOEXEC, Mode::empty())?);
    let size = stat.st_size as u64;
    let mut bytes = vec![0; size.min(limit.into()) as usize];
    file.read_exact(&mut bytes)?;
    Ok(Head { bytes, size })
}
