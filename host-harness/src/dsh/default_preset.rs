//! The preset with which DSH starts a conversation unless it is told another.

use std::fs;
use std::path::Path;

use serde_yaml::Value;

const BUILT_IN: &str = "standard";
const ROW: &str = "agent-preset-registry";
/// A later file goes over an earlier one. The command does not know the profile, so it prefers `web`.
const PATCHES: [&str; 3] = ["profiles/desktop/cordis.patch.yml", "profiles/web/cordis.patch.yml", "cordis.patch.yml"];

pub fn default_preset(dsh_home: &Path) -> String {
    let texts = PATCHES.iter().filter_map(|patch| fs::read_to_string(dsh_home.join(patch)).ok());
    let rows =
        texts.filter(|text| text.contains(ROW)).filter_map(|text| serde_yaml::from_str::<Vec<Value>>(&text).ok());
    let configs: Vec<Value> = rows.flatten().filter(|row| row["id"] == ROW).map(|row| row["config"].clone()).collect();
    let last = |key: &str| configs.iter().rev().find_map(|config| config[key].as_str());
    last("selectedDefault").or_else(|| last("default")).unwrap_or(BUILT_IN).to_owned()
}
