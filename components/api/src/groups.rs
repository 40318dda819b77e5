//! `skillGroups/*`
//!
//! A group is referred to by its id or its name. With a `sessionId` a switch is for that conversation, and without one
//! it changes the default selection. `state` and every change answer with a [`Status`]; `brief: true` among the
//! arguments leaves out its list of skills.

use macro_rules_attribute::apply;

use crate::Cost;

#[apply(output)]
#[derive(Copy, Default, Eq)]
pub enum Kind {
    /// A mode: turning it on turns the other modes off.
    Exclusive,
    /// An overlay.
    #[default]
    Additive,
}

/// Whether the model sees the skills that are in no group.
#[apply(output)]
#[derive(Copy, Default, Eq)]
pub enum DefaultPolicy {
    #[default]
    All,
    None,
}

#[apply(output)]
pub struct Group {
    pub id: String,
    pub name: String,
    /// Names, patterns such as `azure-*`, and folders such as `folder:obsidian-skills`.
    pub members: Vec<String>,
    pub note: String,
    pub kind: Kind,
}

#[apply(output)]
pub struct Rule {
    pub id: String,
    /// The id of the group that it turns on.
    pub group: String,
    #[serde(rename = "match")]
    pub when: Conditions,
}

/// A rule's conditions. Every condition that is not empty must hold.
#[apply(output)]
#[derive(Default)]
#[serde(default, deny_unknown_fields)]
pub struct Conditions {
    /// A part of the working directory, in any case.
    pub workspace: String,
    pub preset: String,
    /// Holds if any keyword is a word of the user's message, in any case. A Chinese keyword may be any part of the
    /// message.
    pub keywords: Vec<String>,
}

#[apply(output)]
#[derive(Copy)]
pub struct Ui {
    pub sidebar_entry: bool,
    pub composer_chip: bool,
}

/// `state`
#[apply(input)]
pub struct Show {
    /// The group to give in the status's `group`.
    pub group: Option<String>,
}

/// `apply`
#[apply(input)]
pub struct Apply {
    pub group: String,
    pub for_turn: Option<bool>,
}

/// `toggle`
#[apply(input)]
pub struct Toggle {
    pub group: String,
    pub enabled: bool,
}

/// `saveGroup`
#[apply(input)]
pub struct SaveGroup {
    pub group: GroupEdit,
    /// The name and the note that the edit started from. If one of them is different by now, the edit is refused.
    pub from: Option<GroupEdit>,
}

/// Without an id, a new group. What is left out stays as it is.
#[apply(input)]
#[derive(Default)]
pub struct GroupEdit {
    pub id: Option<String>,
    pub name: Option<String>,
    pub members: Option<Vec<String>>,
    pub note: Option<String>,
    pub kind: Option<Kind>,
}

/// `setMembers`
#[apply(input)]
pub struct SetMembers {
    pub group: String,
    pub add: Option<Vec<String>>,
    pub remove: Option<Vec<String>>,
}

/// `deleteGroup` and `deleteRule`
#[apply(input)]
pub struct Delete {
    pub id: String,
}

/// `reorder`: every group exactly once.
#[apply(input)]
pub struct Reorder {
    pub ids: Vec<String>,
}

/// `setPolicy`
#[apply(input)]
pub struct SetPolicy {
    pub default_policy: DefaultPolicy,
}

/// `setUi`
#[apply(input)]
pub struct SetUi {
    pub sidebar_entry: Option<bool>,
    pub composer_chip: Option<bool>,
}

/// `saveRule`
#[apply(input)]
pub struct SaveRule {
    pub rule: RuleEdit,
}

/// Without an id, a new rule.
#[apply(input)]
pub struct RuleEdit {
    pub id: Option<String>,
    pub group: String,
    #[serde(rename = "match")]
    pub when: Conditions,
    /// The conditions that the edit started from. A condition is changed only where `match` differs from these.
    pub from: Option<Conditions>,
}

/// `undo`
#[apply(input)]
pub struct UndoOnly {
    /// The `undo` of a [`Status`]. If something else has been changed since, the call is refused.
    pub only: Option<String>,
}

/// `matches`
#[apply(input)]
pub struct Members {
    pub members: Vec<String>,
}

/// The answer to `matches`.
#[apply(output)]
pub struct Matches {
    /// The skills that the members stand for.
    pub names: Vec<String>,
    /// The skills among `names` that a pattern or a folder stands for.
    pub covered: Vec<String>,
    /// The members that are patterns.
    pub patterns: Vec<String>,
    /// The folders, down to three levels, that can be members.
    pub folders: Vec<String>,
}

/// `import` takes either this or the exported document itself. It replaces all groups, and also the rules and defaults
/// if the file has them.
#[apply(input)]
pub struct Import {
    /// The text of an exported file.
    pub text: String,
    /// Add the groups that have a new name, and change nothing that is there.
    pub merge: Option<bool>,
}

/// The answer to `export`.
#[apply(output)]
pub struct Export {
    pub groups: Vec<Group>,
    pub rules: Vec<Rule>,
    /// The default selection.
    pub active: ActiveIds,
    pub default_policy: DefaultPolicy,
}

#[apply(output)]
pub struct Status {
    pub ok: bool,
    /// After a change, what it did.
    pub message: Option<String>,
    /// After a change to one group, that group.
    pub group: Option<Group>,
    pub state: Shared,
    pub selection: Selection,
    /// One for each group, in their order.
    pub previews: Vec<Preview>,
    pub visible_count: u32,
    pub masked_count: u32,
    pub total_count: u32,
    /// The cost of the model's catalog now. A switch in mid-conversation appends a whole new catalog.
    #[serde(flatten)]
    pub cost: Cost,
    /// What `undo` would take back.
    pub undo: Option<String>,
    /// Why the stored state cannot be used. Changes are refused until it is fixed or `reset`.
    pub fault: Option<String>,
    pub effective: Vec<Entry>,
}

/// What all conversations share.
#[apply(output)]
pub struct Shared {
    pub groups: Vec<Group>,
    /// The default selection.
    pub active: ActiveIds,
    pub rules: Vec<Rule>,
    pub ui: Ui,
    pub default_policy: DefaultPolicy,
}

#[apply(output)]
pub struct ActiveIds {
    pub active_ids: Vec<String>,
}

#[apply(output)]
pub struct Selection {
    pub active_ids: Vec<String>,
    /// The groups among `activeIds` that a rule turned on.
    pub by_rule: Vec<String>,
    /// The groups among `activeIds` that are on only until the turn ends.
    pub for_turn: Vec<String>,
    /// The conversation has no selection of its own, and the groups that are on are those that a new one would start
    /// with.
    pub is_default: bool,
}

#[apply(output)]
pub struct Preview {
    pub id: String,
    /// How many skills its members match.
    pub skill_count: u32,
    /// How many of those the model may load while the group is on.
    pub for_model: u32,
    /// What the skills that the model may load from this group cost, capped at the budget.
    pub own: Cost,
    /// What the catalog would cost with only this group on, capped at the budget.
    #[serde(flatten)]
    pub alone: Cost,
}

#[apply(output)]
pub struct Entry {
    pub name: String,
    pub description: String,
    pub source: String,
    pub provider: String,
    pub folder: Option<String>,
    /// The names of the groups that it is in.
    pub groups: Vec<String>,
    /// It is in the model's catalog.
    pub visible: bool,
    /// What groups did to it: `active`, `ungrouped`, `policy-none` or `inactive-group`.
    pub reason: String,
    /// The name of the group that decided.
    pub group: Option<String>,
}
