//! The last `state.json` that could be used, and why the present one cannot be.

use std::cell::RefCell;
use std::rc::Rc;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use skillbox_sdk::types::{Problem, Severity};

use crate::document::{Document, VERSION};
use crate::lenient::version;
use crate::state;

#[derive(Clone, Default)]
pub struct Store {
    pub document: Rc<Document>,
    /// False until a usable document has been read. Until then it is unknown which skills to mask, so all of them are
    /// masked.
    pub is_known: bool,
    /// Why the file cannot be used, with its path and the fix. While this is set, the file must not be overwritten.
    pub fault: Option<String>,
}

thread_local! {
    static STORE: RefCell<Store> = RefCell::default();
}

pub fn current() -> Store {
    STORE.with_borrow(Store::clone)
}

pub fn restore(path: &str, found: state::Document) -> Vec<Problem> {
    let parsed = match found {
        state::Document::Absent => Ok(Document::default()),
        state::Document::Present(bytes) => parse(&bytes),
        state::Document::Unreadable(cause) => Err((None, cause)),
    };
    let (line, cause) = match parsed {
        Ok(document) => {
            STORE.set(Store { document: Rc::new(document), is_known: true, fault: None });
            return Vec::new();
        }
        Err(failure) => failure,
    };
    let fix = "fix the file, or start afresh with `skillbox group reset`, which keeps a copy";
    let place = line.map_or(path.to_owned(), |line| format!("{path}:{line}"));
    STORE.with_borrow_mut(|store| {
        store.fault = Some(format!("{place} cannot be used: {cause}. To change groups, {fix}."))
    });
    let meanwhile = if current().is_known { "the last good groups hold" } else { "the model gets no skills" };
    let message = format!("the stored groups cannot be used, so {meanwhile}: {cause}");
    let problem = Problem::new(Severity::Error, "state", message);
    vec![Problem { line, ..problem.at(path).with_fix(fix) }]
}

/// Reads JSON from a file, which an editor may have given a byte order mark.
pub fn from_file<T: DeserializeOwned>(bytes: &[u8]) -> serde_json::Result<T> {
    serde_json::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes))
}

fn parse(bytes: &[u8]) -> Result<Document, (Option<u32>, String)> {
    #[derive(Deserialize)]
    struct Versioned {
        #[serde(default, deserialize_with = "version")]
        version: u64,
    }
    let located = |error: serde_json::Error| (Some(error.line().max(1) as u32), error.to_string());
    let Versioned { version } = from_file(bytes).map_err(located)?;
    if version > VERSION {
        return Err((None, format!("it has version {version}, and this skillbox knows {VERSION}; upgrade skillbox")));
    }
    let mut document: Document = from_file(bytes).map_err(located)?;
    document.complete();
    Ok(document)
}
