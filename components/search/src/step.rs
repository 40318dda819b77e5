//! What a message does to a conversation: the first chooses its catalog, and a later one may add a few suggestions.

use std::rc::Rc;

use skillbox_format::catalog::{line, shortened};
use skillbox_sdk::catalog::Catalog;

use crate::choice::Situation;
use crate::ranking::{self, Match};
use crate::record::{Line, Record};

/// How many matches are stored. More would not fit any budget that is worth having.
const STORED_MATCHES: usize = 150;
const MOST_SUGGESTIONS: usize = 3;
/// Suggestions come from this many of the best matches. The model may already know some of them.
const BEST_MATCHES: usize = 5;
/// How much of its description a suggestion keeps.
const KEPT_IN_SUGGESTION: usize = 200;
/// The most characters that the suggestions for one message take. With the text around them, they stay within 1,000.
const ROOM_FOR_SUGGESTIONS: usize = 800;

/// Brings `record` up to date, and returns what to tell the model. `message` is empty after a tool call.
pub fn take_step(record: &mut Record, message: &str, situation: &Situation) -> Option<String> {
    let basis = situation.basis();
    let is_chosen_anew = record.basis != basis || (record.lines.is_none() && situation.lines(record).is_some());
    if is_chosen_anew {
        let matches = matches_of(message, situation.catalog);
        let earlier = [std::mem::take(&mut record.suggested), std::mem::take(&mut record.interests.matches)].concat();
        record.interests.matches = in_turns(matches, earlier);
        record.lines = None;
        (record.lines, record.basis) = (situation.lines(record), basis);
        return None;
    }
    let lines = situation.lines(record).filter(|_| !message.is_empty())?;
    suggest(message, &lines, &mut record.suggested, situation)
}

fn matches_of(message: &str, catalog: &Rc<Catalog>) -> Vec<String> {
    let matches = ranking::for_message(catalog, message).into_iter().take(STORED_MATCHES);
    matches.map(|found| catalog.skills[found.skill].name.clone()).collect()
}

/// One of each list in turn, without repeats.
fn in_turns(one: Vec<String>, other: Vec<String>) -> Vec<String> {
    let mut all = Vec::new();
    for name in (0..one.len().max(other.len())).flat_map(|at| one.get(at).into_iter().chain(other.get(at))) {
        if all.len() < STORED_MATCHES && !all.contains(name) {
            all.push(name.clone());
        }
    }
    all
}

/// A note for the model that names the best matches which it has not been shown yet.
fn suggest(message: &str, lines: &[Line], suggested: &mut Vec<String>, situation: &Situation) -> Option<String> {
    let Situation { catalog, flags, .. } = situation;
    let left_out = situation.left_out(lines);
    let mut matches = if left_out.is_empty() { Vec::new() } else { ranking::for_message(catalog, message) };
    matches.retain(|found| flags[found.skill].model_invocable);
    let mut text = String::new();
    for &Match { skill, .. } in ranking::clear_ones(&matches).iter().take(BEST_MATCHES) {
        let (name, description) = (&catalog.skills[skill].name, &catalog.skills[skill].description);
        let line = line(name, &shortened(description, KEPT_IN_SUGGESTION));
        let fits = text.encode_utf16().count() + line.encode_utf16().count() <= ROOM_FOR_SUGGESTIONS
            && text.lines().count() < MOST_SUGGESTIONS;
        if fits && left_out.binary_search(&skill).is_ok() && !suggested.contains(name) {
            text += &line;
            suggested.push(name.clone());
        }
    }
    let start = "These skills are not in the catalog, but may fit this message. The `skill` tool loads them too.";
    (!text.is_empty()).then(|| format!("<system-reminder>\n{start}\n\n{text}</system-reminder>"))
}
