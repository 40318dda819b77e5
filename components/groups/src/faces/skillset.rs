//! `/skillset`

use skillbox_sdk::types::{Refusal, Reply, Request};

use super::wording::{group_lines, summary};
use crate::action::{Action, perform};
use crate::commands::Command;
use crate::status::{Listing, status};
use crate::store;
use crate::switching::{Form, parse};

const USAGE: &str = "/skillset GROUP [--for-turn] | add GROUP | rm GROUP | off | default | undo";

pub fn command() -> Command {
    Command {
        name: "skillset".to_owned(),
        description: "Switch this conversation's skill groups".to_owned(),
        hint: USAGE.trim_start_matches("/skillset ").to_owned(),
    }
}

pub fn run(request: &Request) -> Result<Reply, Refusal> {
    let document = store::current().document;
    let form = parse(&request.input, |name| document.named(name).is_some())
        .map_err(|cause| Refusal::new("usage", format!("{cause} Usage: {USAGE}")))?;
    match form {
        Form::Undo if request.receipt.is_none() => {
            perform(Action::Undo { switches_only: true, only: None }, &request.context)
        }
        Form::Switch(switching) if request.receipt.is_none() => perform(Action::Switch(switching), &request.context),
        _ => Ok(Reply::Answer(report(request))),
    }
}

fn report(request: &Request) -> String {
    let status = status(request, Listing::None);
    let mut lines: Vec<String> = status.fault.iter().chain(&status.message).cloned().collect();
    lines.push(summary(&status));
    lines.extend(group_lines(&status));
    if status.state.groups.is_empty() {
        lines.push(
            "There are no groups yet. Make one under Skill groups in the sidebar, or with `skillbox group create`."
                .to_owned(),
        );
    } else if status.message.is_none() {
        lines.push(format!("Usage: {USAGE}"));
    }
    if request.context.conversation.is_some() && status.message.is_some() && !request.view.gated {
        let tokens = status.cost.catalog_tokens;
        lines.push(format!(
            "In mid-conversation a change appends this whole catalog (about {tokens} tokens); the old one stays."
        ));
    }
    lines.join("\n")
}
