//! Tells the user where a change did not do what they may expect.

use skillbox_api::preferences::{Choice, Choose, Chosen, Pin, Prefer, SkillRow};
use skillbox_sdk::folder::Folder;
use skillbox_sdk::names::{self, count, shell_word};
use skillbox_sdk::types::Skill;

use crate::choices::entries::Preference;
use crate::choices::precedence::may_favour;
use crate::table::Table;

/// Once a change has this many notes, no more are added for single names. Notes on folders are always added.
const NOTE_LIMIT: usize = 10;

/// Counts the skills in the folders of `chosen`, and adds what `of_name` and `of_folder` have to say.
fn with_notes(
    mut chosen: Chosen,
    table: &Table,
    of_name: impl Fn(&str) -> Option<String>,
    of_folder: impl Fn(&Folder, &[&Skill]) -> Vec<String>,
) -> Chosen {
    for subject in &chosen.names {
        let Some(folder) = Folder::parse(subject) else {
            chosen.notes.extend((chosen.notes.len() < NOTE_LIMIT).then(|| of_name(subject)).flatten());
            continue;
        };
        let files: Vec<&Skill> = table.places().files_in(&folder, table.catalog).collect();
        chosen.in_folders += files.len() as u32;
        chosen.notes.extend(of_folder(&folder, &files));
    }
    chosen
}

fn has_its_name(file: &Skill, table: &Table) -> bool {
    table.catalog.position(&file.name).is_some_and(|winner| std::ptr::eq(&table.catalog.skills[winner], file))
}

/// A note that names the first few of `files` and says `text` about them. None if there are no files.
fn about_some<'a>(files: impl Iterator<Item = &'a &'a Skill>, folder: &Folder, text: &str) -> Option<String> {
    const SPELT_OUT: usize = 3;
    let names: Vec<&str> = files.map(|skill| skill.name.as_str()).collect();
    let more = if names.len() > SPELT_OUT { ", …" } else { "" };
    let some = names[..names.len().min(SPELT_OUT)].join(", ");
    (!names.is_empty()).then(|| format!("for {} in `{folder}` ({some}{more}), {text}", count(names.len(), "skill")))
}

fn if_empty(folder: &Folder, files: &[&Skill], what: &str, table: &Table) -> Option<String> {
    files.is_empty().then(|| format!("{}; the {what} holds if some appear", table.no_such_folder(folder)))
}

/// A note if some of `files` belong to the project, where a general choice that favours their folder does not reach
/// them.
fn if_in_project(folder: &Folder, files: &[&Skill], project: Option<bool>, table: &Table) -> Option<String> {
    let unreached = files.iter().filter(|skill| !may_favour(skill, project == Some(true), table.places()));
    about_some(unreached, folder, "this takes `--project`, since they are the project's own")
}

pub fn of_choice(chosen: Chosen, change: &Choose, table: &Table) -> Chosen {
    let of_name = |name: &str| {
        let Some(position) = table.catalog.position(name) else {
            return table.absent(name).map(|_| no_such_skill(name, "choice", table));
        };
        let row = table.row(position);
        let folder = table.in_force.get(name).and_then(|own| own.folder).map(|own| shell_word(&own.to_string()));
        if change.choice.is_some_and(|choice| choice != row.choice) {
            let subject = folder.as_deref().unwrap_or(name);
            return Some(format!(
                "this project has its own choice for `{subject}`; `skillbox reset {subject} --project` withdraws it"
            ));
        }
        if change.choice.is_none() && change.project == Some(true) && row.for_project && folder.is_none() {
            return Some(format!("`{name}` still has the choice of a project around this one; reset it there"));
        }
        still_hidden(&row)
            .filter(|_| change.choice == Some(Choice::On) || (change.choice.is_none() && folder.is_some()))
    };
    let of_folder = |folder: &Folder, files: &[&Skill]| {
        let Some(choice) = change.choice else { return Vec::new() };
        let choice_of = |skill: &Skill| table.in_force.get(skill.name.as_str()).map_or(Choice::On, |own| own.choice);
        let is_reached =
            |skill: &Skill| choice != Choice::On || may_favour(skill, change.project == Some(true), table.places());
        let (winners, losers): (Vec<&Skill>, Vec<&Skill>) = files.iter().partition(|skill| has_its_name(skill, table));
        let overruled = winners.iter().filter(|skill| is_reached(skill) && choice_of(skill) != choice);
        let notes = [
            if_empty(folder, files, "choice", table),
            if_in_project(folder, files, change.project, table).filter(|_| choice == Choice::On),
            about_some(overruled, folder, "a choice by name, for a deeper folder or for the project comes first"),
            about_some(losers.iter(), folder, "the name goes to a copy elsewhere"),
        ];
        notes.into_iter().flatten().collect()
    };
    with_notes(chosen, table, of_name, of_folder)
}

pub fn of_pin(chosen: Chosen, change: &Pin, table: &Table) -> Chosen {
    let of_name = |name: &str| match (table.pins.get(name)?, table.catalog.position(name)) {
        (pin, _) if !change.pinned => {
            let with = pin.folder.map(|folder| format!(" with `{folder}`")).unwrap_or_default();
            let place = if pin.for_project { "for this project" } else { "in general" };
            Some(format!("`{name}` is still pinned {place}{with}"))
        }
        (_, None) => Some(no_such_skill(name, "pin", table)),
        (_, Some(position)) => still_hidden(&table.row(position)),
    };
    let of_folder = |folder: &Folder, files: &[&Skill]| {
        let notes = [if_empty(folder, files, "pin", table), if_in_project(folder, files, change.project, table)];
        notes.into_iter().flatten().filter(|_| change.pinned).collect()
    };
    with_notes(chosen, table, of_name, of_folder)
}

pub fn of_preference(mut chosen: Chosen, change: &Prefer, table: &Table) -> Chosen {
    let preferences: Vec<Preference> =
        chosen.names.iter().filter_map(|text| Preference::in_entry(&text.as_str().into())).collect();
    let Some(Preference { folder, .. }) = preferences.first().filter(|_| change.withdraw != Some(true)) else {
        return chosen;
    };
    let is_meant =
        |skill: &&Skill| preferences.iter().any(|own| own.name.as_ref().is_none_or(|name| *name == skill.name));
    let files: Vec<&Skill> = table.places().files_in(folder, table.catalog).filter(is_meant).collect();
    let path = folder.path(&table.context.user_home);
    let wins_there = |name: &str| {
        table.catalog.position(name).is_some_and(|winner| table.places().lies_in(table.catalog, winner, &path))
    };
    let is_reached = |skill: &Skill| may_favour(skill, change.project == Some(true), table.places());
    let losing = files.iter().filter(|skill| is_reached(skill) && !wins_there(&skill.name));
    let text = "another copy still wins: this one is off or masked, or another is preferred for that name";
    chosen.notes.extend(
        [if_in_project(folder, &files, change.project, table), about_some(losing, folder, text)].into_iter().flatten(),
    );
    Chosen { in_folders: files.len() as u32, ..chosen }
}

pub fn of_rename(chosen: Chosen, table: &Table) -> Chosen {
    with_notes(chosen, table, |name| still_hidden(&table.row(table.catalog.position(name)?)), |_, _| Vec::new())
}

fn no_such_skill(name: &str, what: &str, table: &Table) -> String {
    let folder = Folder::InAnyRoot(name.to_owned());
    let is_folder = table.places().files_in(&folder, table.catalog).next().is_some();
    let near = if is_folder { vec![folder.to_string()] } else { names::near(name, table.catalog.names()) };
    let guess = near.first().map(|near| format!(" Did you mean `{near}`?")).unwrap_or_default();
    format!("no skill here is called `{name}`; the {what} holds if one appears.{guess}")
}

fn still_hidden(row: &SkillRow) -> Option<String> {
    let step = row.steps.iter().find(|step| !row.invocation.model_invocable && step.code == row.state)?;
    Some(format!("the model still does not see `{}`: {}", row.name, step.text))
}
