//! The commands about single skills: `get`, `catalog`, `search` and those that set a state.

use anyhow::{Context, Result};
use skillbox::Route;
use skillbox_api::preferences::{Choice, Choose, Chosen, Pin, Story, Why};
use skillbox_api::search::{Hit, Results, Search};
use skillbox_format::name;

use crate::args::{Names, Who};
use crate::list::state_of;
use crate::output::{self, DIM, PLAIN, count};
use crate::session::Session;

/// The name of the skill that the user means, who may have typed what it calls itself or a name that it had.
fn name_for(session: &mut Session, typed: &str) -> Option<String> {
    let plain = name::from_typed(typed);
    if plain.as_ref().is_some_and(|name| session.host.snapshot(&session.scope).find(name).is_some()) {
        return plain;
    }
    // Another set of components may not answer this.
    let story = session.rpc::<Story>("skillPreferences/why", Why { name: typed.to_owned() }).ok();
    story.and_then(|story| story.skill).map(|skill| skill.name).or(plain)
}

pub fn get(session: &mut Session, typed: &str, route: Option<Who>) -> Result<()> {
    let name = name_for(session, typed).with_context(|| format!("`{typed}` is not a skill's name"))?;
    let Session { host, scope, .. } = session;
    let loaded = match route {
        None => host.get(&name, scope)?.with_context(|| format!("there is no skill `{name}`")),
        Some(Who::Model) => host.invoke(&name, Route::Model, scope).map_err(Into::into),
        Some(Who::User) => host.invoke(&name, Route::User, scope).map_err(Into::into),
    };
    let loaded = loaded.map_err(|error| anyhow::anyhow!("{error}\nhint: `skillbox why {name}` tells why"))?;
    session.show(&loaded, |loaded| output::line(&loaded.content))
}

pub fn catalog(session: &mut Session, message: Option<String>) -> Result<()> {
    let catalog = match message {
        Some(message) => session.host.catalog_for(&message, &session.scope)?,
        None => session.host.catalog(&session.scope),
    };
    session.show(&catalog, |catalog| output::text(catalog))?;
    session.warn_of_errors();
    Ok(())
}

pub fn search(session: &mut Session, query: String, limit: u32) -> Result<()> {
    let results: Results = session.rpc("skillSearch/search", Search { query, limit: Some(limit) })?;
    let row = |hit: &Hit| {
        let (style, _) = state_of(hit.invocation);
        [
            (PLAIN, hit.name.clone()),
            (style, if hit.invocation.model_invocable { "yes" } else { "no" }.into()),
            (PLAIN, hit.description.clone()),
        ]
    };
    session.show(&results, |Results { results }| {
        if results.is_empty() {
            output::line("No skill matches.")
        } else {
            output::table(["NAME", "IN CATALOG", "DESCRIPTION"], results.iter().map(row))
        }
    })
}

pub fn choose(session: &mut Session, Names { names, project }: Names, choice: Option<Choice>) -> Result<()> {
    let chosen = session.rpc("skillPreferences/choose", Choose { names, choice, project: Some(project) })?;
    report(session, &chosen, |what| match choice {
        Some(Choice::On) => format!("Turned on {what}"),
        Some(Choice::Manual) => format!("Made {what} manual"),
        Some(Choice::Off) => format!("Turned off {what}"),
        None => format!("Withdrew the choice for {what}"),
    })
}

pub fn pin(session: &mut Session, Names { names, project }: Names, pinned: bool) -> Result<()> {
    let chosen = session.rpc("skillPreferences/pin", Pin { names, pinned, project: Some(project) })?;
    report(session, &chosen, |what| format!("{} {what}", if pinned { "Pinned" } else { "Unpinned" }))
}

fn report(session: &Session, chosen: &Chosen, deed_for: impl Fn(&str) -> String) -> Result<()> {
    const SPELT_OUT: usize = 8;
    session.show(chosen, |Chosen { names, project, .. }| {
        let deed = deed_for(&if names.len() <= SPELT_OUT { names.join(", ") } else { count(names.len(), "skill") });
        output::line(&project.as_ref().map_or(format!("{deed}."), |project| format!("{deed} in {project}.")))
    })?;
    chosen.notes.iter().for_each(|note| output::tell(DIM, "note", note));
    Ok(())
}
