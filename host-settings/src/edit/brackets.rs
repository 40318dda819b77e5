//! Rewrites lists and maps in `[…]` or `{…}`. Every comment in them stays.

use std::collections::VecDeque;
use std::ops::Range;

use serde_json::Value;

use super::{Part, Source, interleave, parts};
use crate::render;
use crate::tree::{Kind, Node};

impl Source<'_> {
    /// The text that replaces the text of `old`.
    pub(super) fn rewrite_inline(&self, old: &Node, new: &Value) -> String {
        let written = &self.text[old.span.clone()];
        if !written.is_empty() && old.to_json() == *new {
            return written.to_owned();
        }
        let Some(parts) = parts(old, new).filter(|_| old.in_brackets) else { return render::inline(new) };
        let (opening, closing) = (&written[..1], &written[written.len() - 1..]);
        let indent = self.indentation(old.span.start);
        let (mut beside, mut between) = self.comments_around_parts(old, &format!("{indent}  "));
        if !written.contains('\n') {
            let padding = if written[1..].starts_with(' ') && !parts.is_empty() { " " } else { "" };
            let parts: Vec<String> = parts.iter().map(|part| self.inline_part(old, part)).collect();
            return format!("{opening}{padding}{}{padding}{closing}", parts.join(", "));
        }
        // The comment beside a removed part may be about the others on its line too, so it gets a line of its own.
        let mut take_beside = |position: usize| std::mem::take(&mut beside[position]);
        let after_opening = take_beside(0);
        let beside_kept =
            |part: &Part| if let Part::Kept(position, _) = part { take_beside(position + 1) } else { String::new() };
        let mut beside_parts: VecDeque<String> = parts.iter().map(beside_kept).collect();
        for (comment, lines) in beside.iter().zip(&mut between).filter(|(comment, _)| !comment.is_empty()) {
            lines.insert_str(0, &format!("{indent} {comment}\n"));
        }
        let write = |part: &Part| {
            format!("{indent}  {},{}\n", self.inline_part(old, part), beside_parts.pop_front().unwrap_or_default())
        };
        format!("{opening}{after_opening}\n{}{indent}{closing}", interleave(&parts, between, write))
    }

    fn inline_part(&self, old: &Node, part: &Part) -> String {
        match (part, &old.kind) {
            (Part::Kept(position, value), Kind::List(items)) => self.rewrite_inline(&items[*position], value),
            (Part::Kept(position, value), _) => {
                let entry = &old.entries()[*position];
                format!("{}: {}", &self.text[entry.key.span.clone()], self.rewrite_inline(&entry.value, value))
            }
            (Part::Added(Some(key), value), _) => render::inline_entry(key, value),
            (Part::Added(None, value), _) => render::inline(value),
        }
    }

    /// For the opening bracket and then each part: the comment beside it, and the lines of the comments below it.
    fn comments_around_parts(&self, node: &Node, indent: &str) -> (Vec<String>, VecDeque<String>) {
        let spans: Vec<Range<usize>> = match &node.kind {
            Kind::List(items) => items.iter().map(|item| item.span.clone()).collect(),
            _ => (node.entries().iter())
                .map(|entry| if entry.value.span.is_empty() { &entry.key } else { &entry.value }.span.clone())
                .collect(),
        };
        let gap_starts = [node.span.start].into_iter().chain(spans.iter().map(|span| span.end));
        let gap_ends = spans.iter().map(|span| span.start).chain([node.span.end]);
        let comments_of = |(start, end): (usize, usize)| {
            let (mut beside, mut below) = (String::new(), String::new());
            for comment in self.comments_in(start..end) {
                let words = &self.text[comment.clone()];
                if self.text[start..comment.start].contains('\n') {
                    below += &format!("{indent}{words}\n");
                } else {
                    beside = format!(" {words}");
                }
            }
            (beside, below)
        };
        gap_starts.zip(gap_ends).map(comments_of).unzip()
    }
}
