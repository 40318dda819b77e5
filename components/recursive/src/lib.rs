//! Finds the skills that DSH misses: nested ones, and flat ones that it would drop.
//!
//! `walk` scans one root through the caches in `cache`; `index` keeps the roots and their watches; `claims` decides
//! what each file found stands for, with `not_skills`, `naming`, `places` and `other_names`. `read` and `lint` answer
//! calls. They reach files only through `disk`, so they also run natively.

mod agents;
mod cache;
mod claims;
mod disk;
mod host_disk;
mod index;
mod lint;
mod load;
mod naming;
mod not_skills;
mod other_names;
mod places;
mod read;
mod recheck;
mod settings;
#[cfg(test)]
mod tests;
mod walk;

use std::cell::RefCell;

use skillbox_api::Nothing;
use skillbox_api::recursive::OtherAgents;
use skillbox_sdk::catalog::observed;
use skillbox_sdk::section::Section;
use skillbox_sdk::types::{Alias, Context, Refusal, Reply, Request, Skill};

use exports::skillbox::contract::{aliases, configuration, copies, problem_readers, provider, rpc, settings_schema};
use host_disk::HostDisk;
use index::Index;
use settings::Settings;

wit_bindgen::generate!({
    path: "../../wit",
    world: "recursive",
    with: { "skillbox:contract/types@0.1.0": skillbox_sdk::types },
    generate_all,
});

thread_local! {
    static INDEX: RefCell<Index<'static>> = RefCell::new(Index::new(&HostDisk));
}

pub struct Recursive;
#[cfg(target_family = "wasm")]
export!(Recursive);

impl configuration::Guest for Recursive {
    fn configure(section: String) -> configuration::Understanding {
        let mut section = Section::parse("skill-recursive", &section);
        let settings = Settings::read(&mut section);
        let effective = settings.to_json();
        INDEX.with_borrow_mut(|index| index.configure(settings));
        configuration::Understanding { effective, problems: section.finish() }
    }
}

impl settings_schema::Guest for Recursive {
    fn describe() -> String {
        Section::schema_of(Settings::read)
    }
}

impl problem_readers::Guest for Recursive {
    fn names() -> Vec<String> {
        vec!["skillRecursive/lint".to_owned()]
    }
}

impl aliases::Guest for Recursive {
    fn of_last_listing() -> Vec<Alias> {
        INDEX.with_borrow_mut(|index| std::mem::take(&mut index.aliases))
    }
}

impl copies::Guest for Recursive {
    fn of_last_listing() -> Vec<Skill> {
        INDEX.with_borrow_mut(|index| std::mem::take(&mut index.copies))
    }
}

impl provider::Guest for Recursive {
    fn list(context: Context) -> provider::Listing {
        INDEX.with_borrow_mut(|index| index.list(&context))
    }

    fn get(skill: Skill, context: Context) -> Option<provider::Definition> {
        load::definition(skill, &INDEX.with_borrow(|index| index.roots(&context)), &HostDisk)
    }

    fn refresh(changed: Option<Vec<String>>) -> bool {
        INDEX.with_borrow_mut(|index| index.refresh(changed.as_deref()))
    }

    fn timing() -> provider::Schedule {
        INDEX.with_borrow(Index::schedule)
    }

    fn retain(roots: Vec<String>) {
        INDEX.with_borrow_mut(|index| index.retain(&roots));
    }
}

skillbox_sdk::export_catalog!(Recursive);

impl rpc::Guest for Recursive {
    fn endpoints() -> Vec<rpc::Endpoint> {
        ["read", "lint", "otherAgents"]
            .map(|method| rpc::Endpoint { name: format!("skillRecursive/{method}"), writes: false })
            .into()
    }

    fn call(request: Request) -> Reply {
        answer(&request).unwrap_or_else(Reply::Refuse)
    }
}

fn answer(request: &Request) -> Result<Reply, Refusal> {
    let Request { context, view, .. } = request;
    let (catalog, roots) = (observed(), INDEX.with_borrow(|index| index.roots(context)));
    Ok(match request.name.trim_start_matches("skillRecursive/") {
        "read" => Reply::json(&read::read(&request.arguments()?, &catalog, &roots, &context.user_home, &HostDisk)?),
        "lint" => Reply::json(&lint::lint(&request.arguments()?, &catalog, &view.problems, &roots, &HostDisk)?),
        "otherAgents" => {
            let Nothing {} = request.arguments()?;
            Reply::json(&OtherAgents {
                agents: INDEX.with_borrow(|index| agents::with_skills(&index.settings, context, &HostDisk)),
            })
        }
        _ => return Err(request.unknown()),
    })
}
