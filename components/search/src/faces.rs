//! `skillSearch/*` for users, and `skill_search` for the model.

use schemars::JsonSchema;
use serde::Deserialize;
use skillbox_api::Nothing;
use skillbox_api::search::{self as api, Hit, Ranking, Results, Search};
use skillbox_format::catalog::{collapse, line};
use skillbox_sdk::catalog::{Catalog, observed};
use skillbox_sdk::request::schema_of;
use skillbox_sdk::types::{Refusal, Reply, Request, Ruling};

use crate::ranking::{self, Match};
use crate::record::Record;
use crate::settings::Settings;
use crate::tools::Tool;
use crate::usage::Usage;
use crate::{NAME, verdicts};

const RANK: &str = "skillSearch/rank";
const BUDGET: &str = "skillSearch/budget";
const CATALOG: &str = "skillSearch/catalog";
const USAGE: &str = "skillSearch/usage";
pub const ENDPOINTS: [&str; 5] = ["skillSearch/search", RANK, BUDGET, CATALOG, USAGE];
pub const TOOL: &str = "skill_search";
const HITS_FOR_USER: u32 = 10;
const HITS_FOR_MODEL: usize = 8;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Arguments {
    /// A few words about the task.
    query: Option<String>,
    /// The name of a skill to load.
    load: Option<String>,
}

pub fn tool() -> Tool {
    let description = "Many more skills exist than the catalog lists. Before a specialised task that no listed skill covers, \
        give `query` to find one. The `skill` tool loads it, and so does `load`.";
    Tool { name: TOOL.to_owned(), description: description.to_owned(), parameters: schema_of::<Arguments>() }
}

pub fn answer_client(request: &Request, settings: Settings, usage: &Usage) -> Result<Reply, Refusal> {
    let catalog = observed();
    match request.name.as_str() {
        BUDGET => {
            let record = Record::read(request.context.conversation.as_ref()).ok().flatten();
            let budget = settings.budget_for(record.is_some_and(|record| record.is_subagent));
            request.arguments().map(|Nothing {}| Reply::json(&verdicts::report(budget, &catalog, &request.view)))
        }
        CATALOG => request.arguments().map(|Nothing {}| Reply::json(&verdicts::lines(&catalog, &request.view))),
        USAGE => {
            let usage = api::Usage { counts: settings.counts_loads, skills: usage.skills.clone() };
            request.arguments().map(|Nothing {}| Reply::json(&usage))
        }
        RANK => {
            let Search { query, limit } = request.arguments()?;
            let matches = ranking::for_query(&catalog, &query).into_iter().take(limit.unwrap_or(u32::MAX) as usize);
            Ok(Reply::json(&Ranking { names: matches.map(|found| catalog.skills[found.skill].name.clone()).collect() }))
        }
        _ => {
            let Search { query, limit } = request.arguments()?;
            let flags = catalog.flags_after(&request.view.trail);
            let hit = |Match { skill: position, score, .. }| {
                let skill = &catalog.skills[position];
                let (name, description, source) = (skill.name.clone(), skill.description.clone(), skill.source.clone());
                Hit { name, description, source, invocation: flags[position].into(), score }
            };
            let matches =
                ranking::for_query(&catalog, &query).into_iter().take(limit.unwrap_or(HITS_FOR_USER) as usize);
            Ok(Reply::json(&Results { results: matches.map(hit).collect() }))
        }
    }
}

/// The name of the group that masks the skill, unless the skill was already kept from the model for another reason.
fn masking_group<'a>(skill: usize, catalog: &Catalog, trail: &'a [Ruling]) -> Option<&'a str> {
    let verdicts = trail.iter().flat_map(|ruling| &ruling.verdicts);
    let mut hiding = verdicts.filter(|own| !own.invocation.model_invocable && own.skills.contains(&(skill as u32)));
    let reason = &hiding.next().filter(|_| catalog.skills[skill].invocation.model_invocable)?.reason;
    (reason.code == "masked" && !reason.subject.is_empty()).then_some(&reason.subject)
}

pub fn answer_model(request: &Request) -> Result<Reply, Refusal> {
    let catalog = observed();
    // Use the flags from before the budget: the model may find skills that are over budget, but not those that are off,
    // manual or masked.
    let flags = catalog.flags_before(NAME, &request.view.trail);
    let is_allowed = |position: &usize| flags[*position].model_invocable;
    let Arguments { query, load } = request.tool_arguments()?;
    let given = |text: Option<String>| text.filter(|text| !text.trim().is_empty());
    if let Some(typed) = given(load) {
        let known = catalog.find(&typed).filter(is_allowed).map(|position| catalog.skills[position].name.clone());
        let unknown = || {
            Refusal::new(
                "skill.not-found",
                format!("There is no skill \"{typed}\" to load. Search with `query` first."),
            )
        };
        return known.map(Reply::Load).ok_or_else(unknown);
    }
    let query = given(query).ok_or_else(|| Refusal::invalid("give `query` or `load`"))?;
    let matches: Vec<usize> = ranking::for_query(&catalog, &query).into_iter().map(|found| found.skill).collect();
    let group_of = |skill: usize| masking_group(skill, &catalog, &request.view.trail);
    let best = matches.iter().find(|skill| is_allowed(skill) || group_of(**skill).is_some());
    let about_group = best.and_then(|&skill| group_of(skill)).map(|group| {
        format!("The best match is in the skill group {:?}, which is off in this conversation.\n", collapse(group))
    });
    let hits =
        matches.iter().filter(|skill| is_allowed(skill)).take(HITS_FOR_MODEL).map(|&skill| &catalog.skills[skill]);
    let lines: String = hits.map(|skill| line(&skill.name, &skill.description)).collect();
    let end = match (lines.is_empty(), &about_group) {
        (true, None) => "No skill matches. Try other words, or go on without one.",
        (true, Some(_)) => "No other skill matches.",
        (false, _) => "To use one, call `skill` with its name.",
    };
    Ok(Reply::Answer(format!("{}{lines}{end}", about_group.unwrap_or_default())))
}
