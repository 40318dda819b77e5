//! `state.json`: how often each skill was loaded, and when last. It holds nothing of any message.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use skillbox_api::search::Loads;
use skillbox_sdk::request::to_json;
use skillbox_sdk::state;
use skillbox_sdk::types::{Problem, Severity};

const VERSION: u64 = 1;
/// How many of the most loaded skills count as the user's favourites.
const FAVOURITES: usize = 20;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Usage {
    version: u64,
    pub skills: BTreeMap<String, Loads>,
    /// The file cannot be used, and so must not be overwritten.
    #[serde(skip)]
    is_damaged: bool,
}

impl Usage {
    /// Takes in the file's bytes, or why it could not be read. If it cannot be used, the counts so far stay.
    pub fn restore(&mut self, path: &str, file: Result<&[u8], String>) -> Option<Problem> {
        let cause = file.and_then(|bytes| state::parse(bytes, VERSION)).map(|usage| *self = usage).err()?;
        self.is_damaged = true;
        let message = format!("the counts of loads cannot be used, so no more are counted: {cause}");
        Some(
            Problem::new(Severity::Error, "state", message)
                .at(path)
                .with_mend("fix the file, or delete it to start again"),
        )
    }

    /// The file's text with one more load. None if the file must stay as it is.
    pub fn with_load(&self, name: &str, is_by_user: bool, now: u32) -> Option<String> {
        let mut usage = Self { version: VERSION, ..self.clone() };
        let loads = usage.skills.entry(name.to_owned()).or_default();
        let count = if is_by_user { &mut loads.by_user } else { &mut loads.by_model };
        (*count, loads.last_at) = (count.saturating_add(1), now);
        (!self.is_damaged).then(|| to_json(&usage) + "\n")
    }

    /// The most loaded first, and of those the latest.
    pub fn favourites(&self) -> Vec<String> {
        let mut all: Vec<(&String, &Loads)> = self.skills.iter().collect();
        all.sort_by_key(|(_, loads)| Reverse((loads.by_model.saturating_add(loads.by_user), loads.last_at)));
        all.into_iter().take(FAVOURITES).map(|(name, _)| name.clone()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_cannot_be_used_is_not_overwritten() {
        let mut usage = Usage::default();
        let text = usage.with_load("a", true, 7).unwrap();
        for damaged in ["{", r#"{"version": 2}"#] {
            assert!(usage.restore("file", Ok(text.as_bytes())).is_none() && usage.with_load("b", false, 8).is_some());
            assert!(
                usage.restore("file", Ok(damaged.as_bytes())).is_some() && usage.with_load("b", false, 8).is_none()
            );
            assert_eq!(usage.favourites(), ["a"]);
        }
    }
}
