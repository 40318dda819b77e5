//! The `agents/openai.yaml` beside a SKILL.md, in which an author can keep the model from choosing the skill.

use serde_json::Value;

use super::yaml;

/// How the key starts in any spelling, with all but its letters left out.
const KEY_LETTERS: &str = "allowimplicitinvo";

/// Who may invoke the skill. The cases are in order of strictness: if a skill has two such files, the stricter one
/// counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Policy {
    /// Whoever the frontmatter allows.
    #[default]
    Open,
    /// The file cannot be read, or may have been meant to say user-only. The model does not get the skill.
    InDoubt,
    UserOnly,
}

/// Reads the policy from `head`, the start of a file of `size` bytes.
pub fn read(head: &[u8], size: u64) -> Policy {
    let (text, ..) = encoding_rs::UTF_8.decode(head);
    if (head.len() as u64) < size {
        return Policy::InDoubt;
    }
    if !mentions_key(&text) {
        return Policy::Open;
    }
    let document = yaml::parse(&text, &yaml::Allowance::default()).ok().filter(|document| !document.repeats_key);
    match document.as_ref().and_then(|document| document.map.get("policy")?.get("allow_implicit_invocation")) {
        Some(Value::Bool(true)) => Policy::Open,
        Some(Value::Bool(false)) => Policy::UserOnly,
        _ => Policy::InDoubt,
    }
}

fn mentions_key(text: &str) -> bool {
    let lines = text.split(['\n', '\r']).filter(|line| !line.trim_start().starts_with('#'));
    let letters: String = lines.flat_map(str::chars).filter(char::is_ascii_alphabetic).collect();
    letters.to_ascii_lowercase().contains(KEY_LETTERS)
}
