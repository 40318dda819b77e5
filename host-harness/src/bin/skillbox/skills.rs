//! The commands that read skills: `get`, `catalog` and `search`.

use anyhow::{Context, Result};
use skillbox::Route;
use skillbox_api::preferences::{Story, Why};
use skillbox_api::recursive::{Read, SkillText};
use skillbox_api::search::{Hit, Results, Search};
use skillbox_format::name;

use crate::args::Who;
use crate::list::style_of;
use crate::output::{self, DIM, PLAIN};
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

pub fn read(session: &mut Session, question: Read, is_full: bool) -> Result<()> {
    let text: SkillText = session.rpc("skillRecursive/read", question)?;
    session.show(&text, |SkillText { path, source, frontmatter, content, files, has_more_files, .. }| {
        if is_full {
            output::styled(&[(DIM, "path   "), (PLAIN, &format!("{path} ({source})"))])?;
            let labels = ["files  "].into_iter().chain(std::iter::repeat("       "));
            let files = files.iter().map(String::as_str).chain(has_more_files.then_some("and more"));
            labels.zip(files).try_for_each(|(label, file)| output::styled(&[(DIM, label), (PLAIN, file)]))?;
            output::line(&format!("\n---\n{frontmatter}---\n"))?;
        }
        output::line(content)
    })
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
        let style = style_of(hit.invocation);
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
