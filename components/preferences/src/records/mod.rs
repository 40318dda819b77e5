//! What is kept in `state.json`: the `history` for undo, and the `news` since the user last looked.

pub mod file;
pub mod history;
pub mod news;
