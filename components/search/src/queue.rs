//! The order in which skills get a place in a catalog that cannot hold all.

use rustc_hash::FxHashMap;
use skillbox_api::search::Cause;
use skillbox_sdk::catalog::Catalog;
use skillbox_sdk::types::{Context, Ruling, Skill};

use crate::record::Interests;

/// The share of the room that matches get before the project's skills, groups and favourites have their turn.
const SHARE_OF_BEST_MATCHES: f32 = 0.6;
/// About what a shortened line takes.
const USUAL_LINE: f32 = 180.0;

/// What most people ask of an agent sooner or later, as the first letters of a word in a skill's name. Model-written.
const EVERYDAY_WORK: [&str; 32] = [
    "debug", "test", "revie", "plan", "git", "refac", "pdf", "docx", "xlsx", "pptx", "searc", "brows", "writi",
    "docum", "secur", "api", "datab", "front", "backe", "deplo", "archi", "perfo", "brain", "data", "desig", "docke",
    "pytho", "types", "resea", "summa", "email", "trans",
];
const LETTERS_COMPARED: usize = 5;

/// `candidates` with the cause for each, the most wanted first. `room` is the budget in characters.
pub fn queue(
    catalog: &Catalog,
    candidates: &[usize],
    trail: &[Ruling],
    interests: &Interests,
    room: u32,
    context: &Context,
) -> Vec<(usize, Cause)> {
    let mut is_waiting = vec![false; catalog.skills.len()];
    candidates.iter().for_each(|&skill| is_waiting[skill] = true);
    let among_candidates = |names: &[String]| -> Vec<usize> {
        names.iter().filter_map(|name| catalog.position(name)).filter(|&skill| is_waiting[skill]).collect()
    };
    let (matches, favourites) = (among_candidates(&interests.matches), among_candidates(&interests.favourites));
    let best = &matches[..matches.len().min((room as f32 * SHARE_OF_BEST_MATCHES / USUAL_LINE).ceil() as usize)];
    let general = general_order(catalog, candidates);
    // Within a tier that is too large, what matches comes first, then what the user loads.
    let those = |belongs: &dyn Fn(usize) -> bool| -> Vec<usize> {
        matches.iter().chain(&favourites).chain(&general).copied().filter(|&skill| belongs(skill)).collect()
    };
    let (is_pinned, is_member) = (preferred(catalog, trail, true), preferred(catalog, trail, false));
    let tiers = [
        (Cause::Pinned, &those(&|skill| is_pinned[skill])[..]),
        (Cause::Matched, best),
        (Cause::Project, &those(&|skill| catalog.skills[skill].is_projects(context))),
        (Cause::Member, &those(&|skill| is_member[skill])),
        (Cause::Used, &favourites),
        (Cause::Matched, &matches),
        (Cause::General, &general),
    ];
    let all = tiers.iter().flat_map(|&(cause, skills)| skills.iter().map(move |&skill| (skill, cause)));
    all.filter(|&(skill, _)| std::mem::take(&mut is_waiting[skill])).collect()
}

/// For each skill, whether an earlier policy prefers it: with a pin, or otherwise.
fn preferred(catalog: &Catalog, trail: &[Ruling], with_pin: bool) -> Vec<bool> {
    let mut is_preferred = vec![false; catalog.skills.len()];
    let verdicts = trail.iter().flat_map(|ruling| &ruling.verdicts);
    for verdict in verdicts.filter(|verdict| verdict.preferred && (verdict.reason.code == "pinned") == with_pin) {
        verdict.positions().for_each(|position| is_preferred[position] = true);
    }
    is_preferred
}

fn depth(skill: &Skill) -> usize {
    skill.folder.as_deref().map_or(0, |folder| folder.matches('/').count())
}

/// The order of skills when nothing else ranks them. The skills at the top of a root come first, because the user put
/// them there one by one. Then come the others, one skill for each kind of everyday work in turn, the names with the
/// fewest words first.
fn general_order(catalog: &Catalog, candidates: &[usize]) -> Vec<usize> {
    let kinds: FxHashMap<&str, usize> = EVERYDAY_WORK.into_iter().zip(0..).collect();
    let kind_of = |word: &str| kinds.get(word.get(..LETTERS_COMPARED).unwrap_or(word)).copied();
    let mut everyday: Vec<(usize, usize, usize)> = Vec::new();
    for &skill in candidates {
        let words = || catalog.skills[skill].name.split('-');
        everyday.extend(words().find_map(kind_of).map(|kind| (kind, words().count(), skill)));
    }
    everyday.sort_unstable();
    let mut turns = vec![(usize::MAX, 0); catalog.skills.len()];
    for of_one_kind in everyday.chunk_by(|one, other| one.0 == other.0) {
        of_one_kind.iter().zip(0..).for_each(|(&(kind, _, skill), turn)| turns[skill] = (turn, kind));
    }
    let mut order = candidates.to_vec();
    order.sort_by_cached_key(|&skill| {
        let depth = depth(&catalog.skills[skill]);
        (depth > 0, turns[skill], depth)
    });
    order
}

#[cfg(test)]
mod tests {
    use skillbox_sdk::samples::{catalog, context, skill};

    use super::*;

    #[test]
    fn in_the_home_folder_the_users_own_skills_are_not_the_projects() {
        let found_by_dsh = Skill { source: "project-dsh".into(), ..skill("set/one") };
        let order = queue(&catalog(vec![found_by_dsh]), &[0], &[], &Interests::default(), 100, &context(Some("/me")));
        assert_eq!(order, [(0, Cause::General)]);
    }
}
