//! The sentences that `/skillset` and the tools share.

use skillbox_api::groups::{Group, Kind, Preview, Status};
use skillbox_format::catalog::collapse;
use skillbox_sdk::names::count;

use crate::document::list;

/// What is on, what the model sees and what that costs.
pub fn summary(status: &Status) -> String {
    let active = status.state.groups.iter().filter(|group| status.selection.active_ids.contains(&group.id));
    format!(
        "Groups on: {}. The model sees {} of {} ({} masked): {} characters, about {} tokens.",
        list(active.map(|group| group.name.as_str())),
        status.visible_count,
        count(status.total_count as usize, "skill"),
        status.masked_count,
        status.cost.catalog_chars,
        status.cost.catalog_tokens,
    )
}

/// A line for each group.
pub fn group_lines(status: &Status) -> impl Iterator<Item = String> {
    status.state.groups.iter().zip(&status.previews).map(|(group, preview)| group_line(group, preview, status))
}

fn group_line(group: &Group, preview: &Preview, status: &Status) -> String {
    let selection = &status.selection;
    let mark = if selection.active_ids.contains(&group.id) { '*' } else { '-' };
    let kind = if group.kind == Kind::Exclusive { "mode" } else { "overlay" };
    let skills = count(preview.skill_count as usize, "skill");
    let causes = [(&selection.for_turn, ", on for one turn"), (&selection.by_rule, ", on by a rule")];
    let how = causes.iter().find(|(ids, _)| ids.contains(&group.id)).map_or("", |(_, how)| how);
    let note = if group.note.is_empty() { String::new() } else { format!(": {}", collapse(&group.note)) };
    format!(
        "{mark} {} ({kind}, {skills}, about {} tokens{how}){note}",
        collapse(&group.name),
        preview.own.catalog_tokens
    )
}
