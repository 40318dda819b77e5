//! Skill names, SKILL.md files and catalog lines.
//!
//! The components use this crate for their rules, and the harness for its model of DSH, so each format is known in one
//! place. It does no I/O.

pub mod catalog;
pub mod name;
pub mod skill_file;

/// JavaScript's `\s`, which DSH trims and collapses.
fn is_js_space(c: char) -> bool {
    c == '\u{feff}' || (c.is_whitespace() && c != '\u{85}')
}
