//! Keeps the model's catalog within a budget, and finds skills for a task: for the model, those that were left out.

mod budget;
mod faces;
mod index;
mod lexicon;
mod words;

use std::cell::Cell;

use serde_json::json;
use skillbox_sdk::catalog::{observe, observed};
use skillbox_sdk::section::Section;
use skillbox_sdk::types::{Alias, Context, Reply, Request, Ruling, Skill, View};

use exports::skillbox::contract::{catalog, catalog_aliases, configuration, policy, rpc, tools};

wit_bindgen::generate!({
    path: "../../wit",
    world: "search",
    with: { "skillbox:contract/types@0.1.0": skillbox_sdk::types },
});

const NAME: &str = "skill-search";

thread_local! {
    static BUDGET: Cell<Option<u32>> = const { Cell::new(None) };
}

pub struct Search;
#[cfg(target_family = "wasm")]
export!(Search);

impl configuration::Guest for Search {
    fn configure(section: String) -> configuration::Understanding {
        let mut section = Section::parse(NAME, &section);
        BUDGET.set(section.integer("catalogBudget", 0));
        let effective = json!({ "catalogBudget": BUDGET.get() }).to_string();
        configuration::Understanding { effective, problems: section.finish() }
    }
}

impl catalog::Guest for Search {
    fn observe(skills: Vec<Skill>) {
        observe(skills);
    }
}

impl catalog_aliases::Guest for Search {
    fn observe_aliases(aliases: Vec<Alias>) {
        skillbox_sdk::catalog::observe_aliases(aliases);
    }
}

impl policy::Guest for Search {
    fn order() -> u32 {
        300
    }

    fn applies(_context: Context) -> bool {
        BUDGET.get().is_some()
    }

    fn judge(_context: Context, trail: Vec<Ruling>) -> policy::Judgement {
        let verdicts = BUDGET.get().map(|budget| budget::judge(budget, &observed(), &trail)).unwrap_or_default();
        policy::Judgement { verdicts, problems: Vec::new() }
    }
}

impl rpc::Guest for Search {
    fn endpoints() -> Vec<rpc::Endpoint> {
        [faces::SEARCH, faces::RANK, faces::BUDGET]
            .map(|name| rpc::Endpoint { name: name.to_owned(), writes: false })
            .into()
    }

    fn call(request: Request) -> Reply {
        faces::answer_client(&request, BUDGET.get()).unwrap_or_else(Reply::Refuse)
    }
}

impl tools::Guest for Search {
    fn tools() -> Vec<tools::Tool> {
        vec![faces::tool()]
    }

    fn offered(view: View) -> Vec<String> {
        (!view.gated && budget::moved(&view) > 0).then(|| faces::TOOL.to_owned()).into_iter().collect()
    }

    fn call(request: Request) -> Reply {
        faces::answer_model(&request).unwrap_or_else(Reply::Refuse)
    }
}
