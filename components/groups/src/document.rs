//! `state.json`: the groups, rules and defaults that all conversations share.
//!
//! skillbox writes version 3. It also reads all of versions 1 and 2, which dsh-skill-groups wrote, and keeps keys that
//! it does not know.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use skillbox_api::groups::{self as api, Conditions, DefaultPolicy, Kind};
use skillbox_sdk::names;
use skillbox_sdk::section::{items_of, text_of};
use skillbox_sdk::types::Refusal;

use crate::lenient::{conditions, distinct, kind, or_empty, policy, text, texts, unless_false, version};

pub const VERSION: u64 = 3;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Document {
    #[serde(deserialize_with = "version")]
    pub version: u64,
    #[serde(deserialize_with = "or_empty")]
    pub groups: Vec<Group>,
    /// The default selection as it is stored. `default_selection` gives the one that is in force.
    pub active: Ids,
    #[serde(deserialize_with = "or_empty")]
    pub rules: Vec<Rule>,
    #[serde(deserialize_with = "or_empty")]
    pub ui: Ui,
    #[serde(deserialize_with = "policy")]
    pub default_policy: DefaultPolicy,
    /// Newest last.
    pub edits: Vec<Edit>,
    /// How many edits were ever made, which puts edits and switches in one order.
    pub edit_count: u64,
    /// All other keys, including `sessions` and `history`, which versions 1 and 2 kept here.
    #[serde(flatten)]
    pub other: Map<String, Value>,
}

/// The old values of whatever an edit changed, so that the edit can be undone.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Edit {
    pub label: String,
    /// The document's `edit_count` just after this edit.
    pub number: u64,
    /// Milliseconds since 1970.
    pub at: u64,
    pub groups: Vec<Group>,
    pub added: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub order: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<Vec<Rule>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub active: Option<Ids>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub default_policy: Option<DefaultPolicy>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Group {
    #[serde(deserialize_with = "text")]
    pub id: String,
    #[serde(deserialize_with = "text")]
    pub name: String,
    #[serde(deserialize_with = "texts")]
    pub members: Vec<String>,
    #[serde(deserialize_with = "text")]
    pub note: String,
    #[serde(deserialize_with = "kind")]
    pub kind: Kind,
    #[serde(flatten)]
    pub other: Map<String, Value>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rule {
    #[serde(deserialize_with = "text")]
    pub id: String,
    #[serde(deserialize_with = "text")]
    pub group: String,
    #[serde(rename = "match", deserialize_with = "conditions")]
    pub when: Conditions,
    #[serde(flatten)]
    pub other: Map<String, Value>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Ui {
    #[serde(deserialize_with = "unless_false")]
    pub sidebar_entry: bool,
    #[serde(deserialize_with = "unless_false")]
    pub composer_chip: bool,
}

impl Default for Ui {
    fn default() -> Self {
        Self { sidebar_entry: true, composer_chip: true }
    }
}

/// Group ids, read from any version's shape of a selection.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Value", rename_all = "camelCase")]
pub struct Ids {
    pub active_ids: Vec<String>,
}

impl From<Value> for Ids {
    fn from(value: Value) -> Self {
        let lists = match &value {
            Value::Object(_) => ["activeIds", "exclusive", "additive"].map(|key| value[key].clone()).to_vec(),
            _ => vec![value],
        };
        Self { active_ids: distinct(lists.into_iter().flat_map(items_of).filter_map(|id| text_of(&id))) }
    }
}

/// Replaces each missing or repeated id with `prefix-<position>`, as dsh-skill-groups did.
pub fn fill_ids<'a>(prefix: &str, ids: impl Iterator<Item = &'a mut String>) {
    let mut ids: Vec<&mut String> = ids.collect();
    let mut taken: std::collections::BTreeSet<String> = ids.iter().map(|id| id.to_string()).collect();
    let mut seen = std::collections::BTreeSet::new();
    for (position, id) in ids.iter_mut().enumerate() {
        if id.is_empty() || !seen.insert(id.to_string()) {
            **id = (position + 1..)
                .map(|n| format!("{prefix}-{n}"))
                .find(|id| taken.insert(id.clone()))
                .unwrap_or_default();
        }
    }
}

impl Document {
    /// Fills in the ids and group names that a file written by hand may lack.
    pub fn complete(&mut self) {
        fill_ids("g", self.groups.iter_mut().map(|group| &mut group.id));
        fill_ids("r", self.rules.iter_mut().map(|rule| &mut rule.id));
        for group in self.groups.iter_mut().filter(|group| group.name.is_empty()) {
            group.name = group.id.clone();
        }
    }

    pub fn to_text(&self) -> String {
        serde_json::to_string_pretty(self).expect("a document has only text for keys") + "\n"
    }

    pub fn group(&self, id: &str) -> Option<&Group> {
        self.groups.iter().find(|group| group.id == id)
    }

    pub fn is_exclusive(&self, id: &str) -> bool {
        self.group(id).is_some_and(|group| group.kind == Kind::Exclusive)
    }

    /// `ids` with every mode but the last removed. Several modes can be on at once after an edit or an undo has changed
    /// a group's kind.
    pub fn with_one_mode(&self, ids: &[String]) -> Vec<String> {
        let last_mode = ids.iter().rfind(|id| self.is_exclusive(id));
        ids.iter().filter(|id| Some(*id) == last_mode || !self.is_exclusive(id)).cloned().collect()
    }

    /// The groups that are on by default.
    pub fn default_selection(&self) -> Vec<String> {
        let mut ids = self.with_one_mode(&self.active.active_ids);
        ids.retain(|id| self.group(id).is_some());
        ids
    }

    pub fn named(&self, name: &str) -> Option<usize> {
        let fold = |name: &str| name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
        let exact = self.groups.iter().position(|group| group.name == name);
        exact.or_else(|| self.groups.iter().position(|group| fold(&group.name) == fold(name)))
    }

    /// The position of the group with this id or name.
    pub fn position(&self, reference: &str) -> Result<usize, Refusal> {
        let reference = reference.trim();
        let found = self.groups.iter().position(|group| group.id == reference).or_else(|| self.named(reference));
        found.ok_or_else(|| {
            let all = || self.groups.iter().map(|group| group.name.as_str());
            let advice = match names::near(reference, all()).first() {
                Some(near) => format!("Did you mean \"{near}\"? The groups are: {}.", list(all())),
                None if self.groups.is_empty() => "There are no groups yet.".to_owned(),
                None => format!("The groups are: {}.", list(all())),
            };
            Refusal::new("group.not-found", format!("There is no group \"{reference}\". {advice}"))
        })
    }

    pub fn find(&self, reference: &str) -> Result<&Group, Refusal> {
        Ok(&self.groups[self.position(reference)?])
    }

    /// The names of the groups with these ids, for a sentence.
    pub fn names_of(&self, ids: &[String]) -> String {
        list(ids.iter().filter_map(|id| self.group(id)).map(|group| group.name.as_str()))
    }
}

/// `a, b, c`, cut short if there are many; `none` if there are none.
pub fn list<'a>(names: impl Iterator<Item = &'a str>) -> String {
    const SHOWN: usize = 30;
    let names: Vec<&str> = names.collect();
    match names.len() {
        0 => "none".to_owned(),
        1..=SHOWN => names.join(", "),
        all => format!("{} and {} more", names[..SHOWN].join(", "), all - SHOWN),
    }
}

impl From<&Group> for api::Group {
    fn from(group: &Group) -> Self {
        let Group { id, name, members, note, kind, .. } = group.clone();
        Self { id, name, members, note, kind }
    }
}

impl From<&Rule> for api::Rule {
    fn from(rule: &Rule) -> Self {
        let Rule { id, group, when, .. } = rule.clone();
        Self { id, group, when }
    }
}
