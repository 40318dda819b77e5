//! Fits catalog lines into a budget. It shortens the less wanted lines before it leaves any out.

use skillbox_api::search::Cause;
use skillbox_sdk::budget::Budget;
use skillbox_sdk::catalog::Catalog;

use crate::record::Line;

/// How much of its description a shortened line keeps.
pub const KEPT_WHEN_SHORT: usize = 150;
/// This many of the best matches stay unshortened even when other skills are left out.
const WHOLE_MATCHES: usize = 2;

/// What is left of a budget.
#[derive(Clone, Copy)]
struct Room<'a> {
    left: Budget,
    catalog: &'a Catalog,
}

impl Room<'_> {
    /// Takes `chars` from the budget for the skill. Returns false, and takes nothing, if they do not fit.
    fn take(&mut self, skill: usize, chars: u32) -> bool {
        let after = |left: Option<u32>, chars| left.map_or(Some(None), |left| left.checked_sub(chars).map(Some));
        let added = if self.catalog.skills[skill].is_added() { chars } else { 0 };
        let Some((total, added)) = after(self.left.total, chars).zip(after(self.left.added, added)) else {
            return false;
        };
        self.left = Budget { total, added };
        true
    }

    fn take_line(&mut self, skill: usize, is_whole: bool) -> bool {
        let whole = self.catalog.costs()[skill].chars;
        // Shortening a line takes time, and for most of a large catalog there is plainly no room.
        let may_fit = self.clone().take(skill, whole.min(KEPT_WHEN_SHORT as u32));
        may_fit && self.take(skill, if is_whole { whole } else { self.short_cost(skill) })
    }

    fn short_cost(self, skill: usize) -> u32 {
        self.catalog.shortened_cost(skill, KEPT_WHEN_SHORT).chars
    }
}

pub fn all_fit(catalog: &Catalog, skills: &[usize], budget: Budget, are_whole: bool) -> bool {
    let mut room = Room { left: budget, catalog };
    skills.iter().all(|&skill| room.take_line(skill, are_whole))
}

/// The lines for `queue`, which has the most wanted first.
pub fn pack(catalog: &Catalog, queue: &[(usize, Cause)], budget: Budget) -> Vec<Line> {
    let skills: Vec<usize> = queue.iter().map(|&(skill, _)| skill).collect();
    let mut whole_matches = if all_fit(catalog, &skills, budget, false) { 0 } else { WHOLE_MATCHES };
    let mut room = Room { left: budget, catalog };
    let mut taken = Vec::new();
    for &(skill, cause) in queue {
        let is_whole = cause == Cause::Matched && whole_matches > 0 && room.take_line(skill, true);
        whole_matches -= usize::from(is_whole);
        if is_whole || room.take_line(skill, false) {
            taken.push((skill, cause, is_whole));
        }
    }
    let line = |(skill, cause, is_whole): (usize, Cause, bool)| {
        let rest = catalog.costs()[skill].chars - room.short_cost(skill);
        Line { name: catalog.skills[skill].name.clone(), cause, is_whole: is_whole || room.take(skill, rest) }
    };
    taken.into_iter().map(line).collect()
}

/// Those of `lines` that are among `candidates` and still fit. A description may have grown since they were chosen.
pub fn still_fitting(catalog: &Catalog, lines: &[Line], candidates: &[usize], budget: Budget) -> Vec<Line> {
    let mut room = Room { left: budget, catalog };
    let stays = |line: &&Line| {
        let skill = catalog.position(&line.name).filter(|skill| candidates.binary_search(skill).is_ok());
        skill.is_some_and(|skill| room.take_line(skill, line.is_whole))
    };
    lines.iter().filter(stays).cloned().collect()
}

#[cfg(test)]
mod tests {
    use skillbox_sdk::types::{Invocation, Skill};

    use super::*;

    /// The lines that skills with descriptions of these lengths get. A line is 8 characters longer than its
    /// description.
    fn packed(lengths: &[usize], total: u32) -> Vec<(String, bool)> {
        let skill = |(name, &length): (char, &usize)| Skill {
            name: name.into(),
            description: "x".repeat(length),
            when_to_use: None,
            invocation: Invocation::ON,
            source: String::new(),
            provider: String::new(),
            directory: None,
            path: None,
            folder: None,
        };
        skillbox_sdk::catalog::observe(('a'..).zip(lengths).map(skill).collect());
        let queue: Vec<_> = (0..lengths.len()).map(|skill| (skill, Cause::General)).collect();
        let lines = pack(&skillbox_sdk::catalog::observed(), &queue, Budget { total: Some(total), added: None });
        lines.into_iter().map(|line| (line.name, line.is_whole)).collect()
    }

    #[test]
    fn the_less_wanted_are_shortened_before_any_is_left_out() {
        let lines = |wholes: &[bool]| ('a'..).map(String::from).zip(wholes.iter().copied()).collect::<Vec<_>>();
        assert_eq!(packed(&[400, 400, 400], 408 + 2 * 161), lines(&[true, false, false]));
        assert_eq!(packed(&[400, 400, 400], 3 * 161), lines(&[false, false, false]));
        assert_eq!(packed(&[400, 400, 400], 3 * 161 - 1), lines(&[false, false]));
    }

    #[test]
    fn a_long_line_does_not_waste_the_room_after_it() {
        assert_eq!(packed(&[10, 400, 10], 100), [("a".into(), true), ("c".into(), true)]);
    }
}
