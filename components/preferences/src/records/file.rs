//! `state.json`: the changes that can be undone, and the skills as the user last saw them. It holds no choice.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use skillbox_sdk::state::StateFile;
use skillbox_sdk::types::{Problem, Refusal, Severity};

use crate::records::history::Step;

const DAMAGED: &str = "the records for `undo` and `seen` cannot be used";

pub type RecordsFile = StateFile<Records, 1>;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Records {
    pub history: Vec<Step>,
    /// The user's own skills when last seen, in the format that `news` writes.
    pub seen: Option<String>,
    /// The same for each project's skills, keyed by the project's path.
    pub seen_in_projects: BTreeMap<String, String>,
}

pub fn damage_problem(path: &str, cause: &str) -> Problem {
    let problem = Problem::new(Severity::Error, "state", format!("{DAMAGED}: {cause}")).at(path);
    problem.with_fix("fix the file, or delete it to start again; your choices are not in it")
}

pub fn damage_refusal() -> Refusal {
    Refusal::new("state.corrupt", format!("{DAMAGED}; `skillbox doctor` tells why"))
}
