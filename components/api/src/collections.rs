//! The calls of `skillPreferences/*` that tell what is installed.

use std::collections::BTreeMap;

use macro_rules_attribute::apply;

use crate::Cost;

/// `folders`
#[apply(input)]
pub struct Folders {
    /// `folder:X`, to list the folders inside X. Without it, the folders at the top of each root are listed.
    pub inside: Option<String>,
}

/// The answer to `folders`.
#[apply(output)]
pub struct Collections {
    pub collections: Vec<Collection>,
}

#[apply(output)]
pub struct Collection {
    /// With `~` for the user's home. Empty for skills that lie in no folder.
    pub root: String,
    /// Relative to the root. Empty for the root's flat skills.
    pub folder: String,
    /// How many skills it holds, including the files that lost their name.
    pub skills: u32,
    /// The names of the folder's skills, without the files that lost their name.
    pub names: Vec<String>,
    /// How many of `names` are in each state, before the budget is applied.
    pub states: BTreeMap<String, u32>,
    /// How many of its files share their name with another file.
    pub clashes: u32,
    /// How many of its files lost their name to another file.
    pub lost: u32,
    /// The cost of the unshortened catalog lines of `names`, whatever their state.
    #[serde(flatten)]
    pub cost: Cost,
}

/// `overview`
#[apply(input)]
pub struct Filter {
    /// `folder:X`
    pub folder: Option<String>,
    /// A pattern with `*` and `?`, or a part of a name.
    pub pattern: Option<String>,
}

/// The answer to `overview`.
#[apply(output)]
#[derive(Default)]
pub struct Overview {
    /// The names that pass the filter, if there is one.
    pub matching: Option<Vec<String>>,
    /// The files that pass the filter but lost their name to another file.
    pub lost: Vec<LostCopy>,
    /// How many names have several files, whatever the filter.
    pub clashes: u32,
    /// By name, what is different since the user last called `seen`.
    pub marks: BTreeMap<String, Mark>,
    /// The user's or the project's skills have not been recorded yet, so they can have no marks. `seen` with `first`
    /// records them.
    pub is_first_look: bool,
}

#[apply(output)]
pub struct LostCopy {
    pub name: String,
    pub description: String,
    pub source: String,
    pub folder: Option<String>,
    pub path: Option<String>,
    /// `folder:X` for this file's folder, to pass to `prefer` and `skillRecursive/read`.
    pub subject: String,
}

#[apply(output)]
#[derive(Copy)]
pub enum Mark {
    New,
    Changed,
    /// The name now goes to another file.
    OtherCopy,
}

/// `seen`
#[apply(input)]
pub struct See {
    /// Record the user's or the project's skills only if they have never been recorded, and keep all marks.
    pub first: Option<bool>,
}

/// The answer to `seen`.
#[apply(output)]
pub struct Seen {
    /// How many marks were taken off.
    pub cleared: u32,
}
