//! Import and export, in the original's format with each group's kind added.

use std::collections::BTreeSet;

use serde::Deserialize;
use skillbox_api::groups::Export;
use skillbox_sdk::names::count;
use skillbox_sdk::types::Refusal;

use crate::action::Done;
use crate::document::{Document, Group, Rule, fill_ids};
use crate::edit::new_id;
use crate::store;

#[derive(Deserialize)]
pub struct Imported {
    groups: Vec<Group>,
    rules: Option<Vec<Rule>>,
}

impl Imported {
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        let refuse = |error| {
            Refusal::new("import.invalid", format!("Nothing was imported: this is not an export of groups: {error}."))
        };
        store::from_file(text.as_bytes()).map_err(refuse)
    }
}

pub fn export(document: &Document) -> Export {
    Export {
        groups: document.groups.iter().map(Into::into).collect(),
        rules: document.rules.iter().map(Into::into).collect(),
    }
}

pub fn import(Imported { mut groups, rules }: Imported, document: &mut Document) -> Done {
    let offered = groups.len() + rules.as_ref().map_or(0, Vec::len);
    let mut names = BTreeSet::new();
    groups.retain(|group| !group.name.is_empty() && names.insert(group.name.clone()));
    // Conversations hold ids, so a group that comes without one takes that of its namesake, and never another's.
    let fresh_id = || new_id("g", |id| document.group(id).is_some());
    for group in groups.iter_mut().filter(|group| group.id.is_empty()) {
        group.id = document.named(&group.name).map_or_else(fresh_id, |old| document.groups[old].id.clone());
    }
    fill_ids("g", groups.iter_mut().map(|group| &mut group.id));
    let replaced = std::mem::replace(&mut document.groups, groups).len();

    let imports_rules = rules.is_some();
    let mut rules = rules.unwrap_or_else(|| document.rules.clone());
    rules.retain_mut(|rule| {
        let by_name = document.groups.iter().find(|group| imports_rules && group.name == rule.group);
        by_name.or_else(|| document.group(&rule.group)).map(|group| rule.group = group.id.clone()).is_some()
    });
    document.rules = rules;
    document.active.active_ids =
        document.active.active_ids.iter().filter(|id| document.group(id).is_some()).cloned().collect();
    document.complete();

    let rules = if imports_rules { document.rules.len() } else { 0 };
    let mut message = format!("Imported {} and {}", count(document.groups.len(), "group"), count(rules, "rule"));
    if replaced > 0 {
        message += &format!(", in place of {}", count(replaced, "group"));
    }
    match offered - document.groups.len() - rules {
        0 => Done::new(message + "."),
        skipped => Done::new(format!("{message}. Skipped {skipped} with no name, a repeated name or no group.")),
    }
}
