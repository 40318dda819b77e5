//! Picks what an undo takes back, and takes it back.

use skillbox_sdk::types::{Changes, Context, Refusal};

use crate::document::{Document, Edit};
use crate::outcome::{Done, storing, storing_record};
use crate::selection::{Record, Switch};

/// What an undo takes back.
enum Undoable<'a> {
    Switch(&'a Switch),
    /// With its position in the history.
    Edit(usize, &'a Edit),
}

/// What an undo would take back: the conversation's last switch, or the last edit if that came later. A switch of the
/// default selection can be undone only outside a conversation.
fn undoable<'a>(
    switches_only: bool,
    record: &'a Record,
    document: &'a Document,
    context: &Context,
) -> Option<Undoable<'a>> {
    let counts = |edit: &Edit| if edit.is_switch() { context.conversation.is_none() } else { !switches_only };
    let edit = document.edits.iter().enumerate().rfind(|(_, edit)| counts(edit));
    let switch = record.switches.last().filter(|switch| edit.is_none_or(|(_, edit)| switch.after_edit >= edit.number));
    switch.map(Undoable::Switch).or(edit.map(|(position, edit)| Undoable::Edit(position, edit)))
}

pub fn next_undo(record: &Record, document: &Document, context: &Context) -> Option<String> {
    undoable(false, record, document, context).map(|next| match next {
        Undoable::Switch(Switch { label, .. }) | Undoable::Edit(_, Edit { label, .. }) => label.clone(),
    })
}

pub fn undo(
    switches_only: bool,
    only: Option<String>,
    document: &Document,
    context: &Context,
) -> Result<(Changes, Done), Refusal> {
    let undid = |label: &str| Done::new(format!("Undid: {label}"));
    let record = Record::to_change(context, document)?;
    if only.is_some() && only != next_undo(&record, document, context) {
        return Err(Refusal::new("undo.outdated", "Something else has been changed since, so nothing was undone."));
    }
    Ok(match undoable(switches_only, &record, document, context) {
        Some(Undoable::Switch(switch)) => {
            let mut record = record.clone();
            record.switches.pop();
            record.take_back(switch.clone(), document, context);
            (storing_record(&record), undid(&switch.label))
        }
        Some(Undoable::Edit(position, edit)) => {
            let mut draft = document.clone();
            draft.edits.remove(position).take_back(&mut draft);
            (storing(draft), undid(&edit.label))
        }
        None if switches_only => (Changes::NONE, Done::new("There is no switch to undo.")),
        None => (Changes::NONE, Done::new("There is nothing to undo.")),
    })
}
