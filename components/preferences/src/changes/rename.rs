//! Renames one skill file, and copies its choices to the new name.

use serde_json::{Map, Value, json};
use skillbox_api::preferences::Rename;
use skillbox_format::name;
use skillbox_sdk::folder::Folder;
use skillbox_sdk::paths::{file_name, join, parent};
use skillbox_sdk::types::{Refusal, Skill};

use crate::changes::edit::{Edit, not_a_name};
use crate::changes::patch::{Names, NewLists, Patch, edit_list, edit_project, map_in};
use crate::choices::entries::{entries_of, subject_of};
use crate::choices::section::{LISTS, PINNED, RENAMED, RenamedFile};
use crate::table::Table;

pub fn rename(change: &Rename, table: &Table) -> Result<Edit, Refusal> {
    let Table { catalog, choices, context, .. } = table;
    let new_name = name::from_typed(&change.name).ok_or_else(|| not_a_name(&change.name))?;
    let (skill, names_now) = file_at(&change.path, table)?;
    let edit = |patch| Edit { verb: "rename to", names: [new_name.clone()].into(), patch };
    if skill.name == new_name {
        return Ok(edit(Patch::default()));
    }
    let directory = skill.directory.clone().unwrap_or_default();
    let renames = choices.renames(&context.user_home);
    let earlier = renames.iter().find(|own| own.new_name == skill.name && own.directory == directory);
    let own_name = earlier.map_or(&skill.name, |earlier| &earlier.old_name);
    let is_taken = catalog.position(&new_name).is_some() || renames.iter().any(|own| own.new_name == new_name);
    if is_taken && new_name != *own_name {
        return Err(Refusal::new(
            "skill.name-taken",
            format!("another skill is called `{new_name}`; choose another name"),
        ));
    }

    let mut patch = Patch::default();
    let mut renamed = map_in(choices.written.get(RENAMED), RENAMED)?;
    let given_up: Names = earlier.map(|earlier| earlier.new_name.clone()).into_iter().collect();
    renamed.retain(|name, _| !given_up.contains(name));
    // A choice by name applies to every copy, so no choices are copied when a file returns to its original name.
    let heir: Names = (new_name != *own_name).then(|| new_name.clone()).into_iter().collect();
    if !heir.is_empty() {
        let folder = Folder::at(&directory, &context.user_home).written().to_owned();
        renamed.insert(new_name.clone(), json!(RenamedFile { folder, name: own_name.clone() }));
    }
    patch.set_map(RENAMED, renamed);

    let hand_over = |lists: &Map<String, Value>| -> NewLists {
        let edit = |key: &'static str| {
            let before = lists.get(key).cloned().map(entries_of).unwrap_or_default();
            let holds_it = before.iter().filter_map(subject_of).any(|stored| names_now.contains(&stored));
            let list = edit_list(lists.get(key), &heir, holds_it, catalog).unwrap_or_else(|| before.clone());
            let list = edit_list(Some(&list.clone().into()), &given_up, false, catalog).unwrap_or(list);
            (list != before).then_some((key, list))
        };
        LISTS.map(|(key, _)| key).into_iter().chain([PINNED]).filter_map(edit).collect()
    };
    patch.set_lists(hand_over(&choices.written));
    let mut projects = map_in(choices.written.get("projects"), "projects")?;
    for path in projects.keys().cloned().collect::<Vec<_>>() {
        edit_project(&mut projects, &path, hand_over)?;
    }
    patch.set_map("projects", projects);
    Ok(edit(patch))
}

/// The one file that the user means, and the names under which choices hold for it.
fn file_at<'a>(typed: &str, table: &Table<'a>) -> Result<(&'a Skill, Names), Refusal> {
    let not_found = || {
        let message =
            format!("there is no skill at `{typed}`; give its folder or its file, as `skillbox why` shows it");
        Refusal::new("skill.not-found", message)
    };
    let path = Folder::parse_loosely(typed).ok_or_else(not_found)?.path(&table.context.user_home);
    let as_listed = |skill: &Skill| {
        let file = file_name(skill.path.as_deref().unwrap_or_default());
        let own_folder = skill.folder_in_root().filter(|folder| !folder.is_empty());
        let mut folders = skill.directory.as_deref().into_iter().chain([own_folder.unwrap_or_default()]);
        folders.any(|folder| (own_folder.is_some() && folder == path) || join(folder, file) == path)
    };
    let real = table.disk.real_path(&path);
    let behind_links = |skill: &Skill| {
        let own = real.as_ref().and_then(|_| table.disk.real_path(skill.path.as_ref()?));
        own.is_some_and(|own| [Some(&*own), parent(&own)].contains(&real.as_deref()))
    };
    let files_where = |fits: &dyn Fn(&Skill) -> bool| -> Vec<_> {
        table.catalog.files().filter(|(catalog, file)| fits(&catalog.skills[*file])).collect()
    };
    let files = Some(files_where(&as_listed)).filter(|files| !files.is_empty());
    match &files.unwrap_or_else(|| files_where(&behind_links))[..] {
        [] => Err(not_found()),
        &[(catalog, file)] => {
            let before_rename = catalog.rename_of(file).map(|rename| rename.old_name.as_str());
            let labels = catalog.labels_of(file).iter().filter_map(|label| name::reference(label));
            let names = catalog.names_of(file).filter(|name| Some(*name) != before_rename).map(str::to_owned);
            Ok((&catalog.skills[file], names.chain(labels).collect()))
        }
        several => {
            let paths: Vec<&str> = several.iter().filter_map(|(own, file)| own.skills[*file].path.as_deref()).collect();
            Err(Refusal::new(
                "skill.ambiguous",
                format!("`{typed}` fits several skills; give one of {}", paths.join(", ")),
            ))
        }
    }
}
