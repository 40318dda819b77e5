//! `skillPreferences/*`

use macro_rules_attribute::apply;

use crate::collections::LostCopy;
use crate::{Cost, Invocation, Problem, Severity};

/// What the user chose for a skill.
#[apply(output)]
#[derive(Copy, Eq, PartialOrd, Ord)]
pub enum Choice {
    On,
    Manual,
    Off,
}

/// `setEnabled`
#[apply(input)]
pub struct SetEnabled {
    pub name: String,
    pub enabled: bool,
}

/// The answer to `list` and `setEnabled`.
#[apply(output)]
pub struct SkillList {
    pub skills: Vec<ListRow>,
}

#[apply(output)]
pub struct ListRow {
    pub name: String,
    pub description: String,
    pub source: String,
    pub provider: String,
    pub disabled: bool,
    pub model_invocable: bool,
    pub user_invocable: bool,
}

/// `choose`
#[apply(input)]
pub struct Choose {
    /// Names, `folder:X`, or patterns with `*` and `?`, which stand for the skills that they match now.
    pub names: Vec<String>,
    /// If this is left out, the stored choice is withdrawn.
    pub choice: Option<Choice>,
    /// For the project of `cwd` alone.
    pub project: Option<bool>,
    /// If a skill or folder would get this choice anyway, store no choice for it and withdraw its old one.
    pub only_if_different: Option<bool>,
}

/// `pin`
#[apply(input)]
pub struct Pin {
    /// As for `choose`.
    pub names: Vec<String>,
    pub pinned: bool,
    pub project: Option<bool>,
}

/// `prefer`
#[apply(input)]
pub struct Prefer {
    /// `folder:X`, whose copies are to win.
    pub folder: String,
    /// Prefer the folder only for these names. Without any, prefer it for all names.
    pub names: Option<Vec<String>>,
    /// Take the preference back.
    pub withdraw: Option<bool>,
    pub project: Option<bool>,
}

/// `rename`
#[apply(input)]
pub struct Rename {
    /// The skill's file or its folder: absolute, or relative to its root.
    pub path: String,
    /// The new name. Giving the file's original name takes a rename back.
    pub name: String,
}

/// `undo`
#[apply(input)]
pub struct Undo {
    /// The `undo` of a [`Chosen`]. Without it, the last change.
    pub id: Option<String>,
}

/// The answer to `undo`.
#[apply(output)]
pub struct Undone {
    /// The change that was taken back, as a command: `disable folder:x`.
    pub change: String,
    pub notes: Vec<String>,
}

/// The answer to `choose`, `pin`, `prefer` and `rename`.
#[apply(output)]
pub struct Chosen {
    /// Every name and folder that was meant.
    pub names: Vec<String>,
    /// How many skills lie in the folders among `names`, including the files that lost their name.
    pub in_folders: u32,
    /// The project that the choice is for.
    pub project: Option<String>,
    /// What the user may not expect, such as a name that no skill has.
    pub notes: Vec<String>,
    /// Stands for this change in `undo`. None if nothing was changed.
    pub undo: Option<String>,
}

/// The answer to `table`.
#[apply(output)]
pub struct SkillTable {
    pub skills: Vec<SkillRow>,
    /// Choices for skills that are not here now.
    pub absent: Vec<AbsentSkill>,
    pub project: Option<String>,
    pub gated: bool,
    #[serde(flatten)]
    pub cost: Cost,
    /// How many problems are errors: a skill is lost, or a setting is not in force. `doctor` lists them.
    pub errors: u32,
}

#[apply(output)]
pub struct SkillRow {
    pub name: String,
    pub description: String,
    pub source: String,
    /// Its folder relative to its root.
    pub folder: Option<String>,
    /// `on`, or the code of the last step that narrowed it.
    pub state: String,
    pub choice: Choice,
    /// The choice was made for this project, not in general.
    pub for_project: bool,
    pub pinned: bool,
    pub invocation: Invocation,
    pub steps: Vec<Step>,
}

#[apply(output)]
pub struct AbsentSkill {
    pub name: String,
    pub choice: Choice,
    pub for_project: bool,
    /// The skill's description when the choice was made. May be empty.
    pub description: String,
    pub source: String,
}

/// What the author, a policy or the gate did to a skill.
#[apply(output)]
pub struct Step {
    /// `author`, `gate` or a component's name.
    pub by: String,
    pub code: String,
    pub subject: String,
    pub text: String,
    /// What would change it.
    pub remedy: Option<String>,
}

/// `why`
#[apply(input)]
pub struct Why {
    pub name: String,
}

/// The answer to `why`.
#[apply(output)]
pub struct Story {
    pub name: String,
    /// The winner of the name.
    pub skill: Option<SkillRow>,
    /// The winner's file or folder.
    pub path: Option<String>,
    /// The other files that claim the name.
    pub copies: Vec<LostCopy>,
    /// The choice that is stored for this name, if no skill has the name now.
    pub absent: Option<AbsentSkill>,
    /// The problems of every file that claims the name, loaded or not.
    pub problems: Vec<Problem>,
    /// If no skill has the name, the names that are close to it.
    pub near: Vec<String>,
}

/// The answer to `doctor`.
#[apply(output)]
pub struct Checkup {
    /// No skill is lost, and every setting is in force.
    pub healthy: bool,
    /// Each problem once, worst first.
    pub problems: Vec<Problem>,
    /// The problems grouped by severity and code. The kinds that lose a skill come first.
    pub kinds: Vec<ProblemKind>,
}

/// The problems that have one severity and one code.
#[apply(output)]
pub struct ProblemKind {
    pub severity: Severity,
    pub code: String,
    pub count: u32,
    /// What they have in common, in English.
    pub summary: String,
}
