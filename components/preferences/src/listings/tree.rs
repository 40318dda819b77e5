//! The roots and their folders as a tree, with what each holds, costs and is set to.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use skillbox_api::browse::{Branch, Branches, Tree};
use skillbox_api::preferences::Choice;
use skillbox_format::catalog::OVER_BUDGET;
use skillbox_sdk::catalog::cost_to_api;
use skillbox_sdk::folder::Folder;
use skillbox_sdk::paths::{join, parent, upwards};

use crate::choices::precedence;
use crate::table::Table;

#[derive(Default)]
struct Contents {
    files: u32,
    clashes: u32,
    /// The positions of the skills that the model may load.
    for_model: Vec<usize>,
    /// Some skill lies deeper than the folder itself.
    has_skills_below: bool,
}

/// Keyed by root, then by the folder in it. The empty folder name stands for the root itself.
type ByFolder<'a> = BTreeMap<&'a str, FxHashMap<&'a str, Contents>>;

fn contents<'a>(table: &Table<'a>) -> ByFolder<'a> {
    let mut roots = ByFolder::new();
    for (catalog, file) in table.catalog.files() {
        let skill = &catalog.skills[file];
        let Some(root) = skill.root() else { continue };
        let is_for_model =
            std::ptr::eq(catalog, table.catalog) && matches!(table.state(file), "on" | "model-only" | OVER_BUDGET);
        let does_clash = !table.catalog.losers_of(&skill.name).is_empty();
        let own = skill.folder_in_root().unwrap_or_default();
        let folders = roots.entry(root).or_default();
        for folder in upwards(own).filter(|folder| !folder.is_empty()).chain([""]) {
            let inside = folders.entry(folder).or_default();
            inside.files += 1;
            inside.clashes += u32::from(does_clash);
            inside.for_model.extend(is_for_model.then_some(file));
            inside.has_skills_below |= folder != own || folder.is_empty();
        }
    }
    roots
}

pub fn tree(Tree { open }: &Tree, table: &Table) -> Branches {
    let roots = contents(table);
    let mut branches = Vec::new();
    for (root, folders) in &roots {
        // Skip a folder such as `collection/skills`, which holds all of its parent's skills: it would only cost the
        // user a click.
        let adds_nothing =
            |folder: &str| parent(folder).is_some_and(|above| folders[above].files == folders[folder].files);
        let mut shown: Vec<&str> =
            folders.keys().copied().filter(|own| folders[own].has_skills_below && !adds_nothing(own)).collect();
        shown.sort_by_cached_key(|&folder| folder.split('/').collect::<Vec<_>>());
        for (at, &folder) in shown.iter().enumerate() {
            let above: Vec<&str> = upwards(folder).skip(1).filter(|own| !adds_nothing(own)).collect();
            if above.iter().all(|own| open.contains(&join(root, own))) {
                let is_unique = roots.values().filter(|other| other.contains_key(folder)).count() == 1;
                let is_inside = |next: &&str| upwards(next).any(|own| own == folder);
                branches.push(Branch {
                    depth: above.len() as u32 + u32::from(!folder.is_empty()),
                    has_branches: !folder.is_empty() && shown.get(at + 1).is_some_and(is_inside),
                    ..branch(root, folder, is_unique, &folders[folder], table)
                });
            }
        }
    }
    Branches { branches }
}

/// `is_unique` says that no other root has such a folder.
fn branch(root: &str, folder: &str, is_unique: bool, inside: &Contents, table: &Table) -> Branch {
    let Table { choices, catalog, context, disk, .. } = table;
    let path = join(root, folder);
    let (absolute, relative) = (Folder::at(&path, &context.user_home), Folder::InAnyRoot(folder.to_owned()));
    let levels = choices.levels(context, *disk);
    let is_stored = |own: &Folder| levels.iter().flat_map(|(lists, _)| lists.folders()).any(|other| other == own);
    let label =
        if folder.is_empty() { absolute.written() } else { folder.rsplit('/').next().unwrap_or(folder) }.to_owned();
    // Prefer the relative spelling. People type that on the command line, so the page and the command then change the
    // same entry.
    let is_short = !folder.is_empty() && is_unique && !is_stored(&absolute);
    let subject = if is_short { relative } else { absolute };
    let spellings = [path.as_str(), folder];
    let state = precedence::of_folder(choices, |lists| &lists.states, &spellings, table.places());
    let mut preferences = levels.iter().flat_map(|(lists, _)| &lists.preferred);
    Branch {
        label,
        depth: 0,
        has_branches: false,
        skills: inside.files,
        for_model: inside.for_model.len() as u32,
        cost: cost_to_api(catalog.cost_of(inside.for_model.iter().copied())),
        clashes: inside.clashes,
        choice: state.map_or(Choice::On, |own| own.choice),
        for_project: state.is_some_and(|own| own.for_project),
        pinned: precedence::of_folder(choices, |lists| &lists.pinned, &spellings, table.places()).is_some(),
        preferred: preferences.any(|own| own.name.is_none() && own.folder == subject),
        subject: subject.to_string(),
        path,
    }
}
