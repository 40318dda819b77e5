//! Turns a user's choice into a patch of the section.

use serde_json::{Map, Value, json};
use skillbox_api::preferences::{Choice, Choose, Pin, Prefer, SetEnabled};
use skillbox_format::name;
use skillbox_sdk::catalog::Catalog;
use skillbox_sdk::folder::Folder;
use skillbox_sdk::names;
use skillbox_sdk::types::Refusal;

use crate::changes::patch::{Names, Patch, edit_list};
use crate::choices::entries::{Preference, entries_of};
use crate::choices::precedence;
use crate::choices::section::{Choices, LISTS, PINNED, PREFERRED};
use crate::table::Table;

/// A hint keeps a skill's description and source, to show if the skill goes missing. A choice for more skills than this
/// stores no hints, because they would bury the rest of `settings.yaml`.
const HINTED_AT_ONCE: usize = 20;

/// A change of choices.
pub struct Edit {
    /// The command that makes this change, without the names: `disable`, for example.
    pub verb: &'static str,
    pub names: Names,
    pub patch: Patch,
}

pub fn set_enabled(change: SetEnabled, table: &Table) -> Result<Edit, Refusal> {
    let SetEnabled { name, enabled } = change;
    if !name::is_valid(&name) {
        return Err(not_a_name(&name));
    }
    if !enabled && table.catalog.find(&name).is_none() && !table.in_force.contains_key(name.as_str()) {
        return Err(Refusal::new("skill.not-found", format!("there is no skill `{name}`")));
    }
    let choice = Some(if enabled { Choice::On } else { Choice::Off });
    choose(&Choose { names: vec![name], choice, project: None, only_if_different: None }, table)
}

pub fn choose(change: &Choose, table: &Table) -> Result<Edit, Refusal> {
    let (names, for_project) = (resolve(&change.names, table)?, change.project == Some(true));
    let needless = match change.choice.filter(|_| change.only_if_different == Some(true)) {
        Some(choice) => so_without_a_choice(&names, choice, for_project, table)?,
        None => Names::new(),
    };
    // "On" is stored too, because the plugin config may have the skill off, and the command line cannot see that
    // config.
    let wanted = LISTS.map(|(key, choice)| (key, change.choice == Some(choice)));
    let mut patch = patch_of(&(&names - &needless), &needless, &wanted, for_project, table)?;
    let hints = edit_hints(&names, change.choice.filter(|_| needless != names), table.choices, table.catalog)
        .filter(|_| !for_project);
    patch.keys.extend(hints.map(|hints| ("hints".to_owned(), hints)));
    let verb = match change.choice {
        Some(Choice::On) => "enable",
        Some(Choice::Manual) => "manual",
        Some(Choice::Off) => "disable",
        None => "reset",
    };
    Ok(Edit { verb, names, patch })
}

/// The names that would get `choice` anyway if their own choices were withdrawn.
fn so_without_a_choice(names: &Names, choice: Choice, for_project: bool, table: &Table) -> Result<Names, Refusal> {
    let Table { catalog, context, .. } = table;
    let withdrawal = patch_of(&Names::new(), names, &LISTS.map(|(key, _)| (key, false)), for_project, table)?;
    let without = table.choices.with_keys(withdrawal.keys);
    let states = precedence::states(&without, catalog, table.places());
    let inherited = |subject: &String| match Folder::parse(subject) {
        Some(folder) => {
            let spellings = table.places().spellings_of(&folder.path(&context.user_home), catalog);
            let spellings: Vec<&str> = spellings.iter().map(String::as_str).collect();
            precedence::of_folder(&without, |lists| &lists.states, &spellings, table.places())
        }
        None => states.get(subject.as_str()).copied(),
    };
    Ok(names
        .iter()
        .filter(|subject| inherited(subject).map_or(Choice::On, |own| own.choice) == choice)
        .cloned()
        .collect())
}

pub fn pin(change: &Pin, table: &Table) -> Result<Edit, Refusal> {
    let names = resolve(&change.names, table)?;
    let patch = patch_of(&names, &Names::new(), &[(PINNED, change.pinned)], change.project == Some(true), table)?;
    Ok(Edit { verb: if change.pinned { "pin" } else { "unpin" }, names, patch })
}

/// `wanted` tells for each list, by its key, whether `names` should be in it. `withdrawn` are removed from all those
/// lists.
fn patch_of(
    names: &Names,
    withdrawn: &Names,
    wanted: &[(&'static str, bool)],
    for_project: bool,
    table: &Table,
) -> Result<Patch, Refusal> {
    Patch::of(for_project, table, |lists, is_target| {
        let edit = |&(key, belong): &(&'static str, bool)| {
            let shorter = edit_list(lists.get(key), withdrawn, false, table.catalog);
            let before = shorter.clone().map(Value::from).or_else(|| lists.get(key).cloned());
            Some((key, edit_list(before.as_ref(), names, belong && is_target, table.catalog).or(shorter)?))
        };
        wanted.iter().filter_map(edit).collect()
    })
}

pub fn prefer(change: &Prefer, table: &Table) -> Result<Edit, Refusal> {
    let folder = table.folder_meant(&change.folder)?;
    let (names, withdraws) =
        (resolve(change.names.as_deref().unwrap_or_default(), table)?, change.withdraw == Some(true));
    let inside: Names = table.places().files_in(&folder, table.catalog).map(|skill| skill.name.clone()).collect();
    if inside.is_empty() && !withdraws {
        return Err(Refusal::new("folder.not-found", table.no_such_folder(&folder)));
    }
    if let Some(missing) = names.difference(&inside).next().filter(|_| !withdraws) {
        return Err(Refusal::new("skill.not-found", format!("`{folder}` has no skill `{missing}`")));
    }
    let for_names = names.iter().cloned().map(Some).chain(names.is_empty().then_some(None));
    let new: Vec<Preference> = for_names.map(|name| Preference { name, folder: folder.clone() }).collect();
    let is_replaced = |old: Preference| match &old.name {
        Some(name) if names.contains(name) => !withdraws || old.folder == folder,
        name => names.is_empty() && old.folder == folder && (withdraws || name.is_none()),
    };
    let patch = Patch::of(change.project == Some(true), table, |lists: &Map<String, Value>, is_target| {
        let before = lists.get(PREFERRED).cloned().map(entries_of).unwrap_or_default();
        let first = new.iter().filter(|_| is_target && !withdraws).map(|own| own.to_string().into());
        let kept = before.iter().filter(|entry| !Preference::in_entry(entry).is_some_and(is_replaced)).cloned();
        let list: Vec<Value> = first.chain(kept).collect();
        Vec::from_iter((list != before).then_some((PREFERRED, list)))
    })?;
    let verb = if withdraws { "prefer --withdraw" } else { "prefer" };
    Ok(Edit { verb, names: new.iter().map(Preference::to_string).collect(), patch })
}

pub fn not_a_name(typed: &str) -> Refusal {
    let message = format!("`{typed}` is not a skill name: use lower-case letters, digits and hyphens");
    Refusal::new("skill.invalid-name", message)
}

fn neither_name_nor_folder(typed: &str) -> Refusal {
    let mut refusal = not_a_name(typed);
    if typed.contains('/') && !typed.contains("..") {
        refusal.message += &format!(", or write `folder:{typed}` for a folder");
    }
    refusal
}

fn resolve(typed: &[String], table: &Table) -> Result<Names, Refusal> {
    let Table { choices, catalog, in_force, pins, .. } = table;
    let mut meant = Names::new();
    for typed in typed {
        if Folder::is_meant_by(typed) {
            meant.insert(table.folder_meant(typed)?.to_string());
            continue;
        }
        let Some(pattern) = names::pattern(typed) else {
            let known = catalog.find(typed).map(|position| catalog.skills[position].name.clone());
            let stored =
                || name::reference(typed).filter(|name| in_force.contains_key(&**name) || pins.contains_key(&**name));
            meant.insert(
                known
                    .or_else(stored)
                    .or_else(|| name::from_typed(typed))
                    .ok_or_else(|| neither_name_nor_folder(typed))?,
            );
            continue;
        };
        let stored =
            in_force.keys().chain(pins.keys()).copied().chain(choices.general.states.names.keys().map(|name| &**name));
        let mut matches = catalog.names().chain(stored).filter(|name| pattern.matches(name)).peekable();
        if matches.peek().is_none() {
            return Err(Refusal::new("skill.not-found", format!("no skill matches `{typed}`")));
        }
        meant.extend(matches.map(str::to_owned));
    }
    Ok(meant)
}

fn edit_hints(names: &Names, chosen: Option<Choice>, choices: &Choices, catalog: &Catalog) -> Option<Value> {
    let before = choices.written.get("hints").and_then(Value::as_object).cloned().unwrap_or_default();
    let mut hints = before.clone();
    if chosen.is_none_or(|choice| choice == Choice::On) {
        hints.retain(|name, _| !names.contains(name));
    } else if names.len() <= HINTED_AT_ONCE {
        for skill in names.iter().filter_map(|name| Some(&catalog.skills[catalog.position(name)?])) {
            hints.insert(skill.name.clone(), json!({ "description": skill.description, "source": skill.source }));
        }
    }
    (hints != before).then(|| if hints.is_empty() { Value::Null } else { hints.into() })
}
