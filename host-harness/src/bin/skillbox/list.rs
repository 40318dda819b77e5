//! `list`

use std::time::Duration;

use anstyle::Style;
use anyhow::Result;
use skillbox::{Listed, Snapshot};
use skillbox_api::search::Budget;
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

pub fn once(session: &mut Session) -> Result<()> {
    let snapshot = session.host.snapshot(&session.scope);
    show(session, &snapshot)
}

fn show(session: &mut Session, snapshot: &Snapshot) -> Result<()> {
    if session.json {
        output::json(snapshot)?;
    } else {
        table(session, snapshot)?;
    }
    session.warn_of_errors();
    Ok(())
}

fn table(session: &mut Session, snapshot: &Snapshot) -> Result<()> {
    if snapshot.skills().len() == 0 {
        return output::line(
            "No skills yet. Put a folder with a SKILL.md, at any depth, under `skills` in DSH's home.",
        );
    }
    let row = |listed: Listed| {
        let skill = listed.skill;
        [(PLAIN, skill.name.clone()), state(&listed), (DIM, skill.source.clone()), (PLAIN, skill.description.clone())]
    };
    output::table(["NAME", "STATE", "SOURCE", "DESCRIPTION"], snapshot.skills().map(row))?;
    output::line(&format!("\n{}", summary(session, snapshot)))?;
    // Another set of components may have no budget.
    match session.rpc("skillSearch/budget", Nothing {}) {
        Ok(Budget { catalog_budget: Some(budget), moved: moved @ 1.., .. }) => output::line(&format!(
            "The budget of {} moved {} out; the model finds them with `skill_search`.",
            count(budget as usize, "character"),
            count(moved as usize, "skill"),
        )),
        Ok(Budget { suggested: Some(budget), .. }) => output::line(&format!(
            "That is a lot for every request. With `skillbox config search catalogBudget {budget}` the model searches for the rest."
        )),
        _ => Ok(()),
    }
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
    show(session, &before)?;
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
