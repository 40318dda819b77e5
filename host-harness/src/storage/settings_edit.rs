//! Changes keys of one section in YAML text, and leaves the rest as the user wrote it.

use std::collections::HashSet;

use serde_json::{Map, Value};
use serde_yaml::Value as Yaml;
use yaml_edit::{Mapping, ScalarValue, Sequence, YamlFile, YamlValue};

const BOM: &str = "\u{feff}";

pub fn parse(text: &str) -> Result<Yaml, String> {
    match serde_yaml::from_str(text.trim_start_matches(BOM)).map_err(|error| error.to_string())? {
        document @ (Yaml::Null | Yaml::Mapping(_)) => Ok(document),
        _ => Err("it must be a map of sections, starting at line 1".into()),
    }
}

pub fn to_json(yaml: &Yaml) -> Value {
    let key = |key: &Yaml| key.as_str().map_or_else(|| to_json(key).to_string(), str::to_owned);
    match yaml {
        Yaml::Mapping(map) => map.iter().map(|(name, value)| (key(name), to_json(value))).collect(),
        Yaml::Sequence(items) => items.iter().map(to_json).collect(),
        Yaml::Tagged(tagged) => to_json(&tagged.value),
        scalar => serde_json::to_value(scalar).unwrap_or_default(),
    }
}

pub fn apply(text: &str, section: &str, patch: &Map<String, Value>) -> Result<String, String> {
    let before = match to_json(&parse(text)?) {
        Value::Object(sections) => sections,
        _ => Map::new(),
    };
    let mut keys = match before.get(section) {
        None | Some(Value::Null) => Map::new(),
        Some(Value::Object(keys)) => keys.clone(),
        Some(_) => return Err(format!("`{section}` is not a map of keys; mend that first")),
    };
    for (key, value) in patch {
        if value.is_null() {
            keys.shift_remove(key)
        } else {
            keys.insert(key.clone(), value.clone())
        };
    }
    let mut after = before.clone();
    after.insert(section.to_owned(), keys.into());

    let mut plain = text.trim_start_matches(BOM).replace("\r\n", "\n");
    if !plain.is_empty() && !plain.ends_with('\n') {
        plain.push('\n');
    }
    let file: YamlFile = plain.parse().map_err(|error| format!("it cannot be edited: {error}"))?;
    let mut edited = match file.document().and_then(|document| document.as_mapping()) {
        Some(sections) => {
            edit_map(&sections, &before, &after);
            file.to_string()
        }
        None => plain + &serde_yaml::to_string(&after).map_err(|error| error.to_string())?,
    };
    if text.contains("\r\n") {
        edited = edited.replace('\n', "\r\n");
    }
    if text.starts_with(BOM) {
        edited.insert_str(0, BOM);
    }
    // An anchor in the section, for one, would carry the change elsewhere.
    if parse(&edited).map(|document| to_json(&document)) != Ok(after.into()) {
        return Err(format!("`{section}` is written in a way that cannot be changed safely; change it by hand"));
    }
    Ok(edited)
}

fn edit_map(map: &Mapping, before: &Map<String, Value>, after: &Map<String, Value>) {
    for (key, value) in after.iter().filter(|&(key, value)| before.get(key) != Some(value)) {
        match (before.get(key), value, map.get_mapping(key), map.get_sequence(key)) {
            (Some(Value::Object(old)), Value::Object(new), Some(inner), _) if !old.is_empty() && !new.is_empty() => {
                edit_map(&inner, old, new);
            }
            // Item by item is slow for a long list, and pays only where there are comments to keep.
            (Some(Value::Array(old)), Value::Array(new), _, Some(list)) if !new.is_empty() && has_comments(map) => {
                edit_list(&list, old, new);
            }
            _ => map.set(key, to_yaml(value)),
        }
    }
    for key in before.keys().filter(|key| !after.contains_key(*key)) {
        map.remove(key);
    }
}

fn has_comments(map: &Mapping) -> bool {
    map.to_string().contains('#')
}

fn edit_list(list: &Sequence, before: &[Value], after: &[Value]) {
    let wanted: HashSet<&Value> = after.iter().collect();
    let mut old = before.iter().peekable();
    let mut unwanted = Vec::new();
    let mut position = 0;
    for item in after {
        while old.next_if(|old| !wanted.contains(old)).is_some() {
            unwanted.push(position);
            position += 1;
        }
        if old.next_if_eq(&item).is_none() {
            list.insert(position, to_yaml(item));
        }
        position += 1;
    }
    // Last, so that the list is never empty on the way.
    for position in unwanted.into_iter().chain(position..position + old.count()).rev() {
        list.remove(position);
    }
}

fn to_yaml(value: &Value) -> YamlValue {
    let is_word =
        |text: &str| text.starts_with(char::is_alphabetic) && text.chars().all(|c| c.is_alphanumeric() || c == '-');
    match value {
        Value::Array(items) => YamlValue::Sequence(items.iter().map(to_yaml).collect()),
        Value::Object(map) => {
            YamlValue::Mapping(map.iter().map(|(key, value)| (key.clone(), to_yaml(value))).collect())
        }
        Value::String(text) if is_word(text) => YamlValue::Scalar(ScalarValue::string(text)),
        Value::String(text) => YamlValue::Scalar(ScalarValue::double_quoted(text)),
        Value::Bool(value) => (*value).into(),
        Value::Number(number) => number.as_i64().map_or_else(|| number.as_f64().unwrap_or_default().into(), Into::into),
        Value::Null => YamlValue::Scalar(ScalarValue::null()),
    }
}

#[cfg(test)]
#[path = "settings_edit_tests.rs"]
mod tests;
