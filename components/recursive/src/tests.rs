//! Scans of a made-up disk.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use serde_json::{Value, json};
use skillbox_sdk::paths::join;
use skillbox_sdk::samples::{USER_ROOT, context};
use skillbox_sdk::section::Section;

use crate::disk::{CheckedHead, Disk, Entry, Fault, Head, Kind, OpenRoot};
use crate::index::Index;
use crate::settings::Settings;

/// The user's root, with no links in it.
#[derive(Clone, Default)]
struct MemoryDisk {
    files: Rc<RefCell<BTreeMap<String, String>>>,
    reads: Rc<RefCell<Vec<String>>>,
    watched: Rc<RefCell<BTreeSet<String>>>,
}

impl MemoryDisk {
    fn with(skills: &[(&str, &str)]) -> Self {
        let disk = Self::default();
        skills.iter().for_each(|(folder, name)| disk.write(folder, name));
        disk
    }

    fn write(&self, folder: &str, name: &str) {
        self.files
            .borrow_mut()
            .insert(join(folder, "SKILL.md"), format!("---\nname: {name}\ndescription: Helps\n---\n"));
    }

    fn index(&self, section: Value) -> Index<'_> {
        let mut index = Index::new(self);
        index.configure(Settings::read(&mut Section::new("test", section)));
        index
    }

    fn entries_in(&self, folder: &str) -> Vec<Entry> {
        let (files, prefix) =
            (self.files.borrow(), if folder.is_empty() { String::new() } else { format!("{folder}/") });
        let below = files.keys().filter_map(|path| path.strip_prefix(&prefix));
        let kinds: BTreeMap<&str, Kind> = below
            .map(|path| path.split_once('/').map_or((path, Kind::File), |(name, _)| (name, Kind::Folder)))
            .collect();
        kinds.into_iter().map(|(name, kind)| Entry { name: name.to_owned(), kind, target: None }).collect()
    }
}

impl Disk for MemoryDisk {
    fn open_root(&self, path: &str) -> Result<(Box<dyn OpenRoot>, String), Fault> {
        if path == USER_ROOT { Ok((Box::new(self.clone()), path.to_owned())) } else { Err(Fault::Missing) }
    }

    fn watch(&self, paths: &[String]) -> Vec<bool> {
        self.watched.borrow_mut().extend(paths.iter().cloned());
        vec![true; paths.len()]
    }

    fn unwatch(&self, paths: &[String]) {
        self.watched.borrow_mut().retain(|path| !paths.contains(path));
    }
}

impl OpenRoot for MemoryDisk {
    fn list_folders(&self, paths: &[String], _: &[String]) -> Vec<Result<Vec<Entry>, Fault>> {
        paths.iter().map(|folder| Ok(self.entries_in(folder))).collect()
    }

    fn read_heads(&self, paths: &[String], _: u32) -> Vec<Result<Head, Fault>> {
        self.reads.borrow_mut().extend(paths.iter().cloned());
        let head = |text: &String| Head { bytes: text.clone().into(), size: text.len() as u64 };
        paths.iter().map(|path| self.files.borrow().get(path).map(head).ok_or(Fault::Missing)).collect()
    }

    fn read_checked_heads(&self, paths: &[String], limit: u32) -> Vec<Result<CheckedHead, Fault>> {
        self.read_heads(paths, limit).into_iter().map(|head| Ok(CheckedHead { head: head?, is_utf8: true })).collect()
    }

    fn real_paths(&self, paths: &[String]) -> Vec<Option<String>> {
        paths.iter().map(|path| Some(join(USER_ROOT, path))).collect()
    }

    fn read_openai_files(&self, paths: &[String], _: Option<&str>) -> Vec<Vec<Result<Head, Fault>>> {
        vec![Vec::new(); paths.len()]
    }
}

/// The folder of each skill that is offered, and the code of each problem.
fn listed(index: &mut Index) -> Value {
    let listing = index.list(&context(None));
    let folders: Vec<_> = listing.candidates.into_iter().map(|own| own.skill.folder).collect();
    json!([folders, listing.problems.into_iter().map(|own| own.code).collect::<Vec<_>>()])
}

#[test]
fn nested_skills_are_offered_and_flat_ones_are_left_to_dsh() {
    let disk = MemoryDisk::with(&[("flat", "flat"), ("set/nested", "nested"), ("set/node_modules/x", "x")]);
    assert_eq!(listed(&mut disk.index(json!({}))), json!([["set/nested"], []]));
    assert_eq!(listed(&mut disk.index(json!({ "minDepth": 1 }))), json!([["flat", "set/nested"], []]));
}

#[test]
fn the_shallower_of_two_files_gets_their_name() {
    let disk = MemoryDisk::with(&[("a/deep/pdf", "pdf"), ("b/pdf", "pdf")]);
    assert_eq!(listed(&mut disk.index(json!({}))), json!([["b/pdf"], ["duplicate"]]));
}

#[test]
fn a_skill_below_the_greatest_depth_is_reported() {
    let disk = MemoryDisk::with(&[("a/b/c", "c")]);
    assert_eq!(listed(&mut disk.index(json!({ "maxDepth": 3 }))), json!([["a/b/c"], []]));
    assert_eq!(listed(&mut disk.index(json!({ "maxDepth": 2 }))), json!([[], ["too-deep"]]));
}

#[test]
fn a_change_reads_only_its_own_file_and_a_folder_that_is_gone_loses_its_watch() {
    let disk = MemoryDisk::with(&[("set/a", "a"), ("set/b", "b")]);
    let mut index = disk.index(json!({}));
    listed(&mut index);
    disk.reads.take();
    disk.write("set/a", "other");
    assert!(index.refresh(Some(&[join(USER_ROOT, "set/a/SKILL.md")])));
    assert_eq!(disk.reads.take(), ["set/a/SKILL.md"]);

    let folder = join(USER_ROOT, "set/b");
    assert!(disk.watched.borrow().contains(&folder));
    disk.files.borrow_mut().remove("set/b/SKILL.md");
    assert!(index.refresh(Some(std::slice::from_ref(&folder))));
    assert_eq!(listed(&mut index), json!([["set/a"], []]));
    assert!(!disk.watched.borrow().contains(&folder));
}
