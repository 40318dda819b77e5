//! Other agents' skill folders, and the hint that they hold skills.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::{Value, json};
use skillbox_api::recursive::OtherAgent;
use skillbox_format::name::to_kebab;
use skillbox_sdk::paths::{is_within, join};
use skillbox_sdk::types::{Context, Problem, Severity};

use crate::disk::{Disk, Kind};
use crate::settings::{Root, Settings};
use crate::walk::{SKILL_FILE, list_sorted};

/// The hint looks at no more folders than this in each root.
const MOST_FOLDERS: usize = 200;
const FOLDERS_PER_CALL: usize = 8;

#[derive(Deserialize)]
pub struct Agent {
    pub label: String,
    /// Its skill folder, relative to the user's home.
    pub user: String,
    /// Its skill folder, relative to a project.
    pub project: String,
}

/// The other agents, by id. The hosts read the same file to decide which folders to grant.
pub static AGENTS: LazyLock<BTreeMap<String, Agent>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../wit/agent-folders.json")).expect("the table of agents is valid")
});

/// The id of the agent that the user means: `claude` for `Claude Code`.
pub fn id_of(typed: &str) -> Option<String> {
    let typed = to_kebab(typed)?;
    let is_meant = |id: &String, agent: &Agent| *id == typed || to_kebab(&agent.label).as_ref() == Some(&typed);
    AGENTS.iter().find(|(id, agent)| is_meant(id, agent)).map(|(id, _)| id.clone())
}

/// Every agent, for the schema of the settings.
pub fn as_options() -> Vec<Value> {
    AGENTS.iter().map(|(id, agent)| json!({ "const": id, "title": agent.label })).collect()
}

/// The skill folders of the agents that are not in use, leaving out folders that hold no skills.
pub fn with_skills(settings: &Settings, context: &Context, disk: &dyn Disk) -> Vec<OtherAgent> {
    let unused = settings.unused_agent_roots(context).into_iter();
    let holding = unused.filter(|(_, root)| holds_skills(root, settings, disk));
    holding
        .map(|(id, root)| OtherAgent { id: id.to_owned(), label: AGENTS[id].label.clone(), path: root.path })
        .collect()
}

/// A note if an agent that is not in use has skills.
pub fn hint(settings: &Settings, context: &Context, disk: &dyn Disk) -> Option<Problem> {
    let holding = with_skills(settings, context, disk);
    let places: Vec<String> = holding.iter().map(|agent| format!("{} ({})", agent.path, agent.label)).collect();
    let mut ids: Vec<&str> =
        settings.agents.iter().chain(holding.iter().map(|agent| &agent.id)).map(String::as_str).collect();
    ids.dedup();
    let message = format!("other agents have skills that are not used here, in {}", places.join(", "));
    let fix = format!("`skillbox config recursive agents '[{}]'` adds them", ids.join(", "));
    (!holding.is_empty()).then(|| Problem::new(Severity::Note, "other-agents", message).with_fix(fix))
}

/// Reads no file, and stops at the first skill.
fn holds_skills(root: &Root, settings: &Settings, disk: &dyn Disk) -> bool {
    let Ok((opened, real)) = disk.open_root(&root.path) else { return false };
    if root.boundary.as_ref().is_some_and(|project| !is_within(&real, project)) {
        return false;
    }
    let (mut folders, mut done) = (vec![String::new()], 0);
    while done < folders.len().min(MOST_FOLDERS) {
        let next = folders[done..folders.len().min(done + FOLDERS_PER_CALL)].to_vec();
        done += next.len();
        for (folder, entries) in next.iter().zip(list_sorted(&*opened, &next)) {
            for entry in entries.unwrap_or_default() {
                if entry.name.eq_ignore_ascii_case(SKILL_FILE) {
                    return true;
                }
                if entry.kind == Kind::Folder && !settings.ignore_dirs.contains(&entry.name) {
                    folders.push(join(folder, &entry.name));
                }
            }
        }
    }
    false
}
