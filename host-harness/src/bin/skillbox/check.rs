//! `check`

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::Result;
use serde_json::json;
use skillbox::Scope;
use skillbox::check::{Scenario, disagreements, play};

use crate::args::Global;
use crate::outcome::Outcome;
use crate::output::{self, ERROR, GOOD, PLAIN, count};
use crate::session::{Session, options};

/// Checks with no scope, with a preset and with an agent, each with and without the working directory.
pub fn own_catalog(session: &mut Session) -> Result<Outcome> {
    let Scope { cwd, preset, session: id } = session.scope.clone();
    let (preset, id) = (preset.or(Some("standard".into())), id.or(Some("skillbox-check".into())));
    let askers = [(None, None), (preset.clone(), None), (preset, id)];
    let scopes: Vec<Scope> = [None, cwd]
        .iter()
        .flat_map(|cwd| askers.clone().map(|(preset, session)| Scope { cwd: cwd.clone(), preset, session }))
        .collect();
    let found: BTreeSet<String> = scopes.iter().flat_map(|scope| disagreements(&mut session.host, scope)).collect();
    let skills = session.host.snapshot(&session.scope).skills().len();
    session.show(
        &json!({ "ok": found.is_empty(), "skills": skills, "scopes": scopes.len(), "disagreements": found }),
        |_| {
            found.iter().try_for_each(|disagreement| output::styled(&[(ERROR, "FAIL "), (PLAIN, disagreement)]))?;
            output::line(&match found.len() {
                0 => "The list, the catalog, the skill tool and /name all see the same skills.".to_owned(),
                some => format!("Found {}.", count(some, "disagreement")),
            })?;
            output::line(&format!(
                "Checked {}, with and without a project, a preset and a conversation.",
                count(skills, "skill")
            ))
        },
    )?;
    Ok(if found.is_empty() { Outcome::Passed } else { Outcome::Failed })
}

pub fn scenarios(files: &[PathBuf], global: &Global) -> Result<Outcome> {
    let options = options(global);
    let mut results = Vec::new();
    for file in files {
        for scenario in Scenario::read(file)? {
            let failure = play(&scenario, &options).err();
            match &failure {
                _ if global.json => {}
                None => output::styled(&[(GOOD, "ok   "), (PLAIN, &scenario.name)])?,
                Some(cause) => output::styled(&[
                    (ERROR, "FAIL "),
                    (PLAIN, &format!("{} ({}): {cause}", scenario.name, file.display())),
                ])?,
            }
            results.push(json!({ "file": file, "name": scenario.name, "failure": failure }));
        }
    }
    let failed = results.iter().filter(|result| !result["failure"].is_null()).count();
    if global.json {
        output::json(&json!({ "ok": failed == 0, "scenarios": results }))?;
    } else {
        output::line(&format!("{} passed, {failed} failed", results.len() - failed))?;
    }
    Ok(if failed == 0 { Outcome::Passed } else { Outcome::Failed })
}
