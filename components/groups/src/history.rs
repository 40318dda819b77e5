//! Remembers enough of each edit to take it back.

use crate::document::{Document, Edit};

/// How many edits, and how many switches of each conversation, can be undone.
const DEPTH: usize = 50;

pub fn remember<T>(history: &mut Vec<T>, entry: T) {
    history.push(entry);
    history.drain(..history.len().saturating_sub(DEPTH));
}

fn if_changed<T: Clone + PartialEq>(before: &T, after: &T) -> Option<T> {
    (before != after).then(|| before.clone())
}

/// Adds to the history in `after` an edit that tells how to get back to `before`. Returns whether the two documents
/// differ.
pub fn record(label: &str, before: &Document, after: &mut Document) -> bool {
    let shared_order = |own: &Document, other: &Document| -> Vec<String> {
        own.groups.iter().filter(|group| other.group(&group.id).is_some()).map(|group| group.id.clone()).collect()
    };
    let order: Vec<String> = before.groups.iter().map(|group| group.id.clone()).collect();
    let now = wasi::clocks::wall_clock::now();
    let edit = Edit {
        label: label.to_owned(),
        number: after.edit_count + 1,
        at: now.seconds * 1000 + u64::from(now.nanoseconds / 1_000_000),
        groups: before.groups.iter().filter(|group| after.group(&group.id) != Some(group)).cloned().collect(),
        added: after
            .groups
            .iter()
            .filter(|group| before.group(&group.id).is_none())
            .map(|group| group.id.clone())
            .collect(),
        order: if_changed(&order, &shared_order(after, before)),
        rules: if_changed(&before.rules, &after.rules),
        active: if_changed(&before.active, &after.active),
        default_policy: if_changed(&before.default_policy, &after.default_policy),
    };
    let differs =
        before.groups != after.groups || edit.rules.is_some() || edit.active.is_some() || edit.default_policy.is_some();
    if differs {
        after.edit_count = edit.number;
        remember(&mut after.edits, edit);
    }
    differs
}

impl Edit {
    /// Whether it only switched the default selection.
    pub fn is_switch(&self) -> bool {
        self.groups.is_empty()
            && self.order.is_none()
            && self.added.is_empty()
            && self.rules.is_none()
            && self.default_policy.is_none()
            && self.active.is_some()
    }

    pub fn take_back(self, document: &mut Document) {
        document.groups.retain(|group| !self.added.contains(&group.id));
        for old in self.groups {
            match document.groups.iter_mut().find(|group| group.id == old.id) {
                Some(group) => *group = old,
                None => document.groups.push(old),
            }
        }
        if let Some(order) = self.order {
            document
                .groups
                .sort_by_cached_key(|group| order.iter().position(|id| *id == group.id).unwrap_or(usize::MAX));
        }
        document.rules = self.rules.unwrap_or_else(|| document.rules.clone());
        if let Some(before) = self.active {
            let later = document.edits.iter_mut().filter(|edit| edit.number > self.number);
            let selections = later.filter_map(|edit| edit.active.as_mut()).chain([&mut document.active]);
            take_back_switches(&before.active_ids, selections.map(|ids| &mut ids.active_ids).collect());
        }
        document.default_policy = self.default_policy.unwrap_or(document.default_policy);
    }
}

/// Undoes the change of the default selection from `before` to `later[0]`. `later` holds every default selection from
/// that change until now, and each is corrected. A group that was switched again meanwhile keeps that later state.
fn take_back_switches(before: &[String], later: Vec<&mut Vec<String>>) {
    let after = later[0].clone();
    let mut previous = after.clone();
    let differs = |id: &String, one: &[String], other: &[String]| one.contains(id) != other.contains(id);
    let mut switched: Vec<String> =
        before.iter().chain(&previous).filter(|id| differs(id, before, &previous)).cloned().collect();
    for selection in later {
        switched.retain(|id| !differs(id, &previous, selection));
        previous.clone_from(selection);
        let restored = before.iter().filter(|id| switched.contains(id));
        // The restored groups go first: the last mode in the list counts, and a mode turned on since then must stay in
        // force.
        let since = restored.chain(previous.iter().filter(|id| !switched.contains(id)));
        *selection = if previous == after { before.to_vec() } else { since.cloned().collect() };
    }
}
