//! Changes keys of one section, and leaves the rest of the text as the user wrote it.
//!
//! `lines` rewrites lists and maps that have an item on each line, and `brackets` those in `[…]` or `{…}`.

mod brackets;
mod lines;

use std::collections::{HashMap, VecDeque};
use std::ops::Range;

use serde_json::{Map, Value};

use crate::tree::{Kind, Node, Tree};

const BOM: &str = "\u{feff}";

/// A settings file after a change.
#[derive(Debug)]
pub struct Edited {
    pub text: String,
    /// The changed section.
    pub section: Value,
}

/// Replaces the keys of `patch` in `section`, and removes those that are null there. An error is the cause and the fix.
pub fn edit(text: &str, section: &str, patch: &Map<String, Value>) -> Result<Edited, String> {
    let mut plain = text.trim_start_matches(BOM).replace("\r\n", "\n").replace('\r', "\n");
    if !plain.is_empty() && !plain.ends_with('\n') {
        plain.push('\n');
    }
    let tree = Tree::parse(&plain).map_err(|mistake| format!("{}; {}", mistake.describe(), mistake.fix))?;
    let mut sections = tree.sections();
    let mut keys = match sections.get(section) {
        None | Some(Value::Null) => Map::new(),
        Some(Value::Object(keys)) => keys.clone(),
        Some(_) => return Err(format!("`{section}` is not a map of keys; fix that first")),
    };
    for (key, value) in patch {
        _ = if value.is_null() { keys.shift_remove(key) } else { keys.insert(key.clone(), value.clone()) };
    }
    sections.insert(section.to_owned(), keys.clone().into());

    let mut edited = Source { text: &plain, comments: &tree.comments }.rewrite_file(&tree.root, &sections);
    // Check that nothing else changed. An anchor in the section, for example, would carry the change to its aliases.
    if !Tree::parse(&edited).is_ok_and(|after| after.sections() == sections) {
        return Err(format!("a change to `{section}` would alter something else in it; make the change by hand"));
    }
    if text.contains("\r\n") {
        edited = edited.replace('\n', "\r\n");
    }
    if text.starts_with(BOM) {
        edited.insert_str(0, BOM);
    }
    Ok(Edited { text: edited, section: keys.into() })
}

/// The text before the change. Every line of it ends in `\n`.
struct Source<'a> {
    text: &'a str,
    comments: &'a [Range<usize>],
}

impl Source<'_> {
    fn comments_in(&self, range: Range<usize>) -> &[Range<usize>] {
        let position = |at: usize| self.comments.partition_point(|comment| comment.start < at);
        &self.comments[position(range.start)..position(range.end.max(range.start))]
    }

    fn line_start(&self, at: usize) -> usize {
        self.text[..at].rfind('\n').map_or(0, |newline| newline + 1)
    }

    /// Where the line after the one at `at` starts.
    fn next_line(&self, at: usize) -> usize {
        self.text[at..].find('\n').map_or(self.text.len(), |newline| at + newline + 1)
    }

    fn indentation(&self, at: usize) -> &str {
        let line = &self.text[self.line_start(at)..];
        &line[..line.len() - line.trim_start_matches(' ').len()]
    }
}

/// An item or entry of a changed list or map.
enum Part<'a> {
    /// The old item or entry at this position, with the value that it should have.
    Kept(usize, &'a Value),
    /// A new item, or a new map entry with its key.
    Added(Option<&'a str>, &'a Value),
}

/// The parts of `new` in the order in which to write them. None unless `old` and `new` are both lists or both maps.
fn parts<'a>(old: &Node, new: &'a Value) -> Option<Vec<Part<'a>>> {
    match (&old.kind, new) {
        (Kind::List(items), Value::Array(wanted)) => {
            let mut positions: HashMap<Value, VecDeque<usize>> = HashMap::new();
            items.iter().zip(0..).for_each(|(item, at)| positions.entry(item.to_json()).or_default().push_back(at));
            let part = |value| match positions.get_mut(value).and_then(VecDeque::pop_front) {
                Some(position) => Part::Kept(position, value),
                None => Part::Added(None, value),
            };
            Some(wanted.iter().map(part).collect())
        }
        (Kind::Map(entries), Value::Object(wanted)) => {
            let mut added: HashMap<&str, &Value> = wanted.iter().map(|(key, value)| (key.as_str(), value)).collect();
            let kept =
                entries.iter().zip(0..).filter_map(|(entry, at)| Some(Part::Kept(at, added.remove(&*entry.name)?)));
            let mut parts: Vec<Part> = kept.collect();
            let new_keys = wanted.iter().filter(|(key, _)| added.contains_key(key.as_str()));
            parts.extend(new_keys.map(|(key, value)| Part::Added(Some(key), value)));
            Some(parts)
        }
        _ => None,
    }
}

/// Joins the parts and the comments between them. `between[n]` holds the comments before old part `n`, and any further
/// item holds the comments after the last part. The comments keep their order, whichever parts are removed.
fn interleave(parts: &[Part], mut between: VecDeque<String>, mut write: impl FnMut(&Part) -> String) -> String {
    let mut text = String::new();
    let mut written = 0;
    for part in parts {
        if let Part::Kept(position, _) = part {
            let due = (position + 1).saturating_sub(written);
            text.extend(between.drain(..due));
            written += due;
        }
        text += &write(part);
    }
    text.extend(between);
    text
}
