//! Reads the two invocation flags. A flag that is unclear never makes a skill invocable.

use serde_json::{Map, Value};

use super::entries::Field;
use super::{Remark, Topic};

const NO_MODEL: &str = "disable-model-invocation";
const USER: &str = "user-invocable";
/// DSH drops a file that has one of these keys.
const REFUSED_BY_DSH: [&str; 3] = ["disableModelInvocation", "modelInvocable", "userInvocable"];
const SPELLING_MEND: &str = "write `disable-model-invocation: true` or `user-invocable: false`";

/// The spellings of the flags that people use, in lower case and without punctuation.
const SPELLINGS: [&str; 4] = ["disablemodelinvocation", "modelinvocable", "userinvocable", "userinvokable"];
/// How many letters may be missing, added, wrong or swapped in a key that still counts as a flag.
const MOST_TYPOS: usize = 2;

pub fn letters_of(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase())
}

/// Whether `key` is one of the flags, in any spelling and with a few typos.
fn is_flag_like(key: &str) -> bool {
    let length = letters_of(key).count();
    let is_near = |flag: &&str| {
        flag.len().abs_diff(length) <= MOST_TYPOS
            && strsim::osa_distance(&letters_of(key).collect::<String>(), flag) <= MOST_TYPOS
    };
    SPELLINGS.iter().any(is_near)
}

pub fn is_mentioned_in(text: &str) -> bool {
    let letters: String = letters_of(text).collect();
    SPELLINGS.iter().any(|flag| letters.contains(flag)) || text.split([':', '：', '=']).next().is_some_and(is_flag_like)
}

/// The key that seems meant as a flag and has no effect: `key` itself, or one that is indented below it.
pub fn ignored_key<'a>(key: &'a str, value: &'a Value) -> Option<&'a str> {
    let is_about_invoking = || ["invoc", "invok"].iter().any(|stem| key.to_ascii_lowercase().contains(stem));
    match (key, value) {
        // The common keys come first, so that a clean file is spared the search for typos.
        ("name" | "description" | "allowed-tools" | "argument-hint" | NO_MODEL | USER, _) => None,
        _ if is_flag_like(key) || (boolean(value).is_some() && is_about_invoking()) => Some(key),
        (_, Value::Object(inner)) => {
            inner.iter().find(|(key, value)| boolean(value).is_some() && is_flag_like(key)).map(|(key, _)| key.as_str())
        }
        _ => None,
    }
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
        let doubt = |cause: &str, fix: &str| field.remark(Topic::Other, format!("`{}` {cause}", field.key), fix);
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

pub fn warn_of_ignored(field: &Field) -> Option<Remark> {
    let key = ignored_key(&field.key, &field.value)?;
    Some(if key == field.key {
        field.remark(Topic::IgnoredFlag, format!("DSH ignores `{key}`"), SPELLING_MEND)
    } else {
        let cause = format!("DSH ignores `{key}` inside `{}`", field.key);
        field.remark(Topic::IgnoredFlag, cause, &format!("{SPELLING_MEND}, not indented"))
    })
}

/// Whether [`read_leniently`] obeys `key`.
pub fn is_read_leniently(key: &str) -> bool {
    key.eq_ignore_ascii_case(NO_MODEL) || key.eq_ignore_ascii_case(USER)
}
