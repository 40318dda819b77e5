//! What the user chose, and what follows from it for each skill.
//!
//! `section` reads the settings, `precedence` tells which choice counts, and `judge` makes verdicts of that.

pub mod entries;
pub mod judge;
pub mod places;
pub mod precedence;
pub mod project;
pub mod section;
