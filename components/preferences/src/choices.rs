//! The `skill-preferences` section.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value};
use skillbox_api::preferences::Choice;
use skillbox_format::name;
use skillbox_sdk::catalog::Catalog;
use skillbox_sdk::names;
use skillbox_sdk::paths::absolute_path;
use skillbox_sdk::section::{Section, items_of, text_of};
use skillbox_sdk::types::{Context, Problem};

use crate::project::{Disk, Whereabouts};

pub const SECTION: &str = "skill-preferences";
/// The key of each choice's list. Of two that hold a name, the later counts.
pub const LISTS: [(&str, Choice); 3] = [("enabled", Choice::On), ("manual", Choice::Manual), ("disabled", Choice::Off)];

pub const PINNED: &str = "pinned";

/// The choices in general, or for one project.
#[derive(Clone, Default)]
struct Lists {
    by_name: BTreeMap<String, Choice>,
    pinned: BTreeSet<String>,
}

impl Lists {
    /// Lays `later` over these, name by name.
    fn extend(&mut self, later: Self) {
        self.by_name.extend(later.by_name);
        self.pinned.extend(later.pinned);
    }

    fn to_json(&self) -> Map<String, Value> {
        let names = |wanted| {
            self.by_name.iter().filter(|(_, choice)| **choice == wanted).map(|(name, _)| name.as_str()).collect()
        };
        let pinned = (PINNED.to_owned(), self.pinned.iter().map(String::as_str).collect());
        LISTS.iter().map(|&(key, choice)| (key.to_owned(), names(choice))).chain([pinned]).collect()
    }
}

#[derive(Default)]
pub struct Choices {
    general: Lists,
    /// By each project's path as it is written. Of two for one project, the later counts.
    projects: Vec<(String, Lists)>,
    /// The section as it is written, so that an edit keeps what it does not understand.
    pub written: Map<String, Value>,
}

/// The choice that counts for a skill.
#[derive(Clone, Copy)]
pub struct InForce {
    pub choice: Choice,
    pub for_project: bool,
}

impl Choices {
    /// The user's section over the row's `config`, name by name.
    pub fn read(base: &str, section: &str) -> (Self, Vec<Problem>) {
        let (Self { mut general, mut projects, .. }, mut problems) = Self::read_one(&format!("config.{SECTION}"), base);
        let (own, own_problems) = Self::read_one(SECTION, section);
        problems.extend(own_problems);
        general.extend(own.general);
        projects.extend(own.projects);
        (Self { general, projects, written: own.written }, problems)
    }

    fn read_one(place: &str, json: &str) -> (Self, Vec<Problem>) {
        let value: Value = serde_json::from_str(json).unwrap_or_default();
        let written = value.as_object().cloned().unwrap_or_default();
        let mut section = Section::new(place, value);
        let general = read_lists(&mut section);
        section.raw("hints");
        let (mut projects, mut problems) = (Vec::new(), Vec::new());
        match section.raw("projects") {
            Some(Value::Object(by_path)) => {
                for (path, lists) in by_path {
                    if absolute_path(&path, "/home").is_none() {
                        section.reject("projects", &path.into(), "write the project's absolute path");
                        continue;
                    }
                    let mut project = Section::new(&format!("{place}.projects.{path}"), lists);
                    projects.push((path, read_lists(&mut project)));
                    problems.extend(project.finish());
                }
            }
            Some(other) => section.reject("projects", &other, "write a map from each project's path to its lists"),
            None => {}
        }
        problems.extend(section.finish());
        (Self { general, projects, written }, problems)
    }

    pub fn to_json(&self) -> String {
        let mut projects: BTreeMap<&str, Lists> = BTreeMap::new();
        for (path, own) in &self.projects {
            projects.entry(path).or_default().extend(own.clone());
        }
        let mut effective = self.general.to_json();
        effective.insert("projects".into(), projects.iter().map(|(path, own)| (*path, own.to_json())).collect());
        Value::Object(effective).to_string()
    }

    /// Each project's path as it is written.
    pub fn project_paths(&self) -> impl Iterator<Item = &str> {
        self.projects.iter().map(|(path, _)| path.as_str())
    }

    /// The choices of the projects that hold in `context`, the nearest last.
    fn of_project(&self, context: &Context, disk: &dyn Disk) -> Vec<&Lists> {
        let Some(here) = (!self.projects.is_empty()).then(|| Whereabouts::of(context, disk)).flatten() else {
            return Vec::new();
        };
        let mut holding: Vec<_> =
            self.projects.iter().filter_map(|(path, own)| Some((here.nearness(path)?, own))).collect();
        holding.sort_by_key(|(nearness, _)| *nearness);
        holding.into_iter().map(|(_, own)| own).collect()
    }

    pub fn has_any(&self, context: &Context, disk: &dyn Disk) -> bool {
        self.general.by_name.values().any(|choice| *choice != Choice::On)
            || !self.general.pinned.is_empty()
            || !self.of_project(context, disk).is_empty()
    }

    /// The names that are on in general. That choice only sets the base's aside, so it is not among those in force.
    pub fn turned_on(&self) -> impl Iterator<Item = &str> {
        self.general.by_name.iter().filter(|(_, choice)| **choice == Choice::On).map(|(name, _)| name.as_str())
    }

    /// By each skill's name of today, or by the stored name if no skill here has it.
    pub fn in_force<'a>(
        &'a self,
        catalog: &'a Catalog,
        context: &Context,
        disk: &dyn Disk,
    ) -> BTreeMap<&'a str, InForce> {
        let mut in_force = BTreeMap::new();
        let of_projects = self.of_project(context, disk).into_iter().map(|own| (own, true));
        for (choices, for_project) in [(&self.general, false)].into_iter().chain(of_projects) {
            let mut own = Vec::new();
            for (stored, &choice) in &choices.by_name {
                let skills = catalog.referred_to(stored);
                own.extend(skills.is_empty().then_some((stored, true, choice)));
                let names = skills.into_iter().map(|position| &catalog.skills[position].name);
                own.extend(names.map(|name| (name, name == stored, choice)));
            }
            // A choice under the skill's own name goes over those under its other names, of which the strictest counts.
            own.sort_by_key(|&(_, is_own_name, choice)| (is_own_name, LISTS.iter().position(|list| list.1 == choice)));
            in_force.extend(own.into_iter().map(|(name, _, choice)| (name.as_str(), InForce { choice, for_project })));
        }
        in_force.retain(|_, own| own.for_project || own.choice != Choice::On);
        in_force
    }

    /// The pinned skills by their names of today, each with whether the pin is a project's.
    pub fn pins<'a>(&'a self, catalog: &'a Catalog, context: &Context, disk: &dyn Disk) -> BTreeMap<&'a str, bool> {
        let of_projects = self.of_project(context, disk).into_iter().map(|own| (own, true));
        let mut pins = BTreeMap::new();
        for (lists, for_project) in [(&self.general, false)].into_iter().chain(of_projects) {
            for stored in &lists.pinned {
                let skills = catalog.referred_to(stored);
                pins.extend(skills.is_empty().then_some((stored.as_str(), for_project)));
                pins.extend(skills.into_iter().map(|position| (catalog.skills[position].name.as_str(), for_project)));
            }
        }
        pins
    }

    /// A field of what was noted about a skill when the choice was made.
    pub fn hint(&self, name: &str, field: &str) -> String {
        self.written.get("hints").and_then(|hints| hints[name][field].as_str()).unwrap_or_default().to_owned()
    }
}

/// A list's entries, where `a, b` counts as two.
pub fn entries_of(list: Value) -> Vec<Value> {
    let split = |item: Value| match item.as_str().filter(|text| text.contains([',', '，'])) {
        Some(text) => text.split([',', '，']).map(str::trim).filter(|part| !part.is_empty()).map(Value::from).collect(),
        None => vec![item],
    };
    items_of(list).into_iter().flat_map(split).collect()
}

pub fn name_in(entry: &Value) -> Option<String> {
    name::reference(&text_of(entry)?)
}

fn read_lists(section: &mut Section) -> Lists {
    let mut by_name = BTreeMap::new();
    for (key, choice) in LISTS {
        by_name.extend(read_names(section, key).into_iter().map(|name| (name, choice)));
    }
    Lists { by_name, pinned: read_names(section, PINNED).into_iter().collect() }
}

fn read_names(section: &mut Section, key: &'static str) -> Vec<String> {
    let mut found = Vec::new();
    for entry in section.raw(key).map(entries_of).unwrap_or_default() {
        match name_in(&entry) {
            Some(name) => found.push(name),
            None if entry.as_str().and_then(names::pattern).is_some() => {
                section.reject(
                    key,
                    &entry,
                    "give the pattern to `skillbox disable`, `manual` or `pin`, which store the names",
                );
            }
            None => section.reject(key, &entry, "write a skill's name: lower-case letters, digits and hyphens"),
        }
    }
    found
}
