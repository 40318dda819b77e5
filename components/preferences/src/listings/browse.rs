//! The rows that pass the web page's filters, and the figures above them.

use std::collections::{BTreeMap, BTreeSet};

use skillbox_api::browse::{Browse, Only, Row, Rows, Summary};
use skillbox_api::preferences::Choice;
use skillbox_format::catalog::OVER_BUDGET;
use skillbox_sdk::catalog::for_model;
use skillbox_sdk::problem::worst_first;
use skillbox_sdk::types::Severity;

use crate::choices::precedence;
use crate::listings::collections::lost_copy;
use crate::records::file::Records;
use crate::records::news;
use crate::table::Table;

/// The codes of the problems that are not about a particular skill.
const FAULTS: [&str; 3] = ["setting", "state", "component"];

pub fn browse(question: &Browse, records: &Records, table: &Table) -> Rows {
    let Table { catalog, .. } = table;
    let Browse { folder, only, among, except, keep, limit } = question;
    let [except, keep] = [except, keep].map(|names| names.iter().flatten().collect::<BTreeSet<_>>());
    let marks = if *only == Some(Only::New) { news::marks(records, table) } else { BTreeMap::new() };
    let overriding = overriding_projects(table);
    let is_kind = |position: usize, only: Only| {
        let name = catalog.skills[position].name.as_str();
        match only {
            Only::On => table.choice(name).choice == Choice::On,
            Only::Manual => table.choice(name).choice == Choice::Manual,
            Only::Off => table.choice(name).choice == Choice::Off,
            Only::Pinned => table.pins.contains_key(name),
            Only::Masked => table.state(position) == "masked",
            Only::OverBudget => table.state(position) == OVER_BUDGET,
            Only::New => marks.contains_key(name),
            Only::Clashing => !catalog.losers_of(name).is_empty(),
            Only::Overridden => table.choice(name).for_project || overriding.contains_key(name),
        }
    };
    let passes = |&position: &usize| {
        let name = &catalog.skills[position].name;
        !except.contains(name)
            && catalog.new_name_of(position).is_none()
            && (only.is_none_or(|only| is_kind(position, only)) || keep.contains(name))
            && folder.as_ref().is_none_or(|path| table.places().lies_in(catalog, position, path))
    };
    let matching: Vec<usize> = match among {
        Some(names) => names.iter().filter_map(|name| catalog.position(name)).filter(passes).collect(),
        None => (0..catalog.skills.len()).filter(passes).collect(),
    };
    let row = |&position: &usize| {
        let name = catalog.skills[position].name.as_str();
        let is_in_project = table.context.project.is_some();
        Row {
            skill: table.row(position),
            has_own_choice: table
                .in_force
                .get(name)
                .is_some_and(|own| own.folder.is_none() && own.for_project == is_in_project),
            copies: catalog.losers_of(name).len() as u32,
            overridden_in: overriding.get(name).cloned().unwrap_or_default(),
        }
    };
    let whole_folder = folder.as_ref().filter(|_| only.is_none() && among.is_none() && except.is_empty());
    let lost = catalog
        .lost_files()
        .filter(|&(own, file)| whole_folder.is_some_and(|path| table.places().lies_in(own, file, path)));
    Rows {
        matching: matching.len() as u32,
        rows: matching.iter().take(limit.unwrap_or(u32::MAX) as usize).map(row).collect(),
        lost: lost.map(|(own, file)| lost_copy(&own.skills[file], table)).collect(),
        gated: table.view.gated,
    }
}

/// By a skill's name, the projects that have a choice for it. Empty within a project.
fn overriding_projects<'a>(table: &Table<'a>) -> BTreeMap<&'a str, Vec<String>> {
    let mut overriding: BTreeMap<&str, Vec<String>> = BTreeMap::new();
    for (path, lists) in table.choices.projects.iter().filter(|_| table.context.project.is_none()) {
        for name in precedence::states_in_project(lists, table.catalog, table.places()).into_keys() {
            overriding.entry(name).or_default().push(path.clone());
        }
    }
    overriding
}

pub fn summary(records: &Records, table: &Table) -> Summary {
    let Table { catalog, view, .. } = table;
    let errors = || view.problems.iter().filter(|problem| problem.severity == Severity::Error);
    Summary {
        skills: (0..catalog.skills.len()).filter(|&position| catalog.new_name_of(position).is_none()).count() as u32,
        listed: for_model(&catalog.flags_after(&view.trail)).filter(|_| !view.gated).count() as u32,
        cost: catalog.cost_in(view),
        gated: view.gated,
        absent: table.all_absent(),
        marks: news::marks(records, table),
        is_first_look: news::is_first_look(records, table),
        errors: errors().count() as u32,
        faults: worst_first(errors().filter(|problem| FAULTS.contains(&problem.code.as_str())).cloned()),
    }
}
