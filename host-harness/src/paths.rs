//! The system's paths in the contract's form, in which `/` is the only separator.
//!
//! The way back needs no conversion: Windows takes `/` too.

use std::path::{Path, PathBuf};
use std::{fs, io};

pub fn to_contract(path: &Path) -> String {
    let text = path.to_string_lossy();
    if cfg!(windows) { from_windows(&text) } else { text.into_owned() }
}

/// `path` with links resolved. On Windows it lacks the `\\?\` of `canonicalize`, which equals no ordinary path.
pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    let real = fs::canonicalize(path)?;
    Ok(if cfg!(windows) { to_contract(&real).into() } else { real })
}

/// The real path of a file or a folder, as components know it.
pub fn real_contract_path(path: &Path) -> io::Result<String> {
    real_path(path).map(|real| to_contract(&real))
}

fn from_windows(path: &str) -> String {
    let path = path.replace('\\', "/");
    let mut path = match path.strip_prefix("//?/") {
        Some(rest) => rest.strip_prefix("UNC/").map_or_else(|| rest.to_owned(), |share| format!("//{share}")),
        None => path,
    };
    if path.get(1..2) == Some(":") {
        path[..1].make_ascii_uppercase();
    } else if path.starts_with("//") {
        // Windows ends the name of a bare share with a separator.
        path.truncate(path.trim_end_matches('/').len());
    }
    path
}

#[cfg(test)]
mod tests {
    #[test]
    fn windows_paths_get_the_same_form_as_in_the_node_host() {
        let cases: Vec<(String, String)> =
            serde_json::from_str(include_str!("../../tests/windows/paths.json")).unwrap();
        for (system, contract) in cases {
            assert_eq!(super::from_windows(&system), contract);
        }
    }
}
