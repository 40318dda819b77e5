//! Writes new values as YAML. Text is quoted and escaped, so it can never turn into keys, comments or other lines.

use serde_json::Value;

use crate::tree::plain_value;

/// Whether `value` is a list or a map with something in it.
pub fn needs_lines(value: &Value) -> bool {
    value.as_array().is_some_and(|items| !items.is_empty()) || value.as_object().is_some_and(|map| !map.is_empty())
}

/// The lines of a list's items or a map's entries.
pub fn block(value: &Value, indent: &str) -> String {
    match value {
        Value::Array(items) => items.iter().map(|own| item(own, indent)).collect(),
        Value::Object(map) => map.iter().map(|(key, own)| entry(key, own, indent)).collect(),
        _ => String::new(),
    }
}

pub fn item(value: &Value, indent: &str) -> String {
    format!("{indent}- {}\n", inline(value))
}

pub fn entry(key: &str, value: &Value, indent: &str) -> String {
    if needs_lines(value) {
        format!("{indent}{}:\n{}", text(key), block(value, &format!("{indent}  ")))
    } else {
        format!("{indent}{}\n", inline_entry(key, value))
    }
}

pub fn inline_entry(key: &str, value: &Value) -> String {
    format!("{}: {}", text(key), inline(value))
}

/// `value` on one line.
pub fn inline(value: &Value) -> String {
    match value {
        Value::String(own) => text(own),
        Value::Array(items) => format!("[{}]", items.iter().map(inline).collect::<Vec<_>>().join(", ")),
        Value::Object(map) => {
            format!("{{{}}}", map.iter().map(|(key, own)| inline_entry(key, own)).collect::<Vec<_>>().join(", "))
        }
        _ => value.to_string(),
    }
}

fn text(text: &str) -> String {
    let is_word = text.starts_with(|c: char| c.is_alphabetic() || c == '/')
        && text.chars().all(|c| c.is_alphanumeric() || "-_./".contains(c));
    // Older YAML readers take these words for true and false.
    let looks_like_a_flag = ["y", "n", "yes", "no", "on", "off"].iter().any(|word| word.eq_ignore_ascii_case(text));
    if is_word && !looks_like_a_flag && plain_value(text).is_string() {
        return text.to_owned();
    }
    // JSON's strings are YAML's, except that YAML forbids a few more characters, or reads them as line ends.
    let escape = |c: char| match c {
        '\u{7f}'..='\u{9f}' | '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}' => {
            format!("\\u{:04x}", c as u32)
        }
        _ => c.to_string(),
    };
    Value::from(text).to_string().chars().map(escape).collect()
}
