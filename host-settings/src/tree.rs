//! YAML text as a tree in which every value knows where it was written.

use std::collections::HashMap;
use std::ops::Range;

use granit_parser::{Event, Parser, ScalarStyle, StructureStyle};
use serde_json::{Map, Value};

use crate::mistakes::{self, Mistake};

const DEPTH_LIMIT: usize = 64;
const VALUE_LIMIT: usize = 1_000_000;
/// A few lines of aliases can stand for gigabytes, so the bytes that anchors and aliases copy are counted.
const COPY_LIMIT: usize = 1 << 20;

pub struct Node {
    /// Empty for a value that was left out, as after `key:`.
    pub span: Range<usize>,
    pub line: usize,
    pub kind: Kind,
    /// Written in `[…]` or `{…}`.
    pub in_brackets: bool,
}

pub enum Kind {
    /// A scalar, or what an alias stands for.
    Single(Value),
    List(Vec<Node>),
    Map(Vec<Entry>),
}

pub struct Entry {
    pub name: String,
    pub key: Node,
    pub value: Node,
}

pub struct Tree {
    pub root: Node,
    /// In the order of the text.
    pub comments: Vec<Range<usize>>,
}

impl Node {
    pub fn to_json(&self) -> Value {
        match &self.kind {
            Kind::Single(value) => value.clone(),
            Kind::List(items) => items.iter().map(Self::to_json).collect(),
            Kind::Map(entries) => entries.iter().map(|entry| (entry.name.clone(), entry.value.to_json())).collect(),
        }
    }

    pub fn entries(&self) -> &[Entry] {
        if let Kind::Map(entries) = &self.kind { entries } else { &[] }
    }

    pub fn is_null(&self) -> bool {
        matches!(self.kind, Kind::Single(Value::Null))
    }

    /// Where the last thing that is written in it ends.
    pub fn end(&self) -> Option<usize> {
        match &self.kind {
            Kind::List(items) if !self.in_brackets => items.iter().rev().find_map(Self::end),
            Kind::Map(entries) if !self.in_brackets => entries.last().and_then(Entry::end),
            _ => (!self.span.is_empty()).then_some(self.span.end),
        }
    }
}

impl Entry {
    pub fn end(&self) -> Option<usize> {
        self.value.end().or_else(|| self.key.end())
    }
}

impl Tree {
    /// Parses a map of sections. A file with nothing in it has none.
    pub fn parse(text: &str) -> Result<Self, Mistake> {
        let tree = Builder::default().build(text).map_err(|mistake| mistakes::odd_space(text).unwrap_or(mistake))?;
        mistakes::check_sections(&tree.root, text)?;
        Ok(tree)
    }

    pub fn sections(&self) -> Map<String, Value> {
        self.root.entries().iter().map(|entry| (entry.name.clone(), entry.value.to_json())).collect()
    }
}

/// A list or map whose end has not been read yet.
struct Open {
    node: Node,
    anchor: usize,
    /// In a map, the key that waits for its value.
    key: Option<Node>,
    lines_by_key: HashMap<String, usize>,
}

#[derive(Default)]
struct Builder {
    open: Vec<Open>,
    root: Option<Node>,
    /// Each anchor's value, and its size as JSON.
    anchors: HashMap<usize, (Value, usize)>,
    copied: usize,
    values: usize,
}

impl Builder {
    fn build(mut self, text: &str) -> Result<Tree, Mistake> {
        let options = granit_parser::options! {
            flow_nesting_limit: DEPTH_LIMIT,
            block_nesting_limit: DEPTH_LIMIT,
            max_buffered_comment_events: usize::MAX,
            // A project's path is a key, so keys can be long.
            simple_key_max_lookahead: 8192,
        };
        let printable = without_unprintable(text);
        let mut comments = Vec::new();
        for next in Parser::new_from_str_with_options(&printable, options) {
            let (event, place) = next.map_err(|error| mistakes::from_parser(&error))?;
            let (span, line) = (place.byte_range().unwrap_or_default(), place.start.line());
            let node = |kind, span| Node { span, line, kind, in_brackets: false };
            match event {
                Event::Comment { .. } => comments.push(span),
                Event::Scalar { value, style: ScalarStyle::Plain { implicit, .. }, anchor_id, tag, .. } => {
                    let span = if implicit { span.start..span.start } else { span };
                    let is_text = tag.is_some_and(|tag| tag.suffix() == "str");
                    let value = if is_text { value.into() } else { plain_value(&value) };
                    self.add(node(Kind::Single(value), span), anchor_id)?;
                }
                Event::Scalar { value, anchor_id, .. } => {
                    let span = span.start..span.start + text[span].trim_ascii_end().len();
                    self.add(node(Kind::Single(value.into()), span), anchor_id)?;
                }
                Event::Alias { anchor_id, .. } => {
                    let (value, size) = self.anchors.get(&anchor_id).cloned().unwrap_or_default();
                    self.count_copy(size, line)?;
                    self.add(node(Kind::Single(value), span), 0)?;
                }
                Event::SequenceStart { style, anchor_id, .. } => {
                    self.begin(node(Kind::List(Vec::new()), span), style, anchor_id, text);
                }
                Event::MappingStart { style, anchor_id, .. } => {
                    self.begin(node(Kind::Map(Vec::new()), span), style, anchor_id, text);
                }
                Event::SequenceEnd { .. } | Event::MappingEnd { .. } => self.finish(span.start)?,
                _ => {}
            }
        }
        comments.sort_by_key(|comment| comment.start);
        let nothing = Node { span: 0..0, line: 1, kind: Kind::Single(Value::Null), in_brackets: false };
        Ok(Tree { root: self.root.unwrap_or(nothing), comments })
    }

    fn begin(&mut self, mut node: Node, style: StructureStyle, anchor: usize, text: &str) {
        // The map in `[a: 1]` has no brackets of its own.
        node.in_brackets = style == StructureStyle::Flow && text[node.span.clone()].starts_with(['[', '{']);
        self.open.push(Open { node, anchor, key: None, lines_by_key: HashMap::new() });
    }

    fn finish(&mut self, closing_bracket: usize) -> Result<(), Mistake> {
        let Some(Open { mut node, anchor, .. }) = self.open.pop() else { return Ok(()) };
        node.span.end = if node.in_brackets { closing_bracket + 1 } else { node.end().unwrap_or(node.span.start) };
        self.add(node, anchor)
    }

    fn count_copy(&mut self, size: usize, line: usize) -> Result<(), Mistake> {
        self.copied += size;
        if self.copied > COPY_LIMIT {
            return Err(Mistake::new(line, "its aliases stand for over 1 MiB of values", "write the values out"));
        }
        Ok(())
    }

    fn add(&mut self, node: Node, anchor: usize) -> Result<(), Mistake> {
        self.values += 1;
        if self.values > VALUE_LIMIT {
            return Err(Mistake::new(
                node.line,
                "it has over a million keys and values",
                "remove what you do not need",
            ));
        }
        if anchor != 0 {
            let value = node.to_json();
            // Parsing the JSON again also rejects a value that aliases have nested too deeply.
            let json = value.to_string();
            let size = serde_json::from_str::<Value>(&json).map_or(COPY_LIMIT + 1, |_| json.len());
            self.count_copy(size, node.line)?;
            self.anchors.insert(anchor, (value, size));
        }
        let Some(parent) = self.open.last_mut() else {
            if self.root.as_ref().is_some_and(|root| !root.is_null()) && !node.is_null() {
                return Err(Mistake::new(node.line, "a `---` above it starts a second document", "remove that `---`"));
            }
            self.root = self.root.take().filter(|_| node.is_null()).or(Some(node));
            return Ok(());
        };
        match (&mut parent.node.kind, parent.key.take()) {
            (Kind::List(items), _) => items.push(node),
            (Kind::Map(entries), Some(key)) => {
                let name = match key.to_json() {
                    Value::String(name) => name,
                    other => other.to_string(),
                };
                if let Some(first) = parent.lines_by_key.insert(name.clone(), key.line) {
                    return Err(mistakes::repeated(&name, first, key.line));
                }
                entries.push(Entry { name, key, value: node });
            }
            _ => parent.key = Some(node),
        }
        Ok(())
    }
}

/// What unquoted text means. `007`, `1e3` and a number too long to hold stay text, because they can be skills' names.
pub fn plain_value(text: &str) -> Value {
    match text {
        "" | "~" | "null" | "Null" | "NULL" => Value::Null,
        "true" | "True" | "TRUE" => true.into(),
        "false" | "False" | "FALSE" => false.into(),
        _ => {
            let number = text.parse::<serde_json::Number>().ok();
            let exact = number.filter(|number| text.contains('.') || number.to_string() == text);
            exact.map_or_else(|| text.into(), Value::Number)
        }
    }
}

/// Replaces some characters that YAML forbids, but that release 0.1.0 copied from descriptions into hints. Each
/// replacement has the same length in bytes, so that positions in the result are also right for `text`.
fn without_unprintable(text: &str) -> String {
    let printable = |c: char| match c {
        '\u{7f}' => '?',
        '\u{80}'..='\u{9f}' => '·',
        '\u{feff}' | '\u{fffe}' | '\u{ffff}' => '\u{fffd}',
        _ => c,
    };
    text.chars().map(printable).collect()
}
