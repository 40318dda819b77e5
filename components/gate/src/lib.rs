//! Hides the model's skill loader, so that a skill loads only when the user types `/name`.

use std::cell::RefCell;

use serde_json::json;
use skillbox_sdk::names::means_preset;
use skillbox_sdk::section::Section;

use exports::skillbox::contract::{configuration, restriction};

wit_bindgen::generate!({
    path: "../../wit",
    world: "gate",
    with: { "skillbox:contract/types@0.1.0": skillbox_sdk::types },
});

const EVERY_AGENT: &str = "*";

#[derive(Default)]
struct Settings {
    presets: Vec<String>,
    tools: Vec<String>,
}

thread_local! {
    static SETTINGS: RefCell<Settings> = RefCell::default();
}

pub struct Gate;
#[cfg(target_family = "wasm")]
export!(Gate);

impl configuration::Guest for Gate {
    fn configure(section: String) -> configuration::Understanding {
        let mut section = Section::parse("skill-gate", &section);
        let presets = section.list("presets").unwrap_or_default();
        let tools = section.list("tools").unwrap_or_else(|| vec!["skill".to_owned()]);
        let effective = json!({ "presets": presets, "tools": tools }).to_string();
        SETTINGS.set(Settings { presets, tools });
        configuration::Understanding { effective, problems: section.finish() }
    }
}

impl restriction::Guest for Gate {
    fn denied(agent: restriction::Agent) -> Vec<String> {
        SETTINGS.with_borrow(|settings| {
            let own = agent.preset.as_deref().unwrap_or_default();
            let is_listed = settings.presets.iter().any(|preset| preset == EVERY_AGENT || means_preset(preset, own));
            if agent.mounted || is_listed { settings.tools.clone() } else { agent.inherited }
        })
    }
}
