use std::fs;
use std::time::Duration;

use tempfile::TempDir;

use super::*;
use crate::paths::real_path;

/// A granted root that holds `set/a` and `node_modules/package`.
fn granted_root() -> (TempDir, PathBuf, Grants) {
    let temporary = tempfile::tempdir().unwrap();
    let root = real_path(temporary.path()).unwrap().join("skills");
    for folder in ["set/a", "node_modules/package"] {
        fs::create_dir_all(root.join(folder)).unwrap();
    }
    let mut grants = Grants::default();
    grants.add_roots(root.to_str().into_iter());
    grants.reach(&root, [root.clone()]);
    (temporary, root, grants)
}

#[test]
fn one_recursive_watch_serves_a_whole_root() {
    let (_temporary, root, grants) = granted_root();
    let mut watcher = Watcher { watches_trees: true, ..Watcher::new(Some(1)) };
    let folders = [root.clone(), root.join("set"), root.join("set/a")];
    assert!(folders.iter().all(|folder| watcher.watch(folder, &grants)));

    let (ignored, wanted) = (root.join("node_modules/package/SKILL.md"), root.join("set/a/SKILL.md"));
    fs::write(&ignored, "").unwrap();
    fs::write(&wanted, "").unwrap();
    let (mut heard, deadline) = (BTreeSet::new(), Instant::now() + Duration::from_secs(20));
    while !heard.contains(&wanted) && Instant::now() < deadline {
        heard.extend(watcher.take_changes().paths);
        std::thread::yield_now();
    }
    assert!(heard.contains(&wanted) && !heard.contains(&ignored), "{heard:?}");

    let above = root.parent().unwrap();
    assert!(!watcher.watch(above, &grants), "the one watch that is allowed is in use");
    folders.iter().for_each(|folder| watcher.unwatch(folder));
    assert!(watcher.watch(above, &grants));
}

#[test]
fn a_watch_that_fails_later_is_refused_from_then_on() {
    let (_temporary, root, grants) = granted_root();
    let mut watcher = Watcher { watches_trees: true, ..Watcher::new(Some(10)) };
    let fail = |watcher: &Watcher, paths| watcher.reports().add(Err(notify::Error::generic("failed").set_paths(paths)));
    assert!(watcher.watch(&root, &grants));

    fail(&watcher, vec![root.join("deleted")]);
    assert!(watcher.take_changes().some_lost && watcher.watch(&root, &grants));

    fail(&watcher, vec![root.clone()]);
    assert!(watcher.take_changes().some_lost);
    for path in [&root, &root.join("set/a"), root.parent().unwrap()] {
        assert!(!watcher.watch(path, &grants), "{path:?}");
    }

    let mut watcher = Watcher::new(Some(10));
    fail(&watcher, Vec::new());
    assert!(!watcher.watch(&root, &grants));
}
