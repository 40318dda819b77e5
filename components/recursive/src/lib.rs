//! Finds the skills that DSH misses: nested ones, and flat ones that it would drop.
//!
//! `walk` scans one root through the caches in `cache`; `index` keeps the roots and their watches; `claims` decides
//! what each file found stands for, with `not_skills`, `naming`, `places` and `other_names`.

mod cache;
mod claims;
mod index;
mod load;
mod naming;
mod not_skills;
mod other_names;
mod places;
mod recheck;
mod settings;
mod walk;

use std::cell::RefCell;

use skillbox_sdk::types::{Alias, Context, Skill};

use exports::skillbox::contract::{aliases, configuration, provider};
use index::Index;
use settings::Settings;
use skillbox::contract::files;

wit_bindgen::generate!({
    path: "../../wit",
    world: "recursive",
    with: { "skillbox:contract/types@0.1.0": skillbox_sdk::types },
    generate_all,
});

thread_local! {
    static INDEX: RefCell<Index> = RefCell::default();
}

pub struct Recursive;
#[cfg(target_family = "wasm")]
export!(Recursive);

impl configuration::Guest for Recursive {
    fn configure(section: String) -> configuration::Understanding {
        let (settings, problems) = Settings::read(&section);
        let effective = settings.to_json();
        INDEX.with_borrow_mut(|index| index.configure(settings));
        configuration::Understanding { effective, problems }
    }
}

impl aliases::Guest for Recursive {
    fn of_last_listing() -> Vec<Alias> {
        INDEX.with_borrow_mut(|index| std::mem::take(&mut index.aliases))
    }
}

impl provider::Guest for Recursive {
    fn list(context: Context) -> provider::Listing {
        INDEX.with_borrow_mut(|index| index.list(&context))
    }

    fn get(skill: Skill, context: Context) -> Option<provider::Definition> {
        load::definition(skill, &INDEX.with_borrow(|index| index.roots(&context)))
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
