//! The last changes of choices, and how to take one back without losing what was edited by hand since.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use sha2::{Digest, Sha256};
use skillbox_sdk::request::to_json;

use crate::choices::entries::entries_of;

const MOST_STEPS: usize = 20;
/// Every command reads the history, so the steps before the last are kept only up to this size.
const MOST_BYTES: usize = 128 << 10;

/// One change: the values of the section's keys that it touched. `null` stands for a key that is not there.
#[derive(Clone, Serialize, Deserialize)]
pub struct Step {
    /// The change as a command, such as `disable pdf`.
    pub change: String,
    before: Map<String, Value>,
    after: Map<String, Value>,
}

impl Step {
    /// None if `patch` changes nothing.
    pub fn of(change: String, section: &Map<String, Value>, patch: &Map<String, Value>) -> Option<Self> {
        let mut after = patch.clone();
        after.retain(|key, value| value_at(section, key) != value);
        let before = after.keys().map(|key| (key.clone(), value_at(section, key).clone())).collect();
        (!after.is_empty()).then_some(Self { change, before, after })
    }

    /// Tells this step from the others.
    pub fn id(&self) -> String {
        format!("{:.16x}", Sha256::digest(to_json(self)))
    }

    /// The patch that takes this step back.
    pub fn reversed(&self, section: &Map<String, Value>) -> Map<String, Value> {
        let revert =
            |(key, after)| (String::clone(key), revert(value_at(section, key), value_at(&self.before, key), after));
        self.after.iter().map(revert).collect()
    }
}

/// Adds `step` to the history, in which the latest comes last.
pub fn remember(history: &mut Vec<Step>, step: Step) {
    let mut bytes = 0;
    let fits = |older: &&Step| {
        bytes += to_json(older).len();
        bytes <= MOST_BYTES
    };
    let kept = history.iter().rev().take(MOST_STEPS - 1).take_while(fits).count();
    history.drain(..history.len() - kept);
    history.push(step);
}

fn value_at<'a>(map: &'a Map<String, Value>, key: &str) -> &'a Value {
    map.get(key).unwrap_or(&Value::Null)
}

/// `now`, with the change from `before` to `after` taken back.
fn revert(now: &Value, before: &Value, after: &Value) -> Value {
    match now {
        _ if now == after => before.clone(),
        Value::Object(now) => {
            let [before, after] = [before, after].map(|map| map.as_object().cloned().unwrap_or_default());
            let mut map = now.clone();
            for key in before.keys().chain(after.keys()) {
                match revert(value_at(now, key), value_at(&before, key), value_at(&after, key)) {
                    Value::Null => map.shift_remove(key),
                    value => map.insert(key.clone(), value),
                };
            }
            map.into()
        }
        Value::Array(now) => {
            let [before, after] = [before, after].map(|list| entries_of(list.clone()));
            let [in_before, in_after, in_now] =
                [&before, &after, now].map(|list| list.iter().map(Value::to_string).collect::<BTreeSet<_>>());
            let was_added = |entry: &String| in_after.contains(entry) && !in_before.contains(entry);
            let was_removed = |entry: &String| !in_after.contains(entry) && !in_now.contains(entry);
            let kept = now.iter().filter(|entry| !was_added(&entry.to_string()));
            kept.chain(before.iter().filter(|entry| was_removed(&entry.to_string()))).cloned().collect()
        }
        _ => now.clone(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn map(value: Value) -> Map<String, Value> {
        value.as_object().unwrap().clone()
    }

    #[test]
    fn an_undo_keeps_what_was_written_by_hand_since() {
        let before = map(json!({ "manual": ["a"], "projects": { "/p": { "pinned": ["x"] } } }));
        let patch = map(json!({ "manual": [], "disabled": ["a"], "projects": { "/p": { "pinned": ["x", "y"] } } }));
        let step = Step::of(String::new(), &before, &patch).unwrap();
        assert_eq!(step.reversed(&patch), step.before);
        let now = map(
            json!({ "manual": ["m"], "disabled": ["a", "b"], "projects": { "/p": { "pinned": ["y"] }, "/q": {} } }),
        );
        let undone =
            json!({ "manual": ["m", "a"], "disabled": ["b"], "projects": { "/p": { "pinned": [] }, "/q": {} } });
        assert_eq!(step.reversed(&now), map(undone));
    }

    #[test]
    fn the_last_step_is_kept_however_large_and_older_ones_only_while_small() {
        let step = |size| Step::of(String::new(), &Map::new(), &map(json!({ "disabled": "x".repeat(size) }))).unwrap();
        let mut history = Vec::new();
        (0..30).for_each(|_| remember(&mut history, step(1)));
        remember(&mut history, step(MOST_BYTES));
        assert_eq!(history.len(), MOST_STEPS);
        remember(&mut history, step(1));
        assert_eq!(history.len(), 1);
    }
}
