//! Reads the fields of `state.json` as people write them, so that one odd value does not spoil the file.

use serde::{Deserialize, Deserializer};
use serde_json::Value;
use skillbox_api::groups::{Conditions, DefaultPolicy, Kind};
use skillbox_sdk::section::{items_of, text_of};

pub fn text<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    match Value::deserialize(deserializer)? {
        Value::Array(_) | Value::Object(_) => Err(serde::de::Error::custom("expected text")),
        scalar => Ok(text_of(&scalar).unwrap_or_default()),
    }
}

pub fn texts<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    let items = items_of(Value::deserialize(deserializer)?).into_iter();
    Ok(distinct(items.map(text).collect::<Result<Vec<_>, _>>().map_err(serde::de::Error::custom)?))
}

/// Trimmed, without blanks and repeats, in their order.
pub fn distinct(texts: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut seen = std::collections::BTreeSet::new();
    texts
        .into_iter()
        .map(|text| text.trim().to_owned())
        .filter(|text| !text.is_empty() && seen.insert(text.clone()))
        .collect()
}

/// Null counts as left out.
pub fn or_empty<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(deserializer: D) -> Result<T, D::Error> {
    Ok(Option::deserialize(deserializer)?.unwrap_or_default())
}

fn is_one_of<'de, D: Deserializer<'de>>(deserializer: D, words: &[&str]) -> Result<bool, D::Error> {
    let word = text_of(&Value::deserialize(deserializer)?).unwrap_or_default().to_lowercase();
    Ok(words.contains(&word.as_str()))
}

pub fn kind<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Kind, D::Error> {
    Ok(if is_one_of(deserializer, &["exclusive", "mode"])? { Kind::Exclusive } else { Kind::Additive })
}

pub fn policy<'de, D: Deserializer<'de>>(deserializer: D) -> Result<DefaultPolicy, D::Error> {
    Ok(if is_one_of(deserializer, &["none"])? { DefaultPolicy::None } else { DefaultPolicy::All })
}

pub fn unless_false<'de, D: Deserializer<'de>>(deserializer: D) -> Result<bool, D::Error> {
    Ok(!is_one_of(deserializer, &["false"])?)
}

pub fn conditions<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Conditions, D::Error> {
    let written = Value::deserialize(deserializer)?;
    let read = || {
        let (workspace, preset) = (text(&written["workspace"])?, text(&written["preset"])?);
        Ok(Conditions { workspace, preset, keywords: texts(&written["keywords"])? })
    };
    read().map_err(|error: serde_json::Error| serde::de::Error::custom(error))
}

/// Also accepts `"2"` and `2.0`. A version that is not a number may come from a later format, and so is an error.
pub fn version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    let number: f64 =
        text(deserializer)?.parse().map_err(|_| serde::de::Error::custom("the version is not a number"))?;
    Ok(number.ceil() as u64)
}
