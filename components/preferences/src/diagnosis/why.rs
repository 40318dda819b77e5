//! Answers `why`: a skill's state and the reasons for it.

use std::collections::BTreeSet;

use skillbox_api::preferences::{Story, Why};
use skillbox_format::name;
use skillbox_sdk::names;
use skillbox_sdk::paths::file_name;
use skillbox_sdk::problem::worst_first;
use skillbox_sdk::types::{Problem, Severity};

use crate::diagnosis::absence;
use crate::diagnosis::doctor::known_problems;
use crate::listings::collections::lost_copy;
use crate::table::Table;

pub fn why(question: &Why, table: &Table) -> Story {
    let Table { catalog, view, .. } = table;
    let position = catalog.find(&question.name);
    let winner = position.map(|position| &catalog.skills[position]);
    let name = winner.map(|skill| skill.name.clone()).or_else(|| name::reference(&question.name));
    let name = name.unwrap_or_else(|| question.name.clone());
    // The user may have typed the name of the skill's folder. And a problem that kept a folder from being searched may
    // have hidden the skill.
    let is_in_its_folder = |path: &str| path.rsplit('/').take(2).any(|part| part.eq_ignore_ascii_case(&question.name));
    let is_named_after_it = |path: &str| file_name(path).to_lowercase().contains(&name);
    let may_hide =
        |problem: &Problem| problem.skill.is_none() && problem.path.is_some() && problem.severity != Severity::Note;
    let declares_it = |problem: &Problem| {
        let declared = problem
            .excerpt
            .as_deref()
            .and_then(|line| line.split_once(':'))
            .and_then(|(_, value)| name::to_kebab(value));
        problem.code == "renamed" && declared.is_some() && declared == name::to_kebab(&question.name)
    };
    let concerns = |problem: &Problem| {
        problem.skill.as_ref() == Some(&name)
            || declares_it(problem)
            || (problem.code == "put-aside"
                && (winner.is_none() || problem.path.as_deref().is_some_and(is_named_after_it)))
            || matches!(problem.code.as_str(), "state" | "setting" | "component")
            || (winner.is_none() && problem.code == "other-agents")
            || (winner.is_none() && (may_hide(problem) || problem.path.as_deref().is_some_and(is_in_its_folder)))
    };
    let about_it = known_problems(table).into_iter().filter(concerns).filter(|problem| problem.code != "unknown-name");
    let mut causes = Vec::new();
    if winner.is_none() {
        causes.extend(absence::named_otherwise(&question.name, catalog));
        causes.extend(absence::in_a_package(&name, table.context, table.disk));
    }
    let not_loaded =
        view.problems.iter().filter(|problem| problem.path.is_some()).filter_map(|problem| problem.skill.as_deref());
    let others: BTreeSet<&str> =
        catalog.names().chain(not_loaded).filter(|other| winner.is_none() && *other != name).collect();
    Story {
        skill: position.map(|position| table.row(position)),
        path: winner.and_then(|skill| skill.path.clone().or_else(|| skill.directory.clone())),
        copies: catalog.losers_of(&name).iter().map(|loser| lost_copy(loser, table)).collect(),
        absent: table.absent(&name),
        problems: worst_first(about_it.chain(causes).chain(winner.and_then(Problem::of_cut_description))),
        near: names::near(&name, others),
        name,
    }
}
