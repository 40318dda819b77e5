//! What the section's lists hold: names, folders, and preferred copies.

use std::fmt;

use serde_json::Value;
use skillbox_format::name;
use skillbox_sdk::folder::Folder;
use skillbox_sdk::section::{items_of, text_of};

const FROM: &str = " from ";

/// A list's entries, where `a, b` counts as two.
pub fn entries_of(list: Value) -> Vec<Value> {
    let is_several = |text: &&str| text.contains([',', '，']) && Preference::parse(text).is_none();
    let split = |item: Value| match item.as_str().filter(is_several) {
        Some(text) => text.split([',', '，']).map(str::trim).filter(|part| !part.is_empty()).map(Value::from).collect(),
        None => vec![item],
    };
    items_of(list).into_iter().flat_map(split).collect()
}

/// An entry as text. YAML takes `folder: x`, with a space, for a map.
fn typed_in(entry: &Value) -> Option<String> {
    match entry.as_object().filter(|map| map.len() == 1).and_then(|map| map.iter().next()) {
        Some((key, value)) => Some(format!("{key}:{}", text_of(value)?)),
        None => text_of(entry),
    }
}

pub fn folder_in(entry: &Value) -> Option<Folder> {
    Folder::parse(&typed_in(entry)?)
}

/// The name or the folder that an entry stands for, in its standard spelling.
pub fn subject_of(entry: &Value) -> Option<String> {
    folder_in(entry).map(|folder| folder.to_string()).or_else(|| name::reference(&text_of(entry)?))
}

/// `folder:X` or `NAME from folder:X`: the copies in that folder win.
#[derive(Clone, PartialEq)]
pub struct Preference {
    pub name: Option<String>,
    pub folder: Folder,
}

impl Preference {
    fn parse(typed: &str) -> Option<Self> {
        Folder::parse(typed).map(|folder| Self { name: None, folder }).or_else(|| {
            let (name, folder) = typed.split_once(FROM)?;
            Some(Self { name: Some(name::from_typed(name)?), folder: Folder::parse(folder)? })
        })
    }

    pub fn in_entry(entry: &Value) -> Option<Self> {
        Self::parse(&typed_in(entry)?)
    }
}

impl fmt::Display for Preference {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.iter().try_for_each(|name| write!(out, "{name}{FROM}"))?;
        self.folder.fmt(out)
    }
}
