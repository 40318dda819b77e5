//! Turns skills on, off or manual, in general and for one project, and explains every skill's state.

mod choices;
mod edit;
mod explain;
mod judge;
mod table;

use std::cell::RefCell;

use skillbox_api::Nothing;
use skillbox_api::preferences::Chosen;
use skillbox_sdk::catalog::{observe, observed};
use skillbox_sdk::types::{Context, Refusal, Reply, Request, Ruling, Skill};

use choices::Choices;
use exports::skillbox::contract::{base, catalog, configuration, policy, rpc};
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

impl policy::Guest for Preferences {
    fn order() -> u32 {
        100
    }

    fn applies(context: Context) -> bool {
        CHOICES.with_borrow(|choices| !choices.in_force(&context).is_empty())
    }

    fn judge(context: Context, trail: Vec<Ruling>) -> policy::Judgement {
        let (verdicts, problems) = CHOICES.with_borrow(|choices| judge::judge(choices, &observed(), &context, &trail));
        policy::Judgement { verdicts, problems }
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
    let table = || Table::new(choices, &catalog, context, view);
    let no_arguments = || request.arguments::<Nothing>();
    Ok(match (request.name.trim_start_matches("skillPreferences/"), request.receipt::<Chosen>()) {
        ("list", _) => no_arguments().map(|_| Reply::json(&table().list()))?,
        ("table", _) => no_arguments().map(|_| Reply::json(&table().whole()))?,
        ("doctor", _) => no_arguments().map(|_| Reply::json(&explain::doctor(&catalog, view)))?,
        ("why", _) => Reply::json(&explain::why(&request.arguments()?, &table())),
        ("setEnabled", None) => edit::set_enabled(request.arguments()?, choices, &catalog, context)?,
        ("setEnabled", Some(_)) => Reply::json(&table().list()),
        ("choose", None) => edit::choose(&request.arguments()?, choices, &catalog, context)?,
        ("choose", Some(chosen)) => Reply::json(&explain::surprises(chosen, &request.arguments()?, &table())),
        _ => return Err(request.unknown()),
    })
}
