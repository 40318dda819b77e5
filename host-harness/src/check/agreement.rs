//! The agreement check.

use std::collections::BTreeMap;

use crate::types::Problem;
use crate::{Host, Route, Scope};

/// Every way in which `list`, `snapshot`, `get`, the catalog, the `skill` tool and `/name` contradict one another in
/// `scope`, and every breach of the contract by a component. Empty if all is well.
pub fn disagreements(host: &mut Host, scope: &Scope) -> Vec<String> {
    let snapshot = host.snapshot(scope);
    let list = host.list(scope);
    let has_loader = !host.is_gated(scope);
    let mut found = Vec::new();

    let in_snapshot = snapshot.skills().map(|listed| (listed.skill.name.as_str(), listed.provider, listed.invocation));
    if !in_snapshot.eq(list.iter().map(|skill| (skill.name.as_str(), skill.provider.as_str(), skill.invocation))) {
        found.push("`list` and `snapshot` differ".to_owned());
    }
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
    let for_model =
        list.iter().filter(|skill| skill.invocation.model_invocable && has_loader && snapshot.is_complete());
    if !host.catalog(scope).lines().filter_map(|line| line.split('`').nth(1)).eq(for_model.map(|skill| &skill.name)) {
        found.push("the model's catalog is not the skills that it may invoke".to_owned());
    }
    let breaches = host.problems(scope).into_iter().filter(|problem| problem.code == Problem::COMPONENT);
    found.extend(breaches.map(|problem| problem.message));
    found
}
