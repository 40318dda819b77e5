//! Tells which of the model's actions reach other conversations, and so need the user's approval.

use skillbox_api::groups::Kind;
use skillbox_sdk::names::shell_word;
use skillbox_sdk::types::Context;

use crate::action::{Action, apply_edit, switch_default};
use crate::approvals::Approval;
use crate::document::{Document, Group, list};
use crate::store;
use crate::switching::Switching;

/// What to ask the user. None if the action needs no approval, or will be refused anyway.
pub fn needed(action: Action, context: &Context) -> Option<Approval> {
    let before = store::current().document;
    let mut after = Document::clone(&before);
    match action {
        Action::Edit(editing) => {
            let id = apply_edit(editing, &mut after).ok()?.group?;
            let group = after.group(&id)?;
            before.group(&id).map_or_else(|| for_new_group(group), |old| for_new_members(old, group))
        }
        Action::Switch(switching) if context.conversation.is_none() => {
            switch_default(&switching, &mut after).ok()?;
            let words = match switching {
                Switching::Turn { group, on } => format!("{} {}", if on { "add" } else { "rm" }, shell_word(&group)),
                _ => "off".to_owned(),
            };
            let groups = after.names_of(&after.default_selection());
            let question = format!("Change the skill groups that every new conversation starts with to: {groups}.");
            Some(Approval { question, command: format!("skillbox skillset {words}") })
        }
        _ => None,
    }
}

fn command(verb: &str, group: &Group, members: &[&str]) -> String {
    let words: Vec<&str> = [group.name.as_str()].into_iter().chain(members.iter().copied()).collect();
    let end_of_options = if words.iter().any(|word| word.starts_with('-')) { "-- " } else { "" };
    format!("skillbox group {verb} {end_of_options}{}", words.into_iter().map(shell_word).collect::<Vec<_>>().join(" "))
}

/// A group without members hides nothing, so creating one needs no approval.
fn for_new_group(group: &Group) -> Option<Approval> {
    let members: Vec<&str> = group.members.iter().map(String::as_str).collect();
    let question = format!(
        "Create the skill group \"{}\". It starts off, which hides its members in all conversations: {}.",
        group.name,
        list(members.iter().copied())
    );
    let verb = if group.kind == Kind::Exclusive { "create --exclusive" } else { "create" };
    (!members.is_empty()).then(|| Approval { question, command: command(verb, group, &members) })
}

fn for_new_members(old: &Group, new: &Group) -> Option<Approval> {
    let mut question = format!("Change the skill group \"{}\" for all conversations.", new.name);
    let mut commands = Vec::new();
    for (verb, label, one, other) in [("add", "Add", new, old), ("remove", "Take out", old, new)] {
        let members: Vec<&str> =
            one.members.iter().filter(|member| !other.members.contains(member)).map(String::as_str).collect();
        if !members.is_empty() {
            question += &format!(" {label}: {}.", list(members.iter().copied()));
            commands.push(command(verb, new, &members));
        }
    }
    (!commands.is_empty()).then(|| Approval { question, command: commands.join(" && ") })
}
