//! `skillRecursive/*`

use macro_rules_attribute::apply;

use crate::Problem;

/// `read`
#[apply(input)]
pub struct Read {
    pub name: String,
    /// `folder:X`, for the copy in that folder. Without it, the file that has the name.
    pub from: Option<String>,
}

/// The answer to `read`.
#[apply(output)]
pub struct SkillText {
    pub name: String,
    pub description: String,
    pub source: String,
    pub path: String,
    /// The text between the `---` lines.
    pub frontmatter: String,
    pub content: String,
    /// The other files in its folder, relative to that.
    pub files: Vec<String>,
    /// There are more files than are listed.
    pub has_more_files: bool,
}

/// `lint`
#[apply(input)]
pub struct Lint {
    /// Absolute paths of files and folders in the skill roots.
    pub paths: Vec<String>,
}

/// The answer to `lint`.
#[apply(output)]
pub struct Findings {
    /// How many skills load.
    pub skills: u32,
    /// Each problem once, worst first.
    pub problems: Vec<Problem>,
}

/// The answer to `otherAgents`.
#[apply(output)]
pub struct OtherAgents {
    /// The agents that have skills which are not in use here.
    pub agents: Vec<OtherAgent>,
}

#[apply(output)]
pub struct OtherAgent {
    /// For the setting `agents`.
    pub id: String,
    pub label: String,
    pub path: String,
}
