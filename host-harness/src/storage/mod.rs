//! The user's files: the settings, each component's state, and the last good copy of each.

mod file;
mod kept;
mod lock;
mod settings;
mod state;

use std::path::{Path, PathBuf};

pub use kept::KeptFile;
pub use lock::Lock;
pub use settings::SettingsFile;
pub use state::StateFolder;

/// The folder with the settings, the lock and the last good copies.
pub fn own_folder(dsh_home: &Path) -> PathBuf {
    dsh_home.join("skillbox")
}
