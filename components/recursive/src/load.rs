//! Reads skill files through the host: their heads for a listing, and all of one for `get`.

use std::rc::Rc;

use serde_json::Value;
use skillbox_format::skill_file::openai::{self, Policy};
use skillbox_format::skill_file::{self, FILE_LIMIT, HEAD_LIMIT, Remark, SkillFile, Unread};
use skillbox_sdk::paths::{file_name, is_within, join};
use skillbox_sdk::types::{Invocation, Skill};

use crate::disk::{CheckedHead, Disk, Fault, Head, OpenRoot};
use crate::provider::Definition;
use crate::settings::{Owner, Root};
use crate::walk::{File, SKILL_FILE};

/// How many bytes to read at first. This holds the frontmatter of nearly every real file.
const FIRST_TRY: usize = 2 << 10;
/// The same for a flat skill. Whether DSH accepts the file depends on this many bytes.
pub const FIRST_TRY_FLAT: usize = 8 << 10;
pub const FILES_PER_CALL: usize = 512;

#[derive(PartialEq)]
pub enum Reading {
    Skill(SkillFile),
    Rejected { remark: Remark, name: Option<String> },
    Unreadable(String),
    Missing,
}

#[derive(PartialEq)]
pub struct Loaded {
    /// With `policy` applied.
    pub reading: Rc<Reading>,
    pub policy: Policy,
}

/// An open root, and how far its links may lead.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub root: &'a dyn OpenRoot,
    pub boundary: Option<&'a str>,
    pub owner: Owner,
}

impl Reader<'_> {
    /// Only what DSH itself loads may come from outside the project.
    fn is_loaded_by_dsh(self, file: &SkillFile) -> bool {
        self.owner == Owner::Dsh && file.dsh_reads
    }

    pub fn is_outside(self, real: &str) -> bool {
        self.boundary.is_some_and(|boundary| !is_within(real, boundary))
    }

    /// `files` must be sorted by depth. A file outside the project counts as missing, unless DSH loads it.
    pub fn load(self, files: &[&File]) -> Vec<Loaded> {
        let (flat, nested) = files.split_at(files.partition_point(|file| file.depth <= 1));
        let flat = flat.chunks(FILES_PER_CALL).flat_map(|files| self.load_batch(files, FIRST_TRY_FLAT));
        flat.chain(nested.chunks(FILES_PER_CALL).flat_map(|files| self.load_batch(files, FIRST_TRY))).collect()
    }

    fn load_batch(self, files: &[&File], first_try: usize) -> Vec<Loaded> {
        let paths: Vec<String> = files.iter().map(|file| file.path.clone()).collect();
        let heads = self.root.read_checked_heads(&paths, first_try as u32);
        let read = |(file, head): (&&File, _)| match self.reading(&file.path, head) {
            Reading::Skill(skill) if self.is_loaded_by_dsh(&skill) => Reading::Skill(skill),
            _ if self.is_outside(&file.real) => Reading::Missing,
            reading => reading,
        };
        let readings: Vec<Reading> = files.iter().zip(heads).map(read).collect();

        let may_have_policy =
            |file: &File, reading: &Reading| file.may_have_policy && matches!(reading, Reading::Skill(_));
        let asked = files.iter().zip(&readings).filter(|(file, reading)| may_have_policy(file, reading));
        let mut policies = self.policies(&asked.map(|(file, _)| file.path.clone()).collect::<Vec<_>>()).into_iter();
        let apply_policy = |(file, mut reading): (&&File, Reading)| {
            let policy = may_have_policy(file, &reading).then(|| policies.next()).flatten().unwrap_or_default();
            if let Reading::Skill(skill) = &mut reading {
                skill.model_invocable &= policy == Policy::Open;
            }
            Loaded { reading: Rc::new(reading), policy }
        };
        files.iter().zip(readings).map(apply_policy).collect()
    }

    fn reading(self, path: &str, first: Result<CheckedHead, Fault>) -> Reading {
        let read_again = |limit| interpret(read_one(self.root, path, limit));
        let reading = match first {
            // Read the whole file, to tell UTF-16 from damaged UTF-8 and to find the damaged line.
            Ok(CheckedHead { head, is_utf8: false }) if head.size > head.bytes.len() as u64 => read_again(FILE_LIMIT),
            first => interpret(first.map(|first| first.head)).or_else(|| read_again(HEAD_LIMIT)),
        };
        // If the second read was too short as well, the file changed in between, and its watch will report that.
        reading.unwrap_or(Reading::Missing)
    }

    fn policies(self, paths: &[String]) -> Vec<Policy> {
        let read =
            |head: Result<Head, Fault>| head.map_or(Policy::InDoubt, |head| openai::read(&head.bytes, head.size));
        let strictest = |heads: Vec<_>| heads.into_iter().map(read).max().unwrap_or_default();
        self.root.read_openai_files(paths, self.boundary).into_iter().map(strictest).collect()
    }
}

/// Whether DSH opens the file at `path` in a root.
pub fn is_flat(path: &str) -> bool {
    path.split_once('/').is_none_or(|(_, name)| name == SKILL_FILE)
}

/// Whether the file is a SKILL.md. Any other Markdown file shares its folder, so no `agents/openai.yaml` applies to it.
pub fn has_own_folder(path: &str) -> bool {
    file_name(path).eq_ignore_ascii_case(SKILL_FILE)
}

fn read_one(root: &dyn OpenRoot, path: &str, limit: usize) -> Result<Head, Fault> {
    root.read_heads(&[path.to_owned()], limit as u32).pop().unwrap_or(Err(Fault::Missing))
}

/// None if the head is too short to tell.
fn interpret(head: Result<Head, Fault>) -> Option<Reading> {
    Some(match head.map(|head| skill_file::read(&head.bytes, head.size)) {
        Ok(Ok(file)) => Reading::Skill(SkillFile { metadata: None, ..file }),
        Ok(Err(Unread::Rejected { remark, name })) => Reading::Rejected { remark, name },
        Ok(Err(Unread::NeedMore)) => return None,
        Err(Fault::Failed(cause)) => Reading::Unreadable(cause),
        Err(Fault::Missing) => Reading::Missing,
    })
}

pub fn invocation(file: &SkillFile) -> Invocation {
    Invocation { model_invocable: file.model_invocable, user_invocable: file.user_invocable }
}

/// A listed skill's file, read whole just now.
pub struct WholeFile {
    pub root: Box<dyn OpenRoot>,
    /// Relative to the root.
    pub path: String,
    /// The file lies outside the project, so the files beside it may not be read.
    pub is_outside: bool,
    pub bytes: Vec<u8>,
    pub file: SkillFile,
}

/// The path of a listed skill's file, relative to its root.
pub fn path_in_root(listed: &Skill) -> Option<String> {
    // For a flat skill DSH gives the file's real path, which may lie outside the root, so that file name cannot be
    // used.
    let name = match (&listed.folder, listed.folder_in_root()) {
        (None, Some(_)) => SKILL_FILE,
        _ => file_name(listed.path.as_deref()?),
    };
    Some(join(listed.folder_in_root().unwrap_or_default(), name))
}

/// None if the file is gone, no longer loads, or lies in none of `roots`.
pub fn whole_file(listed: &Skill, roots: &[Root], disk: &dyn Disk) -> Option<WholeFile> {
    let root_path = listed.root()?;
    let paths = [path_in_root(listed)?];
    let Root { boundary, owner, .. } = roots.iter().find(|root| root.path == root_path)?;
    let (root, _) = disk.open_root(root_path).ok()?;
    let reader = Reader { root: &*root, boundary: boundary.as_deref(), owner: *owner };
    // A link may have changed since the listing.
    let is_outside = reader.is_outside(&root.real_paths(&paths).pop()??);
    if is_outside && !is_flat(&paths[0]) {
        return None;
    }
    let Head { bytes, size } = read_one(&*root, &paths[0], FILE_LIMIT).ok()?;
    let mut file = skill_file::read(&bytes, size).ok().filter(|file| reader.is_loaded_by_dsh(file) || !is_outside)?;
    file.model_invocable &= !has_own_folder(&paths[0]) || reader.policies(&paths) == [Policy::Open];
    let [path] = paths;
    Some(WholeFile { root, path, is_outside, bytes, file })
}

/// Reads the listed skill's file again. None if the file cannot be loaded, or declares another name now.
pub fn definition(listed: Skill, roots: &[Root], disk: &dyn Disk) -> Option<Definition> {
    let WholeFile { bytes, file, .. } = whole_file(&listed, roots, disk)?;
    file.name.as_ref().is_none_or(|name| *name == listed.name).then(|| Definition {
        skill: Skill {
            invocation: invocation(&file),
            description: file.description,
            when_to_use: file.when_to_use,
            ..listed
        },
        metadata: file.metadata.map(|metadata| Value::Object(metadata).to_string()),
        content: skill_file::body(&bytes),
    })
}
