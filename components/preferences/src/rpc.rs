//! Answers `skillPreferences/*`.

use serde_json::Value;
use skillbox_api::Nothing;
use skillbox_api::browse::{Projects, Workspaces};
use skillbox_api::collections::{See, Seen};
use skillbox_api::preferences::{Chosen, Undo, Undone};
use skillbox_sdk::names::count;
use skillbox_sdk::types::{Changes, Refusal, Reply, Request};

use crate::changes::edit::{self, Edit};
use crate::changes::{notes, rename};
use crate::choices::project;
use crate::diagnosis::{doctor, why};
use crate::listings::{browse, collections, tree};
use crate::records::file::{RecordsFile, damage_refusal};
use crate::records::history::{Step, remember};
use crate::records::news;
use crate::table::Table;

pub const NAMESPACE: &str = "skillPreferences/";
pub const QUERIES: [&str; 10] =
    ["list", "table", "why", "doctor", "folders", "overview", "browse", "tree", "summary", "projects"];
pub const NEEDING_PROBLEMS: [&str; 4] = ["table", "why", "doctor", "summary"];
pub const CHANGES: [&str; 7] = ["setEnabled", "choose", "pin", "prefer", "rename", "undo", "seen"];

/// The history lists up to this many names for a change. For more, it gives only their number.
const SPELT_OUT: usize = 8;

pub fn answer(request: &Request, records: &RecordsFile, table: &Table) -> Result<Reply, Refusal> {
    let no_arguments = || request.arguments::<Nothing>();
    let store = |edit| store(edit, records, table);
    Ok(match (request.name.trim_start_matches(NAMESPACE), request.receipt::<Chosen>()) {
        ("list", _) => no_arguments().map(|_| Reply::json(&table.list()))?,
        ("table", _) => no_arguments().map(|_| Reply::json(&table.whole()))?,
        ("doctor", _) => no_arguments().map(|_| Reply::json(&doctor::doctor(table)))?,
        ("why", _) => Reply::json(&why::why(&request.arguments()?, table)),
        ("folders", _) => Reply::json(&collections::folders(&request.arguments()?, table)?),
        ("overview", _) => Reply::json(&collections::overview(&request.arguments()?, records, table)?),
        ("browse", _) => Reply::json(&browse::browse(&request.arguments()?, records, table)),
        ("tree", _) => Reply::json(&tree::tree(&request.arguments()?, table)),
        ("summary", _) => no_arguments().map(|_| Reply::json(&browse::summary(records, table)))?,
        ("projects", _) => Reply::json(&projects(request.arguments()?, table)),
        ("setEnabled", None) => store(edit::set_enabled(request.arguments()?, table)?),
        ("setEnabled", Some(_)) => Reply::json(&table.list()),
        ("choose", None) => store(edit::choose(&request.arguments()?, table)?),
        ("choose", Some(chosen)) => Reply::json(&notes::of_choice(chosen, &request.arguments()?, table)),
        ("pin", None) => store(edit::pin(&request.arguments()?, table)?),
        ("pin", Some(chosen)) => Reply::json(&notes::of_pin(chosen, &request.arguments()?, table)),
        ("prefer", None) => store(edit::prefer(&request.arguments()?, table)?),
        ("prefer", Some(chosen)) => Reply::json(&notes::of_preference(chosen, &request.arguments()?, table)),
        ("rename", None) => store(rename::rename(&request.arguments()?, table)?),
        ("rename", Some(chosen)) => Reply::json(&notes::of_rename(chosen, table)),
        ("undo" | "seen", _) if request.receipt.is_some() => Reply::Answer(request.receipt.clone().unwrap_or_default()),
        ("undo", _) => undo(&request.arguments()?, records, table)?,
        ("seen", _) => see(&request.arguments()?, records, table)?,
        _ => return Err(request.unknown()),
    })
}

fn projects(Workspaces { paths }: Workspaces, table: &Table) -> Projects {
    Projects { projects: paths.iter().map(|path| project::of_workspace(path, table.context, table.disk)).collect() }
}

fn store(Edit { verb, names, patch }: Edit, records: &RecordsFile, table: &Table) -> Reply {
    let names: Vec<String> = names.into_iter().collect();
    let what = if names.len() <= SPELT_OUT { names.join(" ") } else { count(names.len(), "skill") };
    let place = patch.project.as_ref().map(|project| format!(" in {project}")).unwrap_or_default();
    let step = Step::of(format!("{verb} {what}{place}"), &table.choices.written, &patch.keys);
    let settings = step.is_some().then(|| Value::Object(patch.keys).to_string());
    let id = step.as_ref().map(Step::id);
    // A choice must not fail because the history is damaged. The damage is reported as a problem anyway.
    let state = step.and_then(|step| records.changed(|own| remember(&mut own.history, step)));
    let chosen = Chosen {
        names,
        in_folders: 0,
        project: patch.project,
        notes: Vec::new(),
        undo: id.filter(|_| state.is_some()),
    };
    Reply::commit(Changes { settings, state, ..Changes::NONE }, &chosen)
}

fn undo(Undo { id }: &Undo, records: &RecordsFile, table: &Table) -> Result<Reply, Refusal> {
    records.changed(|_| ()).ok_or_else(damage_refusal)?;
    let nothing = match id {
        Some(_) => "that change has been undone already, or is too old to undo",
        None => "there is no change of choices to undo; for groups, use `skillbox group undo`",
    };
    let position = records.history.iter().rposition(|step| id.as_ref().is_none_or(|id| *id == step.id()));
    let position = position.ok_or_else(|| Refusal::new("undo.nothing", nothing))?;
    let (step, state) = (&records.history[position], records.changed(|own| _ = own.history.remove(position)));
    let patch = step.reversed(&table.choices.written);
    let is_gone = Step::of(String::new(), &table.choices.written, &patch).is_none();
    let notes = Vec::from_iter(is_gone.then(|| "it had been changed by hand since, so the settings stay".to_owned()));
    let settings = (!is_gone).then(|| Value::Object(patch).to_string());
    Ok(Reply::commit(Changes { settings, state, ..Changes::NONE }, &Undone { change: step.change.clone(), notes }))
}

fn see(See { first }: &See, records: &RecordsFile, table: &Table) -> Result<Reply, Refusal> {
    let only_first = *first == Some(true);
    let cleared = if only_first { 0 } else { news::marks(records, table).len() as u32 };
    let state = Some(records.changed(|own| news::note(own, only_first, table)).ok_or_else(damage_refusal)?);
    Ok(Reply::commit(Changes { state, ..Changes::NONE }, &Seen { cleared }))
}
