//! Takes skillbox's sections, with their comments, out of one of DSH's settings files.

use serde_json::{Map, Value};

use crate::mistakes::Mistake;
use crate::render;
use crate::tree::Tree;

/// Whether `name` is `skill-*` or a likely misspelling of that. Misspellings count so that they can be reported to the
/// user.
pub fn is_our_section(name: &str) -> bool {
    name.get(..6).is_some_and(|start| matches!(start.to_ascii_lowercase().as_str(), "skill-" | "skill_"))
}

/// The text of a settings file with just our sections. None if it has none of our sections, even if `text` is not valid
/// YAML.
pub fn carve(text: &str) -> Option<Result<String, Mistake>> {
    let lines = lines_with_owner(text);
    let ours: String = lines.iter().filter_map(|&(line, is_ours)| is_ours.then_some(line)).collect();
    let Ok(whole) = Tree::parse(text) else {
        // The other sections' lines are left empty, so that a mistake has the line number that it has in the file.
        let in_place: String = lines.iter().map(|&(line, is_ours)| if is_ours { line } else { "\n" }).collect();
        return (!ours.is_empty()).then(|| Tree::parse(&in_place).map(|_| ours));
    };
    let sections: Map<String, Value> = whole.sections().into_iter().filter(|(name, _)| is_our_section(name)).collect();
    if sections.is_empty() {
        return None;
    }
    if Tree::parse(&ours).is_ok_and(|tree| tree.sections() == sections) {
        return Some(Ok(ours));
    }
    // Our lines cannot be used alone: they use another section's anchor, or the whole file is in braces. So write the
    // sections out anew.
    let comments = whole.comments.iter().map(|span| &text[span.clone()]).filter(|comment| ours.contains(comment));
    let comments: String = comments.map(|comment| format!("{comment}\n")).collect();
    Some(Ok(comments + &render::block(&sections.into(), "")))
}

/// Each line, and whether it belongs to one of our sections. It goes by indentation, so it works on a broken file too.
fn lines_with_owner(text: &str) -> Vec<(&str, bool)> {
    let mut lines: Vec<(&str, bool)> = Vec::new();
    let (mut in_ours, mut has_keys) = (false, false);
    let mut rest = text.split_inclusive('\n').peekable();
    while let Some(line) = rest.next() {
        if let Some((name, value)) = top_level_key(line) {
            let is_list = value.starts_with('[') || (value.is_empty() && rest.peek().is_some_and(|next| is_item(next)));
            let lost_its_indentation =
                in_ours && (is_list || (!has_keys && !value.is_empty() && !value.starts_with('{')));
            in_ours = is_our_section(name) || lost_its_indentation;
            has_keys = !value.is_empty();
            // The comments just above a section are about that section.
            let above =
                lines.iter_mut().rev().take_while(|(line, _)| line.starts_with('#') || (in_ours && is_blank(line)));
            above.for_each(|(_, is_ours)| *is_ours = in_ours);
        } else {
            has_keys |= !is_blank(line) && !line.trim_start().starts_with('#');
        }
        lines.push((line, in_ours && !line.starts_with("---") && !line.starts_with("...")));
    }
    lines
}

/// The key of an unindented `key: value` line, and the value without its comment.
fn top_level_key(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once([':', '：'])?;
    let starts_a_key = key.starts_with(|c: char| c.is_alphanumeric() || "_\"'".contains(c));
    starts_a_key.then(|| (key.trim().trim_matches(['"', '\'']), value.split('#').next().unwrap_or_default().trim()))
}

fn is_item(line: &str) -> bool {
    line.trim_start().starts_with("- ")
}

fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}
