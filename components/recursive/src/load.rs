//! Reads skill files through the host: their heads for a listing, and all of one for `get`.

use serde_json::Value;
use skillbox_format::skill_file::{self, FILE_LIMIT, HEAD_LIMIT, Remark, SkillFile, Unread};
use skillbox_sdk::paths::without_last_slash;
use skillbox_sdk::types::{Invocation, Skill};

use crate::files::{self, Descriptor, Fault, Head};
use crate::provider::Definition;

/// Holds the frontmatter of nearly every real file.
const FIRST_TRY: usize = 2 << 10;
/// Holds nearly every real file.
const FIRST_TRY_WHOLE: usize = 32 << 10;
const FILES_PER_CALL: usize = 512;

#[derive(PartialEq)]
pub enum Reading {
    Skill(SkillFile),
    Rejected { remark: Remark, name: Option<String> },
    Unreadable(String),
    Missing,
}

/// Reads each file's frontmatter, looking at all of the file if `is_whole`.
pub fn readings(root: &Descriptor, paths: &[String], is_whole: bool) -> Vec<Reading> {
    let (first_try, last_try) = if is_whole { (FIRST_TRY_WHOLE, FILE_LIMIT) } else { (FIRST_TRY, HEAD_LIMIT) };
    let mut readings = Vec::with_capacity(paths.len());
    for paths in paths.chunks(FILES_PER_CALL) {
        for (path, head) in paths.iter().zip(files::read_heads(root, paths, first_try as u32)) {
            let is_partial = is_whole && head.as_ref().is_ok_and(|head| head.size > first_try as u64);
            let reading = if is_partial { None } else { interpret(head) };
            // Needing more even then means that the file changed in between, and its watch will tell.
            readings.push(reading.or_else(|| interpret(read_one(root, path, last_try))).unwrap_or(Reading::Missing));
        }
    }
    readings
}

fn read_one(root: &Descriptor, path: &str, limit: usize) -> Result<Head, Fault> {
    files::read_heads(root, &[path.to_owned()], limit as u32).pop().unwrap_or(Err(Fault::Missing))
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

/// The listed skill as its file is now. None if the file is gone, no longer loads or has another name.
pub fn definition(listed: Skill) -> Option<Definition> {
    let directory = listed.directory.as_deref()?;
    let root_path = without_last_slash(directory.strip_suffix(listed.folder.as_deref()?)?);
    let path = listed.path.as_deref()?.strip_prefix(root_path)?.trim_start_matches('/');
    let (root, _) = files::open_root(root_path).ok()?;
    let whole = read_one(&root, path, FILE_LIMIT).ok()?;
    let file = skill_file::read(&whole.bytes, whole.size).ok()?;
    file.name.as_ref().is_none_or(|name| *name == listed.name).then(|| Definition {
        skill: Skill {
            invocation: invocation(&file),
            description: file.description,
            when_to_use: file.when_to_use,
            ..listed
        },
        metadata: file.metadata.map(|metadata| Value::Object(metadata).to_string()),
        content: skill_file::body(&whole.bytes),
    })
}
