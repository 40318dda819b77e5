//! `skillSearch/*`

use std::collections::BTreeMap;

use macro_rules_attribute::apply;

use crate::{Cost, Invocation};

/// `search`
#[apply(input)]
pub struct Search {
    pub query: String,
    /// 10 unless given.
    pub limit: Option<u32>,
}

/// The answer to `search`, best first.
#[apply(output)]
pub struct Results {
    pub results: Vec<Hit>,
}

#[apply(output)]
pub struct Hit {
    pub name: String,
    pub description: String,
    pub source: String,
    pub invocation: Invocation,
    /// Comparable only within one answer.
    pub score: f32,
}

/// The answer to `rank`, which takes the same arguments as `search`. It has only the names, and by default all matches.
#[apply(output)]
pub struct Ranking {
    pub names: Vec<String>,
}

/// The answer to `budget`.
#[apply(output)]
pub struct Budget {
    /// The limit on the whole catalog.
    pub catalog_budget: Option<u32>,
    /// The limit on what skillbox adds to DSH's own skills.
    pub added_budget: Option<u32>,
    /// How many skills the budget moved out of the catalog.
    pub moved: u32,
    /// How many of the skills that stay have a shortened description.
    pub shortened: u32,
    /// If not all skills fit unshortened, the skills that stay, grouped by why they got a place.
    pub kept: Vec<Kept>,
    /// What the catalog would cost with no budget.
    pub unlimited: Cost,
    /// A limit on the whole catalog that is worth setting, if there is none and the catalog is large.
    pub suggested: Option<u32>,
}

/// Why a skill has a place in a catalog that cannot hold all.
#[apply(output)]
#[derive(Copy, Eq, PartialOrd, Ord)]
pub enum Cause {
    Pinned,
    /// It matches the message for which the catalog was chosen.
    Matched,
    Project,
    /// Its group is on.
    Member,
    /// The user loads it often.
    Used,
    /// There was room left.
    General,
}

#[apply(output)]
pub struct Kept {
    pub cause: Cause,
    /// The most wanted first.
    pub names: Vec<String>,
}

/// The answer to `usage`.
#[apply(output)]
pub struct Usage {
    /// Loads are being counted.
    pub counts: bool,
    /// By name. A skill that was never loaded is left out.
    pub skills: BTreeMap<String, Loads>,
}

#[apply(output)]
#[derive(Copy, Default)]
pub struct Loads {
    pub by_model: u32,
    /// With `/name`.
    pub by_user: u32,
    /// The time of the last load, in seconds since 1970.
    pub last_at: u32,
}

impl Loads {
    pub fn total(self) -> usize {
        self.by_model.saturating_add(self.by_user) as usize
    }
}

/// The answer to `catalog`.
#[apply(output)]
pub struct CatalogLines {
    /// The most wanted first. The model gets them in the order of their names.
    pub lines: Vec<CatalogLine>,
    /// How many skills the budget left out.
    pub moved: u32,
    pub gated: bool,
    #[serde(flatten)]
    pub cost: Cost,
}

#[apply(output)]
pub struct CatalogLine {
    pub name: String,
    /// As much of the description as the model gets.
    pub description: String,
    /// None if the skill did not compete for room.
    pub cause: Option<Cause>,
}
