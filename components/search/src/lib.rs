//! Keeps the model's catalog within a budget, filled with the skills that a conversation needs, and finds the rest.
//!
//! `ranking` tells which skills match a text. At a conversation's first message `step` stores the matches in its
//! `record`. `choice` puts the skills in a `queue`, `packing` fits them into the budget, and `verdicts` tells the host.

mod choice;
mod faces;
mod packing;
mod queue;
mod ranking;
mod record;
mod settings;
mod step;
mod usage;
mod verdicts;

use std::cell::{Cell, RefCell};

use skillbox_format::catalog::Cost;
use skillbox_sdk::budget::Budget;
use skillbox_sdk::catalog::{observe, observed};
use skillbox_sdk::section::Section;
use skillbox_sdk::types::{Alias, Changes, Context, Problem, Reply, Request, Ruling, Severity, Skill, View};

use choice::Situation;
use exports::skillbox::contract::{
    additions, bookkeeping, catalog, catalog_aliases, configuration, dormant, events, policy, problem_readers, rpc,
    settings_schema, state, steps, tools,
};
use record::{Interests, Record};
use settings::Settings;
use usage::UsageFile;

wit_bindgen::generate!({
    path: "../../wit",
    world: "search",
    with: { "skillbox:contract/types@0.1.0": skillbox_sdk::types },
});

const NAME: &str = "skill-search";

thread_local! {
    static SETTINGS: Cell<Settings> = Cell::default();
    static USAGE: RefCell<UsageFile> = RefCell::default();
}

/// The record of a conversation that has had no message.
fn new_record(is_subagent: bool) -> Record {
    let favourites =
        if SETTINGS.get().counts_loads { USAGE.with_borrow(|usage| usage.favourites()) } else { Vec::new() };
    Record::new(Interests { matches: Vec::new(), favourites }, is_subagent)
}

pub struct Search;
#[cfg(target_family = "wasm")]
export!(Search);

impl dormant::Guest for Search {
    fn mark() {}
}

impl configuration::Guest for Search {
    fn configure(section: String) -> configuration::Understanding {
        let mut section = Section::parse(NAME, &section);
        let settings = Settings::read(&mut section);
        SETTINGS.set(settings);
        configuration::Understanding { effective: settings.to_json(), problems: section.finish() }
    }
}

impl settings_schema::Guest for Search {
    fn describe() -> String {
        Section::schema_of(Settings::read)
    }
}

impl problem_readers::Guest for Search {
    fn names() -> Vec<String> {
        Vec::new()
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
        SETTINGS.get().budget_for(true) != Budget::default()
    }

    fn judge(context: Context, trail: Vec<Ruling>) -> policy::Judgement {
        let stored = Record::read(context.conversation.as_ref());
        let problems = Vec::from_iter(stored.as_ref().err().map(|cause| {
            let message =
                format!("this conversation gets a general catalog, because its record cannot be used: {cause}");
            Problem::new(Severity::Warning, "state", message)
                .with_fix("delete it from `skillbox/skill-search/sessions`")
        }));
        let record = stored.ok().flatten().unwrap_or_else(|| new_record(false));
        let (catalog, budget) = (observed(), SETTINGS.get().budget_for(record.is_subagent));
        let situation = Situation::new(&catalog, &trail, &context, budget);
        let cuts = situation.lines(&record).map(|lines| verdicts::verdicts(&situation, &lines));
        policy::Judgement { verdicts: budget.to_verdicts().chain(cuts.unwrap_or_default()).collect(), problems }
    }
}

impl additions::Guest for Search {
    fn matter(added: Vec<Skill>) -> bool {
        let Budget { total, added: limit } = SETTINGS.get().budget_for(true);
        let cost: Cost = added.iter().map(|skill| Cost::of_skill(&skill.name, &skill.description)).sum();
        total.is_some() || limit.is_some_and(|limit| cost.chars > limit)
    }
}

impl state::Guest for Search {
    fn restore(path: String, document: state::Document) -> Vec<Problem> {
        let restored = USAGE.with_borrow_mut(|usage| usage.restore(skillbox_sdk::state_bytes!(document)));
        Vec::from_iter(restored.err().map(|cause| usage::damage_problem(&path, &cause)))
    }
}

impl bookkeeping::Guest for Search {
    fn mark() {}
}

impl events::Guest for Search {
    fn handle(event: events::Event, context: Context) -> Option<Changes> {
        let events::Event::Branched(parent) = event else { return None };
        // A resumed child has a record already.
        context.conversation.filter(|own| own.stored.is_none())?;
        let mut record = Record::read(Some(&parent)).ok()??;
        record.is_inherited = true;
        Some(record.to_changes())
    }
}

impl steps::Guest for Search {
    fn before_step(step: steps::Step, context: Context, view: View) -> steps::Outcome {
        let nothing = steps::Outcome { changes: None, note: None };
        let Ok(stored) = Record::read(context.conversation.as_ref()) else { return nothing };
        // A sub-agent has not seen its parent's catalog, and gets one for its own task.
        let mut record = match stored.clone().filter(|record| !(record.is_inherited && step.is_subagent)) {
            Some(record) => record,
            None if step.message.is_empty() => return nothing,
            None => new_record(step.is_subagent),
        };
        record.is_inherited = false;
        let (catalog, budget) = (observed(), SETTINGS.get().budget_for(record.is_subagent));
        let situation = Situation::new(&catalog, &view.trail, &context, budget);
        let note =
            step::take_step(&mut record, &step.message, &situation).filter(|_| verdicts::may_load_left_out(&view));
        steps::Outcome { changes: (stored.as_ref() != Some(&record)).then(|| record.to_changes()), note }
    }

    fn loaded(name: String, by: steps::Loader) -> Option<Changes> {
        let now = SETTINGS.get().counts_loads.then(|| wasi::clocks::wall_clock::now().seconds as u32)?;
        let state =
            USAGE.with_borrow(|file| file.changed(|usage| usage.count(&name, by == steps::Loader::User, now)))?;
        Some(Changes { state: Some(state), ..Changes::NONE })
    }
}

impl rpc::Guest for Search {
    fn endpoints() -> Vec<rpc::Endpoint> {
        faces::ENDPOINTS.map(|name| rpc::Endpoint { name: name.to_owned(), writes: false }).into()
    }

    fn call(request: Request) -> Reply {
        USAGE.with_borrow(|usage| faces::answer_client(&request, SETTINGS.get(), usage)).unwrap_or_else(Reply::Refuse)
    }
}

impl tools::Guest for Search {
    fn tools() -> Vec<tools::Tool> {
        vec![faces::tool()]
    }

    fn offered(view: View) -> Vec<String> {
        (!view.gated && verdicts::moved(&view) > 0 && verdicts::may_load_left_out(&view))
            .then(|| faces::TOOL.to_owned())
            .into_iter()
            .collect()
    }

    fn call(request: Request) -> Reply {
        faces::answer_model(&request).unwrap_or_else(Reply::Refuse)
    }
}
