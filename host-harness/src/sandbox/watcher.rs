//! One instance's watches, and the changes that they have gathered.
//!
//! A component watches each folder by itself. On Windows and macOS, one recursive watch of the system serves all the
//! folders of a root: Windows cannot move a folder above a watched one, and macOS fails past 4,096 watches.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Instant;

use notify::{Config, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};
use rustc_hash::FxHashMap;

use super::grants::Grants;

/// Past this many changed paths, looking at everything again is as quick.
const GATHER_LIMIT: usize = 50_000;

#[derive(Default)]
pub struct Changes {
    pub paths: BTreeSet<PathBuf>,
    pub some_lost: bool,
    /// When the first one came.
    pub since: Option<Instant>,
}

/// What the system's thread has reported.
#[derive(Default)]
struct Reports {
    changes: Changes,
    /// The watches that failed after they had started.
    failed: BTreeSet<PathBuf>,
    /// A failure named no path, so it may concern any watch.
    all_failed: bool,
}

#[derive(Default)]
struct SystemWatch {
    is_recursive: bool,
    /// How many of the component's paths it serves.
    users: usize,
}

pub struct Watcher {
    /// None in a host that looks only once, which needs no watches and lets all of them pass.
    limit: Option<usize>,
    watches_trees: bool,
    /// Started with the first watch.
    system: Option<RecommendedWatcher>,
    /// For each path that the component watches, the path of the system's watch that serves it.
    served_by: FxHashMap<PathBuf, PathBuf>,
    running: FxHashMap<PathBuf, SystemWatch>,
    reports: Arc<Mutex<Reports>>,
}

impl Watcher {
    pub fn new(limit: Option<usize>) -> Self {
        Self {
            limit,
            watches_trees: cfg!(any(windows, target_os = "macos")),
            system: None,
            served_by: FxHashMap::default(),
            running: FxHashMap::default(),
            reports: Arc::default(),
        }
    }

    /// False if the component has to poll `path`.
    pub fn watch(&mut self, path: &Path, grants: &Grants) -> bool {
        let Some(limit) = self.limit else { return true };
        let tree = self.watches_trees.then(|| grants.tree_of(path)).flatten();
        let target = tree.unwrap_or(path);
        let running = self.running.get(target);
        let has_room = running.is_some() || self.running.len() < limit;
        if !has_room || !grants.may_watch(path) || self.reports().has_failed(target) {
            return false;
        }
        let is_recursive = tree.is_some() || running.is_some_and(|running| running.is_recursive);
        // Watching the target itself again renews the watch, because another folder may be there now.
        let can_share = target != path && running.is_some_and(|running| running.is_recursive);
        if !can_share && !self.start(target, is_recursive) {
            return false;
        }
        let running = self.running.entry(target.to_owned()).or_default();
        *running = SystemWatch { is_recursive, users: running.users + 1 };
        if let Some(before) = self.served_by.insert(path.to_owned(), target.to_owned()) {
            self.release(&before);
        }
        true
    }

    pub fn unwatch(&mut self, path: &Path) {
        if let Some(target) = self.served_by.remove(path) {
            self.release(&target);
        }
    }

    pub fn changed_since(&self) -> Option<Instant> {
        self.reports().changes.since
    }

    pub fn take_changes(&self) -> Changes {
        let mut changes = std::mem::take(&mut self.reports().changes);
        // A recursive watch also tells of folders that the component passed over, such as `node_modules`.
        changes.paths.retain(|path| path.ancestors().take(2).any(|watched| self.served_by.contains_key(watched)));
        changes
    }

    fn start(&mut self, target: &Path, is_recursive: bool) -> bool {
        if self.system.is_none() {
            let reports = Arc::clone(&self.reports);
            let gather = move |event| reports.lock().expect("no holder panics").add(event);
            let config = Config::default().with_event_kinds(EventKindMask::CORE).with_follow_symlinks(false);
            self.system = RecommendedWatcher::new(gather, config).ok();
        }
        let mode = if is_recursive { RecursiveMode::Recursive } else { RecursiveMode::NonRecursive };
        self.system.as_mut().is_some_and(|system| system.watch(target, mode).is_ok())
    }

    fn release(&mut self, target: &Path) {
        let Some(running) = self.running.get_mut(target) else { return };
        running.users -= 1;
        if running.users == 0 {
            self.running.remove(target);
            // The watch of a deleted folder is gone already.
            let _ = self.system.as_mut().map(|system| system.unwatch(target));
        }
    }

    fn reports(&self) -> MutexGuard<'_, Reports> {
        self.reports.lock().expect("no holder panics")
    }
}

impl Reports {
    fn add(&mut self, event: notify::Result<notify::Event>) {
        let changes = &mut self.changes;
        changes.since.get_or_insert_with(Instant::now);
        match event {
            Ok(event) if !event.need_rescan() && changes.paths.len() < GATHER_LIMIT => {
                changes.paths.extend(event.paths)
            }
            Ok(_) => changes.some_lost = true,
            Err(error) => {
                changes.some_lost = true;
                self.all_failed |= error.paths.is_empty();
                // Windows also reports an error when a watched folder is deleted. A new one there can be watched.
                self.failed.extend(error.paths.into_iter().filter(|path| path.exists()));
            }
        }
    }

    /// The folders above a failed watch count too, or the component would rely on one of them to see a root appear.
    fn has_failed(&self, target: &Path) -> bool {
        self.all_failed || self.failed.iter().any(|failed| failed.starts_with(target))
    }
}

#[cfg(test)]
#[path = "watcher_tests.rs"]
mod tests;
