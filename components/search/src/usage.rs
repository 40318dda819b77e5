//! `state.json`: how often each skill was loaded, and when last. It holds nothing of any message.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use skillbox_api::search::Loads;
use skillbox_sdk::state::StateFile;
use skillbox_sdk::types::{Problem, Severity};

/// How many of the most loaded skills count as the user's favourites.
const FAVOURITES: usize = 20;

pub type UsageFile = StateFile<Usage, 1>;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Usage {
    pub skills: BTreeMap<String, Loads>,
}

impl Usage {
    pub fn count(&mut self, name: &str, is_by_user: bool, now: u32) {
        let loads = self.skills.entry(name.to_owned()).or_default();
        let count = if is_by_user { &mut loads.by_user } else { &mut loads.by_model };
        (*count, loads.last_at) = (count.saturating_add(1), now);
    }

    /// The most loaded skills first. In a tie, the one loaded most recently comes first.
    pub fn favourites(&self) -> Vec<String> {
        let mut all: Vec<(&String, &Loads)> = self.skills.iter().collect();
        all.sort_by_key(|(_, loads)| Reverse((loads.total(), loads.last_at)));
        all.into_iter().take(FAVOURITES).map(|(name, _)| name.clone()).collect()
    }
}

pub fn damage_problem(path: &str, cause: &str) -> Problem {
    let message = format!("the counts of loads cannot be used, so no more are counted: {cause}");
    Problem::new(Severity::Error, "state", message).at(path).with_fix("fix the file, or delete it to start again")
}
