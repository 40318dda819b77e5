//! Lists and opens what lies below a root.
//!
//! `portable` works on every system. Unix uses `unix`, which gives the same answers with fewer system calls.

#[cfg(any(test, not(unix)))]
mod portable;
#[cfg(unix)]
mod unix;

#[cfg(not(unix))]
pub use portable::{for_each_entry, open_regular_file, open_root};
#[cfg(unix)]
pub use unix::{for_each_entry, open_regular_file, open_root};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EntryType {
    Folder,
    /// A symbolic link, or a junction on Windows.
    Link,
    Other,
}

#[cfg(all(test, unix))]
mod tests {
    use std::collections::BTreeMap;
    use std::ffi::OsStr;
    use std::fs;
    use std::os::unix::fs::symlink;

    use super::{portable, unix};

    #[test]
    fn the_portable_code_answers_as_the_unix_code_does() {
        let temporary = tempfile::tempdir().unwrap();
        let real = temporary.path().join("root");
        for folder in ["root/set/a", "outside/b"] {
            fs::create_dir_all(temporary.path().join(folder)).unwrap();
            fs::write(temporary.path().join(folder).join("SKILL.md"), folder).unwrap();
        }
        for (link, target) in [("in", "set"), ("out", "../outside"), ("broken", "nowhere")] {
            symlink(target, real.join(link)).unwrap();
        }
        let (fast_root, portable_root) = (unix::open_root(&real).unwrap(), portable::open_root(&real).unwrap());

        for path in [".", "set/a", "in", "out", "out/b", "broken", "missing", "set/a/SKILL.md", "out/b/SKILL.md"] {
            for follows_links in [false, true] {
                let (mut expected, mut found) = (BTreeMap::new(), BTreeMap::new());
                let fast = unix::for_each_entry(&fast_root, &real, path, follows_links, |name: &OsStr, kind| {
                    expected.insert(name.to_owned(), kind);
                });
                let slow = portable::for_each_entry(&portable_root, &real, path, follows_links, |name, kind| {
                    found.insert(name.to_owned(), kind);
                });
                let kind = |error: std::io::Error| error.kind();
                assert_eq!((slow.map_err(kind), found), (fast.map_err(kind), expected), "{path} {follows_links}");
            }
            let size = |opened: std::io::Result<Option<(_, u64)>>| opened.ok().map(|file| file.map(|(_, size)| size));
            let expected = size(unix::open_regular_file(&fast_root, &real, path));
            assert_eq!(size(portable::open_regular_file(&portable_root, &real, path)), expected, "{path}");
        }
    }
}
