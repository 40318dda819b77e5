//! Patterns for names, and suggestions for mistyped ones.

pub use wildmatch::WildMatch as Pattern;

/// The pattern that `typed` is, if it has a `*` or a `?`.
pub fn pattern(typed: &str) -> Option<Pattern> {
    typed.contains(['*', '?']).then(|| Pattern::new(&typed.trim().to_ascii_lowercase().replace([' ', '_'], "-")))
}

/// Up to five of `names` that `typed` may have meant, closest first.
pub fn near<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let typed = typed.to_lowercase();
    let closeness = |name: &str| {
        let name = name.to_lowercase();
        let floor = if typed.len() >= 3 && name.contains(&typed) { 0.6 } else { 0.0 };
        let can_be_close = name.len().abs_diff(typed.len()) * 2 <= name.len().max(typed.len());
        if !can_be_close {
            return floor;
        }
        let edits = strsim::osa_distance(&typed, &name) as f64;
        (1.0 - edits / name.chars().count().max(typed.chars().count()) as f64).max(floor)
    };
    let mut close: Vec<(f64, &str)> =
        names.into_iter().map(|name| (closeness(name), name)).filter(|&(score, _)| score >= 0.6).collect();
    close.sort_by(|a, b| b.0.total_cmp(&a.0));
    close.into_iter().take(5).map(|(_, name)| name.to_owned()).collect()
}

/// `1 skill`, `2 skills`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `text` as one word of a shell command.
pub fn shell_word(text: &str) -> String {
    let is_plain = text.chars().all(|c| c.is_alphanumeric() || "-_./:".contains(c));
    if is_plain { text.to_owned() } else { format!("'{}'", text.replace('\'', r"'\''")) }
}

/// Whether a preset's id in stored data means `preset`. What DSH 0.1 called `code`, DSH 0.2 calls `ptc`.
pub fn means_preset(stored: &str, preset: &str) -> bool {
    stored.eq_ignore_ascii_case(preset) || (stored.eq_ignore_ascii_case("code") && preset == "ptc")
}
