//! Changes keys of one section in YAML text, and leaves the rest as the user wrote it.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::Range;

use serde_json::{Map, Value};
use serde_yaml::Value as Yaml;
use yaml_edit::{AsYaml, Mapping, ScalarValue, Sequence, YamlFile, YamlValue};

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
    let mut before = match to_json(&parse(text)?) {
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
    let mut lists = Vec::new();
    if let Some(sections) = sections_of(&parse_tree(&plain)?) {
        find_lists(&plain, &sections, &mut before, &mut after, &mut lists);
    }
    lists.sort_by_key(|(range, _)| Reverse(range.start));
    lists.into_iter().for_each(|(range, lines)| plain.replace_range(range, &lines));
    let file = parse_tree(&plain)?;
    let mut edited = match sections_of(&file) {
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
        return Err(format!("a change to `{section}` would alter something else in it; make the change by hand"));
    }
    Ok(edited)
}

fn parse_tree(text: &str) -> Result<YamlFile, String> {
    text.parse().map_err(|error| format!("it cannot be edited: {error}"))
}

fn sections_of(file: &YamlFile) -> Option<Mapping> {
    file.document()?.as_mapping()
}

fn edit_map(map: &Mapping, before: &Map<String, Value>, after: &Map<String, Value>) {
    for (key, value) in after.iter().filter(|&(key, value)| before.get(key) != Some(value)) {
        match (before.get(key), value, map.get_mapping(key)) {
            (Some(Value::Object(old)), Value::Object(new), Some(inner)) if !old.is_empty() && !new.is_empty() => {
                edit_map(&inner, old, new);
            }
            _ => map.set(key, to_yaml(value)),
        }
    }
    for key in before.keys().filter(|key| !after.contains_key(*key)) {
        map.remove(key);
    }
}

/// Gathers new lines for the changed lists that have an item on each line, and marks those as done in `before`. The
/// tree's own way of editing items takes time by the square of their number.
fn find_lists(
    text: &str,
    map: &Mapping,
    before: &mut Map<String, Value>,
    after: &mut Map<String, Value>,
    found: &mut Vec<(Range<usize>, String)>,
) {
    for (key, new) in after {
        let Some(old) = before.get_mut(key).filter(|old| *old != new) else { continue };
        match (&mut *old, &mut *new, map.get_mapping(key), map.get_sequence(key)) {
            (Value::Object(old), Value::Object(new), Some(inner), _) => find_lists(text, &inner, old, new, found),
            (Value::Array(items), Value::Array(wanted), _, Some(list)) if !list.is_flow_style() => {
                let entry = map.find_entry_by_key(key).map(|entry| entry.to_string()).unwrap_or_default();
                let has_comments = entry.lines().any(|line| line.trim_start().starts_with('#'));
                let Some(lines) =
                    rewrite_list(text, &list, items, wanted).filter(|_| has_comments || !wanted.is_empty())
                else {
                    continue;
                };
                found.push(lines);
                // With only comments below it, the key has no value.
                if wanted.is_empty() {
                    *new = Value::Null;
                }
                *old = new.clone();
            }
            _ => {}
        }
    }
}

/// The lines of a block list, and what to put in their place. Those that stay are kept as they are.
fn rewrite_list(text: &str, list: &Sequence, before: &[Value], after: &[Value]) -> Option<(Range<usize>, String)> {
    let span = list.as_node()?.text_range();
    let (start, end) = (usize::from(span.start()), usize::from(span.end()));
    let start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
    let end = start + text[start..end].trim_end().len();
    let end = end + text[end..].find('\n')? + 1;
    let is_item = |line: &str| line.trim_start().starts_with("- ");
    let is_remark = |line: &str| matches!(line.trim_start().chars().next(), None | Some('#'));
    let lines = || text[start..end].split_inclusive('\n');
    if lines().filter(|line| is_item(line)).count() != before.len()
        || !lines().all(|line| is_item(line) || is_remark(line))
    {
        return None;
    }
    let indent = lines().find(|line| is_item(line))?.split('-').next()?;
    let new_line = |item: &Value| {
        format!("{indent}- {}\n", item.as_str().map_or_else(|| item.to_string(), |text| scalar(text).to_string()))
    };
    let (stays, was): (HashSet<&Value>, HashSet<&Value>) = (after.iter().collect(), before.iter().collect());
    let (mut old, mut new) = (before.iter(), after.iter().peekable());
    let mut rewritten = String::new();
    for line in lines() {
        let item = is_item(line).then(|| old.next()).flatten();
        if let Some(item) = item.filter(|item| stays.contains(item)) {
            rewritten.extend(std::iter::from_fn(|| new.next_if(|new| !was.contains(new))).map(new_line));
            rewritten.extend(new.next_if_eq(&item).map(|_| line));
        }
        rewritten.extend(item.is_none().then_some(line));
    }
    Some((start..end, rewritten + &new.map(new_line).collect::<String>()))
}

/// Quoted, unless it is a plain word.
fn scalar(text: &str) -> ScalarValue {
    let is_word = text.starts_with(char::is_alphabetic) && text.chars().all(|c| c.is_alphanumeric() || c == '-');
    if is_word { ScalarValue::string(text) } else { ScalarValue::double_quoted(text) }
}

fn to_yaml(value: &Value) -> YamlValue {
    match value {
        Value::Array(items) => YamlValue::Sequence(items.iter().map(to_yaml).collect()),
        Value::Object(map) => {
            YamlValue::Mapping(map.iter().map(|(key, value)| (key.clone(), to_yaml(value))).collect())
        }
        Value::String(text) => YamlValue::Scalar(scalar(text)),
        Value::Bool(value) => (*value).into(),
        Value::Number(number) => number.as_i64().map_or_else(|| number.as_f64().unwrap_or_default().into(), Into::into),
        Value::Null => YamlValue::Scalar(ScalarValue::null()),
    }
}

#[cfg(test)]
#[path = "settings_edit_tests.rs"]
mod tests;
