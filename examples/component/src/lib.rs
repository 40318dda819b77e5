//! A whole policy: a skill whose description starts with "Draft" is kept from the model.

use skillbox_sdk::catalog::{observe, observed};
use skillbox_sdk::types::{Context, Invocation, Reason, Ruling, Skill, Verdict};

use exports::skillbox::contract::{catalog, policy};

wit_bindgen::generate!({
    path: "../../wit",
    world: "skill-policy",
    with: { "skillbox:contract/types@0.1.0": skillbox_sdk::types },
});

pub struct Drafts;
#[cfg(target_family = "wasm")]
export!(Drafts);

impl catalog::Guest for Drafts {
    fn observe(skills: Vec<Skill>) {
        observe(skills);
    }
}

impl policy::Guest for Drafts {
    /// After groups and before the budget, so that drafts use none of it.
    fn order() -> u32 {
        250
    }

    fn applies(_context: Context) -> bool {
        true
    }

    fn judge(_context: Context, trail: Vec<Ruling>) -> policy::Judgement {
        let catalog = observed();
        let drafts = (0..catalog.skills.len()).filter(|&at| catalog.skills[at].description.starts_with("Draft"));
        let reason = Reason::new("draft", "", "its description starts with \"Draft\"", Some("finish it".to_owned()));
        let verdicts = Verdict::limiting(drafts, &catalog.flags_after(&trail), Invocation::MANUAL, &reason);
        policy::Judgement { verdicts, problems: Vec::new() }
    }
}
