//! The `skill-gate` section, and the tools that it takes from an agent.

use serde_json::json;
use skillbox_sdk::names::means_preset;
use skillbox_sdk::section::Section;

const EVERY_AGENT: &str = "*";

#[derive(Default)]
pub struct Settings {
    presets: Vec<String>,
    tools: Vec<String>,
}

impl Settings {
    pub fn read(section: &mut Section) -> Self {
        let presets = section.list("presets").unwrap_or_default();
        section.describe("presets", json!({ "items": { "type": "string", "format": "preset" } }));
        Self { presets, tools: section.list("tools").unwrap_or_else(|| vec!["skill".to_owned()]) }
    }

    pub fn to_json(&self) -> String {
        json!({ "presets": self.presets, "tools": self.tools }).to_string()
    }

    /// `has_gate_row` says that the preset carries the gate itself. `inherited` is what the agent's parent is denied.
    pub fn denied(&self, preset: Option<&str>, has_gate_row: bool, inherited: Vec<String>) -> Vec<String> {
        let is_meant = |listed: &String| listed == EVERY_AGENT || means_preset(listed, preset.unwrap_or_default());
        if has_gate_row || self.presets.iter().any(is_meant) { self.tools.clone() } else { inherited }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn gate(section: &str) -> Settings {
        Settings::read(&mut Section::parse("skill-gate", section))
    }

    #[test]
    fn a_listed_preset_loses_the_loader_under_its_old_and_its_new_id() {
        let gate = gate(r#"{"presets": "Code"}"#);
        assert_eq!(gate.denied(Some("ptc"), false, Vec::new()), ["skill"]);
        assert!(gate.denied(Some("standard"), false, Vec::new()).is_empty());
    }

    #[test]
    fn a_star_also_gates_an_agent_with_no_preset() {
        assert_eq!(gate(r#"{"presets": ["*"], "tools": ["a", "b"]}"#).denied(None, false, Vec::new()), ["a", "b"]);
    }

    #[test]
    fn an_agent_that_is_not_listed_has_its_own_gate_row_or_its_parents_gate() {
        assert_eq!(gate("{}").denied(Some("mine"), true, Vec::new()), ["skill"]);
        assert_eq!(gate("{}").denied(Some("mine"), false, vec!["other".into()]), ["other"]);
    }
}
