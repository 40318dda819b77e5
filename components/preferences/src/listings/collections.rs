//! What is installed, by collection and by filter.

use std::collections::{BTreeMap, BTreeSet};

use skillbox_api::collections::{Collection, Collections, Filter, Folders, LostCopy, Overview};
use skillbox_format::catalog::OVER_BUDGET;
use skillbox_sdk::catalog::{Catalog, cost_to_api};
use skillbox_sdk::folder::Folder;
use skillbox_sdk::names::{self, Pattern};
use skillbox_sdk::paths::{join, upwards};
use skillbox_sdk::types::{Refusal, Skill};

use crate::records::file::Records;
use crate::records::news;
use crate::table::Table;

/// The path of the folder that the user typed, if any. Refuses a folder that holds no skills.
fn path_of(typed: Option<&String>, table: &Table) -> Result<Option<String>, Refusal> {
    let Some(folder) = typed.map(|typed| table.folder_meant(typed)).transpose()? else { return Ok(None) };
    match table.places().files_in(&folder, table.catalog).next() {
        Some(_) => Ok(Some(folder.path(&table.context.user_home))),
        None => Err(Refusal::new("folder.not-found", table.no_such_folder(&folder))),
    }
}

/// A file, and where it lies. The folders are relative to its root.
struct File<'a> {
    skill: &'a Skill,
    /// The file's position in the catalog. None if it lost its name.
    position: Option<usize>,
    root: &'a str,
    own: &'a str,
    /// The folder whose collections are listed.
    top: &'a str,
    /// The folder just below `top` that holds the file.
    next: &'a str,
}

impl<'a> File<'a> {
    fn of(catalog: &'a Catalog, file: usize, is_winner: bool, inside: Option<&str>) -> Self {
        let skill = &catalog.skills[file];
        let root = skill.root().unwrap_or_default();
        let own =
            inside.and_then(|path| catalog.folder_within(file, path)).or(skill.folder_in_root()).unwrap_or_default();
        let levels_up = |place: &str| upwards(place).position(|above| Some(above) == inside);
        let up = inside.and_then(|_| levels_up(own).or_else(|| levels_up(&join(root, own)))).unwrap_or(usize::MAX);
        let (top, next) = (upwards(own).nth(up).unwrap_or_default(), upwards(own).take(up).last().unwrap_or(own));
        Self { skill, position: is_winner.then_some(file), root, own, top, next }
    }
}

pub fn folders(question: &Folders, table: &Table) -> Result<Collections, Refusal> {
    let inside = path_of(question.inside.as_ref(), table)?;
    let files = table
        .catalog
        .files()
        .filter(|(own, file)| inside.as_ref().is_none_or(|path| table.places().lies_in(own, *file, path)));
    let files: Vec<File> =
        files.map(|(own, file)| File::of(own, file, std::ptr::eq(own, table.catalog), inside.as_deref())).collect();
    // A skill's own folder is a collection only if there are more skills below it.
    let deeper = files.iter().filter(|file| file.own != file.next);
    let collections: BTreeSet<(&str, &str)> = deeper.map(|file| (file.root, file.next)).collect();
    let mut by_folder: BTreeMap<(&str, &str), Vec<File>> = BTreeMap::new();
    for file in files {
        let folder = if collections.contains(&(file.root, file.next)) { file.next } else { file.top };
        by_folder.entry((file.root, folder)).or_default().push(file);
    }
    let all = by_folder.iter().map(|(&(root, folder), files)| collection(root, folder, files, table));
    Ok(Collections { collections: all.collect() })
}

fn collection(root: &str, folder: &str, files: &[File], table: &Table) -> Collection {
    let Table { catalog, context, .. } = table;
    let winners: Vec<usize> = files.iter().filter_map(|file| file.position).collect();
    // Count a skill that is over budget as on: which skills the budget leaves out differs with each conversation.
    let state = |&winner: &usize| Some(table.state(winner)).filter(|state| *state != OVER_BUDGET).unwrap_or("on");
    let mut states: BTreeMap<&str, u32> = BTreeMap::new();
    winners.iter().for_each(|winner| *states.entry(state(winner)).or_default() += 1);
    Collection {
        root: Folder::at(root, &context.user_home).written().to_owned(),
        folder: folder.to_owned(),
        skills: files.len() as u32,
        names: winners.iter().map(|&winner| catalog.skills[winner].name.clone()).collect(),
        states: states.into_iter().map(|(state, count)| (state.to_owned(), count)).collect(),
        clashes: files.iter().filter(|file| !catalog.losers_of(&file.skill.name).is_empty()).count() as u32,
        lost: (files.len() - winners.len()) as u32,
        cost: cost_to_api(catalog.cost_of(winners)),
    }
}

pub fn overview(filter: &Filter, records: &Records, table: &Table) -> Result<Overview, Refusal> {
    let catalog = table.catalog;
    let path = path_of(filter.folder.as_ref(), table)?;
    let pattern: Option<Pattern> = filter
        .pattern
        .as_ref()
        .and_then(|typed| names::pattern(typed).or_else(|| names::pattern(&format!("*{typed}*"))));
    let passes = |&(own, file): &(&Catalog, usize)| {
        pattern.as_ref().is_none_or(|pattern| pattern.matches(&own.skills[file].name))
            && path.as_ref().is_none_or(|path| table.places().lies_in(own, file, path))
    };
    let matching = (0..catalog.skills.len()).filter(|&file| passes(&(catalog, file))).map(|file| &catalog.skills[file]);
    let lost = catalog.lost_files().filter(passes).map(|(losers, file)| lost_copy(&losers.skills[file], table));
    let clashing: BTreeSet<&str> = catalog.lost_files().map(|(own, file)| own.skills[file].name.as_str()).collect();
    Ok(Overview {
        matching: (path.is_some() || pattern.is_some()).then(|| matching.map(|skill| skill.name.clone()).collect()),
        lost: lost.collect(),
        clashes: clashing.len() as u32,
        marks: news::marks(records, table),
        is_first_look: news::is_first_look(records, table),
    })
}

pub fn lost_copy(loser: &Skill, table: &Table) -> LostCopy {
    let Skill { name, description, source, folder, path, directory, .. } = loser.clone();
    let subject = Folder::at(&directory.unwrap_or_default(), &table.context.user_home).to_string();
    LostCopy { name, description, source, folder, path, subject }
}
