//! The user's files: `settings.yaml`, and each component's state.

mod file;
mod lock;
mod settings;
mod settings_edit;
mod state;

pub use lock::Lock;
pub use settings::{SettingsFile, merge};
pub use state::StateFolder;
