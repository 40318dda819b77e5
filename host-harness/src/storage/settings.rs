//! `settings.yaml`, as it was last read.

use std::path::{Path, PathBuf};

use serde_json::{Map, Value};

use super::{file, settings_edit};
use crate::{Error, Result};

pub struct SettingsFile {
    pub path: PathBuf,
    /// Of the last version that could be parsed.
    text: String,
    document: serde_yaml::Value,
}

impl SettingsFile {
    pub fn new(dsh_home: &Path) -> Self {
        Self { path: dsh_home.join("skillbox/settings.yaml"), text: String::new(), document: serde_yaml::Value::Null }
    }

    /// Returns whether the file has changed. If it cannot be used, the last good version stays.
    pub fn reload(&mut self) -> Result<bool> {
        let bytes = file::read(&self.path).map_err(Error::io("read", &self.path))?.unwrap_or_default();
        if bytes == self.text.as_bytes() {
            return Ok(false);
        }
        // DSH also reads stray bytes as replacement characters. `write` keeps them from being saved so.
        let text = String::from_utf8_lossy(&bytes);
        if text == self.text {
            return Ok(false);
        }
        self.document = settings_edit::parse(&text).map_err(|cause| self.corrupt(cause))?;
        self.text = text.into_owned();
        Ok(true)
    }

    fn corrupt(&self, cause: String) -> Error {
        Error::Corrupt { path: self.path.clone(), cause }
    }

    /// The sections whose names differ from `name` only by case, a separator or a plural.
    pub fn near_misses(&self, name: &str) -> Vec<&str> {
        let bare = |name: &str| name.to_lowercase().replace(['-', '_', ' ', 's'], "");
        let names =
            self.document.as_mapping().into_iter().flat_map(|sections| sections.keys()).filter_map(|key| key.as_str());
        names.filter(|other| *other != name && bare(other) == bare(name)).collect()
    }

    /// Null if there is none.
    pub fn section(&self, name: &str) -> Value {
        settings_edit::to_json(&self.document[name])
    }

    /// Replaces keys of a section, and removes those that are null. The caller holds the lock and has reloaded.
    pub fn write(&self, section: &str, patch: &Map<String, Value>) -> Result<()> {
        if file::read(&self.path).ok().flatten().is_some_and(|bytes| str::from_utf8(&bytes).is_err()) {
            return Err(self.corrupt("it is not UTF-8, so a change would damage it; save it as UTF-8".into()));
        }
        let text = settings_edit::apply(&self.text, section, patch).map_err(|cause| self.corrupt(cause))?;
        file::replace(&self.path, text.as_bytes())
    }
}

/// `over` on top of `base`, as DSH lays a section over a row's `config`: maps merge, and all else replaces.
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
