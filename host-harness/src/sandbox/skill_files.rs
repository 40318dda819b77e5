//! Reads what a component may read through any link: a skill file, and the `agents/openai.yaml` beside it.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::files::{not_granted, stays_inside};
use super::folder;
use crate::contract::files::{CheckedHead, Fault, Head};
use crate::paths::real_path;

/// The encoding of a longer file is not checked.
const CHECK_LIMIT: u64 = 8 << 20;
const OPENAI_FILE: &str = "agents/openai.yaml";
const OPENAI_LIMIT: u64 = 64 << 10;

fn is_skill_file(path: &str) -> bool {
    let has_the_name = match path.rsplit_once('/') {
        Some((_, name)) => name.eq_ignore_ascii_case("SKILL.md"),
        None => path.ends_with(".md"),
    };
    has_the_name && stays_inside(path)
}

fn not_regular() -> io::Error {
    io::Error::other("it is not a regular file")
}

fn open(root: &File, real_root: &Path, path: &str) -> io::Result<(File, u64)> {
    if !is_skill_file(path) {
        return Err(not_granted());
    }
    folder::open_regular_file(root, real_root, path)?.ok_or_else(not_regular)
}

fn head_of(mut file: File, size: u64, limit: u64) -> io::Result<Head> {
    let mut bytes = vec![0; size.min(limit) as usize];
    file.read_exact(&mut bytes)?;
    Ok(Head { bytes, size })
}

pub fn read_head(root: &File, real_root: &Path, path: &str, limit: u32) -> io::Result<Head> {
    let (file, size) = open(root, real_root, path)?;
    head_of(file, size, limit.into())
}

pub fn read_checked_head(root: &File, real_root: &Path, path: &str, limit: u32) -> io::Result<CheckedHead> {
    let (file, size) = open(root, real_root, path)?;
    if size > CHECK_LIMIT {
        return Ok(CheckedHead { head: head_of(file, size, limit.into())?, is_utf8: false });
    }
    let whole = head_of(file, size, size)?.bytes;
    let bytes = whole[..whole.len().min(limit as usize)].to_vec();
    Ok(CheckedHead {
        head: Head { bytes, size },
        is_utf8: encoding_rs::Encoding::utf8_valid_up_to(&whole) == whole.len(),
    })
}

pub fn real_file(real_root: &Path, path: &str) -> Option<PathBuf> {
    is_skill_file(path).then(|| real_path(&real_root.join(path)).ok())?.filter(|real| real.is_file())
}

pub fn read_openai_files(real_root: &Path, path: &str, within: Option<&Path>) -> Vec<Result<Head, Fault>> {
    if !is_skill_file(path) {
        return vec![Err(not_granted().into())];
    }
    let skill_file = real_root.join(path);
    let target = skill_file.is_symlink().then(|| real_file(real_root, path)).flatten();
    let is_there = |file: &PathBuf| !matches!(fs::symlink_metadata(file).map_err(Fault::from), Err(Fault::Missing));
    let beside = [skill_file].into_iter().chain(target).map(|file| file.with_file_name(OPENAI_FILE));
    beside.filter(is_there).map(|file| Ok(read_openai_file(&file, within)?)).collect()
}

fn read_openai_file(path: &Path, within: Option<&Path>) -> io::Result<Head> {
    let real = real_path(path)?;
    if within.is_some_and(|folder| !real.starts_with(folder)) {
        return Err(not_granted());
    }
    let found = fs::metadata(&real)?;
    if found.is_file() { head_of(File::open(real)?, found.len(), OPENAI_LIMIT) } else { Err(not_regular()) }
}
