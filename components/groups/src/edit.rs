//! Edits groups and rules.

use std::collections::BTreeSet;

use skillbox_api::groups::{Conditions, DefaultPolicy, GroupEdit, RuleEdit, SetMembers};
use skillbox_sdk::names::count;
use skillbox_sdk::types::Refusal;

use crate::document::{Document, Group, Rule};
use crate::lenient::distinct;
use crate::membership::Member;
use crate::outcome::Done;
use crate::switching::is_reserved;

const NAME_LIMIT: usize = 80;

/// `prefix-` and six random letters or digits.
pub fn new_id(prefix: &str, is_taken: impl Fn(&str) -> bool) -> String {
    loop {
        let bytes = wasi::random::random::get_random_bytes(6);
        let tail: String = bytes.iter().filter_map(|byte| char::from_digit(u32::from(byte % 36), 36)).collect();
        let id = format!("{prefix}-{tail}");
        if !is_taken(&id) {
            return id;
        }
    }
}

/// Checks members and gives them their stored spelling. A member that `group` already has is accepted as it is.
pub fn checked_members(typed: Vec<String>, group: &Group) -> Result<Vec<String>, Refusal> {
    let known: BTreeSet<&String> = group.members.iter().collect();
    let check = |typed: String| match Member::parse(&typed) {
        _ if known.contains(&typed) => Ok(typed),
        Some(member) => Ok(member.to_string()),
        None => Err(Refusal::new(
            "group.invalid",
            format!(
                "\"{typed}\" is not a skill's name, a pattern such as azure-* or a folder in a skill root such as folder:my-skills."
            ),
        )),
    };
    Ok(distinct(distinct(typed).into_iter().map(check).collect::<Result<Vec<_>, _>>()?))
}

/// Checks a group's name and gives it its stored spelling. It does not check whether the name is taken.
pub fn checked_name(typed: &str) -> Result<String, Refusal> {
    let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    if name.is_empty() {
        return Err(Refusal::new("group.name-required", "A group needs a name."));
    }
    if name.chars().count() > NAME_LIMIT || name.contains(char::is_control) {
        return Err(Refusal::new(
            "group.invalid",
            format!("A group's name is one line of at most {NAME_LIMIT} characters."),
        ));
    }
    Ok(name)
}

/// A name that the group at `position` can take.
fn free_name(typed: &str, position: usize, document: &Document) -> Result<String, Refusal> {
    let name = checked_name(typed)?;
    if is_reserved(&name) && name != document.groups[position].name {
        let message =
            format!("`/skillset {name}` has a meaning of its own. Pick another name, such as \"{name} skills\".");
        return Err(Refusal::new("group.invalid", message));
    }
    match document.named(&name).filter(|&other| other != position) {
        Some(other) => Err(Refusal::new(
            "group.duplicate-name",
            format!(
                "There is a group \"{}\" already. Change its members, or pick another name.",
                document.groups[other].name
            ),
        )),
        None => Ok(name),
    }
}

fn changed_elsewhere(now: &str) -> Refusal {
    Refusal::new("conflict", format!("it was changed elsewhere meanwhile, to `{now}`"))
}

/// Refuses an edit that started from a name or a note that the group no longer has.
pub fn check_unchanged(id: Option<&str>, from: &GroupEdit, document: &Document) -> Result<(), Refusal> {
    let Some(group) = id.map(|id| document.find(id)).transpose()? else { return Ok(()) };
    let fields = [(&from.name, &group.name), (&from.note, &group.note)];
    let changed = fields.into_iter().find(|(before, now)| before.as_ref().is_some_and(|before| before != *now));
    changed.map_or(Ok(()), |(_, now)| Err(changed_elsewhere(now)))
}

/// Applies to `now` the changes from `from` to `wanted`. Fails if someone else has changed the same condition to
/// another value.
fn merged(wanted: Conditions, from: &Conditions, now: &Conditions) -> Result<Conditions, Refusal> {
    fn merge<T: Clone + PartialEq>(wanted: T, from: &T, now: &T, show: fn(&T) -> String) -> Result<T, Refusal> {
        match wanted {
            _ if wanted == *from => Ok(now.clone()),
            _ if now == from || wanted == *now => Ok(wanted),
            _ => Err(changed_elsewhere(&show(now))),
        }
    }
    Ok(Conditions {
        workspace: merge(wanted.workspace, &from.workspace, &now.workspace, String::clone)?,
        preset: merge(wanted.preset, &from.preset, &now.preset, String::clone)?,
        keywords: merge(wanted.keywords, &from.keywords, &now.keywords, |words| words.join(", "))?,
    })
}

pub fn save_group(change: GroupEdit, document: &mut Document) -> Result<Done, Refusal> {
    let position = change.id.as_deref().map_or(Ok(document.groups.len()), |id| document.position(id))?;
    let is_new = position == document.groups.len();
    if is_new {
        document.groups.push(Group { id: new_id("g", |id| document.group(id).is_some()), ..Group::default() });
    }
    let mut group = document.groups[position].clone();
    group.name = free_name(change.name.as_ref().unwrap_or(&group.name), position, document)?;
    if let Some(members) = change.members {
        group.members = checked_members(members, &group)?;
    }
    group.note = change.note.map_or(group.note, |note| note.trim().to_owned());
    group.kind = change.kind.unwrap_or(group.kind);
    let verb = if is_new { "Created" } else { "Changed" };
    let done = Done::to(&group.id, format!("{verb} {}, with {}.", group.name, count(group.members.len(), "member")));
    document.groups[position] = group;
    Ok(done)
}

pub fn set_members(change: SetMembers, document: &mut Document) -> Result<Done, Refusal> {
    let group = document.find(&change.group)?;
    let spelling =
        |text: &String| Member::parse(text).map_or_else(|| text.trim().to_owned(), |member| member.to_string());
    let unwanted: BTreeSet<String> = change.remove.unwrap_or_default().iter().map(spelling).collect();
    let present: BTreeSet<String> = group.members.iter().map(spelling).collect();
    if let Some(stranger) = unwanted.difference(&present).next() {
        let message =
            format!("{} has no member \"{stranger}\". A pattern or a folder can only be removed whole.", group.name);
        return Err(Refusal::new("member.not-found", message));
    }
    let kept = group.members.iter().filter(|member| !unwanted.contains(&spelling(member))).cloned();
    let members = Some(kept.chain(change.add.unwrap_or_default()).collect());
    save_group(GroupEdit { id: Some(group.id.clone()), members, ..GroupEdit::default() }, document)
}

/// Conversations keep the deleted group's id, so that an undo gives them the group back.
pub fn delete_group(reference: &str, document: &mut Document) -> Result<Done, Refusal> {
    let group = document.groups.remove(document.position(reference)?);
    document.active.active_ids.retain(|id| *id != group.id);
    document.rules.retain(|rule| rule.group != group.id);
    Ok(Done::new(format!("Deleted {}.", group.name)))
}

pub fn reorder(references: &[String], document: &mut Document) -> Result<Done, Refusal> {
    let order = references.iter().map(|reference| document.position(reference)).collect::<Result<Vec<_>, _>>()?;
    if order.len() != document.groups.len() || order.iter().collect::<BTreeSet<_>>().len() != order.len() {
        return Err(Refusal::new("reorder.invalid", "Name every group exactly once."));
    }
    document.groups = order.into_iter().map(|position| document.groups[position].clone()).collect();
    Ok(Done::new("Reordered the groups."))
}

pub fn set_policy(policy: DefaultPolicy, document: &mut Document) -> Done {
    document.default_policy = policy;
    Done::new(match policy {
        DefaultPolicy::All => "Showed the model the skills that are in no group.",
        DefaultPolicy::None => "Hid the skills that are in no group from the model.",
    })
}

fn rule_position(id: &str, document: &Document) -> Result<usize, Refusal> {
    let position = document.rules.iter().position(|rule| rule.id == id.trim());
    position.ok_or_else(|| Refusal::new("rule.not-found", format!("There is no rule \"{id}\".")))
}

pub fn save_rule(change: RuleEdit, document: &mut Document) -> Result<Done, Refusal> {
    let Group { id: group, name, .. } = document.find(&change.group)?.clone();
    let Conditions { workspace, preset, keywords } = change.when;
    let when =
        Conditions { workspace: workspace.trim().into(), preset: preset.trim().into(), keywords: distinct(keywords) };
    // A rule that is there already is not added again.
    let twin = document.rules.iter().position(|rule| rule.group == group && rule.when == when);
    let position = change.id.map_or(Ok(twin.unwrap_or(document.rules.len())), |id| rule_position(&id, document))?;
    let when = match (change.from, document.rules.get(position)) {
        (Some(from), Some(rule)) => merged(when, &from, &rule.when)?,
        _ => when,
    };
    if when == Conditions::default() {
        return Err(Refusal::new("rule.invalid", "A rule needs a workspace, a preset or a keyword."));
    }
    if position == document.rules.len() {
        document.rules.push(Rule { id: new_id("r", |id| rule_position(id, document).is_ok()), ..Rule::default() });
    }
    let rule = &mut document.rules[position];
    (rule.group, rule.when) = (group, when);
    Ok(Done::to(&rule.group, format!("Saved rule {} for {name}.", rule.id)))
}

pub fn delete_rule(id: &str, document: &mut Document) -> Result<Done, Refusal> {
    let rule = document.rules.remove(rule_position(id, document)?);
    Ok(Done::new(format!("Deleted rule {}.", rule.id)))
}
