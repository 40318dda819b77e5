//! Finds misspellings of well-known keys. `flags` does the same for the two invocation flags.

use super::entries::{self, Entry};
use super::flags::letters_of;
use super::{Remark, Topic, fence};

/// The keys that DSH or other agents read.
const KEYS: [&str; 8] =
    ["name", "description", "whenToUse", "metadata", "license", "compatibility", "allowed-tools", "argument-hint"];
/// One typo is allowed for every this many letters of a key, up to `MOST_TYPOS`. Even the shortest key allows one.
const LETTERS_PER_TYPO: usize = 4;
const MOST_TYPOS: usize = 2;

/// A remark for each misspelt key. `bytes` is the whole file.
pub fn misspelt_keys(bytes: &[u8]) -> Vec<Remark> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let Ok(parts) = fence::split(&text, true, false) else { return Vec::new() };
    let entries = entries::split(parts.frontmatter, parts.first_line);
    let remark = |entry: &Entry| {
        let is_missing = |key: &&str| entries.iter().all(|other| other.key != *key);
        let meant = KEYS.into_iter().filter(|key| is_near(entry.key, key)).find(is_missing)?;
        let cause = format!("`{}` looks like a misspelt `{meant}`", entry.key);
        Some(Remark::new(Topic::Other, entry.line, cause, format!("write `{meant}`")).quoting(entry.text))
    };
    entries.iter().filter(|entry| !KEYS.contains(&entry.key)).filter_map(remark).collect()
}

fn is_near(typed: &str, key: &str) -> bool {
    let (typed, key): (String, String) = (letters_of(typed).collect(), letters_of(key).collect());
    strsim::osa_distance(&typed, &key) <= (key.len() / LETTERS_PER_TYPO).min(MOST_TYPOS)
}
