//! One component's folder: `state.json`, and a file for each conversation.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::file;
use crate::contract::state::Document;
use crate::{Error, Result};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');

pub struct StateFolder(PathBuf);

impl StateFolder {
    pub fn new(dsh_home: &Path, component: &str) -> Self {
        Self(dsh_home.join(component))
    }

    pub fn shared_path(&self) -> PathBuf {
        self.0.join("state.json")
    }

    pub fn record_path(&self, conversation: &str) -> PathBuf {
        self.0.join("sessions").join(format!("{}.json", utf8_percent_encode(conversation, ESCAPED)))
    }

    pub fn read_shared(&self) -> Document {
        match file::read(&self.shared_path()) {
            Ok(bytes) => bytes.map_or(Document::Absent, Document::Present),
            Err(error) => Document::Unreadable(error.to_string()),
        }
    }

    /// A record that cannot be read comes as empty text, which no component takes for a record of its own.
    pub fn read_record(&self, conversation: &str) -> Option<String> {
        let bytes = file::read(&self.record_path(conversation)).unwrap_or(Some(Vec::new()))?;
        Some(String::from_utf8_lossy(&bytes).into_owned())
    }

    pub fn write_shared(&self, text: &str, keep_copy: bool) -> Result<()> {
        let path = self.shared_path();
        let before = file::read(&path).map_err(Error::io("read", &path))?;
        if let Some(bytes) = before.filter(|_| keep_copy) {
            let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
            file::replace(&path.with_added_extension(format!("{now}.bak")), &bytes)?;
        }
        file::replace(&path, text.as_bytes())
    }

    pub fn write_record(&self, conversation: &str, text: &str) -> Result<()> {
        file::replace(&self.record_path(conversation), text.as_bytes())
    }
}
