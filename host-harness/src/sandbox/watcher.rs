//! One instance's watches, and the changes that they have gathered.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use notify::{Config, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};
use rustc_hash::FxHashSet;

/// Past this many changed paths, looking at everything again is as quick.
const GATHER_LIMIT: usize = 50_000;

#[derive(Default)]
pub struct Changes {
    pub paths: BTreeSet<PathBuf>,
    pub some_lost: bool,
    /// When the first one came.
    pub since: Option<Instant>,
}

pub struct Watcher {
    /// None in a host that looks only once, which needs no watches and lets all of them pass.
    limit: Option<usize>,
    /// Started with the first watch.
    system: Option<RecommendedWatcher>,
    watched: FxHashSet<String>,
    changes: Arc<Mutex<Changes>>,
}

impl Watcher {
    pub fn new(limit: Option<usize>) -> Self {
        Self { limit, system: None, watched: FxHashSet::default(), changes: Arc::default() }
    }

    pub fn watch(&mut self, path: String, is_allowed: impl FnOnce(&Path) -> bool) -> bool {
        let Some(limit) = self.limit else { return true };
        if self.system.is_none() {
            let changes = Arc::clone(&self.changes);
            let gather = move |event| changes.lock().expect("no holder panics").add(event);
            self.system = RecommendedWatcher::new(gather, Config::default().with_event_kinds(EventKindMask::CORE)).ok();
        }
        let has_room = self.watched.len() < limit || self.watched.contains(&path);
        let system = self.system.as_mut().filter(|_| has_room && is_allowed(Path::new(&path)));
        let is_watched =
            system.is_some_and(|system| system.watch(Path::new(&path), RecursiveMode::NonRecursive).is_ok());
        self.watched.extend(is_watched.then_some(path));
        is_watched
    }

    pub fn unwatch(&mut self, path: &str) {
        if let Some(system) = self.system.as_mut().filter(|_| self.watched.remove(path)) {
            // The watch of a deleted folder is gone already.
            let _ = system.unwatch(Path::new(path));
        }
    }

    pub fn changed_since(&self) -> Option<Instant> {
        self.changes.lock().expect("no holder panics").since
    }

    pub fn take_changes(&self) -> Changes {
        std::mem::take(&mut self.changes.lock().expect("no holder panics"))
    }
}

impl Changes {
    fn add(&mut self, event: notify::Result<notify::Event>) {
        self.since.get_or_insert_with(Instant::now);
        match event {
            Ok(event) if !event.need_rescan() && self.paths.len() < GATHER_LIMIT => self.paths.extend(event.paths),
            _ => self.some_lost = true,
        }
    }
}
