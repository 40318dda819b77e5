//! Paths in the contract's form, as text. `std::path` in WebAssembly knows nothing of drives and shares.

/// Whether `path` starts with a drive, as in `C:/`.
fn has_drive(path: &str) -> bool {
    matches!(path.as_bytes(), [letter, b':', b'/' | b'\\', ..] if letter.is_ascii_alphabetic())
}

/// Whether `path` starts with a drive or a network share.
fn is_windows_path(path: &str) -> bool {
    has_drive(path) || path.starts_with("//") || path.starts_with(r"\\")
}

/// Whether nothing lies above `path`: it is `/`, `C:/` or `//server/share`.
fn is_top(path: &str) -> bool {
    match path.strip_prefix("//") {
        Some(share) => share.matches('/').count() <= 1,
        None => path == "/" || (path.len() == 3 && has_drive(path)),
    }
}

pub fn join(folder: &str, name: &str) -> String {
    // A scan joins several paths for every skill, and this is quicker than `concat`.
    let mut path = String::with_capacity(folder.len() + 1 + name.len());
    path.push_str(folder);
    if !(folder.is_empty() || name.is_empty() || folder.ends_with('/')) {
        path.push('/');
    }
    path + name
}

pub fn parent(path: &str) -> Option<&str> {
    let slash = path.rfind('/').filter(|_| !is_top(path))?;
    Some(without_last_slash(&path[..=slash]))
}

pub fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// `path`, then each folder above it.
pub fn upwards(path: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(path), |path| parent(path))
}

/// Whether `path` is `folder` or lies below it.
pub fn is_within(path: &str, folder: &str) -> bool {
    upwards(path).any(|above| above == folder)
}

/// `path` with no slash at its end, except in `/` and `C:/`, which need theirs.
pub fn without_last_slash(path: &str) -> &str {
    let shortest = if has_drive(path) { 3 } else { usize::from(path.starts_with('/')) };
    &path[..path.trim_end_matches('/').len().max(shortest)]
}

/// Whether two absolute paths are spellings of one. Windows ignores case.
pub fn is_same(one: &str, other: &str) -> bool {
    one == other || (is_windows_path(one) && one.to_lowercase() == other.to_lowercase())
}

/// A path, or part of one, that was typed as on Windows: `\` becomes `/`, `\\?\` goes, and a drive becomes a capital.
pub fn from_windows(typed: &str) -> String {
    let path = typed.replace('\\', "/");
    let mut path = match path.strip_prefix("//?/") {
        Some(rest) => rest.strip_prefix("UNC/").map_or_else(|| rest.to_owned(), |share| format!("//{share}")),
        None => path,
    };
    if has_drive(&path) {
        path[..1].make_ascii_uppercase();
    }
    path
}

/// A path from the settings in the contract's form, with `~` expanded. None if it is relative.
pub fn absolute_path(typed: &str, user_home: &str) -> Option<String> {
    // Outside Windows, `\` can be part of a folder's name.
    let is_windows_style = is_windows_path(typed) || is_windows_path(user_home) || typed.starts_with(r"~\");
    let path = if is_windows_style { from_windows(typed) } else { typed.to_owned() };
    let path = match path.strip_prefix('~') {
        Some(rest) if rest.is_empty() || rest.starts_with('/') => join(user_home, rest.trim_start_matches('/')),
        _ => path,
    };
    (path.starts_with('/') || has_drive(&path)).then(|| without_last_slash(&path).to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn going_up_ends_at_the_top_of_each_kind_of_path() {
        let all = |path| upwards(path).collect::<Vec<_>>();
        assert_eq!(all(r"/a/b\c"), [r"/a/b\c", "/a", "/"]);
        assert_eq!(all("C:/a/b"), ["C:/a/b", "C:/a", "C:/"]);
        assert_eq!(all("//server/share/a"), ["//server/share/a", "//server/share"]);
        assert_eq!(all("a/b"), ["a/b", "a"]);
    }

    #[test]
    fn a_path_typed_on_windows_gets_the_form_of_the_contract() {
        for (typed, expected) in [
            (r"~\code\shop\", "C:/Users/me/code/shop"),
            (r"~/code\shop", "C:/Users/me/code/shop"),
            ("~", "C:/Users/me"),
            (r"d:\Code\shop", "D:/Code/shop"),
            (r"\\?\d:\Code", "D:/Code"),
            (r"s:\", "S:/"),
            (r"\\server\share\", "//server/share"),
            (r"\\?\UNC\server\share\skills", "//server/share/skills"),
        ] {
            assert_eq!(absolute_path(typed, "C:/Users/me").as_deref(), Some(expected), "{typed}");
        }
        for relative in [r"code\shop", "C:shop", "~me/shop", "é:/"] {
            assert_eq!(absolute_path(relative, "C:/Users/me"), None, "{relative}");
        }
    }

    #[test]
    fn elsewhere_a_backslash_is_part_of_a_name_unless_it_follows_the_tilde() {
        for (typed, expected) in [(r"/a\b/", r"/a\b"), (r"~/a\b", r"/home/me/a\b"), (r"~\a\b", "/home/me/a/b")] {
            assert_eq!(absolute_path(typed, "/home/me").as_deref(), Some(expected), "{typed}");
        }
    }

    #[test]
    fn only_windows_paths_are_the_same_in_another_case() {
        assert!(is_same("C:/Code/Shop", "C:/code/shop") && is_same("//Server/share", "//server/Share"));
        assert!(!is_same("/Code", "/code") && !is_same("C:/code", "D:/code"));
    }
}
