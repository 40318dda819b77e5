//! The model's `skillgroup_*` tools. None deletes a group, and each change can be undone.

use schemars::JsonSchema;
use serde::Deserialize;
use skillbox_api::groups::{DefaultPolicy, GroupEdit, Kind, SetMembers};
use skillbox_sdk::request::schema_of;
use skillbox_sdk::types::{Refusal, Reply, Request};

use super::wording::{group_lines, summary};
use crate::action::{Action, Editing, perform};
use crate::document::list;
use crate::status::{Listing, status};
use crate::switching::Switching;
use crate::tools::Tool;

const CURRENT: &str = "skillgroup_current";
const LIST: &str = "skillgroup_list";
const APPLY: &str = "skillgroup_apply";
const TOGGLE: &str = "skillgroup_toggle";
const CREATE: &str = "skillgroup_create";
const SET_MEMBERS: &str = "skillgroup_set_members";
const CLEAR: &str = "skillgroup_clear";
pub const NAMES: [&str; 7] = [CURRENT, LIST, APPLY, TOGGLE, CREATE, SET_MEMBERS, CLEAR];

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Nothing {}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Apply {
    group: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Toggle {
    group: String,
    enabled: bool,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Create {
    name: String,
    members: Option<Vec<String>>,
    note: Option<String>,
    exclusive: Option<bool>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Members {
    group: String,
    add: Option<Vec<String>>,
    remove: Option<Vec<String>>,
    set: Option<Vec<String>>,
}

pub fn all() -> Vec<Tool> {
    let tools = [
        (CURRENT, "Show which skill groups are on and which skills they hide.", schema_of::<Nothing>()),
        (LIST, "List the skill groups.", schema_of::<Nothing>()),
        (APPLY, "Turn a skill group on for this conversation. A mode replaces other modes.", schema_of::<Apply>()),
        (TOGGLE, "Turn a skill group on or off for this conversation.", schema_of::<Toggle>()),
        (
            CREATE,
            "Create a skill group, initially off. Members: names, patterns (a-*) or folder:PATH.",
            schema_of::<Create>(),
        ),
        (SET_MEMBERS, "Change a skill group's members. Give one of add, remove or set.", schema_of::<Members>()),
        (CLEAR, "Return this conversation to the user's default skill groups.", schema_of::<Nothing>()),
    ];
    tools
        .map(|(name, description, parameters)| Tool { name: name.into(), description: description.into(), parameters })
        .into()
}

pub fn call(request: &Request) -> Result<Reply, Refusal> {
    match action(request)? {
        Some(action) if request.receipt.is_none() => perform(action, &request.context),
        _ => Ok(Reply::Answer(answer(request))),
    }
}

/// None for a tool that only reports.
pub fn action(request: &Request) -> Result<Option<Action>, Refusal> {
    let switch = |group, on| Action::Switch(Switching::Turn { group, on });
    Ok(Some(match request.name.as_str() {
        CURRENT | LIST => return request.tool_arguments().map(|Nothing {}| None),
        APPLY => request.tool_arguments().map(|Apply { group }| switch(group, true))?,
        TOGGLE => request.tool_arguments().map(|Toggle { group, enabled }| switch(group, enabled))?,
        CLEAR => request.tool_arguments().map(|Nothing {}| Action::Switch(Switching::Clear))?,
        CREATE => {
            let Create { name, members, note, exclusive } = request.tool_arguments()?;
            let kind = (exclusive == Some(true)).then_some(Kind::Exclusive);
            Action::Edit(Editing::SaveGroup(GroupEdit { id: None, name: Some(name), members, note, kind }))
        }
        SET_MEMBERS => Action::Edit(members_edit(request.tool_arguments()?)?),
        _ => return Err(request.unknown()),
    }))
}

fn members_edit(Members { group, add, remove, set }: Members) -> Result<Editing, Refusal> {
    // Models often fill every argument, so a list with nothing in it counts as not given, and never empties a group.
    let given = |list: Option<Vec<String>>| list.filter(|list| list.iter().any(|member| !member.trim().is_empty()));
    match (given(add), given(remove), given(set)) {
        (add, remove, None) if add.is_some() != remove.is_some() => {
            Ok(Editing::SetMembers(SetMembers { group, add, remove }))
        }
        (None, None, members @ Some(_)) => {
            Ok(Editing::SaveGroup(GroupEdit { id: Some(group), members, ..GroupEdit::default() }))
        }
        _ => Err(Refusal::invalid("give exactly one of `add`, `remove` and `set`, with at least one member")),
    }
}

fn answer(request: &Request) -> String {
    let status = status(request, if request.name == CURRENT { Listing::Masked } else { Listing::None });
    let mut lines: Vec<String> = status.fault.iter().chain(&status.message).cloned().collect();
    if request.name == LIST {
        lines.extend(group_lines(&status));
        let shown = if status.state.default_policy == DefaultPolicy::All { "shown" } else { "hidden" };
        lines.push(format!("Skills in no group are {shown}."));
    }
    lines.push(summary(&status));
    // A gated agent must not learn any skill's name.
    if !status.effective.is_empty() && !request.view.gated {
        lines.push(format!("Masked: {}.", list(status.effective.iter().map(|entry| entry.name.as_str()))));
    }
    lines.join("\n")
}
