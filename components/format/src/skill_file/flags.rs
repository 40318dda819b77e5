//! The two invocation flags. Doubt about one never makes a skill invocable.

use serde_json::{Map, Value};

use super::entries::Field;
use super::{Remark, Topic};

const NO_MODEL: &str = "disable-model-invocation";
const USER: &str = "user-invocable";
/// DSH drops a file that has one of these.
const REFUSED_BY_DSH: [&str; 3] = ["disableModelInvocation", "modelInvocable", "userInvocable"];
const SPELLING_MEND: &str = "write `disable-model-invocation: true` or `user-invocable: false`";

/// The flags' letters in any spelling that people use.
const SPELLINGS: [&str; 4] = ["disablemodelinvocation", "modelinvocable", "userinvocable", "userinvokable"];

fn letters_of(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase())
}

fn is_flag_like(key: &str) -> bool {
    SPELLINGS.iter().any(|flag| letters_of(key).eq(flag.chars()))
}

pub fn is_mentioned_in(text: &str) -> bool {
    let letters: String = letters_of(text).collect();
    SPELLINGS.iter().any(|flag| letters.contains(flag))
}

pub fn is_misspelt(key: &str) -> bool {
    key != NO_MODEL && key != USER && is_flag_like(key)
}

fn boolean(value: &Value) -> Option<bool> {
    match value {
        Value::Bool(value) => Some(*value),
        Value::Number(number) => number.as_f64().filter(|&n| n == 0.0 || n == 1.0).map(|n| n == 1.0),
        Value::String(text) => match text.to_ascii_lowercase().as_str() {
            "true" | "yes" | "on" | "1" => Some(true),
            "false" | "no" | "off" | "0" => Some(false),
            _ => None,
        },
        _ => None,
    }
}

/// Whether the model and the user may invoke the skill. None if DSH would drop the file.
pub fn read_as_dsh(map: &Map<String, Value>) -> Option<(bool, bool)> {
    if REFUSED_BY_DSH.iter().any(|key| map.contains_key(*key)) {
        return None;
    }
    let flag = |key: &str, default: bool| map.get(key).map_or(Some(default), boolean);
    Some((!flag(NO_MODEL, false)?, flag(USER, true)?))
}

/// Whether the model and the user may invoke a skill that DSH would drop.
pub fn read_leniently(fields: &[Field]) -> Result<(bool, bool), Remark> {
    let (mut no_model, mut user) = (None, None);
    for field in fields {
        field.check_for_hidden_flag()?;
        let doubt = |cause: &str, mend: &str| field.remark(Topic::Other, format!("`{}` {cause}", field.key), mend);
        let flag = match field.key.to_ascii_lowercase().as_str() {
            NO_MODEL => &mut no_model,
            USER => &mut user,
            key if is_flag_like(key) => return Err(doubt("is not a key that DSH knows", SPELLING_MEND)),
            _ => continue,
        };
        let value =
            boolean(&field.value).ok_or_else(|| doubt("is neither true nor false", "write `true` or `false`"))?;
        if flag.replace(value) == Some(!value) {
            return Err(doubt("is set both to true and to false", "remove one of the two"));
        }
    }
    Ok((no_model != Some(true), user != Some(false)))
}

pub fn warn_of_ignored(fields: &[Field]) -> Vec<Remark> {
    let warn = |field: &Field| field.remark(Topic::IgnoredFlag, format!("DSH ignores `{}`", field.key), SPELLING_MEND);
    fields.iter().filter(|field| is_misspelt(&field.key)).map(warn).collect()
}
