//! One instance's watches, and the changes that they have gathered.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use notify::{Config, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};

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
    is_wanted: bool,
    /// Started with the first watch.
    watches: Option<RecommendedWatcher>,
    changes: Arc<Mutex<Changes>>,
}

impl Watcher {
    pub fn new(is_wanted: bool) -> Self {
        Self { is_wanted, watches: None, changes: Arc::default() }
    }

    /// A host that looks only once needs no watches, and lets all of them pass.
    pub fn watch(&mut self, paths: &[String], is_allowed: impl Fn(&Path) -> bool) -> Vec<bool> {
        if !self.is_wanted {
            return vec![true; paths.len()];
        }
        if self.watches.is_none() {
            let changes = Arc::clone(&self.changes);
            let gather = move |event| changes.lock().expect("no holder panics").add(event);
            self.watches =
                RecommendedWatcher::new(gather, Config::default().with_event_kinds(EventKindMask::CORE)).ok();
        }
        let mut watch = |path: &Path| {
            self.watches.as_mut().is_some_and(|watches| watches.watch(path, RecursiveMode::NonRecursive).is_ok())
        };
        paths.iter().map(Path::new).map(|path| is_allowed(path) && watch(path)).collect()
    }

    pub fn unwatch(&mut self, paths: &[String]) {
        let Some(watches) = &mut self.watches else { return };
        for path in paths {
            // The watch of a deleted folder is gone already.
            let _ = watches.unwatch(Path::new(path));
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
