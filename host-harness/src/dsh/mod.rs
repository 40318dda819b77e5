//! The harness's model of DSH: its folders, its flat provider, its layered registry and its wording.

mod default_preset;
mod flat;
mod home;
mod registry;
mod wording;

pub(crate) use flat::{FlatProvider, load_flat};
pub use home::Home;
pub(crate) use home::project_of;
pub(crate) use registry::{Claim, winners};
pub use registry::{Layer, Preset, Provided};
pub(crate) use wording::skill_content;

/// The model's tool for loading a skill.
pub(crate) const LOADER: &str = "skill";
