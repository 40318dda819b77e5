//! The three ways in. Each reads a request as an action, and words the status that follows.

pub mod approval;
pub mod rpc;
pub mod skillset;
pub mod tools;
mod wording;
