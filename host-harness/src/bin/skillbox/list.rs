//! `list` and `seen`

use std::time::{Duration, UNIX_EPOCH};

use anstyle::Style;
use anyhow::{Result, bail, ensure};
use serde::Serialize;
use skillbox::types::Skill;
use skillbox::{Listed, Snapshot};
use skillbox_api::collections::{self, LostCopy, Mark, Overview, See, Seen};
use skillbox_api::search::{Budget, Loads, Usage};
use skillbox_api::{Invocation, Nothing, STATES};
use skillbox_format::catalog::Cost;

use crate::args::Filter;
use crate::output::{self, DIM, GOOD, PLAIN, WARNING, count, grouped};
use crate::session::Session;

pub fn style_of(invocation: Invocation) -> Style {
    match (invocation.model_invocable, invocation.user_invocable) {
        (true, _) => GOOD,
        (false, true) => WARNING,
        (false, false) => DIM,
    }
}

pub fn state(listed: &Listed) -> (Style, String) {
    let skillbox::types::Invocation { model_invocable, user_invocable } = listed.invocation;
    let flags = Invocation { model_invocable, user_invocable };
    (style_of(flags), listed.reason.map_or(flags.state(), |reason| &reason.code).to_owned())
}

/// What `list` shows in place of a state for a file that lost its name to another.
const LOST: &str = "lost";

/// A skill as `list` shows it.
#[derive(Serialize)]
struct Row<'a> {
    #[serde(flatten)]
    listed: Listed<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    loads: Option<Loads>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mark: Option<Mark>,
}

#[derive(Serialize)]
struct Listing<'a> {
    complete: bool,
    skills: Vec<Row<'a>>,
    /// The copies that lost their name, if the filter asks for them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    lost: Vec<LostCopy>,
    /// How many names have several files.
    clashes: u32,
}

pub fn once(session: &mut Session, filter: Filter) -> Result<()> {
    let snapshot = session.host.snapshot(&session.scope);
    show(session, &snapshot, filter)
}

pub fn seen(session: &mut Session) -> Result<()> {
    let seen: Seen = session.rpc("skillPreferences/seen", See { first: None })?;
    session.show(&seen, |seen| output::line(&format!("Took the mark off {}.", count(seen.cleared as usize, "skill"))))
}

pub fn show(session: &mut Session, snapshot: &Snapshot, filter: Filter) -> Result<()> {
    // Another set of components may count no loads, and give no overview.
    let usage = session.rpc::<Usage>("skillSearch/usage", Nothing {}).ok();
    if filter.unused && !usage.as_ref().is_some_and(|usage| usage.counts) {
        bail!("loads are not being counted\nhint: `skillbox config search countLoads true` turns that on");
    }
    let wanted_state = filter.state.as_deref().map(|typed| known_state(typed, snapshot)).transpose()?;
    let question = collections::Filter { folder: filter.folder.clone(), pattern: filter.pattern.clone() };
    let needs_overview = filter.new || filter.folder.is_some() || filter.pattern.is_some();
    let Overview { matching, mut lost, clashes, marks, is_first_look } = session
        .rpc("skillPreferences/overview", question)
        .or_else(|error| if needs_overview { Err(error) } else { Ok(Overview::default()) })?;

    let rows = snapshot.skills().map(|listed| Row {
        loads: usage.as_ref().and_then(|usage| usage.skills.get(&listed.skill.name).copied()),
        mark: marks.get(&listed.skill.name).copied(),
        listed,
    });
    let passes = |row: &Row| {
        matching.as_ref().is_none_or(|names| names.binary_search(&row.listed.skill.name).is_ok())
            && wanted_state.as_ref().is_none_or(|wanted| state(&row.listed).1 == *wanted)
            && (!filter.new || row.mark.is_some())
            && (!filter.unused || row.loads.is_none())
    };
    let shows_lost = wanted_state.as_ref().map_or(filter.folder.is_some(), |wanted| wanted == LOST);
    lost.retain(|_| shows_lost && !filter.new && !filter.unused);
    let listing = Listing { complete: snapshot.is_complete(), skills: rows.filter(passes).collect(), lost, clashes };
    if session.json { output::json(&listing) } else { table(session, snapshot, &listing, marks.len()) }?;
    session.tell_what_is_missing();
    if is_first_look && session.has_home {
        // A home that cannot be written to can still be listed. It then has no marks.
        let _ = session.rpc::<Seen>("skillPreferences/seen", See { first: Some(true) });
    }
    Ok(())
}

/// A mistyped state must not pass for one that no skill is in.
fn known_state(typed: &str, snapshot: &Snapshot) -> Result<String> {
    let wanted = typed.trim().to_lowercase();
    let is_known = wanted == LOST
        || STATES.contains(&wanted.as_str())
        || snapshot.skills().any(|listed| state(&listed).1 == wanted);
    ensure!(is_known, "`{typed}` is not a state; there are {}, {LOST}", STATES.join(", "));
    Ok(wanted)
}

/// The folder in which a skill's own folder lies, relative to its root.
fn folder_cell(own_folder: Option<&String>) -> (Style, String) {
    (DIM, own_folder.and_then(|own| own.rsplit_once('/')).map_or("-", |(above, _)| above).to_owned())
}

fn state_cell(Row { listed, mark, .. }: &Row) -> (Style, String) {
    let (style, state) = state(listed);
    let mark = match mark {
        None => "",
        Some(Mark::New) => " (new)",
        Some(Mark::Changed) => " (changed)",
        Some(Mark::OtherCopy) => " (other copy)",
    };
    (style, state + mark)
}

/// How often, and on which day in UTC last: `12, 2026-03-01`.
fn loads_cell(loads: Option<Loads>) -> String {
    let Some(loads) = loads else { return "-".to_owned() };
    let time = humantime::format_rfc3339_seconds(UNIX_EPOCH + Duration::from_secs(loads.last_at.into())).to_string();
    format!("{}, {}", grouped(loads.total()), &time[.."2000-01-01".len()])
}

fn table(session: &mut Session, snapshot: &Snapshot, listing: &Listing, marked: usize) -> Result<()> {
    let Listing { skills, lost, clashes, .. } = listing;
    if snapshot.skills().len() == 0 {
        return output::line(
            "No skills yet. Put a folder with a SKILL.md, at any depth, under `skills` in DSH's home.",
        );
    }
    let cells = |name: &String, state, source: &String, folder, loads, description: &String| {
        let (source, loads) = ((DIM, source.clone()), (DIM, loads_cell(loads)));
        [(PLAIN, name.clone()), state, source, folder_cell(folder), loads, (PLAIN, description.clone())]
    };
    let winners = skills.iter().map(|row| {
        let Skill { name, source, folder, description, .. } = row.listed.skill;
        cells(name, state_cell(row), source, folder.as_ref(), row.loads, description)
    });
    let losers = lost.iter().map(|LostCopy { name, source, folder, description, .. }| {
        cells(name, (DIM, LOST.to_owned()), source, folder.as_ref(), None, description)
    });
    output::table(["NAME", "STATE", "SOURCE", "FOLDER", "LOADS", "DESCRIPTION"], winners.chain(losers))?;
    let shown =
        if skills.len() < snapshot.skills().len() { format!("{} of ", grouped(skills.len())) } else { String::new() };
    output::line(&format!("\n{shown}{}", summary(session, snapshot)))?;
    if *clashes > 0 {
        let clashes = count(*clashes as usize, "name");
        output::line(&format!(
            "Several files clash over {clashes}. `skillbox list --state lost` shows those that lost."
        ))?;
    }
    if marked > 0 {
        let marked = count(marked, "skill");
        output::line(&format!(
            "New or changed: {marked}. `skillbox list --new` shows them, and `skillbox seen` ends that."
        ))?;
    }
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

pub fn summary(session: &mut Session, snapshot: &Snapshot) -> String {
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
