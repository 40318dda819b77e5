//! `folders`

use anyhow::Result;
use serde::Serialize;
use skillbox_api::Nothing;
use skillbox_api::collections::{Collection, Collections, Folders};
use skillbox_api::search::Usage;

use crate::output::{self, DIM, PLAIN, grouped};
use crate::session::Session;

#[derive(Serialize)]
struct Row {
    #[serde(flatten)]
    collection: Collection,
    /// Of all its skills together.
    loads: usize,
}

pub fn run(session: &mut Session, inside: Option<String>) -> Result<()> {
    let Collections { collections } = session.rpc("skillPreferences/folders", Folders { inside })?;
    // Another set of components may count no loads.
    let usage = session.rpc::<Usage>("skillSearch/usage", Nothing {}).map(|usage| usage.skills).unwrap_or_default();
    let row = |collection: Collection| {
        let loads = collection.names.iter().filter_map(|name| usage.get(name));
        Row { loads: loads.map(|own| own.total()).sum(), collection }
    };
    let rows: Vec<Row> = collections.into_iter().map(row).collect();
    session.show(&rows, |rows| table(rows))?;
    session.tell_what_is_missing();
    Ok(())
}

fn table(rows: &[Row]) -> Result<()> {
    if rows.is_empty() {
        return output::line("No skills yet.");
    }
    let cells = |Row { collection, loads }: &Row| {
        let Collection { root, folder, skills, states, clashes, lost, cost, .. } = collection;
        let states =
            states.iter().map(|(state, count)| (state.as_str(), count)).chain((*lost > 0).then_some(("lost", lost)));
        let states: Vec<String> =
            states.map(|(state, count)| format!("{} {state}", grouped(*count as usize))).collect();
        let number = |number: u32| (PLAIN, grouped(number as usize));
        [
            if folder.is_empty() { (DIM, "(flat)".to_owned()) } else { (PLAIN, folder.clone()) },
            number(*skills),
            (PLAIN, states.join(", ")),
            number(cost.catalog_chars),
            number(*clashes),
            (PLAIN, grouped(*loads)),
            (DIM, root.clone()),
        ]
    };
    output::table(["FOLDER", "SKILLS", "STATES", "COST", "CLASHES", "LOADS", "ROOT"], rows.iter().map(cells))?;
    output::line("\nCOST is the characters of all its catalog lines. `skillbox disable folder:FOLDER` turns one off.")
}
