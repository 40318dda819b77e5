//! Builds problems.

use skillbox_api as api;

use crate::types::{Problem, Severity};

impl Problem {
    pub fn new(severity: Severity, code: &str, message: impl Into<String>) -> Self {
        let (code, message) = (code.to_owned(), message.into());
        Self { severity, code, message, mend: None, skill: None, path: None, line: None, excerpt: None }
    }

    pub fn with_mend(self, mend: impl Into<String>) -> Self {
        Self { mend: Some(mend.into()), ..self }
    }

    pub fn at(self, path: impl Into<String>) -> Self {
        Self { path: Some(path.into()), ..self }
    }

    pub fn about(self, skill: impl Into<String>) -> Self {
        Self { skill: Some(skill.into()), ..self }
    }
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
