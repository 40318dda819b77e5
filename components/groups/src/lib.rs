//! Switches sets of skills for each conversation.
//!
//! `document` is what all conversations share and `selection` what one of them has on. The three `faces` turn a
//! request into an `action`, which changes those two; `membership` and `judge` turn them into verdicts.

mod action;
mod copies;
mod document;
mod edit;
mod faces;
mod history;
mod judge;
mod lenient;
mod membership;
mod outcome;
mod patterns;
mod rules;
mod selection;
mod status;
mod store;
mod switching;
mod transfer;
mod undo;

use std::cell::Cell;

use serde_json::json;
use skillbox_sdk::catalog::Catalog;
use skillbox_sdk::section::Section;
use skillbox_sdk::types::{Alias, Changes, Context, Problem, Rename, Reply, Request, Ruling, Skill, View};

use exports::skillbox::contract::{
    approvals, commands, configuration, dormant, events, picks, policy, problem_readers, rpc, settings_schema, state,
    tools,
};

wit_bindgen::generate!({
    path: "../../wit",
    world: "groups",
    with: { "skillbox:contract/types@0.1.0": skillbox_sdk::types },
});

const NAME: &str = "skill-groups";

thread_local! {
    /// The setting `tools`. None stands for `auto`, which offers the model's tools once there is a group.
    static OFFERS_TOOLS: Cell<Option<bool>> = const { Cell::new(None) };
}

fn read_settings(section: &mut Section) -> Option<bool> {
    section.boolean_or_auto("tools")
}

pub struct Groups;
#[cfg(target_family = "wasm")]
export!(Groups);

impl dormant::Guest for Groups {
    fn mark() {}
}

impl configuration::Guest for Groups {
    fn configure(section: String) -> configuration::Understanding {
        let mut section = Section::parse(NAME, &section);
        OFFERS_TOOLS.set(read_settings(&mut section));
        let effective =
            json!({ "tools": OFFERS_TOOLS.get().map_or(json!("auto"), |offers| json!(offers)) }).to_string();
        configuration::Understanding { effective, problems: section.finish() }
    }
}

impl settings_schema::Guest for Groups {
    fn describe() -> String {
        Section::schema_of(read_settings)
    }
}

impl problem_readers::Guest for Groups {
    fn names() -> Vec<String> {
        Vec::new()
    }
}

impl state::Guest for Groups {
    fn restore(path: String, document: state::Document) -> Vec<Problem> {
        store::restore(&path, document)
    }
}

skillbox_sdk::export_catalog!(Groups);

impl events::Guest for Groups {
    fn handle(event: events::Event, context: Context) -> Option<Changes> {
        let record = selection::after_event(event, &store::current().document, &context)?;
        Some(Changes { conversation: Some(record.to_text()), ..Changes::NONE })
    }
}

impl picks::Guest for Groups {
    fn cares(_context: Context) -> bool {
        copies::has_folder_members(&store::current().document)
    }

    fn renames(_context: Context) -> Vec<Rename> {
        Vec::new()
    }

    fn narrow(context: Context, files: Vec<Skill>, aliases: Vec<Alias>) -> Vec<u32> {
        copies::unmasked(&store::current().document, Catalog::of_rivals(files, aliases), &context)
    }
}

impl policy::Guest for Groups {
    fn order() -> u32 {
        200
    }

    fn applies(_context: Context) -> bool {
        judge::applies(&store::current())
    }

    fn judge(context: Context, trail: Vec<Ruling>) -> policy::Judgement {
        let (verdicts, problems) = judge::judge(&store::current(), &context, &trail);
        policy::Judgement { verdicts, problems }
    }
}

impl rpc::Guest for Groups {
    fn endpoints() -> Vec<rpc::Endpoint> {
        faces::rpc::endpoints()
    }

    fn call(request: Request) -> Reply {
        faces::rpc::call(&request).unwrap_or_else(Reply::Refuse)
    }
}

impl commands::Guest for Groups {
    fn commands() -> Vec<commands::Command> {
        vec![faces::skillset::command()]
    }

    fn run(request: Request) -> Reply {
        faces::skillset::run(&request).unwrap_or_else(Reply::Refuse)
    }
}

impl tools::Guest for Groups {
    fn tools() -> Vec<tools::Tool> {
        faces::tools::all()
    }

    fn offered(view: View) -> Vec<String> {
        let are_wanted = OFFERS_TOOLS.get().unwrap_or_else(|| !store::current().document.groups.is_empty());
        faces::tools::NAMES.iter().filter(|_| are_wanted && !view.gated).map(|name| (*name).to_owned()).collect()
    }

    fn call(request: Request) -> Reply {
        faces::tools::call(&request).unwrap_or_else(Reply::Refuse)
    }
}

impl approvals::Guest for Groups {
    fn needed(request: Request) -> Option<approvals::Approval> {
        faces::approval::needed(faces::tools::action(&request).ok()??, &request.context)
    }
}
