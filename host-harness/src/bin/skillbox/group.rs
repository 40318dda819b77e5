//! `group` and `skillset`

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result};
use serde::Serialize;
use serde_json::{Value, json};
use skillbox_api::Nothing;
use skillbox_api::groups::*;

use crate::args::{GroupCommand, Members, RuleCommand};
use crate::output::{self, BOLD, DIM, GOOD, PLAIN, count, grouped};
use crate::session::Session;

/// Just past the limit of a request, so that the host refuses a longer file without all of it being read.
const IMPORT_READ_LIMIT: u64 = (2 << 20) + 1;

pub fn skillset(session: &mut Session, mut words: Vec<String>, for_turn: bool) -> Result<()> {
    words.extend(for_turn.then(|| "--for-turn".to_owned()));
    let report = session.host.command("skillset", &words.join(" "), &session.scope)?;
    session.show(&json!({ "kind": "success", "text": report }), |_| output::line(&report))
}

pub fn run(session: &mut Session, command: Option<GroupCommand>) -> Result<()> {
    match command.unwrap_or(GroupCommand::List) {
        GroupCommand::List => list(session),
        GroupCommand::Show { group } => show(session, &group),
        GroupCommand::Create { name, members, mode, note } => {
            let kind = mode.then_some(Kind::Exclusive);
            change(
                session,
                "saveGroup",
                SaveGroup {
                    group: GroupEdit { id: None, name: Some(name), members: Some(members), note, kind },
                    from: None,
                },
            )
        }
        GroupCommand::Add(Members { group, members }) => {
            change(session, "setMembers", SetMembers { group, add: Some(members), remove: None })
        }
        GroupCommand::Remove(Members { group, members }) => {
            change(session, "setMembers", SetMembers { group, add: None, remove: Some(members) })
        }
        GroupCommand::Edit { group, name, note, mode, overlay } => {
            let kind = mode.then_some(Kind::Exclusive).or(overlay.then_some(Kind::Additive));
            change(
                session,
                "saveGroup",
                SaveGroup { group: GroupEdit { id: Some(group), name, members: None, note, kind }, from: None },
            )
        }
        GroupCommand::Delete { group } => change(session, "deleteGroup", Delete { id: group }),
        GroupCommand::Reorder { groups } => change(session, "reorder", Reorder { ids: groups }),
        GroupCommand::Policy { policy } => change(session, "setPolicy", json!({ "defaultPolicy": policy })),
        GroupCommand::Rule { command: None | Some(RuleCommand::List) } => rules(session),
        GroupCommand::Rule { command: Some(RuleCommand::Add { group, workspace, keywords }) } => {
            let when = Conditions {
                workspace: workspace.unwrap_or_default(),
                preset: session.named_preset.clone().unwrap_or_default(),
                keywords,
            };
            change(session, "saveRule", SaveRule { rule: RuleEdit { id: None, group, when, from: None } })
        }
        GroupCommand::Rule { command: Some(RuleCommand::Delete { id }) } => {
            change(session, "deleteRule", Delete { id })
        }
        GroupCommand::Ui { sidebar_entry, composer_chip } => {
            change(session, "setUi", SetUi { sidebar_entry, composer_chip })
        }
        GroupCommand::Import { file, merge } => {
            change(session, "import", Import { text: read_import(&file)?, merge: Some(merge) })
        }
        GroupCommand::Export => output::pretty_json(&session.rpc::<Export>("skillGroups/export", Nothing {})?),
        GroupCommand::Undo => change(session, "undo", Nothing {}),
        GroupCommand::Reset => change(session, "reset", Nothing {}),
    }
}

/// Windows PowerShell saves `skillbox group export > FILE` as UTF-16.
fn read_import(file: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    let read = File::open(file).and_then(|file| file.take(IMPORT_READ_LIMIT).read_to_end(&mut bytes));
    read.with_context(|| format!("cannot read `{}`", file.display()))?;
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    anyhow::ensure!(
        !malformed || bytes.len() as u64 == IMPORT_READ_LIMIT,
        "`{}` is not UTF-8; save it as UTF-8",
        file.display()
    );
    Ok(text.into_owned())
}

fn status(session: &mut Session, method: &str, mut arguments: Value, brief: bool) -> Result<Status> {
    arguments["brief"] = brief.into();
    let status: Status = session.rpc(&format!("skillGroups/{method}"), arguments)?;
    status.fault.iter().for_each(|fault| output::tell(output::WARNING, "warning", fault));
    Ok(status)
}

fn change(session: &mut Session, method: &str, arguments: impl Serialize) -> Result<()> {
    let status = status(session, method, serde_json::to_value(arguments)?, true)?;
    session.show(&status, |status| {
        output::line(status.message.as_deref().unwrap_or_default())?;
        let Some(group) = status.group.as_ref().filter(|_| method != "saveRule") else { return Ok(()) };
        let matched =
            status.previews.iter().find(|preview| preview.id == group.id).map_or(0, |preview| preview.skill_count);
        let state = if status.selection.active_ids.contains(&group.id) {
            "on"
        } else {
            "off: `skillbox skillset` switches groups"
        };
        output::line(&format!("It holds {} here, and is {state}.", count(matched as usize, "skill")))
    })
}

fn kind_of(group: &Group) -> &'static str {
    if group.kind == Kind::Exclusive { "mode" } else { "overlay" }
}

fn list(session: &mut Session) -> Result<()> {
    let status = status(session, "state", json!({}), true)?;
    let row = |(group, preview): (&Group, &Preview)| {
        let is_on = status.selection.active_ids.contains(&group.id);
        [
            (PLAIN, group.name.clone()),
            if is_on { (GOOD, "on".into()) } else { (DIM, "off".into()) },
            (DIM, kind_of(group).into()),
            (PLAIN, grouped(preview.skill_count as usize)),
            (PLAIN, grouped(preview.own.catalog_tokens as usize)),
            (PLAIN, group.members.join(", ")),
        ]
    };
    session.show(&status, |status| {
        if status.state.groups.is_empty() {
            return output::line("No groups yet. Make one with `skillbox group create NAME MEMBER...`.");
        }
        output::table(
            ["GROUP", "STATE", "KIND", "SKILLS", "TOKENS", "MEMBERS"],
            status.state.groups.iter().zip(&status.previews).map(row),
        )?;
        output::line(&format!(
            "\nSkills in no group are {}. The model sees {} of {}: about {}.",
            if status.state.default_policy == DefaultPolicy::All { "shown" } else { "hidden" },
            grouped(status.visible_count as usize),
            count(status.total_count as usize, "skill"),
            count(status.cost.catalog_tokens as usize, "token"),
        ))
    })
}

fn show(session: &mut Session, reference: &str) -> Result<()> {
    let status = status(session, "state", json!({ "group": reference }), false)?;
    let group = status.group.as_ref().context("the groups component named no group")?;
    let skills: Vec<&Entry> = status.effective.iter().filter(|entry| entry.groups.contains(&group.name)).collect();
    session.show(&json!({ "group": group, "skills": skills }), |_| {
        output::styled(&[(BOLD, &group.name), (DIM, format!(" ({}) {}", kind_of(group), group.note).trim_end())])?;
        output::line(&format!("Members: {}\n", group.members.join(", ")))?;
        let row = |entry: &&Entry| [(PLAIN, entry.name.clone()), (PLAIN, entry.description.clone())];
        output::table(["SKILL", "DESCRIPTION"], skills.iter().map(row))?;
        let files = status.previews.iter().find(|own| own.id == group.id).map_or(0, |own| own.skill_count as usize);
        match files.saturating_sub(skills.len()) {
            0 => Ok(()),
            lost => output::line(&format!(
                "\nIts folders also hold {} whose name another copy has now: see `skillbox list --state lost`.",
                count(lost, "skill")
            )),
        }
    })
}

fn rules(session: &mut Session) -> Result<()> {
    let Shared { rules, groups, .. } = status(session, "state", json!({}), true)?.state;
    let row = |Rule { id, group, when }: &Rule| {
        let name = groups.iter().find(|own| own.id == *group).map_or(group, |group| &group.name);
        [id, name, &when.workspace, &when.preset, &when.keywords.join(", ")].map(|cell| (PLAIN, cell.clone()))
    };
    session.show(&rules, |rules| {
        if rules.is_empty() {
            return output::line("No rules. Make one with `skillbox group rule add GROUP --keyword WORD`.");
        }
        output::table(["RULE", "GROUP", "WORKSPACE", "PRESET", "KEYWORDS"], rules.iter().map(row))
    })
}
