//! Reads requests and builds replies.

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::types::{Changes, Commit, Refusal, Reply, Request};

/// The keys from which the host took the context.
const PLACE_KEYS: [&str; 3] = ["cwd", "sessionId", "preset"];

impl Refusal {
    pub fn new(code: &str, message: impl Into<String>) -> Self {
        Self { code: code.to_owned(), message: message.into() }
    }

    pub fn invalid(error: impl ToString) -> Self {
        Self::new("body.invalid", format!("invalid arguments: {}", error.to_string()))
    }
}

impl Request {
    /// An endpoint's arguments as they came, without those meant for the host.
    pub fn object(&self) -> Result<Map<String, Value>, Refusal> {
        let mut object: Map<String, Value> = self.tool_arguments()?;
        object.retain(|key, _| !PLACE_KEYS.contains(&key.as_str()));
        Ok(object)
    }

    /// An endpoint's arguments.
    pub fn arguments<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        serde_json::from_value(self.object()?.into()).map_err(Refusal::invalid)
    }

    pub fn tool_arguments<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        serde_json::from_str(&self.input).map_err(Refusal::invalid)
    }

    /// On the call that follows a commit, what was given to [`Reply::commit`].
    pub fn receipt<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_str(self.receipt.as_deref()?).ok()
    }

    pub fn unknown(&self) -> Refusal {
        Refusal::new("route.not-found", format!("there is no `{}`", self.name))
    }
}

impl Changes {
    pub const NONE: Self = Self { settings: None, state: None, keep_copy: false, conversation: None };
}

impl Reply {
    pub fn json(value: &impl Serialize) -> Self {
        Self::Answer(to_json(value))
    }

    pub fn commit(changes: Changes, receipt: &impl Serialize) -> Self {
        Self::Commit(Commit { changes, receipt: to_json(receipt) })
    }
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("our types have only text for keys")
}

/// The JSON Schema of a tool's arguments, as short as it can be: the model reads it in every request.
pub fn schema_of<T: JsonSchema>() -> String {
    let settings = SchemaSettings::default().with(|settings| {
        settings.meta_schema = None;
        settings.inline_subschemas = true;
    });
    let mut schema = settings.into_generator().into_root_schema_for::<T>();
    schema.remove("title");
    let properties = schema.ensure_object().entry("properties").or_insert(Map::new().into());
    for property in properties.as_object_mut().into_iter().flat_map(Map::values_mut) {
        // An optional argument is left out, never null.
        if let Some(plain) = property["type"].get(0).cloned() {
            property["type"] = plain;
        }
    }
    to_json(&schema)
}
