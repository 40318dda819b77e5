//! Paths as text. `std::path` on this target would not know the host's separators.

const SEPARATORS: [char; 2] = ['/', '\\'];

pub fn join(folder: &str, name: &str) -> String {
    let separator = if folder.is_empty() || name.is_empty() || folder.ends_with('/') { "" } else { "/" };
    [folder, separator, name].concat()
}

pub fn parent(path: &str) -> Option<&str> {
    let at = path.rfind(SEPARATORS)?;
    (path.len() > 1).then(|| &path[..at.max(1)])
}

pub fn file_name(path: &str) -> &str {
    path.rsplit(SEPARATORS).next().unwrap_or(path)
}

/// `path`, then each folder above it.
pub fn upwards(path: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(path), |path| parent(path))
}

/// Whether `path` is `folder` or lies below it.
pub fn is_within(path: &str, folder: &str) -> bool {
    upwards(path).any(|above| above == folder)
}
