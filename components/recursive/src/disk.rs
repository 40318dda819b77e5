//! What this component needs of the disk. `wit/files.wit` has the rules for each call.

pub use crate::skillbox::contract::files::{CheckedHead, Entry, Fault, Head, Kind};

pub trait Disk {
    /// The root, and its real path.
    fn open_root(&self, path: &str) -> Result<(Box<dyn OpenRoot>, String), Fault>;
    /// Tells for each path whether it is watched now.
    fn watch(&self, paths: &[String]) -> Vec<bool>;
    fn unwatch(&self, paths: &[String]);
}

/// Each call takes paths relative to the root, and gives one result for each.
pub trait OpenRoot {
    fn list_folders(&self, paths: &[String], suffixes: &[String]) -> Vec<Result<Vec<Entry>, Fault>>;
    fn read_heads(&self, paths: &[String], limit: u32) -> Vec<Result<Head, Fault>>;
    fn read_checked_heads(&self, paths: &[String], limit: u32) -> Vec<Result<CheckedHead, Fault>>;
    fn real_paths(&self, paths: &[String]) -> Vec<Option<String>>;
    fn read_openai_files(&self, paths: &[String], within: Option<&str>) -> Vec<Vec<Result<Head, Fault>>>;
}
