//! Which choice counts for a skill. A project's choice beats a general one, a choice by name beats one by folder, and a
//! deeper folder beats the folders above it.

use std::collections::BTreeMap;

use skillbox_api::preferences::Choice;
use skillbox_sdk::catalog::Catalog;
use skillbox_sdk::folder::Folder;
use skillbox_sdk::types::Skill;

use crate::choices::places::{Places, deepest};
use crate::choices::section::{Choices, LISTS, Lists, Subjects};

/// The choice that counts for a skill.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct InForce<'a> {
    pub choice: Choice,
    pub for_project: bool,
    /// The folder that it was made for, unless it was made for the name.
    pub folder: Option<&'a Folder>,
}

/// Keyed by each skill's current name, or by the stored name if no skill here has it.
pub type ByName<'a> = BTreeMap<&'a str, InForce<'a>>;

/// Whether a choice for a folder may turn on, pin or prefer `skill`. A cloned repository can create any folder in the
/// project's roots, so only the project's own choices may favour a skill there.
pub fn may_favour(skill: &Skill, for_project: bool, places: Places) -> bool {
    for_project || !skill.is_projects(places.context)
}

/// The general choices for folders, or one project's, keyed by the folder's path.
struct FolderChoices<'a>(BTreeMap<String, InForce<'a>>);

impl<'a> FolderChoices<'a> {
    fn of(subjects: &'a Subjects, for_project: bool, places: Places) -> Self {
        let by_path = subjects.folders.iter().map(|(folder, &choice)| {
            (folder.path(&places.context.user_home), InForce { choice, for_project, folder: Some(folder) })
        });
        Self(by_path.collect())
    }

    fn for_file(&self, catalog: &Catalog, file: usize, places: Places) -> Option<InForce<'a>> {
        let reaches =
            |own: &InForce| own.choice != Choice::On || may_favour(&catalog.skills[file], own.for_project, places);
        let find = |path: &str| self.0.get(path).copied().filter(reaches);
        if self.0.is_empty() { None } else { places.deepest(catalog, file, find) }
    }
}

/// The choice that counts for a folder, given by its absolute path, its path in a root, or both.
pub fn of_folder<'a>(
    choices: &'a Choices,
    subjects_of: fn(&Lists) -> &Subjects,
    spellings: &[&str],
    places: Places,
) -> Option<InForce<'a>> {
    choices.levels(places.context, places.disk).into_iter().rev().find_map(|(lists, for_project)| {
        let folders = FolderChoices::of(subjects_of(lists), for_project, places);
        deepest(spellings.iter().copied(), |path| folders.0.get(path).copied())
    })
}

fn by_name<'a>(
    levels: Vec<(&'a Lists, bool)>,
    subjects_of: fn(&Lists) -> &Subjects,
    catalog: &'a Catalog,
    places: Places,
) -> ByName<'a> {
    let mut in_force = ByName::new();
    for (lists, for_project) in levels {
        let subjects = subjects_of(lists);
        let folders = FolderChoices::of(subjects, for_project, places);
        for (position, skill) in catalog.skills.iter().enumerate() {
            in_force.extend(folders.for_file(catalog, position, places).map(|own| (skill.name.as_str(), own)));
        }
        let mut own = Vec::new();
        for (stored, &choice) in &subjects.names {
            let skills = catalog.referred_to(stored);
            own.extend(skills.is_empty().then_some((stored, true, choice)));
            let names = skills.into_iter().map(|position| &catalog.skills[position].name);
            own.extend(names.map(|name| (name, name == stored, choice)));
        }
        // A choice under the skill's current name beats the choices under its other names. Among those, the strictest
        // wins.
        own.sort_by_key(|&(_, is_own_name, choice)| (is_own_name, LISTS.iter().position(|list| list.1 == choice)));
        let for_name = |choice| InForce { choice, for_project, folder: None };
        in_force.extend(own.into_iter().map(|(name, _, choice)| (name.as_str(), for_name(choice))));
    }
    in_force
}

/// The choice of on, manual or off for each skill. A general "on" only cancels other choices, so it is left out.
pub fn states<'a>(choices: &'a Choices, catalog: &'a Catalog, places: Places) -> ByName<'a> {
    let mut states = by_name(choices.levels(places.context, places.disk), |lists| &lists.states, catalog, places);
    states.retain(|_, own| own.for_project || own.choice != Choice::On);
    states
}

/// Just what one project has chosen.
pub fn states_in_project<'a>(lists: &'a Lists, catalog: &'a Catalog, places: Places) -> ByName<'a> {
    by_name(vec![(lists, true)], |lists| &lists.states, catalog, places)
}

pub fn pins<'a>(choices: &'a Choices, catalog: &'a Catalog, places: Places) -> ByName<'a> {
    by_name(choices.levels(places.context, places.disk), |lists| &lists.pinned, catalog, places)
}

/// For each name, the best files, with the preferred ones first. A file that was renamed, or whose folder is off, stays
/// only if the name has no better file.
pub fn best_copies(choices: &Choices, rivals: &Catalog, places: Places) -> Vec<u32> {
    let user_home = &places.context.user_home;
    let (mut nearest_first, renames) = (choices.levels(places.context, places.disk), choices.renames(user_home));
    nearest_first.reverse();
    let folders: Vec<FolderChoices> = nearest_first
        .iter()
        .map(|&(lists, for_project)| FolderChoices::of(&lists.states, for_project, places))
        .collect();
    let mut best = rivals.best_of_each_name(|file| {
        let is_renamed = renames.iter().any(|rename| rename.is_about(&rivals.skills[file]));
        let by_folder = folders.iter().find_map(|level| level.for_file(rivals, file, places));
        (is_renamed, by_folder.is_some_and(|own| own.choice == Choice::Off))
    });

    let mut preferences = Vec::new();
    for (lists, for_project) in nearest_first {
        let (for_names, for_all): (Vec<_>, Vec<_>) = lists.preferred.iter().partition(|own| own.name.is_some());
        preferences
            .extend(for_names.iter().chain(&for_all).map(|own| (&own.name, own.folder.path(user_home), for_project)));
    }
    best.sort_by_cached_key(|&file| {
        let (file, skill) = (file as usize, &rivals.skills[file as usize]);
        let fits = |(name, path, for_project): &(&Option<String>, String, bool)| {
            name.as_ref().is_none_or(|name| *name == skill.name)
                && may_favour(skill, *for_project, places)
                && places.lies_in(rivals, file, path)
        };
        preferences.iter().position(fits).unwrap_or(usize::MAX)
    });
    best
}
