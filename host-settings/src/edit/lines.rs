//! Rewrites lists and maps that have an item on each line. A removed item takes the comment beside it along; comments
//! on lines of their own always stay.

use std::collections::VecDeque;
use std::ops::Range;

use serde_json::{Map, Value};

use super::{Part, Source, interleave, parts};
use crate::render;
use crate::tree::{Entry, Kind, Node};

impl Source<'_> {
    pub(super) fn rewrite_file(&self, root: &Node, sections: &Map<String, Value>) -> String {
        let (text, wanted) = (self.text, Value::from(sections.clone()));
        let (before, after) = (&text[..root.span.start], &text[root.span.end..]);
        match root.entries().first() {
            // The file has no sections yet. A `null` or a `{}` in it is replaced by the new lines.
            None if root.span.is_empty() => [text, &render::block(&wanted, "")].concat(),
            None => [before, after.strip_prefix('\n').unwrap_or(after), &render::block(&wanted, "")].concat(),
            Some(_) if root.in_brackets => [before, &self.rewrite_inline(root, &wanted), after].concat(),
            Some(first) => {
                let start = self.line_start(first.key.span.start);
                let (lines, end) = self.rewrite_lines(root, start, &wanted);
                [&text[..start], &lines, &text[end..]].concat()
            }
        }
    }

    /// Rewrites `old`, whose first line begins at offset `start`. Returns the new lines, and the offset at which the
    /// old lines end.
    fn rewrite_lines(&self, old: &Node, start: usize, new: &Value) -> (String, usize) {
        let places = self.places(old, start);
        let parts = parts(old, new).unwrap_or_default();
        let mut is_kept = vec![false; places.len()];
        for part in &parts {
            if let Part::Kept(position, _) = part {
                is_kept[*position] = true;
            }
        }
        let mut between = VecDeque::new();
        let mut end = start;
        for (place, is_kept) in places.iter().zip(is_kept) {
            let inside = if is_kept { String::new() } else { self.comment_lines(place.clone()) };
            between.push_back([&self.text[end..place.start], &inside].concat());
            end = place.end;
        }
        let indent = places.first().map_or("", |first| self.indentation(first.start));
        let write = |part: &Part| match *part {
            Part::Kept(position, value) => match old.entries().get(position) {
                Some(entry) => self.rewrite_entry(entry, places[position].clone(), value),
                None => self.text[places[position].clone()].to_owned(),
            },
            Part::Added(Some(key), value) => render::entry(key, value, indent),
            Part::Added(None, value) => render::item(value, indent),
        };
        (interleave(&parts, between, write), end)
    }

    /// The whole lines that each item or entry of `node` is written on.
    fn places(&self, node: &Node, mut from: usize) -> Vec<Range<usize>> {
        let ends: Vec<Option<usize>> = match &node.kind {
            Kind::List(items) => items.iter().map(Node::end).collect(),
            _ => node.entries().iter().map(Entry::end).collect(),
        };
        let place = |end: Option<usize>| {
            let has_no_value = |line: &&str| matches!(line.trim_ascii_start().chars().next(), None | Some('#'));
            let start =
                from + self.text[from..].split_inclusive('\n').take_while(has_no_value).map(str::len).sum::<usize>();
            from = self.next_line(end.unwrap_or(start).max(start));
            start..from
        };
        ends.into_iter().map(place).collect()
    }

    /// The comments in `range` that have a line to themselves.
    fn comment_lines(&self, range: Range<usize>) -> String {
        let line = |comment: &Range<usize>| &self.text[self.line_start(comment.start)..self.next_line(comment.start)];
        self.comments_in(range).iter().map(line).filter(|line| line.trim_start().starts_with('#')).collect()
    }

    fn rewrite_entry(&self, entry: &Entry, place: Range<usize>, new: &Value) -> String {
        let (text, old) = (self.text, &entry.value);
        if old.to_json() == *new {
            return text[place].to_owned();
        }
        let second_line = self.next_line(place.start);
        let is_same_kind =
            matches!((&old.kind, new), (Kind::List(_), Value::Array(_)) | (Kind::Map(_), Value::Object(_)));
        if is_same_kind && !old.in_brackets && render::needs_lines(new) {
            return [&text[place.start..second_line], &self.rewrite_lines(old, second_line, new).0].concat();
        }
        let is_single = |value: &Value| !value.is_array() && !value.is_object();
        let has_no_tag = text.get(entry.key.span.end..old.span.start).is_some_and(|gap| gap.trim() == ":");
        let replaces_one_line = place.end == second_line && has_no_tag && !old.span.is_empty() && is_single(new);
        if (is_same_kind && old.in_brackets && render::needs_lines(&old.to_json())) || replaces_one_line {
            let value = self.rewrite_inline(old, new);
            return [&text[place.start..old.span.start], &value, &text[old.span.end..place.end]].concat();
        }
        // Nothing of the old value stays but its comments.
        let key = &text[place.start..entry.key.span.end.max(place.start)];
        let beside = self.comments_in(place.start..second_line).first();
        let beside = beside.map_or(String::new(), |comment| format!(" {}", &text[comment.clone()]));
        let below = self.comment_lines(second_line..place.end);
        if render::needs_lines(new) {
            format!("{key}:{beside}\n{below}{}", render::block(new, &format!("{}  ", self.indentation(place.start))))
        } else {
            format!("{key}: {}{beside}\n{below}", render::inline(new))
        }
    }
}
