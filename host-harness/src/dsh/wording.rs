//! The block in which the model gets a loaded skill. Its tags and sentences are DSH's wire format.

use crate::contract::types::Skill;

pub fn skill_content(skill: &Skill, body: &str) -> String {
    let escape = |text: &str| text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let resources = match &skill.directory {
        Some(directory) => format!(
            "Base directory for this skill: {}\nResolve relative paths mentioned by this skill against the base directory before using them. ",
            escape(directory)
        ),
        None => format!("Resources for this skill are managed by provider \"{}\".\n", escape(&skill.provider)),
    };
    format!(
        "<skill_content name=\"{}\">\n<skill_resources>\n{resources}Load referenced resources only as needed.\n</skill_resources>\n\n\
         <skill_instructions>\n{body}\n</skill_instructions>\n</skill_content>",
        skill.name
    )
}
