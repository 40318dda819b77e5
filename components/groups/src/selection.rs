//! Which groups one conversation has on.
//!
//! A conversation starts with the default selection as of its first turn, plus the groups that rules turn on for its
//! workspace and preset. Once it makes a switch, its own selection replaces all that. Keyword rules add groups in both
//! cases. A switch for one turn applies on top, and leaves the rest unchanged.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use skillbox_api::groups::{Kind, Selection};
use skillbox_sdk::request::to_json;
use skillbox_sdk::types::{Context, Conversation, Refusal};

use crate::document::{Document, Ids};
use crate::events::Event;

const VERSION: u64 = 1;

/// What is stored for a conversation.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Record {
    version: u64,
    #[serde(flatten)]
    choice: Choice,
    /// Turned on until the turn ends.
    for_turn: Vec<String>,
    /// The groups in `for_turn` that were asked for since the last turn began. They stay on when that turn ends.
    for_next_turn: Vec<String>,
    /// The turn that `for_turn` is for has begun. If this is still set when another turn begins, the end of the turn
    /// was missed.
    turn_began: bool,
    /// Newest last.
    pub switches: Vec<Switch>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Choice {
    /// The conversation's own selection. None until the conversation makes a switch.
    active_ids: Option<Vec<String>>,
    /// The default selection at the conversation's first turn. A later change of the default affects only later
    /// conversations.
    began_with: Option<Vec<String>>,
    /// Turned on by keyword rules.
    by_keyword: Vec<String>,
    /// Turned off by the user, so no rule turns them on again.
    declined: Vec<String>,
}

/// A switch that can be undone.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Switch {
    pub label: String,
    /// The document's `edit_count` when it was made.
    pub after_edit: u64,
    before: Choice,
    /// `for_turn` before the switch. Each group is dropped from here when its turn ends.
    #[serde(default)]
    for_turn_before: Vec<String>,
    #[serde(default)]
    for_next_turn_before: Vec<String>,
}

/// Turns `id` on among `ids`. A mode turns the other modes off.
pub fn turn_on(ids: &mut Vec<String>, id: &str, document: &Document) {
    let is_mode = document.is_exclusive(id);
    ids.retain(|other| other == id || !(is_mode && document.is_exclusive(other)));
    if !ids.iter().any(|other| other == id) {
        ids.push(id.to_owned());
    }
}

/// A selection to which rules are adding groups.
struct Growing<'a> {
    ids: Vec<String>,
    /// By id, the kind of each group that is not on.
    others: BTreeMap<&'a str, Kind>,
    has_mode: bool,
}

impl<'a> Growing<'a> {
    fn new(ids: Vec<String>, document: &'a Document) -> Self {
        let mut others: BTreeMap<&str, Kind> =
            document.groups.iter().map(|group| (group.id.as_str(), group.kind)).collect();
        let modes = ids.iter().filter(|id| others.remove(id.as_str()) == Some(Kind::Exclusive)).count();
        Self { ids, others, has_mode: modes > 0 }
    }

    /// A rule only ever adds, so it cannot bring in a mode while another is on. Returns whether the group was added.
    fn add(&mut self, id: &str) -> bool {
        let Some(is_mode) = self.others.get(id).map(|kind| *kind == Kind::Exclusive) else { return false };
        if is_mode && self.has_mode {
            return false;
        }
        self.others.remove(id);
        self.ids.push(id.to_owned());
        self.has_mode |= is_mode;
        true
    }
}

impl Record {
    /// The conversation's record or, if it has none, the selection that versions 1 and 2 of `state.json` stored for it.
    /// The error says why the record cannot be used.
    pub fn read(conversation: &Conversation, document: &Document) -> Result<Self, String> {
        let Some(text) = &conversation.stored else {
            return Ok(Self::inherited_from_document(&conversation.id, document));
        };
        let unusable = |cause: String| {
            format!(
                "the selection in `skill-groups/sessions` for conversation {} cannot be used: {cause}",
                conversation.id
            )
        };
        let record: Self = serde_json::from_str(text).map_err(|error| unusable(error.to_string()))?;
        if record.version > VERSION { Err(unusable("it is from a newer skillbox".to_owned())) } else { Ok(record) }
    }

    /// The record that counts in `context`.
    pub fn of(context: &Context, document: &Document) -> Self {
        context.conversation.as_ref().map(|own| Self::read_or_all_off(own, document)).unwrap_or_default()
    }

    /// As `of`, for an action that will store the record. Refuses if the record cannot be read, so that it is not
    /// overwritten.
    pub fn to_change(context: &Context, document: &Document) -> Result<Self, Refusal> {
        let read = context.conversation.as_ref().map(|own| Self::read(own, document)).transpose();
        let refuse =
            |cause| Refusal::new("state.unusable", format!("Nothing was changed: {cause}. Fix or delete that file."));
        Ok(read.map_err(refuse)?.unwrap_or_default())
    }

    /// If the record cannot be read, every group is off: the default selection might turn on groups that the record had
    /// off.
    fn read_or_all_off(conversation: &Conversation, document: &Document) -> Self {
        let all_off =
            |_| Self { choice: Choice { active_ids: Some(Vec::new()), ..Choice::default() }, ..Self::default() };
        Self::read(conversation, document).unwrap_or_else(all_off)
    }

    fn inherited_from_document(id: &str, document: &Document) -> Self {
        let Some(entry) = document.other.get("sessions").and_then(|sessions| sessions.get(id)) else {
            return Self::default();
        };
        let ids = Ids::from(entry.clone()).active_ids;
        // dsh-skill-groups stored the group that was on for one turn last, after the lasting selection.
        let lasting = ids.len().saturating_sub(usize::from(entry["untilTurn"].is_number()));
        let choice = Choice { active_ids: Some(ids[..lasting].to_vec()), ..Choice::default() };
        Self { choice, for_turn: ids[lasting..].to_vec(), ..Self::default() }
    }

    pub fn to_text(&self) -> String {
        to_json(&Self { version: VERSION, ..self.clone() }) + "\n"
    }

    /// What rules have turned on.
    fn by_rule(&self, document: &Document, context: &Context) -> Vec<String> {
        let follows_rules = context.conversation.is_some() && self.choice.active_ids.is_none();
        let by_place = document.rules.iter().filter(|rule| follows_rules && rule.matches(context, None));
        by_place.map(|rule| rule.group.clone()).chain(self.choice.by_keyword.iter().cloned()).collect()
    }

    /// The groups that are on, leaving aside the switches for one turn.
    fn lasting(&self, document: &Document, context: &Context) -> Vec<String> {
        let own = self.choice.active_ids.as_ref().or(self.choice.began_with.as_ref());
        let mut on = Growing::new(document.with_one_mode(own.unwrap_or(&document.active.active_ids)), document);
        self.by_rule(document, context).iter().for_each(|id| _ = on.add(id));
        on.ids
    }

    pub fn selection(&self, document: &Document, context: &Context) -> Selection {
        let mut ids = self.lasting(document, context);
        self.for_turn.iter().for_each(|id| turn_on(&mut ids, id, document));
        ids.retain(|id| document.group(id).is_some());
        let among = |some: &[String]| ids.iter().filter(|id| some.contains(id)).cloned().collect();
        Selection {
            by_rule: among(&self.by_rule(document, context)),
            for_turn: among(&self.for_turn),
            is_default: self.choice.active_ids.is_none() && ids == Self::default().lasting(document, context),
            active_ids: ids,
        }
    }

    pub fn switch(&mut self, id: &str, on: bool, document: &Document, context: &Context) {
        let mut ids = self.lasting(document, context);
        let is_mode = document.is_exclusive(id);
        self.for_turn.retain(|other| other != id && !(on && is_mode && document.is_exclusive(other)));
        self.choice.declined.retain(|other| other != id);
        if on {
            turn_on(&mut ids, id, document);
        } else {
            ids.retain(|other| other != id);
            self.choice.declined.push(id.to_owned());
        }
        self.choice.by_keyword.clear();
        self.choice.active_ids = Some(ids);
    }

    pub fn switch_for_turn(&mut self, id: &str, document: &Document) {
        turn_on(&mut self.for_turn, id, document);
        turn_on(&mut self.for_next_turn, id, document);
    }

    pub fn turn_all_off(&mut self, document: &Document) {
        let declined = document.groups.iter().map(|group| group.id.clone()).collect();
        let began_with = self.choice.began_with.take();
        self.replace(Choice { active_ids: Some(Vec::new()), declined, began_with, by_keyword: Vec::new() });
    }

    /// Takes the default selection as it is now. A conversation that has not begun goes on following it.
    pub fn take_default(&mut self, document: &Document, context: &Context) {
        let began_with = self.choice.began_with.as_ref().map(|_| Self::default().lasting(document, context));
        self.replace(Choice { began_with, ..Choice::default() });
    }

    fn replace(&mut self, choice: Choice) {
        self.choice = choice;
        self.for_turn.clear();
        self.for_next_turn.clear();
    }

    /// The history entry that lets an undo return to this record.
    pub fn as_undo(&self, label: &str, document: &Document) -> Switch {
        Switch {
            label: label.to_owned(),
            after_edit: document.edit_count,
            before: self.choice.clone(),
            for_turn_before: self.for_turn.clone(),
            for_next_turn_before: self.for_next_turn.clone(),
        }
    }

    /// Undoes `switch`. Groups that keywords have turned on since then stay on.
    pub fn take_back(&mut self, switch: Switch, document: &Document, context: &Context) {
        let mut by_keyword = self.lasting(document, context);
        by_keyword.retain(|id| self.choice.by_keyword.contains(id));
        let began_with = switch.before.began_with.clone().or(self.choice.began_with.take());
        self.choice = Choice { began_with, ..switch.before };
        (self.for_turn, self.for_next_turn) = (switch.for_turn_before, switch.for_next_turn_before);
        for id in by_keyword {
            if !self.choice.by_keyword.contains(&id) {
                self.choice.by_keyword.push(id.clone());
            }
            let mut ids = self.lasting(document, context);
            // The undo has brought back another mode. The keyword's mode was turned on later, so it replaces that one.
            if !ids.contains(&id) {
                turn_on(&mut ids, &id, document);
                self.choice.active_ids = Some(ids);
            }
        }
    }

    fn begin_turn(&mut self, document: &Document, context: &Context) {
        if self.turn_began {
            self.end_turn();
        }
        self.for_next_turn.clear();
        self.switches.iter_mut().for_each(|switch| switch.for_next_turn_before.clear());
        self.turn_began = !self.for_turn.is_empty();
        self.choice.began_with.get_or_insert_with(|| Self::default().lasting(document, context));
    }

    fn end_turn(&mut self) {
        self.turn_began = false;
        self.for_turn.retain(|id| self.for_next_turn.contains(id));
        for Switch { for_turn_before, for_next_turn_before, .. } in &mut self.switches {
            for_turn_before.retain(|id| for_next_turn_before.contains(id));
        }
    }

    fn hear(&mut self, message: &str, document: &Document, context: &Context) {
        let (message, mut on) = (message.to_lowercase(), Growing::new(self.lasting(document, context), document));
        for rule in document.rules.iter().filter(|rule| rule.matches(context, Some(&message))) {
            let is_declined = self.choice.declined.contains(&rule.group);
            if !is_declined && on.add(&rule.group) {
                self.choice.by_keyword.push(rule.group.clone());
            }
        }
    }
}

/// The conversation's record after `event`. None if there is nothing to store.
pub fn after_event(event: Event, document: &Document, context: &Context) -> Option<Record> {
    let conversation = context.conversation.as_ref()?;
    let before = Record::read(conversation, document).ok()?;
    let mut record = before.clone();
    match event {
        // A resumed child has a record already, and keeps it whatever its parent has done since.
        Event::Branched(parent) if conversation.stored.is_none() && before == Record::default() => {
            let Record { choice, for_turn, .. } = Record::read_or_all_off(&parent, document);
            return Some(Record { choice, for_turn, ..Record::default() });
        }
        Event::Branched(_) => {}
        Event::TurnStarted => record.begin_turn(document, context),
        Event::TurnEnded => record.end_turn(),
        Event::Message(text) => record.hear(&text, document, context),
    }
    (record != before).then_some(record)
}
