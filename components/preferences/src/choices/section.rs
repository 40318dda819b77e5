//! The `skill-preferences` section.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use skillbox_api::preferences::Choice;
use skillbox_format::name;
use skillbox_sdk::folder::Folder;
use skillbox_sdk::names;
use skillbox_sdk::paths::absolute_path;
use skillbox_sdk::section::Section;
use skillbox_sdk::types::{Context, Problem, Rename};

use crate::choices::entries::{Preference, entries_of, folder_in, subject_of};
use crate::choices::project::{Disk, Whereabouts};

pub const SECTION: &str = "skill-preferences";
/// The key of each choice's list. If two lists hold the same name, the later list counts.
pub const LISTS: [(&str, Choice); 3] = [("enabled", Choice::On), ("manual", Choice::Manual), ("disabled", Choice::Off)];

pub const PINNED: &str = "pinned";
pub const PREFERRED: &str = "preferred";
pub const RENAMED: &str = "renamed";

/// A choice for each of some names and folders.
#[derive(Clone, Default)]
pub struct Subjects {
    pub names: BTreeMap<String, Choice>,
    pub folders: BTreeMap<Folder, Choice>,
}

/// The choices in general, or for one project.
#[derive(Clone, Default)]
pub struct Lists {
    pub states: Subjects,
    /// The pinned names and folders, each stored with `Choice::On`.
    pub pinned: Subjects,
    /// The first preference that fits a file wins.
    pub preferred: Vec<Preference>,
}

/// The file that an entry of `renamed` is about.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RenamedFile {
    /// Absolute, or starting with `~`.
    pub folder: String,
    /// The skill's name before the rename.
    pub name: String,
}

#[derive(Default)]
pub struct Choices {
    pub general: Lists,
    /// Keyed by each project's path as it is written. If two paths mean one project, the later entry counts.
    pub projects: Vec<(String, Lists)>,
    /// By the new name.
    renamed: BTreeMap<String, RenamedFile>,
    /// The section as it is written, so that an edit keeps what it does not understand.
    pub written: Map<String, Value>,
    /// The section in the plugin config, as JSON.
    base: String,
}

impl Subjects {
    fn read(&mut self, section: &mut Section, key: &'static str, choice: Choice) {
        for entry in section.raw(key).map(entries_of).unwrap_or_default() {
            if let Some(folder) = folder_in(&entry) {
                self.folders.insert(folder, choice);
            } else if let Some(name) = subject_of(&entry) {
                self.names.insert(name, choice);
            } else if entry.as_str().and_then(names::pattern).is_some() {
                let fix = "give the pattern to `skillbox disable`, `manual` or `pin`, which store the names";
                section.reject(key, &entry, fix);
            } else {
                let fix = "write a skill's name: lower-case letters, digits and hyphens; or `folder:` and a folder";
                section.reject(key, &entry, fix);
            }
        }
    }

    fn extend(&mut self, later: Self) {
        self.names.extend(later.names);
        self.folders.extend(later.folders);
    }

    /// Each name and folder as it is stored, with its choice.
    pub fn all(&self) -> impl Iterator<Item = (String, Choice)> {
        let folders = self.folders.iter().map(|(folder, choice)| (folder.to_string(), *choice));
        self.names.iter().map(|(name, choice)| (name.clone(), *choice)).chain(folders)
    }

    fn with(&self, wanted: Choice) -> Value {
        self.all().filter(|(_, choice)| *choice == wanted).map(|(subject, _)| subject).collect()
    }
}

impl Lists {
    fn read(section: &mut Section) -> Self {
        let mut lists = Self::default();
        LISTS.into_iter().for_each(|(key, choice)| lists.states.read(section, key, choice));
        lists.pinned.read(section, PINNED, Choice::On);
        for entry in section.raw(PREFERRED).map(entries_of).unwrap_or_default() {
            match Preference::in_entry(&entry) {
                Some(preference) => lists.preferred.push(preference),
                None => section.reject(PREFERRED, &entry, "write `folder:X`, or `NAME from folder:X`"),
            }
        }
        lists
    }

    /// Every folder that these lists name.
    pub fn folders(&self) -> impl Iterator<Item = &Folder> {
        let preferred = self.preferred.iter().map(|own| &own.folder);
        self.states.folders.keys().chain(self.pinned.folders.keys()).chain(preferred)
    }

    /// Overrides these choices with those of `later`, name by name.
    fn extend(&mut self, later: Self) {
        self.states.extend(later.states);
        self.pinned.extend(later.pinned);
        self.preferred.splice(..0, later.preferred);
    }

    fn to_json(&self) -> Map<String, Value> {
        let preferred = self.preferred.iter().map(Preference::to_string).collect();
        let others = [(PINNED, self.pinned.with(Choice::On)), (PREFERRED, preferred)];
        let lists = LISTS.map(|(key, choice)| (key, self.states.with(choice))).into_iter().chain(others);
        lists.map(|(key, list)| (key.to_owned(), list)).collect()
    }
}

impl Choices {
    /// Reads the user's section and the plugin config (`base`). The user's choices override the config's, name by name.
    pub fn read(base: &str, section: &str) -> (Self, Vec<Problem>) {
        let (mut all, mut problems) = Self::read_one(&format!("config.{SECTION}"), base);
        let (own, own_problems) = Self::read_one(SECTION, section);
        problems.extend(own_problems);
        // A rename copies the user's choices to the new name, but cannot write to the plugin config. So copy the
        // config's choices here.
        for lists in all.projects.iter_mut().map(|(_, lists)| lists).chain([&mut all.general]) {
            for (new_name, file) in &own.renamed {
                let choice = lists.states.names.get(&file.name).copied();
                lists.states.names.extend(choice.map(|choice| (new_name.clone(), choice)));
            }
        }
        all.general.extend(own.general);
        all.projects.extend(own.projects);
        all.renamed.extend(own.renamed);
        (Self { written: own.written, base: base.to_owned(), ..all }, problems)
    }

    /// The choices as they would be with these keys of the section replaced.
    pub fn with_keys(&self, keys: Map<String, Value>) -> Self {
        let section: Map<String, Value> = self.written.clone().into_iter().chain(keys).collect();
        Self::read(&self.base, &Value::Object(section).to_string()).0
    }

    fn read_one(place: &str, json: &str) -> (Self, Vec<Problem>) {
        let value: Value = serde_json::from_str(json).unwrap_or_default();
        let written = value.as_object().cloned().unwrap_or_default();
        let mut section = Section::new(place, value);
        let (general, renamed) = (Lists::read(&mut section), read_renamed(&mut section));
        section.raw("hints");
        let (mut projects, mut problems) = (Vec::new(), Vec::new());
        for (path, lists) in read_map(&mut section, "projects", "write a map from each project's path to its lists") {
            if absolute_path(&path, "/home").is_none() {
                section.reject("projects", &path.into(), "write the project's absolute path");
                continue;
            }
            let mut project = Section::new(&format!("{place}.projects.{path}"), lists);
            projects.push((path, Lists::read(&mut project)));
            problems.extend(project.finish());
        }
        problems.extend(section.finish());
        (Self { general, projects, renamed, written, base: String::new() }, problems)
    }

    pub fn to_json(&self) -> String {
        let mut projects: BTreeMap<&str, Lists> = BTreeMap::new();
        for (path, own) in &self.projects {
            projects.entry(path).or_default().extend(own.clone());
        }
        let mut effective = self.general.to_json();
        effective.insert(RENAMED.into(), json!(self.renamed));
        effective.insert("projects".into(), projects.iter().map(|(path, own)| (*path, own.to_json())).collect());
        Value::Object(effective).to_string()
    }

    /// Each project's path as it is written.
    pub fn project_paths(&self) -> impl Iterator<Item = &str> {
        self.projects.iter().map(|(path, _)| path.as_str())
    }

    /// The lists that apply in `context`, each with whether it is a project's. Later lists override earlier ones.
    pub fn levels(&self, context: &Context, disk: &dyn Disk) -> Vec<(&Lists, bool)> {
        let here = (!self.projects.is_empty()).then(|| Whereabouts::of(context, disk)).flatten();
        let mut holding: Vec<_> =
            self.projects.iter().filter_map(|(path, own)| Some((here.as_ref()?.nearness(path)?, own))).collect();
        holding.sort_by_key(|(nearness, _)| *nearness);
        [(&self.general, false)].into_iter().chain(holding.into_iter().map(|(_, own)| (own, true))).collect()
    }

    pub fn has_any(&self, context: &Context, disk: &dyn Disk) -> bool {
        let Lists { states, pinned, .. } = &self.general;
        states.names.values().any(|choice| *choice != Choice::On)
            || pinned.all().next().is_some()
            || self.has_any_for_files(context, disk)
            || self.levels(context, disk).len() > 1
    }

    /// Whether any choice tells the files of one name apart.
    pub fn has_any_for_files(&self, context: &Context, disk: &dyn Disk) -> bool {
        let is_for_files = |lists: &Lists| !lists.states.folders.is_empty() || !lists.preferred.is_empty();
        !self.renamed.is_empty() || self.levels(context, disk).iter().any(|(lists, _)| is_for_files(lists))
    }

    pub fn renames(&self, user_home: &str) -> Vec<Rename> {
        let rename = |(new_name, file): (&String, &RenamedFile)| {
            let directory = absolute_path(&file.folder, user_home)?;
            Some(Rename { directory, old_name: file.name.clone(), new_name: new_name.clone() })
        };
        self.renamed.iter().filter_map(rename).collect()
    }

    /// The skill's `description` or `source`, as it was stored when the choice was made.
    pub fn hint(&self, name: &str, field: &str) -> String {
        self.written.get("hints").and_then(|hints| hints[name][field].as_str()).unwrap_or_default().to_owned()
    }
}

fn read_map(section: &mut Section, key: &'static str, fix: &str) -> Map<String, Value> {
    match section.raw(key) {
        Some(Value::Object(map)) => return map,
        Some(other) => section.reject(key, &other, fix),
        None => {}
    }
    Map::new()
}

fn read_renamed(section: &mut Section) -> BTreeMap<String, RenamedFile> {
    const FIX: &str = "write `new-name: {folder: /path/of/the/skill, name: its-own-name}`, or use `skillbox rename`";
    let mut renamed = BTreeMap::new();
    for (new_name, entry) in read_map(section, RENAMED, FIX) {
        let is_sound = |file: &RenamedFile| {
            name::is_valid(&new_name) && file.name != new_name && absolute_path(&file.folder, "/home").is_some()
        };
        match RenamedFile::deserialize(&entry).ok().filter(is_sound) {
            Some(file) => _ = renamed.insert(new_name, file),
            None => section.reject(RENAMED, &json!({ new_name: entry }), FIX),
        }
    }
    renamed
}
