//! Finds the changes that no watch tells of, by comparing a few folders and files at a time with what was read.
//!
//! A watch stays on the old folder when a link or a folder above it changes, and on network mounts it can stay silent.

use std::ops::Range;

use crate::disk::Entry;
use crate::load::Reader;
use crate::walk::{Caches, File, Folder, Listing, list_sorted};

/// How many folders, and how many files, one turn compares in a small root.
const SMALLEST_TURN: usize = 16;
/// In a large root, this many turns compare everything.
const TURNS_PER_ROUND: usize = 150;

/// Whether the folders and files that are due in `turn` differ from what `caches` hold.
pub fn finds_change(reader: Reader, caches: &Caches, turn: usize) -> bool {
    let folders = &caches.walked_folders[share(caches.walked_folders.len(), turn)];
    let (root, below) = folders.split_at(folders.partition_point(|folder| folder.path.is_empty()));
    let files = &caches.walked_files[share(caches.walked_files.len(), turn)];
    folders_differ(reader, caches, root) || folders_differ(reader, caches, below) || files_differ(reader, caches, files)
}

/// Which of `count` things are compared in `turn`.
fn share(count: usize, turn: usize) -> Range<usize> {
    let size = count.div_ceil(TURNS_PER_ROUND).max(SMALLEST_TURN);
    let start = turn % count.div_ceil(size).max(1) * size;
    start..count.min(start + size)
}

fn folders_differ(reader: Reader, caches: &Caches, folders: &[Folder]) -> bool {
    let known = |folder: &Folder| Some((folder.path.clone(), caches.folders.fresh(&folder.real)?.0));
    let (paths, before): (Vec<_>, Vec<_>) = folders.iter().filter_map(known).unzip();
    list_sorted(reader.root, &paths).iter().zip(before).any(|(now, before)| !is_same(now, &before))
}

fn is_same(one: &Listing, other: &Listing) -> bool {
    let is_same_entry =
        |(one, other): (&Entry, &Entry)| one.name == other.name && one.kind == other.kind && one.target == other.target;
    match (one, other) {
        (Ok(one), Ok(other)) => one.len() == other.len() && one.iter().zip(other).all(is_same_entry),
        _ => one.is_err() && other.is_err(),
    }
}

fn files_differ(reader: Reader, caches: &Caches, files: &[File]) -> bool {
    let known = files.iter().filter_map(|file| Some((file, caches.files.fresh(&file.real)?.0)));
    let (files, before): (Vec<_>, Vec<_>) = known.unzip();
    reader.load(&files).iter().zip(before).any(|(now, before)| *now != *before)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_round_that_starts_at_any_turn_compares_everything() {
        for count in [0, 1, 16, 17, 2400, 2401, 200_001] {
            let mut is_compared = vec![false; count];
            (77..77 + TURNS_PER_ROUND).for_each(|turn| is_compared[share(count, turn)].fill(true));
            assert!(!is_compared.contains(&false), "{count}");
        }
    }
}
