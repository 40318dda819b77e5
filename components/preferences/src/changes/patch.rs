//! Changes the section's lists, touching only the entries concerned.

use std::collections::BTreeSet;

use serde_json::{Map, Value};
use skillbox_sdk::catalog::Catalog;
use skillbox_sdk::types::Refusal;

use crate::choices::entries::{entries_of, subject_of};
use crate::choices::project::Whereabouts;
use crate::choices::section::SECTION;
use crate::table::Table;

/// Names and folders, as they are stored.
pub type Names = BTreeSet<String>;
/// The lists that change, each by its key.
pub type NewLists = Vec<(&'static str, Vec<Value>)>;

/// The section's keys that get a new value.
#[derive(Default)]
pub struct Patch {
    pub keys: Map<String, Value>,
    /// The project that it is for.
    pub project: Option<String>,
}

impl Patch {
    /// Calls `edit` with the general lists or, if `for_project`, with the lists under each path that stands for the
    /// project. Its second argument says whether to add new entries there. It should remove entries in every call.
    pub fn of(
        for_project: bool,
        table: &Table,
        edit: impl Fn(&Map<String, Value>, bool) -> NewLists,
    ) -> Result<Self, Refusal> {
        let mut patch = Self::default();
        if !for_project {
            patch.set_lists(edit(&table.choices.written, true));
            return Ok(patch);
        }
        let here = Whereabouts::of(table.context, table.disk)
            .ok_or_else(|| Refusal::new("project.missing", "a project's choice needs a `cwd`"))?;
        let mut projects = map_in(table.choices.written.get("projects"), "projects")?;
        // Store the choice under the repository's path, and remove it from under the paths of its worktrees and other
        // spellings of the path.
        let mut paths: Vec<String> = projects.keys().filter(|path| here.is_own(path)).cloned().collect();
        let written = paths.iter().rfind(|path| here.nearness(path) == here.nearness(here.repository())).cloned();
        paths.extend(written.is_none().then(|| here.repository().to_owned()));
        let target = written.as_deref().unwrap_or(here.repository());
        for path in paths {
            edit_project(&mut projects, &path, |lists| edit(lists, path == target))?;
        }
        patch.set_map("projects", projects);
        Ok(Self { project: Some(here.repository().to_owned()), ..patch })
    }

    pub fn set_lists(&mut self, lists: NewLists) {
        self.keys.extend(lists.into_iter().map(|(key, list)| (key.to_owned(), list.into())));
    }

    /// An empty map is removed.
    pub fn set_map(&mut self, key: &str, map: Map<String, Value>) {
        self.keys.insert(key.to_owned(), if map.is_empty() { Value::Null } else { map.into() });
    }
}

/// `value` as a map. `key` names the setting that holds it, for the error message.
pub fn map_in(value: Option<&Value>, key: &str) -> Result<Map<String, Value>, Refusal> {
    match value {
        None | Some(Value::Null) => Ok(Map::new()),
        Some(Value::Object(map)) => Ok(map.clone()),
        Some(_) => {
            Err(Refusal::new("settings.invalid", format!("fix `{SECTION}.{key}` first: it is not a map of maps")))
        }
    }
}

pub fn edit_project(
    projects: &mut Map<String, Value>,
    path: &str,
    edit: impl Fn(&Map<String, Value>) -> NewLists,
) -> Result<(), Refusal> {
    let mut lists = map_in(projects.get(path), "projects")?;
    for (key, list) in edit(&lists) {
        if list.is_empty() {
            lists.shift_remove(key)
        } else {
            lists.insert(key.to_owned(), list.into())
        };
    }
    if lists.is_empty() {
        projects.shift_remove(path)
    } else {
        projects.insert(path.to_owned(), lists.into())
    };
    Ok(())
}

/// The list with `names` added if `belong` is true, and removed otherwise. None if nothing changes.
pub fn edit_list(written: Option<&Value>, names: &Names, belong: bool, catalog: &Catalog) -> Option<Vec<Value>> {
    // Also remove an entry that uses another name for one of these skills, unless it stands for some other skill as
    // well.
    let is_other_name = |entry: &Value| {
        let Some(stored) = subject_of(entry).filter(|stored| !names.contains(stored)) else { return false };
        let skills = catalog.referred_to(&stored);
        !skills.is_empty() && skills.iter().all(|&position| names.contains(&catalog.skills[position].name))
    };
    let mut entries = written.cloned().map(entries_of).unwrap_or_default();
    let has_other_names = entries.extract_if(.., |entry| is_other_name(entry)).count() > 0;
    let present: Names = entries.iter().filter_map(subject_of).collect();
    let is_so_already = if belong { names.is_subset(&present) } else { names.is_disjoint(&present) };
    if is_so_already && !has_other_names {
        return None;
    }
    // New names go where they sort, and the user's own order stays.
    let mut new = names.difference(&present).filter(|_| belong).peekable();
    let mut list = Vec::new();
    for entry in entries {
        let name = subject_of(&entry);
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
