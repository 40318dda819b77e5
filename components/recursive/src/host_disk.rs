//! The disk, as the host's `files` interface gives it.

use crate::disk::{CheckedHead, Disk, Entry, Fault, Head, OpenRoot};
use crate::skillbox::contract::files::{self, Descriptor};

pub struct HostDisk;

impl Disk for HostDisk {
    fn open_root(&self, path: &str) -> Result<(Box<dyn OpenRoot>, String), Fault> {
        let (root, real) = files::open_root(path)?;
        Ok((Box::new(root), real))
    }

    fn watch(&self, paths: &[String]) -> Vec<bool> {
        files::watch(paths)
    }

    fn unwatch(&self, paths: &[String]) {
        files::unwatch(paths);
    }
}

impl OpenRoot for Descriptor {
    fn list_folders(&self, paths: &[String], suffixes: &[String]) -> Vec<Result<Vec<Entry>, Fault>> {
        files::list_folders(self, paths, suffixes)
    }

    fn read_heads(&self, paths: &[String], limit: u32) -> Vec<Result<Head, Fault>> {
        files::read_heads(self, paths, limit)
    }

    fn read_checked_heads(&self, paths: &[String], limit: u32) -> Vec<Result<CheckedHead, Fault>> {
        files::read_checked_heads(self, paths, limit)
    }

    fn real_paths(&self, paths: &[String]) -> Vec<Option<String>> {
        files::real_paths(self, paths)
    }

    fn read_openai_files(&self, paths: &[String], within: Option<&str>) -> Vec<Vec<Result<Head, Fault>>> {
        files::read_openai_files(self, paths, within)
    }
}
