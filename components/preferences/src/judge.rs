//! Turns choices into verdicts.

use std::collections::BTreeMap;

use skillbox_api::preferences::Choice;
use skillbox_sdk::catalog::Catalog;
use skillbox_sdk::types::{Context, Invocation, Problem, Reason, Severity, Verdict};

use crate::choices::InForce;

pub fn judge(
    in_force: BTreeMap<&str, InForce>,
    catalog: &Catalog,
    context: &Context,
    flags: &[Invocation],
) -> (Vec<Verdict>, Vec<Problem>) {
    let mut problems = Vec::new();
    let mut chosen = Vec::new();
    for (name, in_force) in in_force {
        match catalog.position(name) {
            Some(position) => chosen.push((position, in_force)),
            None => problems.push(unknown(name, in_force.for_project)),
        }
    }
    let mut verdicts = Vec::new();
    for (choice, limit) in
        [(Choice::Off, Invocation::OFF), (Choice::Manual, Invocation::MANUAL), (Choice::On, Invocation::ON)]
    {
        for for_project in [false, true] {
            let alike = chosen.iter().filter(|(_, own)| own.choice == choice && own.for_project == for_project);
            let reason = reason(choice, context.project.as_deref().filter(|_| for_project));
            verdicts.extend(Verdict::limiting(alike.map(|&(position, _)| position), flags, limit, &reason));
        }
    }
    (verdicts, problems)
}

fn reason(choice: Choice, project: Option<&str>) -> Reason {
    let (code, deed) = match choice {
        Choice::On => ("on", "you turned it on"),
        Choice::Manual => ("manual", "you made it manual"),
        Choice::Off => ("off", "you turned it off"),
    };
    let verb = if choice == Choice::On { "reset" } else { "enable" };
    match project {
        Some(project) => Reason::new(
            code,
            project,
            format!("{deed} for this project"),
            Some(format!("skillbox {verb} {{name}} --project")),
        ),
        None => Reason::new(code, "", deed, Some(format!("skillbox {verb} {{name}}"))),
    }
}

fn unknown(name: &str, for_project: bool) -> Problem {
    let flag = if for_project { " --project" } else { "" };
    Problem::new(
        Severity::Warning,
        "unknown-name",
        format!("there is a choice for `{name}`, but no skill here has that name"),
    )
    .about(name)
    .with_mend(format!("it holds if the skill appears; `skillbox reset {name}{flag}` withdraws it"))
}

/// A pin narrows nothing. It tells the budget to keep the skill first.
pub fn pinned(pins: &BTreeMap<&str, bool>, catalog: &Catalog, context: &Context, flags: &[Invocation]) -> Vec<Verdict> {
    let mut verdicts = Vec::new();
    for for_project in [false, true] {
        let (subject, text, flag) = match context.project.as_deref().filter(|_| for_project) {
            Some(project) => (project, "you pinned it for this project", " --project"),
            None => ("", "you pinned it", ""),
        };
        let reason = Reason::new("pinned", subject, text, Some(format!("skillbox unpin {{name}}{flag}")));
        let alike = pins.iter().filter(|(_, own)| **own == for_project).filter_map(|(name, _)| catalog.position(name));
        verdicts.extend(Verdict::limiting(alike, flags, Invocation::ON, &reason));
    }
    verdicts.into_iter().map(|verdict| Verdict { preferred: true, ..verdict }).collect()
}
