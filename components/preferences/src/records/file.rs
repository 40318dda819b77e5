//! `state.json`: the changes that can be undone, and the skills as the user last saw them. It holds no choice.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use skillbox_sdk::request::to_json;
use skillbox_sdk::state;
use skillbox_sdk::types::{Problem, Refusal, Severity};

use crate::records::history::Step;

const VERSION: u64 = 1;
const DAMAGED: &str = "the records for `undo` and `seen` cannot be used";

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Records {
    version: u64,
    pub history: Vec<Step>,
    /// The user's own skills, as `news` writes them.
    pub seen: Option<String>,
    /// Each project's, by its path.
    pub seen_in_projects: BTreeMap<String, String>,
    /// The file cannot be used, and so must not be overwritten.
    #[serde(skip)]
    is_damaged: bool,
}

impl Records {
    /// Takes in the file's bytes, or why it could not be read.
    pub fn restore(&mut self, path: &str, file: Result<&[u8], String>) -> Option<Problem> {
        let cause = file.and_then(|bytes| state::parse(bytes, VERSION)).map(|records| *self = records).err()?;
        self.is_damaged = true;
        let problem = Problem::new(Severity::Error, "state", format!("{DAMAGED}: {cause}")).at(path);
        Some(problem.with_mend("fix the file, or delete it to start again; your choices are not in it"))
    }

    /// The file's text after `change`.
    pub fn changed(&self, change: impl FnOnce(&mut Self)) -> Result<String, Refusal> {
        if self.is_damaged {
            return Err(Refusal::new("state.corrupt", format!("{DAMAGED}; `skillbox doctor` tells why")));
        }
        let mut records = Self { version: VERSION, ..self.clone() };
        change(&mut records);
        Ok(to_json(&records) + "\n")
    }
}
