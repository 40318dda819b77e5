//! Tells why a skill is as it is, and what is wrong.

use std::collections::BTreeSet;

use skillbox_api as api;
use skillbox_api::preferences::{Checkup, Choice, Choose, Chosen, Pin, SkillRow, Story, Why};
use skillbox_format::catalog::{DESCRIPTION_LIMIT, is_cut};
use skillbox_format::name;
use skillbox_sdk::names;
use skillbox_sdk::paths::{absolute_path, file_name};
use skillbox_sdk::types::{Problem, Severity, Skill};

use crate::absence;
use crate::table::Table;

/// A bulk change gets no more notes than this.
const NOTE_LIMIT: usize = 10;

pub fn why(question: &Why, table: &Table) -> Story {
    let Table { catalog, view, .. } = table;
    let position = catalog.find(&question.name);
    let winner = position.map(|position| &catalog.skills[position]);
    let name = winner.map(|skill| skill.name.clone()).or_else(|| name::reference(&question.name));
    let name = name.unwrap_or_else(|| question.name.clone());
    // A file is also known by its folder, and what kept a folder from being searched may have hidden the skill.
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
    let concerns = |problem: &&Problem| {
        problem.skill.as_ref() == Some(&name)
            || declares_it(problem)
            || (problem.code == "put-aside"
                && (winner.is_none() || problem.path.as_deref().is_some_and(is_named_after_it)))
            || matches!(problem.code.as_str(), "state" | "setting" | "component")
            || (winner.is_none() && (may_hide(problem) || problem.path.as_deref().is_some_and(is_in_its_folder)))
    };
    let about_it = view.problems.iter().filter(concerns).filter(|problem| problem.code != "unknown-name").cloned();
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
        path: winner.and_then(place_of),
        absent: table.absent(&name),
        problems: worst_first(about_it.chain(causes).chain(winner.and_then(cut_description))),
        near: names::near(&name, others),
        name,
    }
}

pub fn doctor(table: &Table) -> Checkup {
    let cut = table.catalog.skills.iter().filter_map(cut_description);
    let gone = table.choices.project_paths().filter_map(|path| project_gone(path, table));
    let problems = worst_first(table.view.problems.iter().cloned().chain(cut).chain(gone));
    Checkup { healthy: problems.iter().all(|problem| problem.severity != api::Severity::Error), problems }
}

/// Adds a note for each skill that did not end up as `change` would have the user believe.
pub fn surprises(mut chosen: Chosen, change: &Choose, table: &Table) -> Chosen {
    let note = |name: &String| {
        let Some(position) = table.catalog.position(name) else {
            return table.absent(name).map(|_| no_such_skill(name, "choice", table));
        };
        let row = table.row(position);
        if change.choice.is_some_and(|choice| choice != row.choice) {
            return Some(format!(
                "this project has its own choice for `{name}`; `skillbox reset {name} --project` withdraws it"
            ));
        }
        if change.choice.is_none() && change.project == Some(true) && row.for_project {
            return Some(format!("`{name}` still has the choice of a project around this one; reset it there"));
        }
        still_hidden(&row).filter(|_| change.choice == Some(Choice::On))
    };
    chosen.notes = chosen.names.iter().filter_map(note).take(NOTE_LIMIT).collect();
    chosen
}

/// Adds a note for each pin that does not do what the user may expect.
pub fn surprises_of_pin(mut chosen: Chosen, change: &Pin, table: &Table) -> Chosen {
    let note = |name: &String| match (table.pins.get(name.as_str()), table.catalog.position(name)) {
        (None, _) => None,
        (Some(true), _) if !change.pinned => Some(format!("`{name}` is still pinned for this project")),
        (Some(false), _) if !change.pinned => Some(format!("`{name}` is still pinned in general")),
        (_, None) => Some(no_such_skill(name, "pin", table)),
        (_, Some(position)) => still_hidden(&table.row(position)),
    };
    chosen.notes = chosen.names.iter().filter_map(note).take(NOTE_LIMIT).collect();
    chosen
}

fn no_such_skill(name: &str, what: &str, table: &Table) -> String {
    let near = names::near(name, table.catalog.names());
    let guess = near.first().map(|near| format!(" Did you mean `{near}`?")).unwrap_or_default();
    format!("no skill here is called `{name}`; the {what} holds if one appears.{guess}")
}

fn still_hidden(row: &SkillRow) -> Option<String> {
    let step = row.steps.iter().find(|step| !row.invocation.model_invocable && step.code == row.state)?;
    Some(format!("the model still does not see `{}`: {}", row.name, step.text))
}

fn project_gone(written: &str, table: &Table) -> Option<Problem> {
    let path = absolute_path(written, &table.context.user_home).filter(|path| table.disk.real_path(path).is_none())?;
    let message = format!("there are choices for the project `{written}`, but that folder is gone");
    let mend = "if it has moved, change its path under `skill-preferences.projects`; otherwise delete its entry there";
    Some(Problem::new(Severity::Warning, "project-gone", message).at(path).with_mend(mend))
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
