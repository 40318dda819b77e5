//! `list --watch`

use std::time::Duration;

use anyhow::Result;
use skillbox::Snapshot;

use crate::args::Filter;
use crate::list::{show, state, summary};
use crate::output::{self, DIM, PLAIN};
use crate::session::Session;

/// Prints the list, and then what changes. With `--json`, the whole snapshot on a line each time.
pub fn run(session: &mut Session) -> Result<()> {
    let mut before = session.host.snapshot(&session.scope);
    let mut problems = session.host.problems(&session.scope);
    show(session, &before, Filter::default())?;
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
