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
    let imports_rules = rules.is_some();
    let position_of = |rule: &Rule| {
        let by_name = groups.iter().position(|group| group.name == rule.group);
        by_name.or_else(|| groups.iter().position(|group| group.id == rule.group))
    };
    let placed =
        rules.map(|rules| rules.into_iter().filter_map(|rule| Some((position_of(&rule)?, rule))).collect::<Vec<_>>());

    // Selections hold ids, so a group takes that of its namesake, and what was on stays on.
    let namesakes: Vec<Option<&Group>> =
        groups.iter().map(|new| document.groups.iter().find(|old| old.name == new.name)).collect();
    for (group, namesake) in groups.iter_mut().zip(&namesakes) {
        if let Some(old) = namesake {
            group.id.clone_from(&old.id);
        } else if group.id.is_empty() || namesakes.iter().flatten().any(|old| old.id == group.id) {
            group.id = new_id("g", |id| document.group(id).is_some());
        }
    }
    fill_ids("g", groups.iter_mut().map(|group| &mut group.id));
    let replaced = std::mem::replace(&mut document.groups, groups).len();
    document.rules = match placed {
        Some(rules) => {
            rules.into_iter().map(|(at, rule)| Rule { group: document.groups[at].id.clone(), ..rule }).collect()
        }
        None => document.rules.iter().filter(|rule| document.group(&rule.group).is_some()).cloned().collect(),
    };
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
