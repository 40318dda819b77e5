//! Changes the user's choices.
//!
//! `edit` and `rename` turn a request into a `patch` for the settings. `notes` tells the user what may surprise them.

pub mod edit;
pub mod notes;
pub mod patch;
pub mod rename;
