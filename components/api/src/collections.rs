//! The calls of `skillPreferences/*` that tell what is installed.

use std::collections::BTreeMap;

use macro_rules_attribute::apply;

use crate::Cost;

/// `folders`
#[apply(input)]
pub struct Folders {
    /// `folder:X`, for the folders in that one. Without it, those at the top of each root.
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
    /// How many skills it holds, with those that lost their name.
    pub skills: u32,
    /// The skills that have their name.
    pub names: Vec<String>,
    /// How many of those are in each state, before the budget.
    pub states: BTreeMap<String, u32>,
    /// How many of its files share their name with another file.
    pub clashes: u32,
    /// How many of those lost it.
    pub lost: u32,
    /// Of the whole lines of `names`, whatever their state.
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
    /// The files that pass it and lost their name.
    pub lost: Vec<LostCopy>,
    /// How many names have several files, whatever the filter.
    pub clashes: u32,
    /// By name, what is different since the user last called `seen`.
    pub marks: BTreeMap<String, Mark>,
    /// Some skills have nothing to be compared with yet. `seen` with `first` notes them.
    pub is_first_look: bool,
}

#[apply(output)]
pub struct LostCopy {
    pub name: String,
    pub description: String,
    pub source: String,
    pub folder: Option<String>,
    pub path: Option<String>,
    /// `folder:X` for its own folder, for `prefer` and `skillRecursive/read`.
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
    /// Only note what has nothing to be compared with yet, and keep all marks.
    pub first: Option<bool>,
}

/// The answer to `seen`.
#[apply(output)]
pub struct Seen {
    /// How many marks were taken off.
    pub cleared: u32,
}
