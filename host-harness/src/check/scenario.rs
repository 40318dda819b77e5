//! The format of a scenario file. `docs/scenarios.md` describes it for users.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde::Deserialize;
use serde_json::{Map, Value};

use crate::{Error, Preset, Result};

/// Files, settings and other providers, and the steps to play on them.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    /// What it shows.
    pub name: String,
    #[serde(default)]
    pub(super) skills: Vec<String>,
    #[serde(default)]
    pub(super) files: BTreeMap<String, Content>,
    pub(super) settings: Option<Value>,
    /// Groups by name, each with its members. A name that ends in `!` is a mode.
    #[serde(default)]
    pub(super) groups: Map<String, Value>,
    #[serde(default)]
    pub(super) config: Map<String, Value>,
    #[serde(default)]
    pub(super) presets: BTreeMap<String, Preset>,
    pub(super) steps: Vec<Step>,
}

#[derive(Debug, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
pub enum Content {
    Text(String),
    Utf16 {
        utf16: String,
    },
    /// Each character is one byte.
    Bytes {
        bytes: String,
    },
    /// `start`, then `fill` up to `size` bytes (or a hole, if there is no `fill`), then `end`.
    Long {
        start: String,
        fill: Option<char>,
        size: u64,
        end: Option<String>,
    },
    Link {
        link: String,
    },
    Pipe {
        pipe: bool,
    },
}

/// Its parts happen in the order of these fields.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Step {
    /// The conversation. It starts when it is first named.
    #[serde(rename = "in")]
    pub session: Option<String>,
    pub cwd: Option<String>,
    pub preset: Option<String>,
    pub parent: Option<String>,
    #[serde(default)]
    pub restart: bool,
    /// The new path for each old one.
    #[serde(default, rename = "move")]
    pub moves: BTreeMap<String, String>,
    #[serde(default)]
    pub remove: Vec<String>,
    #[serde(default)]
    pub skills: Vec<String>,
    #[serde(default)]
    pub files: BTreeMap<String, Content>,
    pub settings: Option<Value>,
    pub provide: Option<Provide>,
    /// The user's message, which begins a turn.
    pub say: Option<String>,
    pub rpc: Option<String>,
    pub command: Option<String>,
    pub tool: Option<String>,
    pub args: Option<Value>,
    /// The user approves the tool's call if asked.
    #[serde(default)]
    pub approve: bool,
    /// A part of the answer: of its JSON, or pieces of its text.
    pub gives: Option<Value>,
    /// Pieces of text that the answer lacks.
    #[serde(default)]
    pub omits: Vec<String>,
    /// A piece of the refusal's message.
    pub refused: Option<String>,
    pub turn: Option<TurnEnd>,
    /// Exactly the skills that the model is told of with `say`, outside its catalog.
    pub suggested: Option<Vec<String>>,
    /// Exactly the skills in the model's catalog.
    pub model: Option<Vec<String>>,
    /// Exactly the skills that `/name` loads.
    pub user: Option<Vec<String>>,
    /// A part of what `get` gives for each name.
    #[serde(default)]
    pub get: Map<String, Value>,
    /// Whether the model has each tool.
    #[serde(default)]
    pub tools: BTreeMap<String, bool>,
    /// Exactly the problems, worst first, each in part.
    pub problems: Option<Value>,
    /// A piece of each file's text.
    #[serde(default)]
    pub stored: BTreeMap<String, String>,
    /// A component is meant to fail here, so the answers need not agree.
    #[serde(default)]
    pub faulty: bool,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TurnEnd {
    End,
    Abort,
}

/// Another plugin's provider. Its name is also its skills' source.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Provide {
    pub name: String,
    pub layer: LayerName,
    pub rank: u32,
    pub skills: Vec<String>,
    #[serde(default)]
    pub incomplete: bool,
}

/// The preset and the agent are the step's.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LayerName {
    Global,
    Preset,
    Agent,
}

impl Scenario {
    /// Reads a YAML file in which each document is a scenario.
    pub fn read(path: &Path) -> Result<Vec<Self>> {
        let text = fs::read_to_string(path).map_err(Error::io("read", path))?;
        let documents = serde_yaml::Deserializer::from_str(text.trim_start_matches('\u{feff}'));
        let corrupt = |cause: String| Error::Corrupt { path: path.to_owned(), cause };
        let scenarios = documents
            .map(Self::deserialize)
            .collect::<Result<Vec<_>, _>>()
            .map_err(|error| corrupt(error.to_string()))?;
        match scenarios.iter().find(|scenario| scenario.steps.is_empty()) {
            Some(empty) => Err(corrupt(format!("\"{}\" has no steps", empty.name))),
            None => Ok(scenarios),
        }
    }
}
