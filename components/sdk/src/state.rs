//! Reads a `state.json` that has a version.

use serde::Deserialize;
use serde::de::DeserializeOwned;

#[derive(Deserialize)]
struct Header {
    #[serde(default)]
    version: u64,
}

/// The file's value, or why it cannot be used.
pub fn parse<T: DeserializeOwned>(bytes: &[u8], newest_version: u64) -> Result<T, String> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    if serde_json::from_slice::<Header>(bytes).is_ok_and(|header| header.version > newest_version) {
        return Err("it is from a newer skillbox".to_owned());
    }
    serde_json::from_slice(bytes).map_err(|error| error.to_string())
}
