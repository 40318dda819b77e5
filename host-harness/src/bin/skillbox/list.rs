//! `list`

use std::time::{Duration, UNIX_EPOCH};

use anstyle::Style;
use anyhow::{Result, bail};
use serde::Serialize;
use skillbox::types::Skill;
use skillbox::{Listed, Snapshot};
use skillbox_api::search::{Budget, Loads, Usage};
use skillbox_api::{Invocation, Nothing};
use skillbox_format::catalog::Cost;

use crate::output::{self, DIM, GOOD, PLAIN, WARNING, count, grouped};
use crate::session::Session;

/// A word for a skill's flags, where no policy gives a better one.
pub fn state_of(invocation: Invocation) -> (Style, &'static str) {
    match (invocation.model_invocable, invocation.user_invocable) {
        (true, true) => (GOOD, "on"),
        (true, false) => (GOOD, "model-only"),
        (false, true) => (WARNING, "user-only"),
        (false, false) => (DIM, "off"),
    }
}

fn state(listed: &Listed) -> (Style, String) {
    let skillbox::types::Invocation { model_invocable, user_invocable } = listed.invocation;
    let (style, word) = state_of(Invocation { model_invocable, user_invocable });
    (style, listed.reason.map_or(word, |reason| &reason.code).to_owned())
}

/// A skill as `list` shows it.
#[derive(Serialize)]
struct Row<'a> {
    #[serde(flatten)]
    listed: Listed<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    loads: Option<Loads>,
}

#[derive(Serialize)]
struct Listing<'a> {
    complete: bool,
    skills: Vec<Row<'a>>,
}

pub fn once(session: &mut Session, only_unused: bool) -> Result<()> {
    let snapshot = session.host.snapshot(&session.scope);
    show(session, &snapshot, only_unused)
}

fn show(session: &mut Session, snapshot: &Snapshot, only_unused: bool) -> Result<()> {
    // Another set of components may count no loads.
    let usage = session.rpc::<Usage>("skillSearch/usage", Nothing {}).ok();
    if only_unused && !usage.as_ref().is_some_and(|usage| usage.counts) {
        bail!("loads are not being counted\nhint: `skillbox config search countLoads true` turns that on");
    }
    let loads_of = |listed: &Listed| usage.as_ref()?.skills.get(&listed.skill.name).copied();
    let rows = snapshot.skills().map(|listed| Row { loads: loads_of(&listed), listed });
    let skills: Vec<Row> = rows.filter(|row| !only_unused || row.loads.is_none()).collect();
    if session.json {
        output::json(&Listing { complete: snapshot.is_complete(), skills })?;
    } else {
        table(session, snapshot, &skills)?;
    }
    session.warn_of_errors();
    Ok(())
}

/// How often, and on which day in UTC last: `12, 2026-03-01`.
fn loads_cell(loads: Option<Loads>) -> String {
    let Some(Loads { by_model, by_user, last_at }) = loads else { return "-".to_owned() };
    let time = humantime::format_rfc3339_seconds(UNIX_EPOCH + Duration::from_secs(last_at.into())).to_string();
    format!("{}, {}", grouped(by_model as usize + by_user as usize), &time[.."2000-01-01".len()])
}

fn table(session: &mut Session, snapshot: &Snapshot, rows: &[Row]) -> Result<()> {
    if snapshot.skills().len() == 0 {
        return output::line(
            "No skills yet. Put a folder with a SKILL.md, at any depth, under `skills` in DSH's home.",
        );
    }
    let cells = |Row { listed, loads }: &Row| {
        let Skill { name, source, description, .. } = listed.skill;
        [
            (PLAIN, name.clone()),
            state(listed),
            (DIM, source.clone()),
            (DIM, loads_cell(*loads)),
            (PLAIN, description.clone()),
        ]
    };
    output::table(["NAME", "STATE", "SOURCE", "LOADS", "DESCRIPTION"], rows.iter().map(cells))?;
    let shown =
        if rows.len() < snapshot.skills().len() { format!("{} of ", grouped(rows.len())) } else { String::new() };
    output::line(&format!("\n{shown}{}", summary(session, snapshot)))?;
    // Another set of components may have no budget.
    session.rpc("skillSearch/budget", Nothing {}).ok().map_or(Ok(()), |budget| explain_budget(&budget))
}

fn explain_budget(budget: &Budget) -> Result<()> {
    if let Some(limit) = budget.catalog_budget.or(budget.added_budget).filter(|_| budget.moved + budget.shortened > 0) {
        output::line(&format!(
            "The budget of {} leaves out {} and shortens {}.\n\
             Each conversation gets those that fit its first message: try `skillbox catalog --message TEXT`.",
            count(limit as usize, "character"),
            count(budget.moved as usize, "skill"),
            grouped(budget.shortened as usize),
        ))?;
    }
    budget.suggested.map_or(Ok(()), |limit| {
        output::line(&format!("For a smaller catalog, run `skillbox config search catalogBudget {limit}`."))
    })
}

fn summary(session: &mut Session, snapshot: &Snapshot) -> String {
    let total = count(snapshot.skills().len(), "skill");
    if session.host.is_gated(&session.scope) {
        return format!("{total}. The model has no skill loader here, and gets no catalog.");
    }
    let catalog = snapshot.catalog();
    let (seen, cost) = (grouped(catalog.lines().count()), Cost::of_text(&catalog));
    format!(
        "{total}. The model sees {seen}: {}, about {}.",
        count(cost.chars as usize, "character"),
        count(cost.tokens() as usize, "token")
    )
}

/// Prints the list, and then what changes. With `--json`, the whole snapshot on a line each time.
pub fn watch(session: &mut Session) -> Result<()> {
    let mut before = session.host.snapshot(&session.scope);
    let mut problems = session.host.problems(&session.scope);
    show(session, &before, false)?;
    loop {
        if !session.host.wait_for_change(&session.scope, &before, Duration::from_secs(3600)) {
            continue;
        }
        let after = session.host.snapshot(&session.scope);
        if !before.skills().eq(after.skills()) {
            if session.json { output::json(&after) } else { differences(session, &before, &after) }?;
        }
        let known = std::mem::replace(&mut problems, session.host.problems(&session.scope));
        if known != problems {
            session.warn_of_errors();
        }
        before = after;
    }
}

fn differences(session: &mut Session, before: &Snapshot, after: &Snapshot) -> Result<()> {
    for gone in before.skills().filter(|listed| after.find(&listed.skill.name).is_none()) {
        output::styled(&[(DIM, "- "), (PLAIN, &gone.skill.name)])?;
    }
    for listed in after.skills().filter(|listed| before.find(&listed.skill.name) != Some(*listed)) {
        let mark = if before.find(&listed.skill.name).is_some() { "~ " } else { "+ " };
        let (style, state) = state(&listed);
        output::styled(&[(DIM, mark), (PLAIN, &listed.skill.name), (PLAIN, "  "), (style, &state)])?;
    }
    output::line(&summary(session, after))
}
