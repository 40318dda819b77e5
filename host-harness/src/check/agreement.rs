//! Checks that all ways to a skill give the same answer.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde_json::json;
use skillbox_api::preferences::SkillList;
use skillbox_api::search::CatalogLines;
use skillbox_format::catalog::line;

use crate::types::Problem;
use crate::{Host, Route, Scope, Snapshot};

/// None if the components that are loaded have no such endpoint.
fn ask<T: DeserializeOwned>(host: &mut Host, endpoint: &str, scope: &Scope) -> Result<Option<T>, String> {
    match host.rpc(endpoint, json!({}), scope) {
        Ok(answer) => serde_json::from_value(answer).map(Some).map_err(|error| format!("`{endpoint}`: {error}")),
        Err(error) if error.code() == "route.not-found" => Ok(None),
        Err(error) => Err(error.to_string()),
    }
}

/// The components work out the list and the catalog by themselves, from the verdicts. The host must come to the same.
fn against_components(host: &mut Host, snapshot: &Snapshot, scope: &Scope) -> Result<Vec<String>, String> {
    let mut found = Vec::new();
    if let Some(SkillList { skills }) = ask(host, "skillPreferences/list", scope)? {
        let theirs = skills.iter().map(|row| (&row.name, row.model_invocable, row.user_invocable));
        let ours = snapshot
            .skills()
            .map(|own| (&own.skill.name, own.invocation.model_invocable, own.invocation.user_invocable));
        found.extend((!ours.eq(theirs)).then(|| "`skillPreferences/list` and the snapshot differ".to_owned()));
    }
    if let Some(CatalogLines { mut lines, .. }) = ask(host, "skillSearch/catalog", scope)? {
        lines.sort_by(|one, other| one.name.cmp(&other.name));
        let theirs: String = lines.iter().map(|own| line(&own.name, &own.description)).collect();
        let differs = snapshot.is_complete() && theirs != host.catalog(scope);
        found.extend(differs.then(|| "`skillSearch/catalog` and the model's catalog differ".to_owned()));
    }
    Ok(found)
}

/// Every way in which the components' list, the snapshot, `get`, the catalog, the `skill` tool and `/name` contradict
/// one another in `scope`, and every breach of the contract by a component. Empty if all is well.
pub fn disagreements(host: &mut Host, scope: &Scope) -> Vec<String> {
    let snapshot = host.snapshot(scope);
    let mut found = against_components(host, &snapshot, scope).unwrap_or_else(|failure| vec![failure]);
    let list = host.list(scope);
    let has_loader = !host.is_gated(scope);
    for listed in &list {
        let mut complain = |complaint: String| found.push(format!("`{}`: {complaint}", listed.name));
        let loaded = match host.get(&listed.name, scope) {
            Ok(Some(loaded)) => loaded.skill,
            Ok(None) => {
                complain("it is listed, but `get` does not find it".into());
                continue;
            }
            Err(error) => {
                complain(error.to_string());
                continue;
            }
        };
        let differences = [
            ("description", loaded.description != listed.description),
            ("flags", loaded.invocation != listed.invocation),
            (
                "origin",
                (&loaded.source, &loaded.provider, &loaded.path) != (&listed.source, &listed.provider, &listed.path),
            ),
        ];
        for (what, _) in differences.into_iter().filter(|&(_, differs)| differs) {
            complain(format!("`get` and `list` differ in its {what}"));
        }
        let is_left_out = snapshot.find(&listed.name).is_some_and(|listed| listed.is_left_out);
        let routes = [
            (Route::Model, "the `skill` tool", (listed.invocation.model_invocable || is_left_out) && has_loader),
            (Route::User, "`/name`", listed.invocation.user_invocable),
        ];
        for (route, label, is_allowed) in routes {
            if host.invoke(&listed.name, route, scope).is_ok() != is_allowed {
                complain(format!("{label} {} it, against its flags", if is_allowed { "refuses" } else { "loads" }));
            }
        }
    }
    // Two names for one file would let it past a choice for either.
    let mut names_by_file = BTreeMap::new();
    for skill in list.iter().filter(|skill| skill.invocation.model_invocable || skill.invocation.user_invocable) {
        let Some(file) = skill.path.as_ref().filter(|_| skill.directory.is_some()) else { continue };
        found.extend(
            names_by_file.insert(file, &skill.name).map(|other| format!("`{other}` and `{}` are one file", skill.name)),
        );
    }
    let breaches = host.problems(scope).into_iter().filter(|problem| problem.code == Problem::COMPONENT);
    found.extend(breaches.map(|problem| problem.message));
    found
}
