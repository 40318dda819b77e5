//! Skill names.

/// Whether DSH takes `text` as a name: lower-case letters and digits, with single hyphens between them.
pub fn is_valid(text: &str) -> bool {
    let is_word = |word: &[u8]| !word.is_empty() && word.iter().all(|b| matches!(b, b'a'..=b'z' | b'0'..=b'9'));
    text.as_bytes().split(|&b| b == b'-').all(is_word)
}

/// `text` as a valid name: `My Skill_v2` gives `my-skill-v2`. None if it has no ASCII letter or digit.
pub fn to_kebab(text: &str) -> Option<String> {
    let words: Vec<&str> = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    (!words.is_empty()).then(|| words.join("-").to_ascii_lowercase())
}

/// The name that a user means by `typed`, forgiving case, a leading slash, and spaces or underscores for hyphens.
pub fn from_typed(typed: &str) -> Option<String> {
    let typed = typed.trim();
    let name = typed.strip_prefix('/').unwrap_or(typed).to_ascii_lowercase().replace([' ', '_'], "-");
    is_valid(&name).then_some(name)
}

/// The form in which `typed` refers to a skill in stored data: a valid name or, for text that is not ASCII, that text
/// in lower case.
pub fn reference(typed: &str) -> Option<String> {
    let is_label = !typed.is_ascii() && !typed.contains(|c: char| c.is_control() || "*?".contains(c));
    from_typed(typed).or_else(|| is_label.then(|| typed.trim().trim_start_matches('/').to_lowercase()))
}

/// A key that sorts file names as DSH does: punctuation, digits, then letters regardless of case.
pub fn alphabetical(file_name: &str) -> impl Ord + use<> {
    let weight = |c: char| " _-,.".find(c).map_or(c as u32, |place| place as u32);
    let letters: Vec<u32> = file_name.chars().flat_map(char::to_lowercase).map(weight).collect();
    (letters, std::cmp::Reverse(file_name.to_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_kebab_case_is_valid() {
        assert!(["pdf", "3d-web", "a-b-c"].into_iter().all(is_valid));
        assert!(!["", "PDF", "a--b", "-a", "a-", "a b", "é", "a\n"].into_iter().any(is_valid));
    }

    #[test]
    fn folder_names_become_kebab_case() {
        assert_eq!(to_kebab("My Skill_v2 (new)").as_deref(), Some("my-skill-v2-new"));
        assert_eq!(to_kebab("技能"), None);
    }

    #[test]
    fn typed_names_are_forgiven_but_not_guessed() {
        assert_eq!(from_typed(" /PDF_tools ").as_deref(), Some("pdf-tools"));
        assert_eq!(from_typed("../pdf"), None);
    }
}
