//! `skillRecursive/read`: all of one skill's file, and the names of the files beside it.

use skillbox_api::recursive::{Read, SkillText};
use skillbox_format::skill_file;
use skillbox_sdk::catalog::Catalog;
use skillbox_sdk::folder::Folder;
use skillbox_sdk::paths::join;
use skillbox_sdk::types::{Refusal, Skill};

use crate::claims::folder_in;
use crate::disk::{Disk, Kind};
use crate::load::{WholeFile, has_own_folder, whole_file};
use crate::settings::Root;

/// The most files and folders that are looked at beside a skill.
const MOST_ENTRIES: usize = 200;
const NOT_LISTED: [&str; 2] = [".git", "node_modules"];

pub fn read(
    question: &Read,
    catalog: &Catalog,
    roots: &[Root],
    user_home: &str,
    disk: &dyn Disk,
) -> Result<SkillText, Refusal> {
    let skill = copy_meant(question, catalog, user_home)?;
    let whole = whole_file(skill, roots, disk).ok_or_else(|| {
        Refusal::new("skill.unreadable", format!("`{}` has no file in the skill roots that can be read", skill.name))
    })?;
    let (files, has_more_files) = files_beside(&whole);
    Ok(SkillText {
        name: skill.name.clone(),
        source: skill.source.clone(),
        path: join(skill.root().unwrap_or_default(), &whole.path),
        frontmatter: skill_file::frontmatter(&whole.bytes),
        content: skill_file::body(&whole.bytes),
        description: whole.file.description,
        files,
        has_more_files,
    })
}

fn copy_meant<'a>(Read { name, from }: &Read, catalog: &'a Catalog, user_home: &str) -> Result<&'a Skill, Refusal> {
    let not_found = |message: String| Refusal::new("skill.not-found", message);
    let winner = catalog.find(name).ok_or_else(|| not_found(format!("there is no skill `{name}`")))?;
    let Some(from) = from else { return Ok(&catalog.skills[winner]) };
    let name = &catalog.skills[winner].name;
    let losers = catalog.lost_files().filter(|(losers, file)| losers.skills[*file].name == *name);
    let renamed = catalog.renamed_from(name).map(|position| (catalog, position));
    let copies: Vec<(&Catalog, usize)> = [(catalog, winner)].into_iter().chain(losers).chain(renamed).collect();
    let folder = Folder::parse_loosely(from).map(|folder| folder.path(user_home));
    let meant = folder.and_then(|folder| copies.iter().find(|(own, file)| own.is_found_in(*file, &folder)));
    meant.map(|&(own, file)| &own.skills[file]).ok_or_else(|| {
        let places: Vec<&str> =
            copies.iter().filter_map(|(own, file)| own.skills[*file].directory.as_deref()).collect();
        not_found(format!("`{from}` has no `{name}`; it is in {}", places.join(", ")))
    })
}

/// The other files in the skill's folder, sorted, and whether the list was cut short.
fn files_beside(skill: &WholeFile) -> (Vec<String>, bool) {
    let own_folder = folder_in(&skill.path);
    let mut level = Vec::from_iter((has_own_folder(&skill.path) && !skill.is_outside).then(String::new));
    let (mut found, mut room) = (Vec::new(), MOST_ENTRIES);
    while !level.is_empty() && room > 0 {
        let paths: Vec<String> = level.iter().map(|folder| join(own_folder, folder)).collect();
        let listings = skill.root.list_folders(&paths, &[String::new()]);
        let mut entries: Vec<(String, Kind)> = Vec::new();
        for (folder, listing) in level.iter().zip(listings) {
            let listed = listing.into_iter().flatten().filter(|entry| !NOT_LISTED.contains(&entry.name.as_str()));
            entries.extend(listed.map(|entry| (join(folder, &entry.name), entry.kind)));
        }
        entries.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        entries.truncate(room);
        room -= entries.len();
        level = entries.extract_if(.., |(_, kind)| *kind == Kind::Folder).map(|(path, _)| path).collect();
        found.extend(entries.into_iter().map(|(path, _)| path).filter(|path| join(own_folder, path) != skill.path));
    }
    found.sort_unstable();
    (found, room == 0)
}
