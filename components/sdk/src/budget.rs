//! The limits on the catalog's size. `search` notes them in the trail, so that other components can estimate with them.

use skillbox_format::catalog::Cost;

use crate::catalog::Catalog;
use crate::types::{Invocation, Reason, Ruling, Skill, Verdict};

const TOTAL: &str = "budget";
const ADDED: &str = "budget-for-added";

/// In characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub struct Budget {
    pub total: Option<u32>,
    /// The limit for the skills that DSH would not list by itself.
    pub added: Option<u32>,
}

impl Budget {
    pub fn in_trail(trail: &[Ruling]) -> Self {
        let reasons = || trail.iter().flat_map(|ruling| &ruling.verdicts).map(|verdict| &verdict.reason);
        let limit =
            |code| reasons().filter(|reason| reason.code == code).find_map(|reason| reason.subject.parse().ok());
        Self { total: limit(TOTAL), added: limit(ADDED) }
    }

    pub fn to_verdicts(self) -> impl Iterator<Item = Verdict> {
        [(TOTAL, self.total), (ADDED, self.added)].into_iter().filter_map(|(code, limit)| {
            let reason = Reason::new(code, &limit?.to_string(), format!("the budget is {} characters", limit?), None);
            Some(Verdict { skills: Vec::new(), invocation: Invocation::ON, preferred: false, reason })
        })
    }

    /// The most that a catalog made of these parts can cost.
    pub fn cap(self, parts: &[Spent]) -> Cost {
        let added = parts.iter().map(|part| part.added).sum::<Cost>().at_most(self.added);
        parts.iter().map(|part| part.stock).chain([added]).sum::<Cost>().at_most(self.total)
    }
}

/// What some skills cost with no budget.
#[derive(Clone, Copy)]
pub struct Spent {
    stock: Cost,
    added: Cost,
}

impl Spent {
    pub fn on(catalog: &Catalog, positions: impl IntoIterator<Item = usize>) -> Self {
        let (added, stock): (Vec<usize>, _) =
            positions.into_iter().partition(|&skill| catalog.skills[skill].is_added());
        Self { stock: catalog.cost_of(stock), added: catalog.cost_of(added) }
    }
}

impl Skill {
    /// Whether a component provides the skill. DSH's own providers do not set `folder`.
    pub fn is_added(&self) -> bool {
        self.folder.is_some()
    }
}
