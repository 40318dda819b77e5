//! Turns a user's choice into a change of the section, touching only the entries concerned.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};
use skillbox_api::preferences::{Choice, Choose, Chosen, Pin, SetEnabled};
use skillbox_format::name;
use skillbox_sdk::catalog::Catalog;
use skillbox_sdk::names;
use skillbox_sdk::types::{Changes, Refusal, Reply};

use crate::choices::{Choices, LISTS, PINNED, SECTION, entries_of, name_in};
use crate::project::Whereabouts;
use crate::table::Table;

/// A choice for more skills than this notes no hints, which would bury the rest of `settings.yaml`.
const HINTED_AT_ONCE: usize = 20;

type Names = BTreeSet<String>;

pub fn set_enabled(change: SetEnabled, table: &Table) -> Result<Reply, Refusal> {
    let SetEnabled { name, enabled } = change;
    if !name::is_valid(&name) {
        return Err(not_a_name(&name));
    }
    if !enabled && table.catalog.find(&name).is_none() && !table.in_force.contains_key(name.as_str()) {
        return Err(Refusal::new("skill.not-found", format!("there is no skill `{name}`")));
    }
    let choice = Some(if enabled { Choice::On } else { Choice::Off });
    choose(&Choose { names: vec![name], choice, project: None }, table)
}

pub fn choose(change: &Choose, table: &Table) -> Result<Reply, Refusal> {
    let names = resolve(&change.names, table)?;
    // "On" is stored too: the row's `config`, which the command cannot see, may have the skill off.
    let lists = LISTS.map(|(key, choice)| (key, change.choice == Some(choice)));
    let hints =
        edit_hints(&names, change.choice, table.choices, table.catalog).filter(|_| change.project != Some(true));
    store(names, &lists, change.project == Some(true), hints, table)
}

pub fn pin(change: &Pin, table: &Table) -> Result<Reply, Refusal> {
    store(resolve(&change.names, table)?, &[(PINNED, change.pinned)], change.project == Some(true), None, table)
}

/// For each list, by its key, whether the names are to be in it.
type Wanted<'a> = &'a [(&'a str, bool)];

fn store(
    names: Names,
    lists: Wanted,
    for_project: bool,
    hints: Option<Value>,
    table: &Table,
) -> Result<Reply, Refusal> {
    let mut patch = Map::new();
    let mut project = None;
    if for_project {
        let here = Whereabouts::of(table.context, table.disk)
            .ok_or_else(|| Refusal::new("project.missing", "a project's choice needs a `cwd`"))?;
        patch.insert("projects".into(), edit_project(&here, &names, lists, table)?);
        project = Some(here.repository().to_owned());
    } else {
        for &(key, belong) in lists {
            let list = edit_list(table.choices.written.get(key), &names, belong, table.catalog);
            patch.extend(list.map(|list| (key.to_owned(), list.into())));
        }
    }
    patch.extend(hints.map(|hints| ("hints".to_owned(), hints)));
    let settings = (!patch.is_empty()).then(|| Value::Object(patch).to_string());
    let chosen = Chosen { names: names.into_iter().collect(), project, notes: Vec::new() };
    Ok(Reply::commit(Changes { settings, ..Changes::NONE }, &chosen))
}

fn not_a_name(typed: &str) -> Refusal {
    Refusal::new(
        "skill.invalid-name",
        format!("`{typed}` is not a skill name: use lower-case letters, digits and hyphens"),
    )
}

fn resolve(typed: &[String], table: &Table) -> Result<Names, Refusal> {
    let Table { choices, catalog, in_force, pins, .. } = table;
    let mut meant = Names::new();
    for typed in typed {
        let Some(pattern) = names::pattern(typed) else {
            let known = catalog.find(typed).map(|position| catalog.skills[position].name.clone());
            let stored =
                || name::reference(typed).filter(|name| in_force.contains_key(&**name) || pins.contains_key(&**name));
            meant.insert(known.or_else(stored).or_else(|| name::from_typed(typed)).ok_or_else(|| not_a_name(typed))?);
            continue;
        };
        let known = catalog.names().chain(in_force.keys().chain(pins.keys()).copied()).chain(choices.turned_on());
        let mut matches = known.filter(|name| pattern.matches(name)).peekable();
        if matches.peek().is_none() {
            return Err(Refusal::new("skill.not-found", format!("no skill matches `{typed}`")));
        }
        meant.extend(matches.map(str::to_owned));
    }
    Ok(meant)
}

/// The list with `names` in it or out of it. None if it is so already.
fn edit_list(written: Option<&Value>, names: &Names, belong: bool, catalog: &Catalog) -> Option<Vec<Value>> {
    // An entry under another name of one of these skills goes too, unless it also stands for a skill that is not meant.
    let is_other_name = |entry: &Value| {
        let Some(stored) = name_in(entry).filter(|stored| !names.contains(stored)) else { return false };
        let skills = catalog.referred_to(&stored);
        !skills.is_empty() && skills.iter().all(|&position| names.contains(&catalog.skills[position].name))
    };
    let mut entries = written.cloned().map(entries_of).unwrap_or_default();
    let has_other_names = entries.extract_if(.., |entry| is_other_name(entry)).count() > 0;
    let present: Names = entries.iter().filter_map(name_in).collect();
    let is_so_already = if belong { names.is_subset(&present) } else { names.is_disjoint(&present) };
    if is_so_already && !has_other_names {
        return None;
    }
    // New names go where they sort, and the user's own order stays.
    let mut new = names.difference(&present).filter(|_| belong).peekable();
    let mut list = Vec::new();
    for entry in entries {
        let name = name_in(&entry);
        while let Some(earlier) = new.next_if(|new| name.as_ref().is_some_and(|name| *new < name)) {
            list.push(earlier.as_str().into());
        }
        if belong || !name.is_some_and(|name| names.contains(&name)) {
            list.push(entry);
        }
    }
    list.extend(new.map(|name| Value::from(name.as_str())));
    Some(list)
}

fn edit_project(here: &Whereabouts, names: &Names, wanted: Wanted, table: &Table) -> Result<Value, Refusal> {
    let map_in = |value: Option<&Value>| match value {
        None | Some(Value::Null) => Ok(Map::new()),
        Some(Value::Object(map)) => Ok(map.clone()),
        Some(_) => {
            Err(Refusal::new("settings.invalid", format!("mend `{SECTION}.projects` first: it is not a map of maps")))
        }
    };
    let mut projects = map_in(table.choices.written.get("projects"))?;
    // The choice goes under the repository's path, and out from under its worktrees' and its other spellings.
    let mut paths: Vec<String> = projects.keys().filter(|path| here.is_own(path)).cloned().collect();
    let written = paths.iter().rfind(|path| here.nearness(path) == here.nearness(here.repository())).cloned();
    paths.extend(written.is_none().then(|| here.repository().to_owned()));
    let target = written.as_deref().unwrap_or(here.repository());
    for path in paths {
        let mut lists = map_in(projects.get(&path))?;
        for &(key, belong) in wanted {
            match edit_list(lists.get(key), names, belong && path == target, table.catalog) {
                Some(list) if list.is_empty() => lists.shift_remove(key),
                Some(list) => lists.insert(key.to_owned(), list.into()),
                None => None,
            };
        }
        if lists.is_empty() {
            projects.shift_remove(&path);
        } else {
            projects.insert(path, lists.into());
        }
    }
    Ok(if projects.is_empty() { Value::Null } else { projects.into() })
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
