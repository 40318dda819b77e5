//! A whole policy with a setting: it keeps from the model the skills whose description starts with one of `marks`.

use std::cell::RefCell;

use skillbox_sdk::catalog::{observe, observed};
use skillbox_sdk::section::Section;
use skillbox_sdk::types::{Context, Invocation, Reason, Ruling, Skill, Verdict};

use exports::skillbox::contract::{catalog, configuration, policy, settings_schema};

wit_bindgen::generate!({
    path: "../../wit",
    inline: "package skillbox:example;
        world example {
            include skillbox:contract/skill-policy@0.1.0;
            include skillbox:contract/settings@0.1.0;
            export skillbox:contract/settings-schema@0.1.0;
        }",
    world: "skillbox:example/example",
    with: { "skillbox:contract/types@0.1.0": skillbox_sdk::types },
    generate_all,
});

const SECTION: &str = concat!("skill-", env!("CARGO_CRATE_NAME"));

thread_local! {
    static MARKS: RefCell<Vec<String>> = RefCell::default();
}

pub struct Drafts;
#[cfg(target_family = "wasm")]
export!(Drafts);

fn read_marks(section: &mut Section) -> Vec<String> {
    section.list("marks").unwrap_or_else(|| vec!["Draft".to_owned()])
}

impl configuration::Guest for Drafts {
    fn configure(section: String) -> configuration::Understanding {
        let mut section = Section::parse(SECTION, &section);
        let marks = read_marks(&mut section);
        let effective = serde_json::json!({ "marks": marks }).to_string();
        MARKS.set(marks);
        // `finish` also reports the keys that nothing has read, such as a misspelt one.
        configuration::Understanding { effective, problems: section.finish() }
    }
}

impl settings_schema::Guest for Drafts {
    fn describe() -> String {
        Section::schema_of(read_marks)
    }
}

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
        let is_marked = |text: &str| MARKS.with_borrow(|marks| marks.iter().any(|mark| text.starts_with(mark)));
        let drafts = (0..catalog.skills.len()).filter(|&at| is_marked(&catalog.skills[at].description));
        let reason = Reason::new("draft", "", "its description marks it as a draft", Some("finish it".to_owned()));
        let verdicts = Verdict::limiting(drafts, &catalog.flags_after(&trail), Invocation::MANUAL, &reason);
        policy::Judgement { verdicts, problems: Vec::new() }
    }
}
