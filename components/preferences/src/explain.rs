//! Tells why a skill is as it is, and what is wrong.

use std::collections::BTreeSet;

use skillbox_api as api;
use skillbox_api::preferences::{Checkup, Choice, Choose, Chosen, Story, Why};
use skillbox_format::catalog::{DESCRIPTION_LIMIT, is_cut};
use skillbox_format::name;
use skillbox_sdk::catalog::Catalog;
use skillbox_sdk::names;
use skillbox_sdk::types::{Problem, Severity, Skill, View};

use crate::table::Table;

/// A bulk change gets no more notes than this.
const NOTE_LIMIT: usize = 10;

pub fn why(question: &Why, table: &Table) -> Story {
    let Table { catalog, view, .. } = table;
    let name = name::from_typed(&question.name).unwrap_or_else(|| question.name.clone());
    let position = catalog.position(&name);
    let winner = position.map(|position| &catalog.skills[position]);
    // A file is also known by its folder, and what kept a folder from being searched may have hidden the skill.
    let is_in_its_folder = |path: &str| path.rsplit('/').take(2).any(|part| part.eq_ignore_ascii_case(&question.name));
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
    let concerns = |problem: &&Problem| {
        problem.skill.as_ref() == Some(&name)
            || declares_it(problem)
            || matches!(problem.code.as_str(), "state" | "setting" | "component")
            || (winner.is_none() && (may_hide(problem) || problem.path.as_deref().is_some_and(is_in_its_folder)))
    };
    let about_it = view.problems.iter().filter(concerns).filter(|problem| problem.code != "unknown-name").cloned();
    let not_loaded =
        view.problems.iter().filter(|problem| problem.path.is_some()).filter_map(|problem| problem.skill.as_deref());
    let others: BTreeSet<&str> =
        catalog.names().chain(not_loaded).filter(|other| winner.is_none() && *other != name).collect();
    Story {
        skill: position.map(|position| table.row(position)),
        path: winner.and_then(place_of),
        absent: table.absent(&name),
        problems: worst_first(about_it.chain(winner.and_then(cut_description))),
        near: names::near(&name, others),
        name,
    }
}

pub fn doctor(catalog: &Catalog, view: &View) -> Checkup {
    let problems = worst_first(view.problems.iter().cloned().chain(catalog.skills.iter().filter_map(cut_description)));
    Checkup { healthy: problems.iter().all(|problem| problem.severity != api::Severity::Error), problems }
}

/// Adds a note for each skill that did not end up as `change` would have the user believe.
pub fn surprises(mut chosen: Chosen, change: &Choose, table: &Table) -> Chosen {
    let note = |name: &String| {
        let Some(position) = table.catalog.position(name) else {
            let near = names::near(name, table.catalog.names());
            let guess = near.first().map(|near| format!(" Did you mean `{near}`?")).unwrap_or_default();
            return table
                .absent(name)
                .map(|_| format!("no skill here is called `{name}`; the choice holds if one appears.{guess}"));
        };
        let row = table.row(position);
        if change.choice.is_some_and(|choice| choice != row.choice) {
            return Some(format!(
                "this project has its own choice for `{name}`; `skillbox reset {name} --project` withdraws it"
            ));
        }
        let is_hidden = change.choice == Some(Choice::On) && !row.invocation.model_invocable;
        let step = row.steps.iter().find(|step| is_hidden && step.code == row.state)?;
        Some(format!("the model still does not see `{name}`: {}", step.text))
    };
    chosen.notes = chosen.names.iter().filter_map(note).take(NOTE_LIMIT).collect();
    chosen
}

fn place_of(skill: &Skill) -> Option<String> {
    skill.path.clone().or_else(|| skill.directory.clone())
}

fn cut_description(skill: &Skill) -> Option<Problem> {
    is_cut(&skill.description).then(|| {
        let message = format!("DSH cuts the description of `{}` to {DESCRIPTION_LIMIT} characters", skill.name);
        let problem = Problem::new(Severity::Note, "description-cut", message).about(&skill.name);
        Problem { path: place_of(skill), ..problem.with_mend("shorten it, or put what matters first") }
    })
}

fn worst_first(problems: impl Iterator<Item = Problem>) -> Vec<api::Problem> {
    problems.map(api::Problem::from).collect::<BTreeSet<_>>().into_iter().collect()
}
