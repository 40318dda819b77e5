//! Which skills are new, have changed, or come from another file since the user last saw them.

use std::collections::BTreeMap;
use std::fmt::Write;

use rustc_hash::FxHashMap;
use sha2::{Digest, Sha256};
use skillbox_api::collections::Mark;
use skillbox_sdk::paths::join;
use skillbox_sdk::types::Skill;

use crate::records::file::Records;
use crate::table::Table;

/// What is recorded about one skill. It is stored as a line: the name, a space, and each field as eight hexadecimal
/// digits.
#[derive(Clone, Copy)]
struct Sighting {
    place: u32,
    stamp: u32,
    digest: u32,
}

type Sightings<'a> = FxHashMap<&'a str, Sighting>;

fn read(text: &str) -> Sightings<'_> {
    let sighting = |line| {
        let (name, digits) = str::split_once(line, ' ')?;
        let number = |nth: usize| u32::from_str_radix(digits.get(nth * 8..nth * 8 + 8)?, 16).ok();
        Some((name, Sighting { place: number(0)?, stamp: number(1)?, digest: number(2)? }))
    };
    text.lines().filter_map(sighting).collect()
}

/// A hash of the skill's source and its folder in the root, so it stays the same when the whole root is moved.
fn place_of(skill: &Skill, table: &Table) -> u32 {
    let hash = Sha256::digest(join(skill.true_source(table.context), skill.folder_in_root().unwrap_or_default()));
    u32::from_be_bytes([hash[0], hash[1], hash[2], hash[3]])
}

/// How `skills` are now. A file is read only if its stamp is not the one in `known`.
fn look_at(skills: &[&Skill], known: &[Option<Sighting>], table: &Table) -> Vec<Sighting> {
    let paths: Vec<String> = skills.iter().map(|skill| skill.path.clone().unwrap_or_default()).collect();
    let stamps = table.disk.stamps(&paths);
    let still_valid = |at: usize| known[at].filter(|known| known.stamp == stamps[at]);
    let unsure: Vec<String> =
        (0..paths.len()).filter(|&at| still_valid(at).is_none()).map(|at| paths[at].clone()).collect();
    let mut digests = table.disk.digests(&unsure).into_iter();
    let sighting = |at: usize| Sighting {
        place: place_of(skills[at], table),
        stamp: stamps[at],
        digest: still_valid(at).map(|known| known.digest).or_else(|| digests.next()).unwrap_or_default(),
    };
    (0..skills.len()).map(sighting).collect()
}

fn write(skills: &[&Skill], before: Option<&String>, table: &Table) -> String {
    let before = read(before.map_or("", String::as_str));
    let known: Vec<_> = skills.iter().map(|skill| before.get(skill.name.as_str()).copied()).collect();
    let mut text = String::new();
    for (skill, Sighting { place, stamp, digest }) in skills.iter().zip(look_at(skills, &known, table)) {
        let _ = writeln!(text, "{} {place:08x}{stamp:08x}{digest:08x}", skill.name);
    }
    text
}

/// The project whose skills are recorded. A repository counts even while it has no skills, since a pull may bring some.
fn project<'a>(table: &Table<'a>) -> Option<&'a String> {
    table.context.project.as_ref().filter(|project| {
        table.catalog.skills.iter().any(|skill| skill.is_projects(table.context))
            || table.disk.real_path(&join(project, ".git")).is_some()
    })
}

pub fn is_first_look(records: &Records, table: &Table) -> bool {
    records.seen.is_none() || project(table).is_some_and(|project| !records.seen_in_projects.contains_key(project))
}

pub fn marks(records: &Records, table: &Table) -> BTreeMap<String, Mark> {
    let Some(of_user) = records.seen.as_deref().map(read) else { return BTreeMap::new() };
    let of_project = project(table).and_then(|project| records.seen_in_projects.get(project)).map(|text| read(text));
    let (mut marks, mut skills, mut known) = (BTreeMap::new(), Vec::new(), Vec::new());
    for (position, skill) in table.catalog.skills.iter().enumerate() {
        let name = skill.name.as_str();
        match of_project.as_ref().and_then(|own| own.get(name)).or(of_user.get(name)) {
            _ if skill.is_projects(table.context) && of_project.is_none() => {}
            _ if table.catalog.new_name_of(position).is_some() => {}
            Some(&before) => {
                skills.push(skill);
                known.push(Some(before));
            }
            None if table.catalog.rename_of(position).is_some() => {}
            None => _ = marks.insert(skill.name.clone(), Mark::New),
        }
    }
    for ((skill, now), before) in skills.iter().zip(look_at(&skills, &known, table)).zip(known.into_iter().flatten()) {
        let differences = [(now.place != before.place, Mark::OtherCopy), (now.digest != before.digest, Mark::Changed)];
        marks.extend(differences.into_iter().find(|(differs, _)| *differs).map(|(_, mark)| (skill.name.clone(), mark)));
    }
    marks
}

/// Records the skills as they are now. With `only_first`, an existing record is left unchanged.
pub fn note(records: &mut Records, only_first: bool, table: &Table) {
    let catalog = table.catalog;
    if records.seen.is_none() || !only_first {
        // Where a project's skill has won a name, record the user's own copy, which has that name outside the project.
        let users_own = catalog.skills.iter().filter_map(|winner| {
            let others = if winner.is_projects(table.context) { catalog.losers_of(&winner.name) } else { &[] };
            [winner].into_iter().chain(others).find(|skill| !skill.is_projects(table.context))
        });
        records.seen = Some(write(&users_own.collect::<Vec<_>>(), records.seen.as_ref(), table));
    }
    if let Some(project) = project(table).filter(|own| !only_first || !records.seen_in_projects.contains_key(*own)) {
        let skills: Vec<&Skill> = catalog.skills.iter().filter(|skill| skill.is_projects(table.context)).collect();
        let text = write(&skills, records.seen_in_projects.get(project), table);
        records.seen_in_projects.retain(|path, _| table.disk.real_path(path).is_some());
        records.seen_in_projects.insert(project.clone(), text);
    }
}
