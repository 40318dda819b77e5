//! Turns choices into verdicts.

use std::collections::BTreeMap;

use skillbox_api::preferences::Choice;
use skillbox_sdk::catalog::Catalog;
use skillbox_sdk::names::shell_word;
use skillbox_sdk::types::{Context, Invocation, Problem, Reason, Ruling, Severity, Verdict};

use crate::choices::places::Places;
use crate::choices::precedence::{self, ByName, InForce};
use crate::choices::section::Choices;

pub fn judge(choices: &Choices, catalog: &Catalog, places: Places, trail: &[Ruling]) -> (Vec<Verdict>, Vec<Problem>) {
    let mut flags = catalog.flags_after(trail);
    let mut verdicts = Vec::new();
    let mut rule = |skills: Vec<usize>, limit: Invocation, reason: Reason, preferred: bool| {
        for verdict in Verdict::limiting(skills, &flags, limit, &reason) {
            verdict.apply_to(&mut flags);
            verdicts.push(Verdict { preferred, ..verdict });
        }
    };
    // DSH's own provider still lists a renamed file under its old name.
    for position in 0..catalog.skills.len() {
        if let Some(new_name) = catalog.new_name_of(position) {
            rule(vec![position], Invocation::OFF, renamed(new_name), false);
        }
    }
    let states = precedence::states(choices, catalog, places);
    for (own, skills) in alike(&states, catalog).into_iter().rev() {
        let (limit, code, deed, undoing) = match own.choice {
            Choice::On => (Invocation::ON, "on", "turned {} on", "reset"),
            Choice::Manual => (Invocation::MANUAL, "manual", "made {} manual", "enable"),
            Choice::Off => (Invocation::OFF, "off", "turned {} off", "enable"),
        };
        let undoing = if own.folder.is_some() { "reset" } else { undoing };
        rule(skills, limit, reason(own, code, deed, undoing, places.context), false);
    }
    // A pin narrows nothing. It tells the budget to keep the skill first.
    for (own, skills) in alike(&precedence::pins(choices, catalog, places), catalog) {
        rule(skills, Invocation::ON, reason(own, "pinned", "pinned {}", "unpin", places.context), true);
    }
    let absent = states.iter().filter(|(name, _)| catalog.position(name).is_none());
    (verdicts, absent.map(|(name, own)| unknown(name, own.for_project)).collect())
}

/// The positions of the skills that each choice counts for.
fn alike<'a>(by_name: &ByName<'a>, catalog: &Catalog) -> BTreeMap<InForce<'a>, Vec<usize>> {
    let mut alike: BTreeMap<InForce, Vec<usize>> = BTreeMap::new();
    by_name.iter().for_each(|(name, own)| alike.entry(*own).or_default().extend(catalog.position(name)));
    alike
}

/// In `deed`, `{}` stands for the skill or folder that the choice was made for. `undoing` is the command that takes the
/// choice back.
fn reason(own: InForce, code: &str, deed: &str, undoing: &str, context: &Context) -> Reason {
    let project = context.project.as_deref().filter(|_| own.for_project);
    let (place, flag) = if project.is_some() { (" for this project", " --project") } else { ("", "") };
    let folder = own.folder.map(ToString::to_string);
    let text = format!("you {}{place}", deed.replace("{}", folder.as_deref().unwrap_or("it")));
    let target = folder.as_deref().map_or("{name}".to_owned(), shell_word);
    let remedy = format!("skillbox {undoing} {target}{flag}");
    Reason::new(code, folder.as_deref().or(project).unwrap_or_default(), text, Some(remedy))
}

fn renamed(new_name: &str) -> Reason {
    let remedy = format!("use `{new_name}`, or give the file its old name with `skillbox rename`");
    Reason::new("renamed", new_name, format!("you renamed its file to `{new_name}`"), Some(remedy))
}

fn unknown(name: &str, for_project: bool) -> Problem {
    let flag = if for_project { " --project" } else { "" };
    Problem::new(
        Severity::Warning,
        "unknown-name",
        format!("there is a choice for `{name}`, but no skill here has that name"),
    )
    .about(name)
    .with_fix(format!("it holds if the skill appears; `skillbox reset {name}{flag}` withdraws it"))
}
