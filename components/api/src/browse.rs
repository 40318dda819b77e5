//! The calls of `skillPreferences/*` that give the web page a little at a time.

use std::collections::BTreeMap;

use macro_rules_attribute::apply;

use crate::collections::{LostCopy, Mark};
use crate::preferences::{AbsentSkill, Choice, SkillRow};
use crate::{Cost, Problem};

/// `browse`
#[apply(input)]
#[derive(Default)]
pub struct Browse {
    /// The `path` of a [`Branch`].
    pub folder: Option<String>,
    pub only: Option<Only>,
    /// Just these names, in this order.
    pub among: Option<Vec<String>>,
    pub except: Option<Vec<String>>,
    /// Names that are not filtered by `only`, so that a row stays in place when the user changes it.
    pub keep: Option<Vec<String>>,
    /// The most rows to give. Without it, all.
    pub limit: Option<u32>,
}

#[apply(output)]
#[derive(Copy)]
pub enum Only {
    On,
    Manual,
    Off,
    Pinned,
    Masked,
    OverBudget,
    /// New or changed since `seen`.
    New,
    /// Several files claim its name.
    Clashing,
    /// A project has its own choice for it.
    Overridden,
}

/// The answer to `browse`.
#[apply(output)]
pub struct Rows {
    /// How many skills pass, whatever the limit.
    pub matching: u32,
    pub rows: Vec<Row>,
    /// If `folder` is the only filter, the files in that folder that lost their name to another file.
    pub lost: Vec<LostCopy>,
    pub gated: bool,
}

#[apply(output)]
pub struct Row {
    #[serde(flatten)]
    pub skill: SkillRow,
    /// The choice was made for this skill by name, not for a folder: in the project that was asked about or, without a
    /// project, in general.
    pub has_own_choice: bool,
    /// How many other files claim its name.
    pub copies: u32,
    /// If no project was asked about, the projects that have their own choice for it.
    pub overridden_in: Vec<String>,
}

/// `tree`
#[apply(input)]
pub struct Tree {
    /// The paths of the folders whose subfolders are wanted. A root's subfolders are always given.
    pub open: Vec<String>,
}

/// The answer to `tree`. Each folder comes before those in it.
#[apply(output)]
pub struct Branches {
    pub branches: Vec<Branch>,
}

/// A root, or a folder with skills in it.
#[apply(output)]
pub struct Branch {
    pub path: String,
    pub label: String,
    /// 0 for a root.
    pub depth: u32,
    pub has_branches: bool,
    /// `folder:X`, for `choose`, `pin` and `prefer`.
    pub subject: String,
    /// How many skills the folder holds, including the files that lost their name.
    pub skills: u32,
    /// How many of them the model may load.
    pub for_model: u32,
    /// The cost of the unshortened catalog lines of the skills that the model may load.
    #[serde(flatten)]
    pub cost: Cost,
    /// How many of its files share their name with another file.
    pub clashes: u32,
    pub choice: Choice,
    pub for_project: bool,
    pub pinned: bool,
    pub preferred: bool,
}

/// The answer to `summary`.
#[apply(output)]
pub struct Summary {
    pub skills: u32,
    /// How many are in the catalog of a conversation that has had no message.
    pub listed: u32,
    #[serde(flatten)]
    pub cost: Cost,
    pub gated: bool,
    pub absent: Vec<AbsentSkill>,
    pub marks: BTreeMap<String, Mark>,
    pub is_first_look: bool,
    /// How many problems are errors: a skill is lost, or a setting is not in force.
    pub errors: u32,
    /// The errors that are about the settings, the stored files or a component.
    pub faults: Vec<Problem>,
}

/// `projects`
#[apply(input)]
pub struct Workspaces {
    pub paths: Vec<String>,
}

/// The answer to `projects`.
#[apply(output)]
pub struct Projects {
    /// For each path, the project under which its choices are stored. None if the folder is gone.
    pub projects: Vec<Option<String>>,
}
