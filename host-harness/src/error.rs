//! What can go wrong.

use std::io;
use std::path::{Path, PathBuf};

/// A result with this library's error.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A refusal, or a failure. The message names the file or component and the cause.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum Error {
    /// The request was understood and declined. Nothing was stored.
    #[error("{message}")]
    Refused { code: String, message: String },
    /// A `.wasm` file is broken, or does not fit the contract.
    #[error("`{file}` is not a usable skillbox component: {cause}")]
    Load { file: String, cause: String },
    /// A component trapped, passed a limit or broke the contract. Its next call gets a new instance.
    #[error("component `{component}` failed: {cause}")]
    Crashed { component: String, cause: String },
    /// A file cannot be parsed, and so is left alone.
    #[error("`{}` cannot be used: {cause}", path.display())]
    Corrupt { path: PathBuf, cause: String },
    #[error("cannot {verb} `{}`: {cause}", path.display())]
    Io { verb: &'static str, path: PathBuf, cause: io::Error },
}

impl Error {
    pub(crate) fn refused(code: &str, message: impl Into<String>) -> Self {
        Self::Refused { code: code.to_owned(), message: message.into() }
    }

    pub(crate) fn io(verb: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Io { verb, path: path.to_owned(), cause }
    }

    /// A stable word for programs: a refusal's own code, or the kind of failure.
    pub fn code(&self) -> &str {
        match self {
            Self::Refused { code, .. } => code,
            Self::Load { .. } | Self::Crashed { .. } => "component.failed",
            Self::Corrupt { .. } => "file.unusable",
            Self::Io { .. } => "file.failed",
        }
    }
}
