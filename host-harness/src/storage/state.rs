//! One component's folder: `state.json`, and a file for each conversation.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::de::IgnoredAny;
use sha2::{Digest, Sha256};

use super::{KeptFile, file, own_folder};
use crate::contract::state::Document;
use crate::{Error, Result};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');
/// A file's name has at most 255 bytes, of which the ending and a draft's mark take some.
const LONGEST_STEM: usize = 242;

pub struct StateFolder {
    dsh_home: PathBuf,
    name: PathBuf,
    /// The folder that holds it.
    parent: PathBuf,
}

/// A conversation's record.
pub struct Record {
    pub text: Option<String>,
    /// The file is damaged, and the text is its last good copy.
    pub is_copy: bool,
}

impl StateFolder {
    pub fn new(dsh_home: &Path, component: &str, is_in_own_folder: bool) -> Self {
        let parent = if is_in_own_folder { own_folder(dsh_home) } else { dsh_home.to_owned() };
        Self { dsh_home: dsh_home.to_owned(), name: component.into(), parent }
    }

    fn file(&self, name: PathBuf) -> KeptFile {
        KeptFile::new(&self.dsh_home, self.parent.join(&name), &name)
    }

    pub fn shared(&self) -> KeptFile {
        self.file(self.name.join("state.json"))
    }

    pub fn record(&self, conversation: &str) -> KeptFile {
        let mut stem = utf8_percent_encode(conversation, ESCAPED).to_string();
        if stem.len() > LONGEST_STEM {
            stem = format!("~{:x}", Sha256::digest(conversation));
        }
        self.file(self.name.join("sessions").join(stem + ".json"))
    }

    pub fn read_shared(&self) -> Document {
        match file::read(&self.shared().path) {
            Ok(bytes) => bytes.map_or(Document::Absent, Document::Present),
            Err(error) => Document::Unreadable(error.to_string()),
        }
    }

    /// A record that cannot be read comes as empty text, which no component takes for a record of its own.
    pub fn read_record(&self, conversation: &str) -> Record {
        let record = self.record(conversation);
        let is_json = |bytes: &Vec<u8>| serde_json::from_slice::<IgnoredAny>(bytes).is_ok();
        let bytes = file::read(&record.path).unwrap_or(Some(Vec::new()));
        let copy = bytes.as_ref().filter(|bytes| !is_json(bytes)).and_then(|_| record.read_copy()).filter(is_json);
        Record {
            is_copy: copy.is_some(),
            text: copy.or(bytes).map(|bytes| String::from_utf8_lossy(&bytes).into_owned()),
        }
    }

    pub fn write_shared(&self, text: &str, keep_copy: bool) -> Result<()> {
        let shared = self.shared();
        let before = file::read(&shared.path).map_err(Error::io("read", &shared.path))?;
        if let Some(bytes) = before.filter(|_| keep_copy) {
            let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
            file::replace(&shared.path.with_added_extension(format!("{now}.bak")), &bytes)?;
        }
        shared.write(text)
    }
}
