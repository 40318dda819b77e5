//! `skillSearch/*`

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

/// The answer to `rank`, which takes what `search` does: only the names, and by default all that match.
#[apply(output)]
pub struct Ranking {
    pub names: Vec<String>,
}

/// The answer to `budget`.
#[apply(output)]
pub struct Budget {
    pub catalog_budget: Option<u32>,
    /// How many skills it moved out of the catalog.
    pub moved: u32,
    /// What the catalog would cost with no budget.
    pub unlimited: Cost,
    /// A budget worth setting, if there is none and the catalog is large.
    pub suggested: Option<u32>,
}
