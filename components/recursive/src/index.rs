//! Keeps each root's last scan, and scans again only where something changed.

use rustc_hash::{FxHashMap, FxHashSet};
use skillbox_sdk::paths::{is_within, parent, upwards};
use skillbox_sdk::types::{Alias, Context, Problem, Severity, Skill};

use crate::agents;
use crate::cache::WatchKind;
use crate::claims::{self, Settled};
use crate::disk::{Disk, Fault};
use crate::load::Reader;
use crate::provider::{Listing, Schedule};
use crate::recheck;
use crate::settings::{Owner, Root, Settings};
use crate::walk::{Caches, Scan, Walk};

pub struct Index<'a> {
    disk: &'a dyn Disk,
    /// The aliases and copies of the last listing, until the host takes them.
    pub aliases: Vec<Alias>,
    pub copies: Vec<Skill>,
    pub settings: Settings,
    roots: FxHashMap<String, RootIndex>,
}

#[derive(Default)]
struct RootIndex {
    owner: Owner,
    boundary: Option<String>,
    /// The root's real path at the last scan. None if it could not be opened.
    real: Option<String>,
    /// How many times the root has been polled, which decides what `recheck` compares next.
    turn: usize,
    caches: Caches,
    scan: Scan,
    /// The nearest watched folder above the root. Its watch reports when the root appears. On Windows it is also the
    /// only watch that reports when the root is moved away.
    lookout: Option<String>,
    needs_polling: bool,
}

impl<'a> Index<'a> {
    pub fn new(disk: &'a dyn Disk) -> Self {
        let (settings, roots) = Default::default();
        Self { disk, aliases: Vec::new(), copies: Vec::new(), settings, roots }
    }

    pub fn configure(&mut self, settings: Settings) {
        if settings != self.settings {
            self.forget(|_, _| true);
            self.settings = settings;
        }
    }

    pub fn roots(&self, context: &Context) -> Vec<Root> {
        self.settings.roots(context)
    }

    pub fn list(&mut self, context: &Context) -> Listing {
        let roots = self.settings.roots(context);
        if !self.settings.watch {
            self.roots.clear();
        }
        for root in &roots {
            if self.roots.get(&root.path).is_none_or(|known| known.boundary != root.boundary) {
                self.forget(|path, _| path == root.path);
                let (owner, boundary) = (root.owner, root.boundary.clone());
                self.roots.insert(root.path.clone(), RootIndex { owner, boundary, ..RootIndex::default() });
                self.scan(&root.path);
            }
        }
        let scans: Vec<_> = roots.iter().map(|root| (root, &self.roots[&root.path].scan)).collect();
        let Settled { candidates, copies, aliases, mut problems } = claims::settle(&scans, &self.settings);
        (self.aliases, self.copies) = (aliases, copies);
        problems.extend(agents::hint(&self.settings, context, self.disk));
        Listing { candidates, problems, reusable: self.settings.watch }
    }

    pub fn refresh(&mut self, changed: Option<&[String]>) -> bool {
        let stale = self
            .roots
            .iter_mut()
            .filter_map(|(path, root)| root.expire(path, changed, self.disk).then(|| path.clone()));
        let stale: Vec<String> = stale.collect();
        stale.iter().filter(|path| self.scan(path)).count() > 0
    }

    pub fn schedule(&self) -> Schedule {
        let polls = self.settings.watch && !self.roots.is_empty();
        Schedule { debounce_ms: self.settings.debounce_ms, poll_ms: polls.then_some(self.settings.poll_interval_ms) }
    }

    pub fn retain(&mut self, in_use: &[String]) {
        let in_use: FxHashSet<&str> = in_use.iter().map(String::as_str).collect();
        self.forget(|path, root| root.owner != Owner::User && !in_use.contains(path));
    }

    fn forget(&mut self, is_unused: impl Fn(&str, &RootIndex) -> bool) {
        let unused = self.roots.extract_if(|path, root| is_unused(path, root));
        let watched: Vec<String> = unused.flat_map(|(_, mut root)| root.rewalk(|_| {})).collect();
        self.release(watched);
    }

    /// Returns whether the scan differs from the one before.
    fn scan(&mut self, path: &str) -> bool {
        let Some(root) = self.roots.get_mut(path) else { return false };
        let (before, real_before) = (std::mem::take(&mut root.scan), root.real.take());
        let mut passed = Vec::new();
        let mut unreached = root.rewalk(|root| passed = root.scan_anew(path, &self.settings, self.disk));
        // A root that has moved may belong to another project now. Only `list` can find that out, so the move counts as
        // a change.
        let differs = root.scan != before || root.real != real_before;
        unreached.extend(passed);
        self.release(unreached);
        differs
    }

    /// Ends the watches on those of `paths` that no root needs.
    fn release(&self, mut paths: Vec<String>) {
        paths.retain(|path| !self.roots.values().any(|root| root.needs(path)));
        if self.settings.watch && !paths.is_empty() {
            self.disk.unwatch(&paths);
        }
    }
}

impl RootIndex {
    /// Runs `walk`, and returns the paths that were watched before and that it did not reach.
    fn rewalk(&mut self, walk: impl FnOnce(&mut Self)) -> Vec<String> {
        let lookout = self.lookout.take();
        self.caches.folders.begin_walk();
        self.caches.files.begin_walk();
        self.caches.walked_folders.clear();
        self.caches.walked_files.clear();
        walk(self);
        self.caches.folders.end_walk().chain(self.caches.files.end_walk()).chain(lookout).collect()
    }

    /// Returns the folders that it watched on its way down to the root.
    fn scan_anew(&mut self, path: &str, settings: &Settings, disk: &dyn Disk) -> Vec<String> {
        let mut opened = disk.open_root(path);
        let mut above: Vec<String> = Vec::new();
        if settings.watch {
            let is_in_place = opened.as_ref().is_ok_and(|(_, real)| real == path);
            let levels = if is_in_place { 1 } else { usize::MAX };
            // Watch from the top down, and then open the root again, so that a folder created meanwhile is not missed.
            above = upwards(path).skip(1).take(levels).map(str::to_owned).collect();
            above.reverse();
            let nearest = disk.watch(&above).iter().rposition(|&is_watched| is_watched);
            opened = disk.open_root(path);
            self.lookout = nearest.map(|nearest| above[nearest].clone());
        }
        self.needs_polling = opened.is_err() && self.lookout.is_none();
        let report = |code: &str, message: String, fix: &str| {
            vec![(path.into(), Problem::new(Severity::Error, code, message).at(path).with_fix(fix))]
        };
        match opened {
            Ok((root, real)) => {
                let walk = Walk {
                    disk,
                    root_path: path,
                    reader: Reader { root: &*root, boundary: self.boundary.as_deref(), owner: self.owner },
                    settings,
                    caches: &mut self.caches,
                    problems: Vec::new(),
                    entrances: Vec::new(),
                };
                self.scan = walk.run(&real);
                self.real = Some(real);
                self.needs_polling = self.caches.folders.needs_polling() || self.caches.files.needs_polling();
            }
            Err(Fault::Missing) if self.owner == Owner::User => {
                let message = "`skill-recursive.extraRoots` names a folder that does not exist".to_owned();
                self.scan.problems = report("setting", message, "create it, or take it off the list");
            }
            Err(Fault::Missing) => {}
            Err(Fault::Failed(cause)) => {
                let message = format!("this root cannot be read: {cause}");
                self.scan.problems = report("unreadable", message, "check its permissions");
            }
        }
        above
    }

    fn needs(&self, path: &str) -> bool {
        self.caches.folders.holds(path) || self.caches.files.holds(path) || self.lookout.as_deref() == Some(path)
    }

    /// Marks what `changed` makes stale, and returns whether the root must be scanned again.
    fn expire(&mut self, root_path: &str, changed: Option<&[String]>, disk: &dyn Disk) -> bool {
        match changed {
            Some([]) => self.poll(root_path, disk),
            Some(changed) if !changed.iter().any(|path| is_within(root_path, path)) => self.expire_paths(changed),
            _ => self.expire_all(),
        }
    }

    fn expire_all(&mut self) -> bool {
        self.caches.folders.expire_where(|_, _| true);
        self.caches.files.expire_where(|_, _| true);
        true
    }

    fn poll(&mut self, root_path: &str, disk: &dyn Disk) -> bool {
        if self.needs_polling {
            self.caches.folders.expire_where(|_, watch_kind| watch_kind == WatchKind::Poll);
            self.caches.files.expire_where(|_, watch_kind| watch_kind == WatchKind::Poll);
        }
        let has_changed = match disk.open_root(root_path) {
            Ok((root, real)) => {
                let reader = Reader { root: &*root, boundary: self.boundary.as_deref(), owner: self.owner };
                self.real != Some(real) || recheck::finds_change(reader, &self.caches, self.turn)
            }
            Err(_) => self.real.is_some(),
        };
        self.turn = self.turn.wrapping_add(1);
        // Watches that missed one change may have missed any, and a full scan also renews them.
        if has_changed { self.expire_all() } else { self.needs_polling }
    }

    fn expire_paths(&mut self, changed: &[String]) -> bool {
        let Caches { folders, files, walked_files, .. } = &mut self.caches;
        let mut is_stale = false;
        // A folder in `changed` may have been replaced, so everything below it is stale too.
        let replaced: FxHashSet<&str> = changed.iter().map(String::as_str).filter(|path| folders.holds(path)).collect();
        if !replaced.is_empty() {
            let is_replaced = |path: &str, _| upwards(path).any(|above| replaced.contains(above));
            is_stale = folders.expire_where(is_replaced) | files.expire_where(is_replaced);
        }
        for path in changed {
            is_stale |= files.expire(path) | parent(path).is_some_and(|folder| folders.expire(folder));
        }
        let with_new_policy: FxHashSet<&str> = changed.iter().filter_map(|path| skill_folder_of(path)).collect();
        for file in walked_files.iter().take_while(|_| !with_new_policy.is_empty()) {
            if parent(&file.real).into_iter().chain([&*file.folder]).any(|folder| with_new_policy.contains(folder)) {
                is_stale |= files.expire(&file.real);
            }
        }
        is_stale
    }
}

/// The folder whose `agents/openai.yaml` a change at `path` concerns, if any.
fn skill_folder_of(path: &str) -> Option<&str> {
    path.strip_suffix("/openai.yaml").unwrap_or(path).strip_suffix("/agents")
}
