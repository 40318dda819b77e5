//! Reads and edits skillbox's settings file. The harness links this crate and the DSH plugin runs it as WebAssembly, so
//! the two cannot disagree about what a file says. It does no I/O.
//!
//! `reading` picks the file that counts, `tree` parses it, `mistakes` explains what is wrong with it, `carve` takes
//! skillbox's sections out of DSH's files, and `edit` changes text with the help of `render`.

mod carve;
mod edit;
mod mistakes;
mod reading;
mod render;
mod tree;

use serde_json::Value;

pub use edit::{Edited, edit};
pub use reading::{Content, File, Files, Problem, Reading, Severity, read};

/// `over` on top of `base`, as DSH lays settings over a row's `config`: maps merge, and anything else replaces.
pub fn merge(base: Value, over: Value) -> Value {
    match (base, over) {
        (Value::Object(mut base), Value::Object(over)) => {
            for (key, value) in over {
                let merged = merge(base.get_mut(&key).map(Value::take).unwrap_or_default(), value);
                base.insert(key, merged);
            }
            base.into()
        }
        (_, over) => over,
    }
}
