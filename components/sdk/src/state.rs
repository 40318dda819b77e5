//! A `state.json` that has a version. While the file cannot be used, its last value holds and it is not overwritten.

use std::ops::Deref;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::request::to_json;

/// Turns a `state.document` into its bytes, or the reason why it could not be read. This is a macro because each
/// component generates its own copy of that type.
#[macro_export]
macro_rules! state_bytes {
    ($document:expr) => {{
        use exports::skillbox::contract::state::Document;
        match $document {
            Document::Absent => Ok(b"{}".to_vec()),
            Document::Present(bytes) => Ok(bytes),
            Document::Unreadable(cause) => Err(cause),
        }
    }};
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    #[serde(default)]
    version: u64,
    #[serde(flatten)]
    value: T,
}

#[derive(Default)]
pub struct StateFile<T, const VERSION: u64> {
    value: T,
    is_damaged: bool,
}

impl<T: Clone + Serialize + DeserializeOwned, const VERSION: u64> StateFile<T, VERSION> {
    /// Takes in the file. Fails with the cause if it cannot be used.
    pub fn restore(&mut self, file: Result<Vec<u8>, String>) -> Result<(), String> {
        let parsed = file.and_then(|bytes| Self::parse(&bytes));
        self.is_damaged = parsed.is_err();
        parsed.map(|value| self.value = value)
    }

    fn parse(bytes: &[u8]) -> Result<T, String> {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        if serde_json::from_slice::<Versioned<()>>(bytes).is_ok_and(|file| file.version > VERSION) {
            return Err("it is from a newer skillbox".to_owned());
        }
        serde_json::from_slice(bytes).map_err(|error| error.to_string())
    }

    /// The file's text after `change`. None if the file must stay as it is.
    pub fn changed(&self, change: impl FnOnce(&mut T)) -> Option<String> {
        let mut value = (!self.is_damaged).then(|| self.value.clone())?;
        change(&mut value);
        Some(to_json(&Versioned { version: VERSION, value }) + "\n")
    }
}

impl<T, const VERSION: u64> Deref for StateFile<T, VERSION> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Clone, Default, Serialize, Deserialize)]
    struct Counter {
        count: u32,
    }

    #[test]
    fn a_file_that_cannot_be_used_keeps_its_last_value_and_is_not_overwritten() {
        let mut file = StateFile::<Counter, 1>::default();
        let text = file.changed(|own| own.count = 7).unwrap();
        assert_eq!(text, "{\"version\":1,\"count\":7}\n");
        for damaged in ["{", r#"{"version": 2, "count": 8}"#] {
            assert!(file.restore(Ok(text.clone().into())).is_ok() && file.changed(|_| ()).is_some());
            assert!(file.restore(Ok(damaged.into())).is_err() && file.changed(|_| ()).is_none());
            assert_eq!(file.count, 7);
        }
    }
}
