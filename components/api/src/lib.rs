//! The JSON shapes of skillbox's RPC calls, for the components that answer them and the clients that make them.
//!
//! Every call may also carry `cwd`, `sessionId` and `preset`, which the host reads. A test writes these types as
//! TypeScript for the web page.

use macro_rules_attribute::apply;

/// A value that a component sends.
macro_rules! output {
    ($item:item) => {
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase")]
        $item
    };
}

/// The arguments of a call. A misspelt key is an error.
macro_rules! input {
    ($item:item) => {
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
        #[serde(rename_all = "camelCase", deny_unknown_fields)]
        $item
    };
}

pub mod browse;
pub mod collections;
pub mod groups;
pub mod preferences;
pub mod recursive;
pub mod search;
#[cfg(test)]
mod typescript;

/// The arguments of a call that takes none.
#[apply(input)]
pub struct Nothing {}

#[apply(output)]
#[derive(Copy)]
pub struct Invocation {
    pub model_invocable: bool,
    pub user_invocable: bool,
}

impl Invocation {
    /// The state of a skill whose author gave it these flags, if no policy has changed them.
    pub fn state(self) -> &'static str {
        match (self.model_invocable, self.user_invocable) {
            (true, true) => "on",
            (true, false) => "model-only",
            (false, true) => "user-only",
            (false, false) => "unusable",
        }
    }
}

/// The states that the authors' flags and the built-in policies give. An added policy may give others.
pub const STATES: [&str; 9] =
    ["on", "manual", "off", "masked", "over-budget", "user-only", "model-only", "unusable", "renamed"];

/// The size of catalog lines.
#[apply(output)]
#[derive(Copy)]
pub struct Cost {
    /// Exact, in UTF-16 units, with each line's newline.
    pub catalog_chars: u32,
    /// An estimate.
    pub catalog_tokens: u32,
}

#[apply(output)]
#[derive(Copy, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    Warning,
    Note,
}

/// The contract's `problem`.
#[apply(output)]
#[derive(Eq, PartialOrd, Ord)]
pub struct Problem {
    pub severity: Severity,
    pub code: String,
    pub path: Option<String>,
    pub line: Option<u32>,
    pub skill: Option<String>,
    pub message: String,
    pub excerpt: Option<String>,
    pub mend: Option<String>,
}
