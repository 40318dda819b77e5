//! Decides which file's settings are in force, and what the user should hear about the files.

use serde_json::{Map, Value};

use crate::carve::{carve, is_our_section};
use crate::mistakes::Mistake;
use crate::tree::{Entry, Tree};

/// What a host found at a path.
#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Absent,
    Present(Vec<u8>),
    /// With the cause.
    Unreadable(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct File {
    pub path: String,
    pub content: Content,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Files {
    /// `skillbox/settings.yaml`
    pub own: File,
    /// DSH's `settings.yaml`, where release 0.1.0 kept the settings.
    pub of_dsh: File,
    /// `settings.yaml.imported`, which DSH renames that to.
    pub imported: File,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Severity {
    Error,
    Warning,
    Note,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub severity: Severity,
    pub message: String,
    pub mend: String,
    pub path: String,
    pub line: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    /// The file that counts.
    pub path: String,
    /// None if that file is damaged and there is no good copy. The host then keeps every skill from the model.
    pub sections: Option<Map<String, Value>>,
    /// What to keep as the last good copy, and to make changes to. None if the file is damaged.
    pub text: Option<String>,
    /// Why no change may be stored.
    pub refusal: Option<String>,
    /// If the file is damaged, the first problem says how.
    pub problems: Vec<Problem>,
}

/// Reads the settings. `last_good` is an earlier reading's `text`, and `known` names the components' sections.
pub fn read(files: &Files, last_good: Option<&str>, known: &[String]) -> Reading {
    let in_dshs_files = || [&files.of_dsh, &files.imported].into_iter().filter_map(|file| Some((file, ours_in(file)?)));
    let own = own_text(&files.own.content, last_good).map(|text| (&files.own, text));
    let has_own = own.is_some();
    let (file, text) = own.or_else(|| in_dshs_files().next()).unwrap_or((&files.own, Ok(String::new())));
    let (tree, text) = match text.and_then(|text| Ok((parse(&text)?, text))) {
        Ok(parsed) => parsed,
        Err(mistake) => return damaged(&file.path, &mistake, last_good),
    };
    let sections = tree.sections();
    let unknown = tree.root.entries().iter().filter_map(|entry| unknown_section(entry, known, &file.path, has_own));
    let mut problems: Vec<Problem> = unknown.collect();
    for (other, text) in in_dshs_files().filter(|_| has_own) {
        // The imported file is DSH's own backup, and differs as soon as the user has changed anything.
        let severity = if *other == files.of_dsh { Severity::Warning } else { Severity::Note };
        problems.extend(left_behind(text, &sections, &other.path, &file.path, severity));
    }
    let has_stray_bytes = matches!(&files.own.content, Content::Present(bytes) if encoding_rs::UTF_8.decode(bytes).2);
    let refusal =
        has_stray_bytes.then(|| format!("`{}` is not UTF-8, so a change would damage it; save it as UTF-8", file.path));
    Reading { path: file.path.clone(), sections: Some(sections), text: Some(text), refusal, problems }
}

fn parse(text: &str) -> Result<Tree, Mistake> {
    Tree::parse(text.trim_start_matches('\u{feff}'))
}

fn decode(content: &Content) -> Option<Result<String, Mistake>> {
    match content {
        Content::Absent => None,
        Content::Present(bytes) => Some(Ok(encoding_rs::UTF_8.decode(bytes).0.into_owned())),
        Content::Unreadable(cause) => {
            Some(Err(Mistake { line: None, cause: cause.clone(), fix: "make it a file that you may read".into() }))
        }
    }
}

fn own_text(content: &Content, last_good: Option<&str>) -> Option<Result<String, Mistake>> {
    if *content == Content::Present(Vec::new()) && last_good.is_some_and(|text| !text.is_empty()) {
        let cause = "it has become empty, as after a save that failed".into();
        let fix = "copy `last-good/settings.yaml` over it, or write `{}` in it to have no settings".into();
        return Some(Err(Mistake { line: None, cause, fix }));
    }
    decode(content)
}

fn ours_in(file: &File) -> Option<Result<String, Mistake>> {
    decode(&file.content)?.map(|text| carve(&text)).transpose().map(Result::flatten)
}

fn damaged(path: &str, mistake: &Mistake, last_good: Option<&str>) -> Reading {
    let sections = last_good.and_then(|text| parse(text).ok()).map(|tree| tree.sections());
    let meanwhile = if sections.is_some() { "the last good settings hold" } else { "the model gets no skills" };
    let problem = Problem {
        severity: Severity::Error,
        message: format!("the settings cannot be used, so {meanwhile}: {}", mistake.describe()),
        mend: mistake.fix.clone(),
        path: path.to_owned(),
        line: mistake.line.map(|line| line as u32),
    };
    let refusal = Some(format!("`{path}` cannot be used: {}; {}", mistake.describe(), mistake.fix));
    Reading { path: path.to_owned(), sections, text: None, refusal, problems: vec![problem] }
}

/// Reports a misspelt or stray section name. A `skill-*` name that is like no component's is accepted: it may be for a
/// component that only one profile has.
fn unknown_section(entry: &Entry, known: &[String], path: &str, is_own_file: bool) -> Option<Problem> {
    const MOST_TYPOS: usize = 2;
    let name = Some(&entry.name).filter(|name| !known.contains(name))?;
    let bare = |name: &str| name.to_lowercase().replace(['-', '_', ' ', 's'], "");
    let suggestion = |meant: &String| format!("did you mean `{meant}`?");
    let (stray, unowned) =
        (format!("`{name}` is not a section"), format!("`{name}` belongs to no component that is loaded here"));
    let (severity, message, mend) = if let Some(meant) = known.iter().find(|own| bare(own) == bare(name)) {
        (Severity::Error, stray, suggestion(meant))
    } else if !is_our_section(name) {
        let sections = known.join(", ");
        (Severity::Error, stray, format!("indent it below its section, which is one of {sections}, or remove it"))
    } else {
        let meant = known.iter().find(|own| strsim::osa_distance(own, name) <= MOST_TYPOS)?;
        (Severity::Warning, unowned, suggestion(meant))
    };
    // Text that was taken out of DSH's file has other line numbers than that file.
    let line = is_own_file.then_some(entry.key.line as u32);
    Some(Problem { severity, message, mend, path: path.to_owned(), line })
}

fn left_behind(
    text: Result<String, Mistake>,
    in_force: &Map<String, Value>,
    path: &str,
    own_path: &str,
    severity: Severity,
) -> Option<Problem> {
    let message = match text.and_then(|text| parse(&text)) {
        Ok(tree) => {
            let sections = tree.sections();
            let differing =
                sections.iter().filter(|&(name, value)| !value.is_null() && in_force.get(name) != Some(value));
            let names: Vec<String> = differing.map(|(name, _)| format!("`{name}`")).collect();
            (!names.is_empty()).then(|| format!("what this file has under {} is not in force", names.join(", ")))?
        }
        Err(mistake) => format!("the `skill-*` sections of this file are not in force: {}", mistake.describe()),
    };
    let mend = format!("skillbox's settings are in `{own_path}`: move what you still want there, and delete it here");
    Some(Problem { severity, message, mend, path: path.to_owned(), line: None })
}
