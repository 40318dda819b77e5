//! Words that stand for one another, from `lexicon.txt`.

use rustc_hash::FxHashMap;

use super::words::{is_ideographic, stem};

thread_local! {
    /// From a stem, or a phrase as written, to the terms that it also finds.
    static RELATIVES: FxHashMap<String, Vec<String>> = read(include_str!("lexicon.txt"));
}

fn is_phrase(entry: &str) -> bool {
    entry.contains(|c| c == ' ' || is_ideographic(c))
}

fn read(text: &str) -> FxHashMap<String, Vec<String>> {
    let keys = |entries: &str| -> Vec<String> {
        let key = |entry: &str| if is_phrase(entry) { entry.to_owned() } else { stem(entry).into_owned() };
        entries.split(',').map(str::trim).map(key).collect()
    };
    let mut relatives: FxHashMap<String, Vec<String>> = FxHashMap::default();
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let (from, to) = line.split_once('>').unwrap_or((line, line));
        let to = keys(to);
        for key in keys(from) {
            relatives.entry(key.clone()).or_default().extend(to.iter().filter(|other| **other != key).cloned());
        }
    }
    relatives
}

pub fn relatives(key: &str) -> Vec<String> {
    RELATIVES.with(|relatives| relatives.get(key).cloned().unwrap_or_default())
}

/// The lexicon's phrases that occur in `query`. A phrase is an entry of several words, or a Chinese one.
pub fn phrases_in(query: &str) -> Vec<String> {
    let query = query.replace('-', " ");
    let starts_word = |key: &str, at: usize| !key.is_ascii() || !query[..at].ends_with(char::is_alphanumeric);
    let is_there =
        |key: &&String| is_phrase(key) && query.match_indices(key.as_str()).any(|(at, _)| starts_word(key, at));
    RELATIVES.with(|relatives| relatives.keys().filter(is_there).cloned().collect())
}
