//! Import and export. The format is that of dsh-skill-groups, with each group's kind and the user's defaults added.

use serde::Deserialize;
use skillbox_api::groups::{ActiveIds, Conditions, DefaultPolicy, Export};
use skillbox_sdk::names::count;
use skillbox_sdk::types::Refusal;

use crate::document::{Document, Group, Ids, Rule, fill_ids};
use crate::edit::{checked_members, checked_name, new_id};
use crate::outcome::Done;
use crate::store;
use crate::switching::is_reserved;

/// A file to import. Whatever it leaves out stays as it is.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Imported {
    groups: Vec<Group>,
    rules: Option<Vec<Rule>>,
    active: Option<Ids>,
    default_policy: Option<DefaultPolicy>,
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
        active: ActiveIds { active_ids: document.default_selection() },
        default_policy: document.default_policy,
    }
}

/// Turns the file into a document, with the checks that an edit gets. Also returns notes for the user.
fn checked(file: &Imported, present: &Document) -> Result<(Document, String), Refusal> {
    let mut incoming = Document::default();
    let mut notes = String::new();
    // For each accepted group, its original entry in the file. The file's rules and selection use that entry's id or
    // name.
    let mut entries = Vec::new();
    for entry in file.groups.iter().filter(|entry| !entry.name.is_empty()) {
        let refuse = |Refusal { code, message }| {
            let start: String = entry.name.chars().take(80).collect();
            Refusal { code, message: format!("Nothing was imported, because of the group {start:?}: {message}") }
        };
        let mut name = checked_name(&entry.name).map_err(refuse)?;
        if is_reserved(&name) && present.named(&name).is_none() {
            notes += &format!(" {name} is now called {name} skills, so that `/skillset` can reach it.");
            name += " skills";
        }
        let namesake = present.named(&name).map(|position| present.groups[position].clone()).unwrap_or_default();
        let members = checked_members(entry.members.clone(), &namesake).map_err(refuse)?;
        if incoming.named(&name).is_some() {
            continue;
        }
        // Selections store ids, so reuse the id of an existing group with this name. A group that was on then stays on.
        let is_taken = |id: &str| id.is_empty() || present.group(id).is_some() || incoming.group(id).is_some();
        let id = match namesake.id {
            id if !id.is_empty() && incoming.group(&id).is_none() => id,
            _ if is_taken(&entry.id) => new_id("g", is_taken),
            _ => entry.id.clone(),
        };
        incoming.groups.push(Group { id, name, members, ..entry.clone() });
        entries.push(entry);
    }

    let id_by = |is_meant: &dyn Fn(&Group) -> bool| {
        entries.iter().position(|entry| is_meant(entry)).map(|position| incoming.groups[position].id.clone())
    };
    let by_id = |id: &String| id_by(&|entry| entry.id == *id);
    let by_name = |name: &String| id_by(&|entry| entry.name == *name);
    let rules = file.rules.iter().flatten().filter(|rule| rule.when != Conditions::default());
    let placed =
        |rule: &Rule| Some(Rule { group: by_name(&rule.group).or_else(|| by_id(&rule.group))?, ..rule.clone() });
    let active = file.active.iter().flat_map(|ids| &ids.active_ids).filter_map(|id| by_id(id).or_else(|| by_name(id)));
    (incoming.rules, incoming.active.active_ids) = (rules.filter_map(placed).collect(), active.collect());

    let offered = file.groups.len() + file.rules.as_ref().map_or(0, Vec::len);
    if let skipped @ 1.. = offered - incoming.groups.len() - incoming.rules.len() {
        notes += &format!(" Skipped {skipped} with no name, a repeated name, no condition or no group.");
    }
    Ok((incoming, notes))
}

fn imported(incoming: &Document) -> String {
    format!("Imported {} and {}", count(incoming.groups.len(), "group"), count(incoming.rules.len(), "rule"))
}

/// Replaces all groups with the file's.
pub fn import(file: &Imported, document: &mut Document) -> Result<Done, Refusal> {
    let (mut incoming, notes) = checked(file, document)?;
    let mut message = imported(&incoming);
    if !document.groups.is_empty() {
        message += &format!(", in place of {}", count(document.groups.len(), "group"));
    }
    if file.rules.is_none() {
        incoming.rules = document.rules.iter().filter(|rule| incoming.group(&rule.group).is_some()).cloned().collect();
    }
    if file.active.is_none() {
        incoming.active.clone_from(&document.active);
    }
    document.active.active_ids = incoming.default_selection();
    (document.groups, document.rules) = (incoming.groups, incoming.rules);
    document.default_policy = file.default_policy.unwrap_or(document.default_policy);
    document.complete();
    Ok(Done::new(format!("{message}.{notes}")))
}

/// Adds the file's groups that have a new name, with their rules. All that is there stays as it is.
pub fn merge(file: &Imported, document: &mut Document) -> Result<Done, Refusal> {
    let (mut incoming, mut notes) = checked(file, document)?;
    let is_new = |id: &String| document.group(id).is_none();
    if let kept @ 1.. = incoming.groups.extract_if(.., |group| !is_new(&group.id)).count() {
        notes += &format!(" Kept your own version of {} that the file has too.", count(kept, "group"));
    }
    incoming.rules.retain(|rule| is_new(&rule.group));
    let message = imported(&incoming);
    // The new groups go first: the last mode in the list counts, and a mode that is already on must stay in force.
    document.active.active_ids.splice(..0, incoming.default_selection());
    document.groups.append(&mut incoming.groups);
    document.rules.append(&mut incoming.rules);
    fill_ids("r", document.rules.iter_mut().map(|rule| &mut rule.id));
    document.active.active_ids = document.default_selection();
    Ok(Done::new(format!("{message}.{notes}")))
}
