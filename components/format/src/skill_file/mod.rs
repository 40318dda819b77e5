//! Reads a SKILL.md: exactly as DSH does where DSH accepts the file, and as its author meant it where DSH does not.

mod entries;
mod fence;
mod flags;
pub mod openai;
mod spelling;
#[cfg(test)]
mod tests;
mod yaml;

use serde_json::{Map, Value};

use crate::{is_js_space, name};
use entries::Field;
pub use spelling::misspelt_keys;

/// The most bytes between the two `---` lines.
pub const FRONTMATTER_LIMIT: usize = 64 << 10;
/// The most bytes after them.
pub const BODY_LIMIT: usize = 4 << 20;
/// Enough of a file to hold any frontmatter within the limit, also in UTF-16.
pub const HEAD_LIMIT: usize = 2 * FRONTMATTER_LIMIT + 1024;
/// Enough for any file within the limits.
pub const FILE_LIMIT: usize = HEAD_LIMIT + BODY_LIMIT;

const SAVE_AS_UTF8: &str = "save as UTF-8";

/// What a file's frontmatter says.
#[derive(Clone, Debug, PartialEq)]
pub struct SkillFile {
    /// None if the file has no valid name. One of the remarks then says so.
    pub name: Option<String>,
    /// What the file gives as its name, if that is not a valid one.
    pub invalid_name: Option<String>,
    pub description: String,
    pub when_to_use: Option<String>,
    pub model_invocable: bool,
    pub user_invocable: bool,
    pub metadata: Option<Map<String, Value>>,
    /// What had to be repaired, or may not do what the author meant.
    pub remarks: Vec<Remark>,
    /// DSH's own provider accepts this file too. This is certain only if the file's first 8 KiB were read, and the
    /// whole file is UTF-8.
    pub dsh_reads: bool,
}

/// Something said about a place in a file.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub topic: Topic,
    pub cause: String,
    pub fix: String,
    /// From 1.
    pub line: u32,
    /// The line itself, if it is frontmatter.
    pub excerpt: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The file is plain Markdown.
    NoFrontmatter,
    /// The file is past a size limit.
    Limit,
    Name,
    /// A key looks like an invocation flag, but DSH ignores it.
    IgnoredFlag,
    /// YAML takes the end of a text for a comment.
    CutValue,
    Other,
}

/// Why there is no [`SkillFile`].
#[derive(Clone, Debug, PartialEq)]
pub enum Unread {
    /// The frontmatter goes on past the bytes given. This never happens with [`HEAD_LIMIT`] bytes.
    NeedMore,
    /// The file does not load. `name` is the valid name that it declares, if that much could be read.
    Rejected { remark: Remark, name: Option<String> },
}

impl Remark {
    fn new(topic: Topic, line: u32, cause: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { topic, cause: cause.into(), fix: fix.into(), line, excerpt: None }
    }

    /// For a file that loads, whether this remark reports a repair. The other remarks are only warnings.
    pub fn is_repair(&self) -> bool {
        !matches!(self.topic, Topic::IgnoredFlag | Topic::CutValue)
    }

    fn quoting(mut self, text: &str) -> Self {
        self.excerpt = Some(text.lines().next().unwrap_or_default().chars().take(160).collect());
        self
    }
}

impl From<Remark> for Unread {
    fn from(remark: Remark) -> Self {
        Self::Rejected { remark, name: None }
    }
}

/// Reads the frontmatter from `head`, the start of a file of `size` bytes. The body's encoding is checked only if
/// `head` is the whole file.
pub fn read(head: &[u8], size: u64) -> Result<SkillFile, Unread> {
    let (text, encoding, malformed) = encoding_rs::UTF_8.decode(head);
    let is_whole = head.len() as u64 >= size;
    let parts = fence::split(&text, is_whole, head.len() >= HEAD_LIMIT)?;
    if size.saturating_sub((text.len() - parts.body.len()) as u64) > BODY_LIMIT as u64 {
        let fix = "move reference material into files beside it";
        return Err(Remark::new(Topic::Limit, parts.first_line, "the body is over the limit of 4 MiB", fix).into());
    }
    if let Some(at) = parts.frontmatter.find(char::REPLACEMENT_CHARACTER).filter(|_| malformed) {
        let line = parts.first_line + parts.frontmatter[..at].matches('\n').count() as u32;
        return Err(Remark::new(Topic::Other, line, "the text is not valid UTF-8", SAVE_AS_UTF8).into());
    }
    let mut file = read_frontmatter(parts.frontmatter, parts.first_line)?;
    file.remarks.splice(..0, parts.remarks);
    if malformed && is_whole {
        let line = 1 + text.chars().take_while(|&c| c != char::REPLACEMENT_CHARACTER).filter(|&c| c == '\n').count();
        let remark = Remark::new(Topic::Other, line as u32, "the body is not valid UTF-8", SAVE_AS_UTF8);
        return Err(Unread::Rejected { remark, name: file.name });
    }
    // DSH takes a NUL near the start as the mark of a binary file.
    let is_binary = head[..head.len().min(8192)].contains(&0);
    file.dsh_reads &= parts.is_exact && encoding == encoding_rs::UTF_8 && !is_binary;
    Ok(file)
}

/// The instructions in a whole file that [`read`] accepts.
pub fn body(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    fence::split(&text, true, false).map(|parts| parts.body.trim_matches(is_js_space).to_owned()).unwrap_or_default()
}

/// The text between the `---` lines of a whole file that [`read`] accepts.
pub fn frontmatter(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    fence::split(&text, true, false).map(|parts| parts.frontmatter.to_owned()).unwrap_or_default()
}

fn read_frontmatter(text: &str, first_line: u32) -> Result<SkillFile, Unread> {
    let entries = || entries::split(text, first_line);
    match yaml::parse(text, &yaml::Allowance::default()) {
        Err(yaml::Error::TooComplex) => Err(yaml::too_complex(first_line).into()),
        Err(yaml::Error::Invalid) | Ok(yaml::Document { repeats_key: true, .. }) => {
            let (fields, remarks) = entries::repair(&entries())?;
            read_leniently(&fields, remarks, first_line)
        }
        Ok(yaml::Document { map, .. }) => match read_as_dsh(&map) {
            Some(mut file) => {
                file.dsh_reads = entries::is_yaml_1_2(text, &map);
                // Finding each field's line takes time, so do it only if there may be something to warn of.
                if text.contains('#') || map.iter().any(|(key, value)| flags::ignored_key(key, value).is_some()) {
                    file.remarks = entries::locate(map, &entries(), first_line).iter().filter_map(warning).collect();
                }
                Ok(file)
            }
            None => read_leniently(&entries::locate(map, &entries(), first_line), Vec::new(), first_line),
        },
    }
}

/// Points out a field that is valid, but does not do what its author seems to mean.
fn warning(field: &Field) -> Option<Remark> {
    field.warn_of_comment().or_else(|| flags::warn_of_ignored(field))
}

fn read_as_dsh(map: &Map<String, Value>) -> Option<SkillFile> {
    let text = |key: &str| map.get(key)?.as_str().filter(|text| !text.is_empty()).map(str::to_owned);
    let (model_invocable, user_invocable) = flags::read_as_dsh(map)?;
    Some(SkillFile {
        name: Some(text("name").filter(|name| name::is_valid(name))?),
        invalid_name: None,
        description: text("description")?,
        when_to_use: text("whenToUse"),
        model_invocable,
        user_invocable,
        metadata: map.get("metadata").and_then(Value::as_object).cloned(),
        remarks: Vec::new(),
        dsh_reads: true,
    })
}

fn read_leniently(fields: &[Field], mut remarks: Vec<Remark>, first_line: u32) -> Result<SkillFile, Unread> {
    let last = |key: &str| fields.iter().rfind(|field| field.key.eq_ignore_ascii_case(key));
    let about = |key: &str, topic: Topic, cause: String, fix: &str| match last(key) {
        Some(field) => field.remark(topic, cause, fix),
        None => Remark::new(topic, first_line, cause, fix),
    };
    let declared = last("name").and_then(|field| field.text(&mut remarks));
    let name = declared.as_deref().map(str::trim).filter(|name| name::is_valid(name)).map(str::to_owned);
    if name.is_none() {
        let cause = declared.as_ref().map_or("there is no `name`", |_| "the name is not in kebab case");
        remarks.push(about("name", Topic::Name, cause.into(), "give it a name such as `name: my-skill`"));
    }
    let reject = |remark| Unread::Rejected { remark, name: name.clone() };
    let (model_invocable, user_invocable) = flags::read_leniently(fields).map_err(reject)?;
    let description = last("description").and_then(|field| field.text(&mut remarks)).ok_or_else(|| {
        let fix =
            "add `description:`, not indented, and a sentence on when to use the skill; indent any further lines of it";
        let cut = last("description").and_then(Field::warn_of_comment);
        reject(cut.unwrap_or_else(|| about("description", Topic::Other, "there is no description".into(), fix)))
    })?;
    remarks.extend(fields.iter().filter(|field| !flags::is_read_leniently(&field.key)).filter_map(warning));
    Ok(SkillFile {
        invalid_name: declared.filter(|_| name.is_none()),
        name,
        description,
        when_to_use: last("whenToUse").and_then(|field| field.text(&mut remarks)),
        model_invocable,
        user_invocable,
        metadata: last("metadata").and_then(|field| field.value.as_object()).cloned(),
        remarks,
        dsh_reads: false,
    })
}
