//! `skillSearch/*` for users, and `skill_search` for the model.

use schemars::JsonSchema;
use serde::Deserialize;
use skillbox_api::Nothing;
use skillbox_api::search::{Hit, Ranking, Results, Search};
use skillbox_format::catalog::line;
use skillbox_sdk::catalog::observed;
use skillbox_sdk::request::schema_of;
use skillbox_sdk::types::{Refusal, Reply, Request};

use crate::tools::Tool;
use crate::{NAME, budget, index};

pub const SEARCH: &str = "skillSearch/search";
pub const RANK: &str = "skillSearch/rank";
pub const BUDGET: &str = "skillSearch/budget";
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
        give `query` to find one, then `load` to get its instructions.";
    Tool { name: TOOL.to_owned(), description: description.to_owned(), parameters: schema_of::<Arguments>() }
}

pub fn answer_client(request: &Request, budget: Option<u32>) -> Result<Reply, Refusal> {
    let catalog = observed();
    if request.name == BUDGET {
        return request.arguments().map(|Nothing {}| Reply::json(&budget::report(budget, &catalog, &request.view)));
    }
    let Search { query, limit } = request.arguments()?;
    if request.name == RANK {
        let ranked = index::rank(&catalog, &query).into_iter().take(limit.unwrap_or(u32::MAX) as usize);
        return Ok(Reply::json(&Ranking {
            names: ranked.map(|(position, _)| catalog.skills[position].name.clone()).collect(),
        }));
    }
    let flags = catalog.flags_after(&request.view.trail);
    let hits = index::rank(&catalog, &query).into_iter().take(limit.unwrap_or(HITS_FOR_USER) as usize).map(
        |(position, score)| {
            let skill = &catalog.skills[position];
            let (name, description, source) = (skill.name.clone(), skill.description.clone(), skill.source.clone());
            Hit { name, description, source, invocation: flags[position].into(), score }
        },
    );
    Ok(Reply::json(&Results { results: hits.collect() }))
}

pub fn answer_model(request: &Request) -> Result<Reply, Refusal> {
    let catalog = observed();
    // What is off, manual or masked was taken from the model before the budget had its turn.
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
    let hits =
        index::rank(&catalog, &query).into_iter().map(|(position, _)| position).filter(is_allowed).take(HITS_FOR_MODEL);
    let lines: String =
        hits.map(|position| line(&catalog.skills[position].name, &catalog.skills[position].description)).collect();
    Ok(Reply::Answer(if lines.is_empty() {
        "No skill matches. Try other words, or go on without one.".to_owned()
    } else {
        format!("{lines}To use one, call {TOOL} with `load` set to its name.")
    }))
}
