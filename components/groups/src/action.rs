//! Everything that a user or the model can do, whether by command, tool or remote call.

use skillbox_api::groups::{DefaultPolicy, GroupEdit, RuleEdit, SetMembers, SetUi};
use skillbox_sdk::types::{Changes, Context, Refusal, Reply};

use crate::document::Document;
use crate::history::{self, remember};
use crate::outcome::{Done, storing, storing_record};
use crate::selection::{Record, turn_on};
use crate::switching::Switching;
use crate::transfer::Imported;
use crate::undo::undo;
use crate::{edit, store, transfer};

pub enum Editing {
    SaveGroup(GroupEdit),
    SetMembers(SetMembers),
    DeleteGroup(String),
    Reorder(Vec<String>),
    SetPolicy(DefaultPolicy),
    SaveRule(RuleEdit),
    DeleteRule(String),
    Import(Imported),
    Merge(Imported),
}

pub enum Action {
    Switch(Switching),
    Edit(Editing),
    SetUi(SetUi),
    Undo {
        switches_only: bool,
        /// If set, the undo is refused unless the change to take back has this label.
        only: Option<String>,
    },
    /// Replaces a `state.json` that cannot be used with an empty one.
    Reset,
}

pub fn perform(action: Action, context: &Context) -> Result<Reply, Refusal> {
    let store::Store { document, fault, .. } = store::current();
    let (changes, done) = match (action, fault) {
        (Action::Reset, Some(_)) => {
            let done = Done::new("Started afresh. A copy of the old file is beside it.");
            (Changes { keep_copy: true, ..storing(Document::default()) }, done)
        }
        (Action::Reset, None) => {
            return Err(Refusal::new("state.healthy", "The stored groups are in order: nothing was reset."));
        }
        (_, Some(fault)) => return Err(Refusal::new("state.unusable", fault)),
        (Action::Switch(switching), _) if context.conversation.is_some() => {
            switch_conversation(&switching, &document, context)?
        }
        (Action::Switch(switching), _) => undoably(&document, |draft| switch_default(&switching, draft))?,
        (Action::Edit(editing), _) => undoably(&document, |draft| apply_edit(editing, draft))?,
        (Action::SetUi(change), _) => {
            let mut draft = Document::clone(&document);
            draft.ui.sidebar_entry = change.sidebar_entry.unwrap_or(draft.ui.sidebar_entry);
            draft.ui.composer_chip = change.composer_chip.unwrap_or(draft.ui.composer_chip);
            (storing(draft), Done::new("Saved the two switches of the web page."))
        }
        (Action::Undo { switches_only, only }, _) => undo(switches_only, only, &document, context)?,
    };
    Ok(Reply::commit(changes, &done))
}

fn undoably(
    document: &Document,
    change: impl FnOnce(&mut Document) -> Result<Done, Refusal>,
) -> Result<(Changes, Done), Refusal> {
    let mut draft = document.clone();
    let done = change(&mut draft)?;
    let differs = history::record(&done.message, document, &mut draft);
    Ok((if differs { storing(draft) } else { Changes::NONE }, done))
}

pub fn apply_edit(editing: Editing, document: &mut Document) -> Result<Done, Refusal> {
    match editing {
        Editing::SaveGroup(change) => edit::save_group(change, document),
        Editing::SetMembers(change) => edit::set_members(change, document),
        Editing::DeleteGroup(group) => edit::delete_group(&group, document),
        Editing::Reorder(groups) => edit::reorder(&groups, document),
        Editing::SetPolicy(policy) => Ok(edit::set_policy(policy, document)),
        Editing::SaveRule(change) => edit::save_rule(change, document),
        Editing::DeleteRule(id) => edit::delete_rule(&id, document),
        Editing::Import(file) => transfer::import(&file, document),
        Editing::Merge(file) => transfer::merge(&file, document),
    }
}

/// Says that the group `id` was turned on or off, and which modes that turned off.
fn turned(id: &str, how: &str, before: &[String], after: &[String], document: &Document) -> Done {
    let displaced: Vec<String> =
        before.iter().filter(|other| *other != id && !after.contains(other)).cloned().collect();
    let instead =
        if displaced.is_empty() { String::new() } else { format!(", in place of {}", document.names_of(&displaced)) };
    Done::to(id, format!("Turned {} {how}{instead}.", document.names_of(&[id.to_owned()])))
}

pub fn switch_default(switching: &Switching, document: &mut Document) -> Result<Done, Refusal> {
    let before = document.default_selection();
    let mut ids = before.clone();
    let done = match switching {
        Switching::Turn { group, on } => {
            let id = &document.find(group)?.id;
            if *on {
                turn_on(&mut ids, id, document)
            } else {
                ids.retain(|other| other != id)
            }
            turned(id, if *on { "on by default" } else { "off by default" }, &before, &ids, document)
        }
        Switching::AllOff | Switching::Clear => {
            ids.clear();
            Done::new("Turned every group off by default.")
        }
        Switching::ForTurn { .. } | Switching::BackToDefault => {
            let message =
                "That is for one conversation, and this is the default selection. Name a conversation, or use `off`.";
            return Err(Refusal::new("conversation.required", message));
        }
    };
    document.active.active_ids = ids;
    Ok(done)
}

fn switch_conversation(
    switching: &Switching,
    document: &Document,
    context: &Context,
) -> Result<(Changes, Done), Refusal> {
    let before = Record::to_change(context, document)?;
    let mut record = before.clone();
    let active = |record: &Record| record.selection(document, context).active_ids;
    let done = match switching {
        Switching::Turn { group, on } => {
            let id = &document.find(group)?.id;
            record.switch(id, *on, document, context);
            turned(id, if *on { "on" } else { "off" }, &active(&before), &active(&record), document)
        }
        Switching::ForTurn { group } => {
            let id = &document.find(group)?.id;
            record.switch_for_turn(id, document);
            turned(id, "on for one turn", &active(&before), &active(&record), document)
        }
        Switching::AllOff => {
            record.turn_all_off(document);
            Done::new("Turned every group off in this conversation.")
        }
        Switching::BackToDefault | Switching::Clear => {
            record.take_default(document, context);
            Done::new(format!("Went back to your default selection: {}.", document.names_of(&active(&record))))
        }
    };
    if record == before {
        return Ok((Changes::NONE, done));
    }
    remember(&mut record.switches, before.as_undo(&done.message, document));
    Ok((storing_record(&record), done))
}
