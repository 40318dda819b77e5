//! The `files` import.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use wasmtime::component::Resource;
use wasmtime_wasi::filesystem::{Descriptor, Dir};
use wasmtime_wasi::{FsPerms, OpenMode};

use super::folder::{self, EntryType};
use super::grants::Root;
use super::imports::Imports;
use super::skill_files;
use crate::contract::files::{self, CheckedHead, Entry, Fault, Head, Kind};
use crate::paths::{real_path, to_contract};

const BYTES_PER_CALL: usize = 64 << 20;
pub const PATHS_PER_CALL: usize = 1 << 16;
/// For the calls whose cost the component does not state with a limit.
const SKILL_FILES_PER_CALL: usize = 512;
/// What an entry of a listing counts for, besides its text.
const ENTRY_BYTES: usize = 128;
/// Fewer paths than this are not worth a second thread.
pub const PATHS_PER_THREAD: usize = 32;

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => Self::Missing,
            _ => Self::Failed(error.to_string()),
        }
    }
}

pub fn not_granted() -> io::Error {
    io::Error::other("it is outside this component's grants")
}

pub fn stays_inside(path: &str) -> bool {
    // On Windows `\` would be a second separator, and `:` would name a drive or a file's hidden stream.
    let has_windows_syntax = cfg!(windows) && path.contains(['\\', ':']);
    !has_windows_syntax && !path.starts_with('/') && !path.split('/').any(|part| part == "..")
}

fn check_size(paths: &[String], most_paths: usize, bytes_each: u32) -> wasmtime::Result<()> {
    wasmtime::ensure!(paths.len() <= most_paths, "it gave over {most_paths} paths in one call");
    wasmtime::ensure!(paths.len() * bytes_each as usize <= BYTES_PER_CALL, "it asked for over 64 MiB in one call");
    Ok(())
}

fn for_each<T: Send>(paths: &[String], action: impl Fn(&String) -> T + Send + Sync) -> Vec<T> {
    paths.par_iter().with_min_len(PATHS_PER_THREAD).map(action).collect()
}

/// The bytes that the listings of one call have taken so far.
#[derive(Default)]
struct Spent(AtomicUsize);

impl Spent {
    fn add(&self, bytes: usize) -> io::Result<()> {
        let fits = self.0.fetch_add(bytes, Ordering::Relaxed) + bytes <= BYTES_PER_CALL;
        if fits { Ok(()) } else { Err(io::Error::other("the listing is over the limit of 64 MiB")) }
    }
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
            let real = if self.grants.is_root(&path) { real_path(&path)? } else { return Err(not_granted()) };
            Ok((folder::open_root(&real)?, real))
        };
        let (folder, real) = match open() {
            Ok(opened) => opened,
            Err(error) => return Ok(Err(error.into())),
        };
        let dir = Dir::new(folder, FsPerms::ReadOnly, OpenMode::READ, true);
        let shown = to_contract(&real);
        self.grants.opened(&dir.dir, Root { path, real });
        Ok(Ok((self.table.push(Descriptor::Dir(dir))?, shown)))
    }

    fn list_folders(
        &mut self,
        root: Resource<Descriptor>,
        paths: Vec<String>,
        suffixes: Vec<String>,
    ) -> wasmtime::Result<Vec<Result<Vec<Entry>, Fault>>> {
        check_size(&paths, PATHS_PER_CALL, 0)?;
        let (base, root) = self.root(&root)?;
        let (follows_links, spent) = (self.grants.follows_links, Spent::default());
        let listings: Vec<Result<Vec<Entry>, Fault>> =
            for_each(&paths, |path| Ok(list(&base, &root.real, path, follows_links, &suffixes, &spent)?));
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
        check_size(&paths, PATHS_PER_CALL, limit)?;
        let (base, root) = self.root(&root)?;
        Ok(for_each(&paths, |path| Ok(skill_files::read_head(&base, &root.real, path, limit)?)))
    }

    fn read_checked_heads(
        &mut self,
        root: Resource<Descriptor>,
        paths: Vec<String>,
        limit: u32,
    ) -> wasmtime::Result<Vec<Result<CheckedHead, Fault>>> {
        check_size(&paths, SKILL_FILES_PER_CALL, limit)?;
        let (base, root) = self.root(&root)?;
        Ok(for_each(&paths, |path| Ok(skill_files::read_checked_head(&base, &root.real, path, limit)?)))
    }

    fn real_paths(&mut self, root: Resource<Descriptor>, paths: Vec<String>) -> wasmtime::Result<Vec<Option<String>>> {
        check_size(&paths, SKILL_FILES_PER_CALL, 0)?;
        let (_, root) = self.root(&root)?;
        let found = for_each(&paths, |path| skill_files::real_file(&root.real, path));
        self.grants.reach(&root.path, found.iter().flatten().cloned());
        Ok(found.iter().map(|real| real.as_deref().map(to_contract)).collect())
    }

    fn read_openai_files(
        &mut self,
        root: Resource<Descriptor>,
        paths: Vec<String>,
        within: Option<String>,
    ) -> wasmtime::Result<Vec<Vec<Result<Head, Fault>>>> {
        check_size(&paths, SKILL_FILES_PER_CALL, 0)?;
        let (_, root) = self.root(&root)?;
        let within = within.as_deref().map(Path::new);
        Ok(for_each(&paths, |path| skill_files::read_openai_files(&root.real, path, within)))
    }

    fn watch(&mut self, paths: Vec<String>) -> wasmtime::Result<Vec<bool>> {
        Ok(paths.iter().map(|path| self.watcher.watch(Path::new(path), &self.grants)).collect())
    }

    fn unwatch(&mut self, paths: Vec<String>) -> wasmtime::Result<()> {
        paths.iter().for_each(|path| self.watcher.unwatch(Path::new(path)));
        Ok(())
    }
}

fn list(
    root: &File,
    real_root: &Path,
    path: &str,
    follows_links: bool,
    suffixes: &[String],
    spent: &Spent,
) -> io::Result<Vec<Entry>> {
    if !stays_inside(path) {
        return Err(not_granted());
    }
    spent.add(0)?;
    let mut entries = Vec::new();
    let add = |name: &OsStr, entry_type| {
        let bytes = name.as_encoded_bytes();
        let ends_with =
            |suffix: &String| bytes[bytes.len().saturating_sub(suffix.len())..].eq_ignore_ascii_case(suffix.as_bytes());
        let (kind, target) = match entry_type {
            EntryType::Folder | EntryType::Link if name.to_str().is_none() => (Kind::Misnamed, None),
            EntryType::Folder => (Kind::Folder, None),
            EntryType::Link => match real_path(&real_root.join(path).join(name)) {
                Ok(target) if target.is_dir() => (Kind::FolderLink, Some(target)),
                target => (Kind::FileLink, target.ok()),
            },
            EntryType::Other if suffixes.iter().any(ends_with) => (Kind::File, None),
            EntryType::Other => return,
        };
        let (name, target) = (name.to_string_lossy().into_owned(), target.as_deref().map(to_contract));
        if spent.add(ENTRY_BYTES + name.len() + target.as_ref().map_or(0, String::len)).is_ok() {
            entries.push(Entry { name, kind, target });
        }
    };
    folder::for_each_entry(root, real_root, if path.is_empty() { "." } else { path }, follows_links, add)?;
    spent.add(0).map(|()| entries)
}
