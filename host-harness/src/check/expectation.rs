//! Compares what a step expects with what the host says.

use std::fs;

use serde_json::{Value, json};

use super::scenario::Step;
use super::workspace::Workspace;
use crate::{Host, Result, Scope};

/// Whether `expected` is a part of `actual`: a map may have more keys, and text that starts with `~` is a piece.
fn is_part(expected: &Value, actual: &Value) -> bool {
    match (expected, actual) {
        (Value::Object(expected), Value::Object(_)) => expected.iter().all(|(key, value)| is_part(value, &actual[key])),
        (Value::Array(expected), Value::Array(actual)) => {
            expected.len() == actual.len()
                && expected.iter().zip(actual).all(|(expected, actual)| is_part(expected, actual))
        }
        (Value::String(piece), Value::String(text)) if piece.starts_with('~') => text.contains(&piece[1..]),
        _ => expected == actual,
    }
}

fn compare(what: &str, expected: &Value, actual: &Value) -> Result<(), String> {
    let shown: String = actual.to_string().chars().take(3000).collect();
    is_part(expected, actual).then_some(()).ok_or_else(|| format!("{what}: expected {expected}, but got {shown}"))
}

/// Checks the answer to the step's call.
pub fn check_answer(step: &Step, answer: Result<Value>, workspace: &Workspace) -> Result<(), String> {
    let answer = match (answer, &step.refused) {
        (Ok(answer), None) => answer,
        (Ok(answer), Some(_)) => return Err(format!("expected a refusal, but got {answer}")),
        (Err(error), None) => return Err(error.to_string()),
        (Err(error), Some(piece)) => {
            return compare("the refusal", &format!("~{piece}").into(), &error.to_string().into());
        }
    };
    match (step.gives.as_ref().map(|gives| workspace.expand_json(gives)), &answer) {
        (Some(Value::Array(pieces)), Value::String(_)) => {
            let mut pieces = pieces.iter().map(|piece| format!("~{}", piece.as_str().unwrap_or_default()));
            pieces.try_for_each(|piece| compare("the answer", &piece.into(), &answer))?;
        }
        (Some(expected), _) => compare("the answer", &expected, &answer)?,
        (None, _) => {}
    }
    match step.omits.iter().find(|piece| answer.to_string().contains(*piece)) {
        Some(piece) => Err(format!("the answer should not hold \"{piece}\": {answer}")),
        None => Ok(()),
    }
}

/// Checks how things stand after the step.
pub fn check_state(step: &Step, host: &mut Host, scope: &Scope, workspace: &Workspace) -> Result<(), String> {
    if let Some(expected) = &step.model {
        let catalog = host.catalog(scope);
        compare(
            "the model's catalog",
            &json!(expected),
            &catalog.lines().filter_map(|line| line.split('`').nth(1)).collect(),
        )?;
    }
    if let Some(expected) = &step.user {
        let for_user = host.list(scope).into_iter().filter(|skill| skill.invocation.user_invocable);
        compare("the `/` menu", &json!(expected), &for_user.map(|skill| skill.name).collect())?;
    }
    for (name, expected) in &step.get {
        // As in DSH, a provider that fails gives nothing. The failure is among the problems.
        let loaded = host.get(name, scope).ok().flatten();
        compare(&format!("`get {name}`"), &workspace.expand_json(expected), &json!(loaded))?;
    }
    for (tool, expected) in &step.tools {
        compare(
            &format!("whether the model has `{tool}`"),
            &json!(expected),
            &json!(host.tools(scope).contains(tool)),
        )?;
    }
    if let Some(expected) = &step.problems {
        let checkup = host.rpc("skillPreferences/doctor", json!({}), scope).map_err(|error| error.to_string())?;
        compare("the problems", &workspace.expand_json(expected), &checkup["problems"])?;
    }
    for (file, piece) in &step.stored {
        let text = workspace.path(file).and_then(fs::read_to_string).map_err(|error| format!("`{file}`: {error}"))?;
        compare(&format!("`{file}`"), &format!("~{}", workspace.expand(piece)).into(), &text.into())?;
    }
    Ok(())
}
