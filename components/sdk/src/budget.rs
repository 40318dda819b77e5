//! The limit on the catalog's size. `search` notes it in the trail, so that other components can estimate with it.

use skillbox_format::catalog::Cost;

use crate::catalog::Catalog;
use crate::types::{Invocation, Reason, Ruling, Verdict};

const CODE: &str = "budget";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Budget {
    /// In characters.
    pub total: Option<u32>,
}

impl Budget {
    pub fn in_trail(trail: &[Ruling]) -> Self {
        let reasons = trail.iter().flat_map(|ruling| &ruling.verdicts).map(|verdict| &verdict.reason);
        Self { total: reasons.filter(|reason| reason.code == CODE).find_map(|reason| reason.subject.parse().ok()) }
    }

    pub fn to_verdicts(self) -> impl Iterator<Item = Verdict> {
        self.total.into_iter().map(|limit| {
            let reason = Reason::new(CODE, &limit.to_string(), format!("the budget is {limit} characters"), None);
            Verdict { skills: Vec::new(), invocation: Invocation::ON, preferred: false, reason }
        })
    }

    /// The most that a catalog made of these parts can cost.
    pub fn cap(self, parts: &[Spent]) -> Cost {
        parts.iter().map(|part| part.0).sum::<Cost>().at_most(self.total)
    }
}

/// What some skills cost with no budget.
#[derive(Clone, Copy)]
pub struct Spent(Cost);

impl Spent {
    pub fn on(catalog: &Catalog, positions: impl IntoIterator<Item = usize>) -> Self {
        Self(catalog.cost_of(positions))
    }
}
