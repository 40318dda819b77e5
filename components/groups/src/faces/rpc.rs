//! `skillGroups/*`

use serde::de::DeserializeOwned;
use serde_json::Value;
use skillbox_api::Nothing;
use skillbox_api::groups::{
    Apply, Delete, Members, Reorder, SaveGroup, SaveRule, SetPolicy, Show, Status, Toggle, UndoOnly,
};
use skillbox_sdk::catalog::observed;
use skillbox_sdk::types::{Refusal, Reply, Request};

use crate::action::{Action, Editing, perform};
use crate::rpc::Endpoint;
use crate::status::{Listing, status};
use crate::switching::Switching;
use crate::transfer::{self, Imported};
use crate::{edit, membership, store};

const NAMESPACE: &str = "skillGroups/";
const QUERIES: [&str; 3] = ["state", "export", "matches"];

type Reader = fn(Value) -> Result<Action, Refusal>;

const CHANGES: [(&str, Reader); 15] = [
    ("apply", |input| {
        let Apply { group, for_turn } = read(input)?;
        Ok(Action::Switch(if for_turn == Some(true) {
            Switching::ForTurn { group }
        } else {
            Switching::Turn { group, on: true }
        }))
    }),
    ("toggle", |input| {
        read(input).map(|Toggle { group, enabled }| Action::Switch(Switching::Turn { group, on: enabled }))
    }),
    ("allOff", |input| read(input).map(|Nothing {}| Action::Switch(Switching::AllOff))),
    ("clear", |input| read(input).map(|Nothing {}| Action::Switch(Switching::Clear))),
    ("undo", |input| read(input).map(|UndoOnly { only }| Action::Undo { switches_only: false, only })),
    ("saveGroup", |input| {
        let SaveGroup { group, from } = read(input)?;
        from.map_or(Ok(()), |from| edit::check_unchanged(group.id.as_deref(), &from, &store::current().document))?;
        Ok(Action::Edit(Editing::SaveGroup(group)))
    }),
    ("setMembers", |input| read(input).map(|change| Action::Edit(Editing::SetMembers(change)))),
    ("deleteGroup", |input| read(input).map(|Delete { id }| Action::Edit(Editing::DeleteGroup(id)))),
    ("reorder", |input| read(input).map(|Reorder { ids }| Action::Edit(Editing::Reorder(ids)))),
    ("setPolicy", |input| {
        read(input).map(|SetPolicy { default_policy }| Action::Edit(Editing::SetPolicy(default_policy)))
    }),
    ("setUi", |input| read(input).map(Action::SetUi)),
    ("saveRule", |input| read(input).map(|SaveRule { rule }| Action::Edit(Editing::SaveRule(rule)))),
    ("deleteRule", |input| read(input).map(|Delete { id }| Action::Edit(Editing::DeleteRule(id)))),
    ("import", |input| {
        let text = input["text"].as_str().map_or_else(|| input.to_string(), str::to_owned);
        let (file, merges) = (Imported::parse(&text)?, read::<Option<bool>>(input["merge"].clone())?);
        Ok(Action::Edit(if merges == Some(true) { Editing::Merge(file) } else { Editing::Import(file) }))
    }),
    ("reset", |input| read(input).map(|Nothing {}| Action::Reset)),
];

fn read<T: DeserializeOwned>(input: Value) -> Result<T, Refusal> {
    serde_json::from_value(input).map_err(Refusal::invalid)
}

pub fn endpoints() -> Vec<Endpoint> {
    let methods = QUERIES.iter().map(|method| (method, false)).chain(CHANGES.iter().map(|(method, _)| (method, true)));
    methods.map(|(method, writes)| Endpoint { name: format!("{NAMESPACE}{method}"), writes }).collect()
}

pub fn call(request: &Request) -> Result<Reply, Refusal> {
    let mut input = request.object()?;
    let listing = if input.remove("brief") == Some(true.into()) { Listing::None } else { Listing::All };
    let input = Value::Object(input);
    match request.name.trim_start_matches(NAMESPACE) {
        _ if request.receipt.is_some() => Ok(Reply::json(&status(request, listing))),
        "state" => {
            let Show { group } = read(input)?;
            let group = group.map(|group| store::current().document.find(&group).map(Into::into)).transpose()?;
            Ok(Reply::json(&Status { group, ..status(request, listing) }))
        }
        "export" => match (read::<Nothing>(input)?, store::current()) {
            // Refuse, because the export could be empty and the user would mistake it for a backup.
            (_, store::Store { fault: Some(fault), .. }) => Err(Refusal::new("state.unusable", fault)),
            (_, store) => Ok(Reply::json(&transfer::export(&store.document))),
        },
        "matches" => read(input).map(|Members { members }| Reply::json(&membership::matches(&members, &observed()))),
        method => {
            let (_, read_action) = CHANGES.iter().find(|(name, _)| *name == method).ok_or_else(|| request.unknown())?;
            perform(read_action(input)?, &request.context)
        }
    }
}
