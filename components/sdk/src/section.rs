//! Reads a settings section as people write it. One bad entry spoils only itself.
//!
//! Reading a key also describes it, so a section's schema cannot differ from what is read.

use serde_json::{Map, Value, json};

use crate::names;
use crate::types::{Problem, Severity};

pub struct Section {
    /// Where it is, for messages: `skill-gate`.
    place: String,
    entries: Map<String, Value>,
    known: Vec<&'static str>,
    /// The schema of each key that was read as a known kind of value.
    properties: Map<String, Value>,
    problems: Vec<Problem>,
}

impl Section {
    pub fn parse(place: &str, json: &str) -> Self {
        Self::new(place, serde_json::from_str(json).unwrap_or_default())
    }

    pub fn new(place: &str, value: Value) -> Self {
        let mut section = Self {
            place: place.to_owned(),
            entries: Map::new(),
            known: Vec::new(),
            properties: Map::new(),
            problems: Vec::new(),
        };
        match value {
            Value::Object(entries) => section.entries = entries,
            Value::Null => {}
            _ => section.problems.push(
                not_in_force(format!("`{place}` is not a map of keys"))
                    .with_fix("write indented `key: value` lines below it"),
            ),
        }
        section
    }

    /// The value as written. A key with nothing after it counts as absent.
    pub fn raw(&mut self, key: &'static str) -> Option<Value> {
        if !self.known.contains(&key) {
            self.known.push(key);
        }
        self.entries.get(key).filter(|value| !value.is_null()).cloned()
    }

    /// Adds keywords to the schema of `key`.
    pub fn describe(&mut self, key: &str, keywords: Value) {
        let schema = self.properties.entry(key).or_insert(json!({}));
        keywords.as_object().into_iter().flatten().for_each(|(keyword, value)| schema[keyword] = value.clone());
    }

    /// The JSON Schema of the keys that `read` asks for.
    pub fn schema_of<T>(read: impl FnOnce(&mut Self) -> T) -> String {
        let mut section = Self::new("", Value::Null);
        read(&mut section);
        json!({ "type": "object", "properties": section.properties }).to_string()
    }

    /// Reports that `value`, found under `key`, is ignored.
    pub fn reject(&mut self, key: &str, value: &Value, fix: impl Into<String>) {
        let shown: String = value.to_string().chars().take(80).collect();
        self.problems.push(not_in_force(format!("`{}.{key}`: {shown} is ignored", self.place)).with_fix(fix));
    }

    pub fn boolean(&mut self, key: &'static str, default: bool) -> bool {
        self.describe(key, json!({ "type": "boolean" }));
        self.optional_boolean(key, "write `true` or `false`").unwrap_or(default)
    }

    fn optional_boolean(&mut self, key: &'static str, fix: &str) -> Option<bool> {
        let value = self.raw(key)?;
        match text_of(&value).map(|text| text.to_ascii_lowercase()).as_deref() {
            Some("true" | "yes" | "on" | "1") => Some(true),
            Some("false" | "no" | "off" | "0") => Some(false),
            _ => {
                self.reject(key, &value, fix);
                None
            }
        }
    }

    /// Whether the value is this word, in any case.
    pub fn is_word(&mut self, key: &'static str, word: &str) -> bool {
        self.raw(key).and_then(|value| text_of(&value)).is_some_and(|text| text.eq_ignore_ascii_case(word))
    }

    /// None for `auto`, which is the default.
    pub fn boolean_or_auto(&mut self, key: &'static str) -> Option<bool> {
        self.describe(key, json!({ "enum": ["auto", true, false] }));
        if self.is_word(key, "auto") { None } else { self.optional_boolean(key, "write `auto`, `true` or `false`") }
    }

    pub fn integer(&mut self, key: &'static str, minimum: u32) -> Option<u32> {
        self.describe(key, json!({ "type": "integer", "minimum": minimum }));
        self.whole_number(key, minimum, "")
    }

    /// None if the value is one of `words`, which `is_word` tells apart.
    pub fn integer_or(&mut self, key: &'static str, minimum: u32, words: &[&str]) -> Option<u32> {
        self.describe(key, json!({ "anyOf": [{ "enum": words }, { "type": "integer", "minimum": minimum }] }));
        let is_word = words.iter().any(|word| self.is_word(key, word));
        if is_word { None } else { self.whole_number(key, minimum, &format!("`{}` or ", words.join("`, `"))) }
    }

    /// `others` names the other values that the key may have, for the error message.
    fn whole_number(&mut self, key: &'static str, minimum: u32, others: &str) -> Option<u32> {
        let value = self.raw(key)?;
        // Timers in Node overflow past 31 bits.
        let range = f64::from(minimum)..=f64::from(i32::MAX);
        let number = text_of(&value).and_then(|text| text.parse::<f64>().ok());
        let number = number.filter(|number| number.fract() == 0.0 && range.contains(number));
        if number.is_none() {
            self.reject(key, &value, format!("write {others}a whole number, {minimum} or more, in plain digits"));
        }
        number.map(|number| number as u32)
    }

    /// A list of text. A single value is a list of one.
    pub fn list(&mut self, key: &'static str) -> Option<Vec<String>> {
        self.describe(key, json!({ "type": "array", "items": { "type": "string" } }));
        let mut texts = Vec::new();
        for item in items_of(self.raw(key)?) {
            match text_of(&item) {
                Some(text) => texts.push(text),
                None => self.reject(key, &item, "write one piece of text for each entry"),
            }
        }
        Some(texts)
    }

    /// Returns every problem found, including one for each key that was never read.
    pub fn finish(mut self) -> Vec<Problem> {
        for key in self.entries.keys().filter(|key| !self.known.contains(&key.as_str())) {
            let fix = match names::near(key, self.known.iter().copied()).first() {
                Some(meant) => format!("did you mean `{meant}`?"),
                None => format!("the keys are {}", self.known.join(", ")),
            };
            self.problems.push(not_in_force(format!("`{}.{key}` is not a setting", self.place)).with_fix(fix));
        }
        self.problems
    }
}

fn not_in_force(message: String) -> Problem {
    Problem::new(Severity::Error, "setting", message)
}

/// The entries of a list, without the empty ones. Anything else is a list of one.
pub fn items_of(value: Value) -> Vec<Value> {
    let mut items = match value {
        Value::Array(items) => items,
        single => vec![single],
    };
    items.retain(|item| !item.is_null());
    items
}

/// A scalar as trimmed text that is not empty.
pub fn text_of(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.trim().to_owned()).filter(|text| !text.is_empty()),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}
