//! Decides which skills stay in a catalog of limited size.

use skillbox_api::search::Budget;
use skillbox_sdk::catalog::{Catalog, cost_to_api, for_model};
use skillbox_sdk::types::{Invocation, Reason, Ruling, Verdict, View};

use crate::NAME;

/// About 2,000 tokens.
const SUGGESTED: u32 = 8000;
/// A catalog of more characters than this is worth a budget.
const LARGE: u32 = 20_000;

pub fn judge(budget: u32, catalog: &Catalog, trail: &[Ruling]) -> Vec<Verdict> {
    let flags = catalog.flags_after(trail);
    let mut is_preferred = vec![false; flags.len()];
    for verdict in trail.iter().flat_map(|ruling| &ruling.verdicts).filter(|verdict| verdict.preferred) {
        verdict.positions().for_each(|position| is_preferred[position] = true);
    }
    let mut queue: Vec<usize> = for_model(&flags).collect();
    // A skill near the top of a root was more likely put there on purpose than one deep in a cloned collection.
    queue.sort_by_cached_key(|&position| {
        let skill = &catalog.skills[position];
        let depth = skill.folder.as_deref().map_or(0, |folder| folder.matches('/').count());
        (!is_preferred[position], !skill.source.starts_with("project"), depth)
    });
    let mut spent = 0;
    let left_out = queue.into_iter().skip_while(|&position| {
        spent += catalog.costs()[position].chars;
        spent <= budget
    });
    let text =
        format!("the catalog's budget of {budget} characters is used up; the model finds it with `skill_search`");
    let remedy = "raise `skill-search.catalogBudget`, or put the skill in a group that is on".to_owned();
    let reason = Reason::new("over-budget", &budget.to_string(), text, Some(remedy));
    let limit = skillbox_sdk::budget::Budget { total: Some(budget) };
    limit.to_verdicts().chain(Verdict::limiting(left_out, &flags, Invocation::MANUAL, &reason)).collect()
}

/// How many skills the budget moved out of the catalog.
pub fn moved(view: &View) -> usize {
    let own = view.trail.iter().filter(|ruling| ruling.policy == NAME);
    own.flat_map(|ruling| &ruling.verdicts).map(|verdict| verdict.skills.len()).sum()
}

pub fn report(budget: Option<u32>, catalog: &Catalog, view: &View) -> Budget {
    let unlimited = catalog.cost_of(for_model(&catalog.flags_before(NAME, &view.trail)));
    Budget {
        catalog_budget: budget,
        moved: moved(view) as u32,
        unlimited: cost_to_api(unlimited),
        suggested: (budget.is_none() && !view.gated && unlimited.chars > LARGE).then_some(SUGGESTED),
    }
}
