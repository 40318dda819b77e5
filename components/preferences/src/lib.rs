//! Turns skills on, off or manual, by name or by folder, in general or for one project. Explains every skill's state.
//!
//! This file only connects the contract to the rest, which also runs natively. `choices` decides each skill's state.
//! `rpc` answers calls from a `table` of all skills, through `changes`, `listings` and `diagnosis`.

mod changes;
mod choices;
mod diagnosis;
mod listings;
mod records;
mod rpc;
mod table;
#[cfg(test)]
mod tests;

use std::cell::RefCell;

use skillbox_sdk::catalog::{Catalog, observed};
use skillbox_sdk::types::{Alias, Context, Problem, Rename, Reply, Request, Ruling, Skill};

use choices::places::Places;
use choices::section::Choices;
use choices::{judge, precedence, project};
use exports::skillbox::contract::rpc::Endpoint;
use exports::skillbox::contract::{base, bookkeeping, configuration, dormant, picks, policy, problem_readers, state};
use records::file::{RecordsFile, damage_problem};
use skillbox::contract::{fingerprints, locations};
use table::Table;

wit_bindgen::generate!({
    path: "../../wit",
    world: "preferences",
    with: { "skillbox:contract/types@0.1.0": skillbox_sdk::types },
});

thread_local! {
    static BASE: RefCell<String> = RefCell::default();
    static CHOICES: RefCell<Choices> = RefCell::default();
    static RECORDS: RefCell<RecordsFile> = RefCell::default();
}

const PATHS_PER_CALL: usize = 1 << 16;

struct HostDisk;

impl project::Disk for HostDisk {
    fn real_path(&self, path: &str) -> Option<String> {
        locations::real_path(path)
    }

    fn git_pointer(&self, path: &str) -> Option<String> {
        locations::git_pointer(path)
    }

    fn stamps(&self, paths: &[String]) -> Vec<u32> {
        paths.chunks(PATHS_PER_CALL).flat_map(fingerprints::stamps).collect()
    }

    fn digests(&self, paths: &[String]) -> Vec<u32> {
        paths.chunks(PATHS_PER_CALL).flat_map(fingerprints::digests).collect()
    }
}

pub struct Preferences;
#[cfg(target_family = "wasm")]
export!(Preferences);

impl dormant::Guest for Preferences {
    fn mark() {}
}

impl configuration::Guest for Preferences {
    fn configure(section: String) -> configuration::Understanding {
        let (choices, problems) = BASE.with_borrow(|base| Choices::read(base, &section));
        let effective = choices.to_json();
        CHOICES.set(choices);
        configuration::Understanding { effective, problems }
    }
}

impl base::Guest for Preferences {
    fn set_base(section: String) {
        BASE.set(section);
    }
}

impl state::Guest for Preferences {
    fn restore(path: String, document: state::Document) -> Vec<Problem> {
        let restored = RECORDS.with_borrow_mut(|records| records.restore(skillbox_sdk::state_bytes!(document)));
        Vec::from_iter(restored.err().map(|cause| damage_problem(&path, &cause)))
    }
}

impl bookkeeping::Guest for Preferences {
    fn mark() {}
}

impl problem_readers::Guest for Preferences {
    fn names() -> Vec<String> {
        rpc::NEEDING_PROBLEMS.map(|method| format!("{}{method}", rpc::NAMESPACE)).into()
    }
}

skillbox_sdk::export_catalog!(Preferences);

impl picks::Guest for Preferences {
    fn cares(context: Context) -> bool {
        CHOICES.with_borrow(|choices| choices.has_any_for_files(&context, &HostDisk))
    }

    fn renames(context: Context) -> Vec<Rename> {
        CHOICES.with_borrow(|choices| choices.renames(&context.user_home))
    }

    fn narrow(context: Context, files: Vec<Skill>, aliases: Vec<Alias>) -> Vec<u32> {
        let (rivals, places) = (Catalog::of_rivals(files, aliases), Places { context: &context, disk: &HostDisk });
        CHOICES.with_borrow(|choices| precedence::best_copies(choices, &rivals, places))
    }
}

impl policy::Guest for Preferences {
    fn order() -> u32 {
        100
    }

    fn applies(context: Context) -> bool {
        CHOICES.with_borrow(|choices| choices.has_any(&context, &HostDisk))
    }

    fn judge(context: Context, trail: Vec<Ruling>) -> policy::Judgement {
        let places = Places { context: &context, disk: &HostDisk };
        let (verdicts, problems) = CHOICES.with_borrow(|choices| judge::judge(choices, &observed(), places, &trail));
        policy::Judgement { verdicts, problems }
    }
}

impl exports::skillbox::contract::rpc::Guest for Preferences {
    fn endpoints() -> Vec<Endpoint> {
        let endpoint = |method, writes| Endpoint { name: format!("{}{method}", rpc::NAMESPACE), writes };
        let queries = rpc::QUERIES.map(|method| endpoint(method, false));
        queries.into_iter().chain(rpc::CHANGES.map(|method| endpoint(method, true))).collect()
    }

    fn call(request: Request) -> Reply {
        CHOICES.with_borrow(|choices| {
            let catalog = observed();
            let table = Table::new(choices, &catalog, &request.context, &request.view, &HostDisk);
            RECORDS.with_borrow(|records| rpc::answer(&request, records, &table)).unwrap_or_else(Reply::Refuse)
        })
    }
}
