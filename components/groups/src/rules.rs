//! Whether a rule's conditions hold.

use skillbox_sdk::names::means_preset;
use skillbox_sdk::paths::from_windows;
use skillbox_sdk::types::Context;

use crate::document::Rule;

impl Rule {
    /// A rule with keywords matches only if there is a `message`, which must be in lower case. A rule without keywords
    /// matches only if `message` is None.
    pub fn matches(&self, context: &Context, message: Option<&str>) -> bool {
        let (workspace, preset, keywords) = (&self.when.workspace, &self.when.preset, &self.when.keywords);
        let is_there = |cwd: &String| is_in_workspace(cwd, workspace, &context.user_home);
        let is_triggered = match message {
            Some(message) => keywords.iter().any(|keyword| mentions(message, &keyword.to_lowercase())),
            None => keywords.is_empty() && !(workspace.is_empty() && preset.is_empty()),
        };
        is_triggered
            && (workspace.is_empty() || context.cwd.as_ref().is_some_and(is_there))
            && (preset.is_empty() || context.preset.as_ref().is_some_and(|own| means_preset(preset, own)))
    }
}

/// Whether a rule's `workspace` is part of `cwd`, in any case and with either kind of slash.
fn is_in_workspace(cwd: &str, workspace: &str, user_home: &str) -> bool {
    let comparable = |path: &str| from_windows(path).to_lowercase();
    let workspace = comparable(workspace);
    let part = match workspace.strip_prefix("~/") {
        Some(rest) => format!("{}/{rest}", comparable(user_home)),
        None => workspace,
    };
    format!("{}/", comparable(cwd)).contains(&part)
}

/// Whether `keyword` stands in `message` as a whole word. In a script without spaces, any part of a text will do.
fn mentions(message: &str, keyword: &str) -> bool {
    let are_one_word = |one: Option<char>, other: Option<char>| [one, other].iter().all(|c| c.is_some_and(is_in_word));
    message.match_indices(keyword).any(|(at, _)| {
        !are_one_word(message[..at].chars().next_back(), keyword.chars().next())
            && !are_one_word(keyword.chars().next_back(), message[at + keyword.len()..].chars().next())
    })
}

/// Whether `c` is a letter or digit of a script that puts spaces between words.
fn is_in_word(c: char) -> bool {
    let is_thai_lao_or_the_like = matches!(c, '\u{e00}'..='\u{109f}' | '\u{1780}'..='\u{17ff}');
    // Korean has spaces, but joins its particles to the word before them.
    let is_chinese_japanese_or_korean = c >= '\u{2e80}';
    c.is_alphanumeric() && !is_thai_lao_or_the_like && !is_chinese_japanese_or_korean
}

#[cfg(test)]
mod tests {
    use super::{is_in_workspace, mentions};

    #[test]
    fn a_keyword_is_a_whole_word_unless_its_script_has_no_spaces() {
        for (message, keyword) in [("helm's", "helm"), ("用helm部署", "helm"), ("请回测吧", "回测"), ("c++20", "c++")]
        {
            assert!(mentions(message, keyword), "{message}");
        }
        for (message, keyword) in [("overwhelmed", "helm"), ("helmet", "helm"), ("котлета", "кот"), ("café", "caf")]
        {
            assert!(!mentions(message, keyword), "{message}");
        }
    }

    #[test]
    fn a_workspace_matches_on_windows_however_it_was_typed() {
        let matches = |workspace| is_in_workspace("C:/Users/Me/code/shop", workspace, "C:/Users/Me");
        for typed in ["code/shop", r"code\shop\", "~/code", r"~\code", r"c:\users\me", r"\\?\C:\Users"] {
            assert!(matches(typed), "{typed}");
        }
        for typed in [r"~\shop", r"D:\Users", r"code\sho\"] {
            assert!(!matches(typed), "{typed}");
        }
    }
}
