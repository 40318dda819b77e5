//! The three ways to call this component: RPC, `/skillset` and the model's tools. Each turns a request into an action,
//! and reports the resulting status.

pub mod approval;
pub mod rpc;
pub mod skillset;
pub mod tools;
mod wording;
