//! The `fingerprints` import.

use std::fs::{self, Metadata};
use std::path::Path;
use std::time::UNIX_EPOCH;

use rayon::prelude::*;
use sha2::{Digest, Sha256};

use super::files::{PATHS_PER_CALL, PATHS_PER_THREAD};
use super::imports::Imports;
use crate::contract::fingerprints;

const LARGEST_FILE: u64 = 8 << 20;

fn for_each_file(paths: &[String], look: fn(&Path, &Metadata) -> Option<u32>) -> wasmtime::Result<Vec<u32>> {
    wasmtime::ensure!(paths.len() <= PATHS_PER_CALL, "it asked for over {PATHS_PER_CALL} fingerprints at once");
    let of_file = |path: &Path| {
        let is_markdown = path.is_absolute() && path.extension()?.eq_ignore_ascii_case("md");
        let found = is_markdown.then(|| fs::metadata(path).ok())??;
        (found.is_file() && found.len() <= LARGEST_FILE).then(|| look(path, &found))?
    };
    Ok(paths.par_iter().with_min_len(PATHS_PER_THREAD).map(|path| of_file(Path::new(path)).unwrap_or(0)).collect())
}

impl fingerprints::Host for Imports {
    fn stamps(&mut self, paths: Vec<String>) -> wasmtime::Result<Vec<u32>> {
        for_each_file(&paths, |_, found| {
            let milliseconds = found.modified().ok()?.duration_since(UNIX_EPOCH).ok()?.as_millis();
            Some((milliseconds * 31 + u128::from(found.len())) as u32)
        })
    }

    fn digests(&mut self, paths: Vec<String>) -> wasmtime::Result<Vec<u32>> {
        for_each_file(&paths, |path, _| Some(u32::from_be_bytes(*Sha256::digest(fs::read(path).ok()?).first_chunk()?)))
    }
}
