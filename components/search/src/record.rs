//! What is stored for a conversation, so that its catalog stays as it was chosen. It holds nothing of any message.

use serde::{Deserialize, Serialize};
use skillbox_api::search::Cause;
use skillbox_sdk::request::to_json;
use skillbox_sdk::types::{Changes, Conversation};

const VERSION: u64 = 1;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Record {
    version: u64,
    /// The record was copied from the parent conversation, and this conversation has not taken a step yet.
    pub is_inherited: bool,
    pub is_subagent: bool,
    #[serde(flatten)]
    pub interests: Interests,
    /// `Situation::basis` at the time when `lines` were chosen.
    pub basis: String,
    /// The most wanted first. None if all skills fitted whole.
    pub lines: Option<Vec<Line>>,
    /// The skills that have been suggested to the model for later messages.
    pub suggested: Vec<String>,
}

/// Names of skills, the most wanted first.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Interests {
    /// The skills that match the conversation's messages, including any that are off or masked, since a later switch
    /// may bring them in.
    pub matches: Vec<String>,
    /// The user's most loaded skills as of the first message, so that later loads do not change the catalog.
    pub favourites: Vec<String>,
}

/// A skill's place in the catalog.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Line {
    pub name: String,
    pub cause: Cause,
    pub is_whole: bool,
}

impl Record {
    /// None if there is none yet. Fails with the cause.
    pub fn read(conversation: Option<&Conversation>) -> Result<Option<Self>, String> {
        let Some(text) = conversation.and_then(|own| own.stored.as_ref()) else { return Ok(None) };
        let record: Self = serde_json::from_str(text).map_err(|error| error.to_string())?;
        if record.version > VERSION { Err("it is from a newer skillbox".to_owned()) } else { Ok(Some(record)) }
    }

    pub fn to_changes(&self) -> Changes {
        Changes { conversation: Some(to_json(&Self { version: VERSION, ..self.clone() }) + "\n"), ..Changes::NONE }
    }

    pub fn new(interests: Interests, is_subagent: bool) -> Self {
        Self { interests, is_subagent, ..Self::default() }
    }
}
