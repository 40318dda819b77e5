//! What an action leads to: changes for the host to store, and a sentence for the user.

use serde::{Deserialize, Serialize};
use skillbox_sdk::types::Changes;

use crate::document::{Document, VERSION};
use crate::selection::Record;

/// What an action did: the receipt of its commit.
#[derive(Serialize, Deserialize)]
pub struct Done {
    pub message: String,
    /// The id of the one group concerned.
    pub group: Option<String>,
}

impl Done {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), group: None }
    }

    pub fn to(group: &str, message: String) -> Self {
        Self { message, group: Some(group.to_owned()) }
    }
}

pub fn storing(document: Document) -> Changes {
    Changes { state: Some(Document { version: VERSION, ..document }.to_text()), ..Changes::NONE }
}

pub fn storing_record(record: &Record) -> Changes {
    Changes { conversation: Some(record.to_text()), ..Changes::NONE }
}
