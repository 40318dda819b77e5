//! Turns a catalog's lines into verdicts, and reads those back for the user.

use std::collections::BTreeSet;

use skillbox_api::search::{self as api, Cause, Kept};
use skillbox_format::catalog::{OVER_BUDGET, SHORTENED, as_listed, shortened};
use skillbox_sdk::budget::Budget;
use skillbox_sdk::catalog::{Catalog, cost_to_api, for_model};
use skillbox_sdk::types::{Invocation, Reason, Skill, Verdict, View};

use crate::NAME;
use crate::choice::Situation;
use crate::packing::KEPT_WHEN_SHORT;
use crate::record::Line;

/// The budget to suggest for a large catalog, in characters: about 2,000 tokens.
const SUGGESTED: u32 = 8000;
/// A catalog of more characters than this is worth a limit on all of it.
const LARGE: u32 = 20_000;

const KEPT: &str = "kept";
/// Each cause, with the subject of its verdict and the explanation for the user.
const CAUSES: [(Cause, &str, &str); 6] = [
    (Cause::Pinned, "pinned", "it is pinned"),
    (Cause::Matched, "matched", "it matches the message for which the catalog was chosen"),
    (Cause::Project, "project", "it is the project's own"),
    (Cause::Member, "member", "its group is on"),
    (Cause::Used, "used", "you load it often"),
    (Cause::General, "general", "there was room left"),
];

pub fn verdicts(situation: &Situation, lines: &[Line]) -> Vec<Verdict> {
    let Situation { catalog, flags, .. } = situation;
    let mut verdicts = Vec::new();
    let mut keep = |belongs: &dyn Fn(&Line) -> bool, reason: Reason| {
        let skills = lines.iter().filter(|line| belongs(line)).filter_map(|line| catalog.position(&line.name));
        verdicts.extend(Verdict::limiting(skills, flags, Invocation::ON, &reason));
    };
    for (cause, subject, why) in CAUSES {
        keep(
            &|line| line.cause == cause,
            Reason::new(KEPT, subject, format!("it has a place in the budget: {why}"), None),
        );
    }
    let text =
        format!("the model gets the first {KEPT_WHEN_SHORT} characters of its description, to leave room for others");
    keep(&|line| !line.is_whole, Reason::new(SHORTENED, &KEPT_WHEN_SHORT.to_string(), text, None));

    let limit = situation.limit();
    let text = format!(
        "the budget of {limit} characters is used up; the model is told of it when a message needs it, and can load it"
    );
    let remedy = "skillbox pin {name}, or raise `skill-search.catalogBudget`".to_owned();
    let reason = Reason::new(OVER_BUDGET, &limit.to_string(), text, Some(remedy));
    verdicts.extend(Verdict::limiting(situation.left_out(lines), flags, Invocation::MANUAL, &reason));
    verdicts
}

fn own_verdicts<'a>(view: &'a View, code: &'a str) -> impl Iterator<Item = &'a Verdict> {
    let own = view.trail.iter().filter(|ruling| ruling.policy == NAME).flat_map(|ruling| &ruling.verdicts);
    own.filter(move |verdict| verdict.reason.code == code)
}

fn count(view: &View, code: &str) -> u32 {
    own_verdicts(view, code).map(|verdict| verdict.skills.len() as u32).sum()
}

/// Hosts load a skill that is over budget only if no policy judges after this one, since that one may want it hidden.
/// Otherwise the model must not be told of such skills.
pub fn may_load_left_out(view: &View) -> bool {
    view.trail.last().is_some_and(|ruling| ruling.policy == NAME)
}

/// How many skills the budget moved out of the catalog.
pub fn moved(view: &View) -> u32 {
    count(view, OVER_BUDGET)
}

/// The skills that have a place in the budget, the most wanted first.
fn kept_by_cause(view: &View) -> impl Iterator<Item = (Cause, Vec<usize>)> {
    CAUSES.into_iter().map(|(cause, subject, _)| {
        let verdicts = own_verdicts(view, KEPT).filter(|own| own.reason.subject == subject);
        (cause, verdicts.flat_map(Verdict::positions).collect())
    })
}

/// What the model gets in `view`.
pub fn lines(catalog: &Catalog, view: &View) -> api::CatalogLines {
    let short: BTreeSet<usize> = own_verdicts(view, SHORTENED).flat_map(Verdict::positions).collect();
    let flags = catalog.flags_after(&view.trail);
    let mut to_list: BTreeSet<usize> = for_model(&flags).filter(|_| !view.gated).collect();
    let kept =
        kept_by_cause(view).flat_map(|(cause, skills)| skills.into_iter().map(move |skill| (skill, Some(cause))));
    let in_order = kept.chain(for_model(&flags).map(|skill| (skill, None))).filter(|(skill, _)| to_list.remove(skill));
    let lines = in_order.map(|(position, cause)| {
        let Skill { name, description, .. } = &catalog.skills[position];
        let text = if short.contains(&position) { shortened(description, KEPT_WHEN_SHORT) } else { description.into() };
        api::CatalogLine { name: name.clone(), description: as_listed(&text), cause }
    });
    api::CatalogLines { lines: lines.collect(), moved: moved(view), gated: view.gated, cost: catalog.cost_in(view) }
}

pub fn report(budget: Budget, catalog: &Catalog, view: &View) -> api::Budget {
    let unlimited = catalog.cost_of(for_model(&catalog.flags_before(NAME, &view.trail)));
    let kept = |(cause, skills): (Cause, Vec<usize>)| {
        let names: Vec<String> = skills.into_iter().map(|skill| catalog.skills[skill].name.clone()).collect();
        (!names.is_empty() && !view.gated).then_some(Kept { cause, names })
    };
    api::Budget {
        catalog_budget: budget.total,
        added_budget: budget.added,
        moved: moved(view),
        shortened: count(view, SHORTENED),
        kept: kept_by_cause(view).filter_map(kept).collect(),
        unlimited: cost_to_api(unlimited),
        suggested: (budget.total.is_none() && !view.gated && unlimited.chars > LARGE).then_some(SUGGESTED),
    }
}
