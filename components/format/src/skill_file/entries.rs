//! Sees frontmatter as its author does: as `key: text` entries, each of one or more lines.
//!
//! This gives each field its line number. It also lets an entry that is not valid YAML be taken as plain text, while
//! the parser reads the rest.

use std::collections::{HashMap, HashSet};

use serde_json::{Map, Value};

use super::{Remark, Topic, flags, yaml};

const COLONS: [char; 2] = [':', '：'];
const QUOTES: [char; 2] = ['"', '\''];
const QUOTE_MEND: &str = "put the value in single quotes, or write `>-` and indent the text on the next line";

#[derive(Clone, Copy, Default)]
pub struct Entry<'a> {
    /// Empty for text before the first key.
    pub key: &'a str,
    pub text: &'a str,
    pub line: u32,
}

/// A top-level key with its value and its place.
pub struct Field<'a> {
    pub key: String,
    pub value: Value,
    entry: Entry<'a>,
}

impl Entry<'_> {
    /// The text after the colon, joined into one line.
    fn as_typed(&self) -> String {
        let value = self.text.split_once(COLONS).map_or("", |(_, value)| value);
        let mut lines = value.lines();
        let first = lines.next().map(str::trim).filter(|first| !matches!(*first, "|" | "|-" | ">" | ">-"));
        let rest = lines.filter(|line| !line.starts_with('#')).map(str::trim);
        first.into_iter().chain(rest).filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
    }

    fn remark(&self, topic: Topic, cause: String, fix: &str) -> Remark {
        Remark::new(topic, self.line, cause, fix).quoting(self.text)
    }

    /// A warning if the value has no quotes and holds a ` #`, because YAML takes the rest of that line for a comment.
    fn warn_of_comment(&self) -> Option<Remark> {
        let (_, value) = self.text.split_once(':')?;
        let first = value.lines().find(|line| is_content(line)).unwrap_or_default();
        if first.trim_start().starts_with(['"', '\'', '|', '>', '[', '{', '&', '*', '!']) {
            return None;
        }
        let is_cut = |line: &str| !line.starts_with('#') && (line.contains(" #") || line.contains("\t#"));
        let (line, number) = self.text.lines().zip(self.line..).find(|(line, _)| is_cut(line))?;
        let cause = format!("`{}` is cut short at ` #`, which starts a comment in YAML", self.key);
        let fix = "put the value in quotes; if a comment is meant, give it a line of its own, not indented";
        Some(Remark::new(Topic::CutValue, number, cause, fix).quoting(line))
    }

    /// Fails if this entry seems to run on into the body. That happens when the closing `---` is missing, and a `---`
    /// rule in the body is taken for it.
    fn check_for_body(&self) -> Result<(), Remark> {
        let mut is_after_gap = false;
        for (line, number) in self.text.lines().zip(self.line..) {
            let is_bad_fence = is_content(line) && line.trim_end().chars().all(|c| "-–—_=".contains(c));
            if is_bad_fence || (is_after_gap && is_content(line) && indent_of(line) == 0) {
                let fix = "end the frontmatter with a line that holds only `---`, or indent this line";
                return Err(Remark::new(Topic::Other, number, "the frontmatter seems to run on into the body", fix));
            }
            is_after_gap = !is_content(line);
        }
        Ok(())
    }

    /// Fails if taking this entry as text would swallow an invocation flag.
    fn check_for_hidden_flag(&self) -> Result<(), Remark> {
        let is_flag = |line: &str| !line.trim_start().starts_with('#') && flags::is_mentioned_in(line);
        match self.text.lines().zip(self.line..).find(|(line, _)| is_flag(line)) {
            Some((line, number)) => {
                let fix = "write it on a line of its own, not indented, as `key: true` or `key: false`";
                Err(Remark::new(Topic::Other, number, "an invocation flag cannot be read for certain", fix)
                    .quoting(line))
            }
            None => Ok(()),
        }
    }
}

impl Field<'_> {
    pub fn remark(&self, topic: Topic, cause: String, fix: &str) -> Remark {
        self.entry.remark(topic, cause, fix)
    }

    /// Fails if the field should be text, is not, and holds what may be an invocation flag.
    pub fn check_for_hidden_flag(&self) -> Result<(), Remark> {
        let wants_text = self.key.eq_ignore_ascii_case("description") || self.key.eq_ignore_ascii_case("name");
        if wants_text && !self.value.is_string() { self.entry.check_for_hidden_flag() } else { Ok(()) }
    }

    /// A warning if this is text for the model, and YAML dropped a part of it as a comment.
    pub fn warn_of_comment(&self) -> Option<Remark> {
        let is_prose = ["description", "whenToUse"].iter().any(|key| self.key.eq_ignore_ascii_case(key));
        let was_parsed = self.value.is_null() || self.value.as_str().is_some_and(|text| text != self.entry.as_typed());
        if is_prose && was_parsed { self.entry.warn_of_comment() } else { None }
    }

    /// The value as text that is not blank. What YAML takes for a number, a list or a map is taken as typed.
    pub fn text(&self, remarks: &mut Vec<Remark>) -> Option<String> {
        let text = match &self.value {
            Value::Null => return None,
            Value::String(text) => text.clone(),
            _ => {
                let cause = format!("YAML does not read `{}` as text, so it is taken as typed", self.key);
                remarks.push(self.remark(Topic::Other, cause, QUOTE_MEND));
                self.entry.as_typed()
            }
        };
        Some(text).filter(|text| !text.trim().is_empty())
    }
}

fn is_content(line: &str) -> bool {
    !matches!(line.trim_start().chars().next(), None | Some('#'))
}

fn indent_of(line: &str) -> usize {
    line.len() - line.trim_start_matches([' ', '\t']).len()
}

fn margin_of(text: &str) -> usize {
    text.lines().find(|line| is_content(line)).map_or(0, indent_of)
}

fn key_of(line: &str) -> Option<&str> {
    let (key, rest) = line.split_once(COLONS)?;
    let key = key.trim().trim_matches(QUOTES);
    let is_word =
        key.starts_with(char::is_alphanumeric) && key.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c));
    let is_separated = line.contains(':') && rest.chars().next().is_none_or(char::is_whitespace);
    let is_known = ["name", "description", "whenToUse"].iter().any(|known| key.eq_ignore_ascii_case(known));
    (is_word && (is_separated || is_known)).then_some(key)
}

/// Whether `text` has a `name:` or a `description:` line.
pub fn describes_a_skill(text: &str) -> bool {
    text.lines()
        .filter_map(key_of)
        .any(|key| key.eq_ignore_ascii_case("name") || key.eq_ignore_ascii_case("description"))
}

pub fn split(text: &str, first_line: u32) -> Vec<Entry<'_>> {
    let margin = margin_of(text);
    let mut starts: Vec<(usize, &str, u32)> = Vec::new();
    let mut offset = 0;
    for (line, number) in text.split_inclusive('\n').zip(first_line..) {
        match key_of(line).filter(|_| indent_of(line) <= margin) {
            Some(key) => starts.push((offset, key, number)),
            None if starts.is_empty() && is_content(line) => starts.push((offset, "", number)),
            None => {}
        }
        offset += line.len();
    }
    let ends = starts.iter().skip(1).map(|&(start, ..)| start).chain([text.len()]);
    starts.iter().zip(ends).map(|(&(start, key, line), end)| Entry { key, text: &text[start..end], line }).collect()
}

/// Pairs each field of valid YAML with the entry in which it is written.
pub fn locate<'a>(map: Map<String, Value>, entries: &[Entry<'a>], first_line: u32) -> Vec<Field<'a>> {
    let by_key: HashMap<&str, Entry<'a>> = entries.iter().map(|entry| (entry.key, *entry)).collect();
    let nowhere = Entry { line: first_line, ..Entry::default() };
    let place = |key: &str| by_key.get(key).copied().unwrap_or(nowhere);
    map.into_iter().map(|(key, value)| Field { entry: place(&key), key, value }).collect()
}

/// Parses each entry separately. An entry that is not valid YAML is taken as plain text.
pub fn repair<'a>(entries: &[Entry<'a>]) -> Result<(Vec<Field<'a>>, Vec<Remark>), Remark> {
    let (mut fields, mut remarks, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
    let allowance = yaml::Allowance::default();
    for &entry in entries {
        let mut remark = |cause: String, fix: &str| remarks.push(entry.remark(Topic::Other, cause, fix));
        let mut repeats_key = !seen.insert(entry.key);
        match yaml::parse(entry.text, &allowance) {
            Err(yaml::Error::TooComplex) => return Err(yaml::too_complex(entry.line)),
            Ok(document) if document.map.contains_key(entry.key) => {
                repeats_key |= document.repeats_key;
                fields.extend(document.map.into_iter().map(|(key, value)| Field { key, value, entry }));
            }
            _ => {
                entry.check_for_body()?;
                entry.check_for_hidden_flag()?;
                remark("this is not valid YAML, so it is taken as typed".into(), QUOTE_MEND);
                fields.push(Field { key: entry.key.to_owned(), value: entry.as_typed().into(), entry });
            }
        }
        if repeats_key {
            remark("a key is repeated here, and the last value counts".into(), "remove one of the two");
        }
    }
    Ok((fields, remarks))
}

/// Whether DSH's parser, which follows YAML 1.2, reads `text` as ours did. Unlike DSH's, our parser lets a quoted or
/// bracketed value continue on an unindented line, and takes `007` for text.
pub fn is_yaml_1_2(text: &str, map: &Map<String, Value>) -> bool {
    let margin = margin_of(text);
    // A tab does not indent.
    let is_at_margin = |line: &&str| line.bytes().take_while(|&byte| byte == b' ').count() <= margin;
    let (mut keys, mut value) = (0, "");
    for line in text.lines().filter(|line| is_content(line)).filter(is_at_margin).map(str::trim) {
        let is_fine = match line.chars().next() {
            Some('{') if keys == 0 => return true,
            Some('-') => value.is_empty() || value.starts_with(['#', '&', '!']),
            Some(']' | '}') => value.starts_with(['[', '{']),
            _ if line == "..." => true,
            _ => {
                let (key, rest) = line.split_once(':').unwrap_or_default();
                (keys, value) = (keys + 1, rest.trim());
                !(matches!(key, "name" | "description") && value.parse::<u64>().is_ok())
            }
        };
        if !is_fine {
            return false;
        }
    }
    keys == map.len()
}
