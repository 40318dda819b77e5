//! The `locations` import.

use std::fs;
use std::path::Path;

use super::imports::Imports;
use crate::contract::locations;
use crate::paths::real_contract_path;

const POINTERS: [&str; 3] = [".git", "gitdir", "commondir"];
const POINTER_LIMIT: u64 = 4096;

impl locations::Host for Imports {
    fn real_path(&mut self, path: String) -> wasmtime::Result<Option<String>> {
        let path = Some(Path::new(&path)).filter(|path| path.is_absolute());
        Ok(path.and_then(|path| real_contract_path(path).ok()))
    }

    fn git_pointer(&mut self, path: String) -> wasmtime::Result<Option<String>> {
        let path = Path::new(&path);
        let is_pointer = path.is_absolute()
            && POINTERS.iter().any(|name| path.ends_with(name))
            && fs::symlink_metadata(path).is_ok_and(|found| found.is_file() && found.len() <= POINTER_LIMIT);
        Ok(is_pointer.then(|| fs::read_to_string(path).ok()).flatten())
    }
}
