//! Says what is wrong with a settings file in a person's words: the line, the cause and the fix.

use granit_parser::{ErrorKind, ScanError};

use crate::carve::is_our_section;
use crate::tree::{Entry, Kind, Node};

/// Why a whole file cannot be used. It quotes no value, because DSH's files can hold secrets.
#[derive(Clone, Debug)]
pub struct Mistake {
    pub line: Option<usize>,
    pub cause: String,
    pub fix: String,
}

impl Mistake {
    pub fn new(line: usize, cause: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { line: Some(line), cause: cause.into(), fix: fix.into() }
    }

    /// The line and the cause.
    pub fn describe(&self) -> String {
        self.line.map_or(self.cause.clone(), |line| format!("at line {line}, {}", self.cause))
    }
}

pub fn repeated(key: &str, first_line: usize, line: usize) -> Mistake {
    let cause = format!("`{key}` is written a second time; the first is at line {first_line}");
    Mistake::new(line, cause, format!("move what is under both into one `{key}`"))
}

pub fn from_parser(error: &ScanError) -> Mistake {
    use ErrorKind::*;
    let (cause, fix) = match error.kind() {
        UnclosedFlowCollection { .. }
        | MismatchedFlowCollectionEnd { .. }
        | UnexpectedEofFlowSequence
        | UnexpectedEofFlowMapping
        | ExpectedFlowSequenceSeparator
        | ExpectedFlowMappingSeparator => {
            ("a `[` or `{` is not closed, or a comma is missing", "close the bracket, and put commas between its items")
        }
        UnclosedQuotedScalar | DocumentIndicatorInQuotedScalar => ("a quote is not closed", "close the quote"),
        UnknownQuotedScalarEscape | InvalidQuotedScalarHexEscape => {
            ("a `\\` between double quotes starts an escape", "use single quotes, or write `/` in a path")
        }
        UnknownAnchor | MissingAnchorOrAliasName => ("a value starts with `*` or `&`", "put it in quotes, as in '*'"),
        MappingValueNotAllowed | InvalidColonPlacement => (
            "a `:` stands where no key can be",
            "check the indentation, put a space after each key's colon, and quote text that holds `: `",
        ),
        SimpleKeyExpected => ("a key has no `: ` after it", "write an ordinary colon and a space after the key"),
        ExpectedBlockMappingKey | ExpectedBlockSequenceEntry | InvalidIndentation | BlockSequenceEntryNotAllowed => {
            ("the indentation does not fit the lines above", "line it up with the keys or items that it belongs with")
        }
        RecursionLimitExceeded => ("values are nested over 64 deep", "nest them less deeply"),
        _ => return Mistake::new(error.marker().line(), format!("it is not YAML ({})", error.info()), "fix that line"),
    };
    Mistake::new(error.marker().line(), cause, fix)
}

/// The first line with something that looks like a space in the place where YAML needs a real one.
pub fn odd_space(text: &str) -> Option<Mistake> {
    let is_odd = |c: char| c.is_whitespace() && c != ' ';
    text.lines().zip(1..).find_map(|(line, number)| {
        let content = line.trim_start();
        let indentation = &line[..line.len() - content.len()];
        let after_mark = content.strip_prefix('-').or_else(|| Some(content.split_once(':')?.1));
        let after_mark = after_mark.and_then(|rest| rest.chars().next()).filter(|&c| is_odd(c) && c != '\t');
        let is_harmless = |c: &char| *c == '\t' && (content.is_empty() || content.starts_with('#'));
        let what = match indentation.chars().filter(|c| !is_harmless(c)).find(|&c| is_odd(c)).or(after_mark)? {
            '\t' => "a tab",
            '\u{a0}' => "a no-break space",
            '\u{3000}' => "a full-width space",
            _ => "an unusual space",
        };
        Some(Mistake::new(number, format!("{what} stands where a space is needed"), "replace it with ordinary spaces"))
    })
}

/// Finds the slips that are valid YAML, but would leave a choice out of force.
pub fn check_sections(root: &Node, text: &str) -> Result<(), Mistake> {
    if let Some(mistake) = has_odd_space(root, text).then(|| odd_space(text)).flatten() {
        return Err(mistake);
    }
    if !root.is_null() && !matches!(root.kind, Kind::Map(_)) {
        let fix = "start with a section's name and a colon, such as `skill-preferences:`, and indent its keys below it";
        return Err(Mistake::new(root.line, "it is not a map of sections", fix));
    }
    let is_unindented = |pair: &&[Entry]| {
        let (section, next) = (&pair[0], &pair[1]);
        // No program's section is a list, so an unindented list belongs to the section above. A single value belongs
        // there only if that section is empty.
        let is_no_section = match next.value.kind {
            Kind::List(_) => true,
            Kind::Single(_) => section.value.is_null() && !next.value.is_null(),
            Kind::Map(_) => false,
        };
        is_our_section(&section.name) && !is_our_section(&next.name) && is_no_section
    };
    match root.entries().windows(2).find(is_unindented) {
        Some([section, Entry { name, key, .. }]) => Err(Mistake::new(
            key.line,
            format!("`{name}` is not indented, so it is no part of `{}`", section.name),
            format!("indent `{name}` and what belongs to it by two spaces"),
        )),
        _ => Ok(()),
    }
}

/// Whether a space that is not ASCII has become part of a key or of unquoted text, where it was meant as a separator.
fn has_odd_space(node: &Node, text: &str) -> bool {
    match &node.kind {
        Kind::Map(entries) => {
            entries.iter().any(|entry| has_odd_space(&entry.key, text) || has_odd_space(&entry.value, text))
        }
        Kind::Single(_) => {
            let written = &text[node.span.clone()];
            let (word, rest) = written.split_at(written.find(char::is_whitespace).unwrap_or(written.len()));
            let needs_space = word.is_empty() || word == "-" || (word.ends_with(':') && !word.starts_with(['"', '\'']));
            needs_space && rest.starts_with(|c: char| !c.is_ascii())
        }
        Kind::List(_) => false,
    }
}
