//! Decides which lines a conversation's catalog has. Once chosen, the lines stay until the user changes something.

use std::rc::Rc;

use sha2::{Digest, Sha256};
use skillbox_sdk::budget::Budget;
use skillbox_sdk::catalog::{Catalog, for_model};
use skillbox_sdk::folder::Folder;
use skillbox_sdk::types::{Context, Invocation, Ruling};

use crate::packing::{all_fit, pack, still_fitting};
use crate::queue::queue;
use crate::record::{Line, Record};

/// The catalog as the earlier policies left it, and the budget for it.
pub struct Situation<'a> {
    pub catalog: &'a Rc<Catalog>,
    pub flags: Vec<Invocation>,
    pub budget: Budget,
    /// The skills that compete for room, in the catalog's order.
    pub candidates: Vec<usize>,
    trail: &'a [Ruling],
    context: &'a Context,
}

impl<'a> Situation<'a> {
    pub fn new(catalog: &'a Rc<Catalog>, trail: &'a [Ruling], context: &'a Context, budget: Budget) -> Self {
        let trail = &trail[..trail.iter().take_while(|ruling| ruling.policy != crate::NAME).count()];
        let flags = catalog.flags_after(trail);
        let is_limited =
            |&skill: &usize| budget.total.is_some() || (budget.added.is_some() && catalog.skills[skill].is_added());
        Self { candidates: for_model(&flags).filter(is_limited).collect(), catalog, flags, budget, trail, context }
    }

    /// A hash of what the choice of lines rests on. It changes with a group switch, a keyword rule, a pin, a choice,
    /// the budget or the project.
    pub fn basis(&self) -> String {
        let mut parts = vec![format!("{:?} {:?} {:?}", self.budget.total, self.budget.added, self.context.project)];
        for verdict in self.trail.iter().flat_map(|ruling| &ruling.verdicts) {
            let (code, subject) = (&verdict.reason.code, &verdict.reason.subject);
            // Hash the group or folder, not its skills: a new file in one is not a change that the user made.
            if matches!(code.as_str(), "active" | "masked") || Folder::is_meant_by(subject) {
                parts.push(format!("{code} {subject}"));
            } else {
                parts.extend(verdict.positions().map(|skill| format!("{code} {}", self.catalog.skills[skill].name)));
            }
        }
        parts.sort_unstable();
        parts.dedup();
        format!("{:.16x}", Sha256::digest(parts.join("\n")))
    }

    /// The catalog's lines, the most wanted first. None if all skills fit unshortened.
    pub fn lines(&self, record: &Record) -> Option<Vec<Line>> {
        let Self { catalog, candidates, budget, trail, context, .. } = self;
        if all_fit(catalog, candidates, *budget, true) {
            return None;
        }
        Some(match record.lines.as_ref().filter(|_| record.basis == self.basis()) {
            Some(chosen) => still_fitting(catalog, chosen, candidates, *budget),
            None => {
                pack(catalog, &queue(catalog, candidates, trail, &record.interests, self.limit(), context), *budget)
            }
        })
    }

    /// The tighter of the budget's limits.
    pub fn limit(&self) -> u32 {
        self.budget.total.into_iter().chain(self.budget.added).min().unwrap_or(u32::MAX)
    }

    /// The candidates that have no line among `lines`.
    pub fn left_out(&self, lines: &[Line]) -> Vec<usize> {
        let mut has_line = vec![false; self.flags.len()];
        lines.iter().filter_map(|line| self.catalog.position(&line.name)).for_each(|skill| has_line[skill] = true);
        self.candidates.iter().copied().filter(|&skill| !has_line[skill]).collect()
    }
}
