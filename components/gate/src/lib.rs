//! Hides the model's skill loader, so that a skill loads only when the user types `/name`.

mod settings;

use std::cell::RefCell;

use skillbox_sdk::section::Section;

use exports::skillbox::contract::{configuration, dormant, restriction, settings_schema};
use settings::Settings;

wit_bindgen::generate!({
    path: "../../wit",
    world: "gate",
    with: { "skillbox:contract/types@0.1.0": skillbox_sdk::types },
});

thread_local! {
    static SETTINGS: RefCell<Settings> = RefCell::default();
}

pub struct Gate;
#[cfg(target_family = "wasm")]
export!(Gate);

impl dormant::Guest for Gate {
    fn mark() {}
}

impl configuration::Guest for Gate {
    fn configure(section: String) -> configuration::Understanding {
        let mut section = Section::parse("skill-gate", &section);
        let settings = Settings::read(&mut section);
        let effective = settings.to_json();
        SETTINGS.set(settings);
        configuration::Understanding { effective, problems: section.finish() }
    }
}

impl settings_schema::Guest for Gate {
    fn describe() -> String {
        Section::schema_of(Settings::read)
    }
}

impl restriction::Guest for Gate {
    fn denied(agent: restriction::Agent) -> Vec<String> {
        SETTINGS.with_borrow(|settings| settings.denied(agent.preset.as_deref(), agent.mounted, agent.inherited))
    }
}
