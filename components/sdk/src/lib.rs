//! What every skillbox component shares: the contract's types, and helpers for settings, paths, verdicts and requests.
//!
//! A component generates its own world, and maps `skillbox:contract/types` to [`types`].

pub mod budget;
pub mod catalog;
pub mod copies;
pub mod folder;
pub mod names;
pub mod paths;
pub mod problem;
pub mod request;
#[cfg(any(test, feature = "samples"))]
pub mod samples;
pub mod section;
pub mod state;

mod bindings {
    wit_bindgen::generate!({
        path: "../../wit",
        world: "shared-types",
        generate_unused_types: true,
        additional_derives: [PartialEq],
    });
}

pub use bindings::skillbox::contract::types;
