//! The settings files, as they were last read. `skillbox-settings` knows what is in them.

use std::path::{Path, PathBuf};

use serde_json::{Map, Value};
use skillbox_settings::{Content, Edited, File, Files, Reading};

use super::{KeptFile, file, own_folder};
use crate::paths::to_contract;
use crate::{Error, Result};

const NAME: &str = "settings.yaml";

pub struct SettingsFile {
    pub own: KeptFile,
    pub reading: Reading,
    dsh_home: PathBuf,
    /// The components' sections.
    known: Vec<String>,
    files: Option<Files>,
    /// For a home in which no copy can be kept.
    last_good: Option<String>,
}

impl SettingsFile {
    pub fn new(dsh_home: &Path, known: Vec<String>) -> Self {
        let own = KeptFile::new(dsh_home, own_folder(dsh_home).join(NAME), Path::new(NAME));
        Self { own, reading: Reading::default(), dsh_home: dsh_home.to_owned(), known, files: None, last_good: None }
    }

    /// Returns whether any of the files has changed.
    pub fn reload(&mut self) -> bool {
        // DSH may rename its file meanwhile, and in this order that cannot hide it.
        let files = Files {
            own: found_at(&self.own.path),
            of_dsh: found_at(&self.dsh_home.join(NAME)),
            imported: found_at(&self.dsh_home.join("settings.yaml.imported")),
        };
        if self.files.as_ref() == Some(&files) {
            return false;
        }
        let copy = self.own.read_copy().and_then(|bytes| String::from_utf8(bytes).ok());
        self.reading =
            skillbox_settings::read(&files, copy.as_ref().or(self.last_good.as_ref()).map(|text| &**text), &self.known);
        self.last_good = self.reading.text.clone().or(self.last_good.take());
        self.files = Some(files);
        true
    }

    /// Null if there is none.
    pub fn section(&self, name: &str) -> Value {
        self.reading.sections.as_ref().and_then(|sections| sections.get(name)).cloned().unwrap_or_default()
    }

    /// The file with keys of a section replaced, and those that are null removed. Nothing is written.
    pub fn edited(&self, section: &str, patch: &Map<String, Value>) -> Result<Edited> {
        if let Some(refusal) = &self.reading.refusal {
            return Err(Error::refused("file.unusable", refusal));
        }
        skillbox_settings::edit(self.reading.text.as_deref().unwrap_or_default(), section, patch)
            .map_err(|cause| Error::Corrupt { path: self.reading.path.clone().into(), cause })
    }

    /// Copies the sections that are in force from DSH's file to ours. The caller holds the lock and has reloaded.
    pub fn copy_from_dsh(&self) -> Result<()> {
        let is_dshs = self.files.as_ref().is_some_and(|files| files.own.path != self.reading.path);
        self.reading.text.as_ref().filter(|_| is_dshs).map_or(Ok(()), |text| self.own.write(text))
    }
}

fn found_at(path: &Path) -> File {
    let content = match file::read(path) {
        Ok(bytes) => bytes.map_or(Content::Absent, Content::Present),
        Err(error) => Content::Unreadable(error.to_string()),
    };
    File { path: to_contract(path), content }
}
