//! Answers `why` and `doctor`. It only reads the table, and nothing else here depends on it.

mod absence;
pub mod doctor;
pub mod why;
