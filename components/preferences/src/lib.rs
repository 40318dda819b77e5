//! Turns skills on, off or manual, in general and for one project, and explains every skill's state.

mod absence;
mod choices;
mod edit;
mod explain;
mod judge;
mod project;
mod table;

use std::cell::RefCell;

use skillbox_api::Nothing;
use skillbox_api::preferences::Chosen;
use skillbox_sdk::catalog::{observe, observed};
use skillbox_sdk::types::{Alias, Context, Refusal, Reply, Request, Ruling, Skill};

use choices::Choices;
use exports::skillbox::contract::{base, catalog, catalog_aliases, configuration, policy, rpc};
use skillbox::contract::locations;
use table::Table;

wit_bindgen::generate!({
    path: "../../wit",
    world: "preferences",
    with: { "skillbox:contract/types@0.1.0": skillbox_sdk::types },
});

thread_local! {
    static BASE: RefCell<String> = RefCell::default();
    static CHOICES: RefCell<Choices> = RefCell::default();
}

struct HostDisk;

impl project::Disk for HostDisk {
    fn real_path(&self, path: &str) -> Option<String> {
        locations::real_path(path)
    }

    fn git_pointer(&self, path: &str) -> Option<String> {
        locations::git_pointer(path)
    }
}

pub struct Preferences;
#[cfg(target_family = "wasm")]
export!(Preferences);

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

impl catalog::Guest for Preferences {
    fn observe(skills: Vec<Skill>) {
        observe(skills);
    }
}

impl catalog_aliases::Guest for Preferences {
    fn observe_aliases(aliases: Vec<Alias>) {
        skillbox_sdk::catalog::observe_aliases(aliases);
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
        let catalog = observed();
        CHOICES.with_borrow(|choices| {
            let mut flags = catalog.flags_after(&trail);
            let in_force = choices.in_force(&catalog, &context, &HostDisk);
            let (mut verdicts, problems) = judge::judge(in_force, &catalog, &context, &flags);
            verdicts.iter().for_each(|verdict| verdict.apply_to(&mut flags));
            verdicts.extend(judge::pinned(&choices.pins(&catalog, &context, &HostDisk), &catalog, &context, &flags));
            policy::Judgement { verdicts, problems }
        })
    }
}

impl rpc::Guest for Preferences {
    fn endpoints() -> Vec<rpc::Endpoint> {
        let methods = [
            ("list", false),
            ("table", false),
            ("why", false),
            ("doctor", false),
            ("setEnabled", true),
            ("choose", true),
            ("pin", true),
        ];
        methods.map(|(method, writes)| rpc::Endpoint { name: format!("skillPreferences/{method}"), writes }).into()
    }

    fn call(request: Request) -> Reply {
        CHOICES.with_borrow(|choices| answer(choices, &request)).unwrap_or_else(Reply::Refuse)
    }
}

fn answer(choices: &Choices, request: &Request) -> Result<Reply, Refusal> {
    let catalog = observed();
    let Request { context, view, .. } = request;
    let table = || Table::new(choices, &catalog, context, view, &HostDisk);
    let no_arguments = || request.arguments::<Nothing>();
    Ok(match (request.name.trim_start_matches("skillPreferences/"), request.receipt::<Chosen>()) {
        ("list", _) => no_arguments().map(|_| Reply::json(&table().list()))?,
        ("table", _) => no_arguments().map(|_| Reply::json(&table().whole()))?,
        ("doctor", _) => no_arguments().map(|_| Reply::json(&explain::doctor(&table())))?,
        ("why", _) => Reply::json(&explain::why(&request.arguments()?, &table())),
        ("setEnabled", None) => edit::set_enabled(request.arguments()?, &table())?,
        ("setEnabled", Some(_)) => Reply::json(&table().list()),
        ("choose", None) => edit::choose(&request.arguments()?, &table())?,
        ("choose", Some(chosen)) => Reply::json(&explain::surprises(chosen, &request.arguments()?, &table())),
        ("pin", None) => edit::pin(&request.arguments()?, &table())?,
        ("pin", Some(chosen)) => Reply::json(&explain::surprises_of_pin(chosen, &request.arguments()?, &table())),
        _ => return Err(request.unknown()),
    })
}
