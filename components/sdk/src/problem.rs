//! Builds problems.

use std::collections::BTreeSet;

use skillbox_api as api;
use skillbox_format::catalog::{DESCRIPTION_LIMIT, is_cut};

use crate::types::{Problem, Severity, Skill};

impl Problem {
    pub fn new(severity: Severity, code: &str, message: impl Into<String>) -> Self {
        let (code, message) = (code.to_owned(), message.into());
        Self { severity, code, message, mend: None, skill: None, path: None, line: None, excerpt: None }
    }

    /// A note if DSH would cut the skill's description.
    pub fn of_cut_description(skill: &Skill) -> Option<Self> {
        is_cut(&skill.description).then(|| {
            let message = format!("DSH cuts the description of `{}` to {DESCRIPTION_LIMIT} characters", skill.name);
            let problem = Self::new(Severity::Note, "description-cut", message).about(&skill.name);
            let path = skill.path.clone().or_else(|| skill.directory.clone());
            Self { path, ..problem.with_fix("shorten it, or put what matters first") }
        })
    }

    /// What the user can do about it. The contract calls this `mend`.
    pub fn with_fix(self, fix: impl Into<String>) -> Self {
        Self { mend: Some(fix.into()), ..self }
    }

    pub fn at(self, path: impl Into<String>) -> Self {
        Self { path: Some(path.into()), ..self }
    }

    pub fn about(self, skill: impl Into<String>) -> Self {
        Self { skill: Some(skill.into()), ..self }
    }
}

/// The problems in the form that clients get, without repeats and worst first.
pub fn worst_first(problems: impl IntoIterator<Item = Problem>) -> Vec<api::Problem> {
    problems.into_iter().map(api::Problem::from).collect::<BTreeSet<_>>().into_iter().collect()
}

impl From<Problem> for api::Problem {
    fn from(Problem { severity, code, message, mend, skill, path, line, excerpt }: Problem) -> Self {
        let severity = match severity {
            Severity::Error => api::Severity::Error,
            Severity::Warning => api::Severity::Warning,
            Severity::Note => api::Severity::Note,
        };
        Self { severity, code, message, mend, skill, path, line, excerpt }
    }
}
