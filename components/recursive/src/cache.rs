//! What was read from disk, by real path, until a watch or a poll says that it is stale.

use std::rc::Rc;

use rustc_hash::FxHashMap;

pub struct Slot<T> {
    /// None once stale. The slot stays, so that its watch is released when no walk reaches it any more.
    pub value: Option<Rc<T>>,
    pub watch_kind: WatchKind,
}

/// How a change to something gets noticed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WatchKind {
    OwnWatch,
    FolderWatch,
    Poll,
}

pub struct Cache<T> {
    slots: FxHashMap<Rc<str>, Slot<T>>,
    /// During a walk, the slots of the walk before that this one has not reached.
    unreached: FxHashMap<Rc<str>, Slot<T>>,
}

impl<T> Default for Cache<T> {
    fn default() -> Self {
        Self { slots: FxHashMap::default(), unreached: FxHashMap::default() }
    }
}

impl<T> Cache<T> {
    pub fn begin_walk(&mut self) {
        self.unreached = std::mem::take(&mut self.slots);
        self.slots.reserve(self.unreached.len());
    }

    /// Marks `path` as reached by this walk. Returns false if the walk had already reached it.
    pub fn reach(&mut self, path: &Rc<str>) -> bool {
        if self.slots.contains_key(path) {
            return false;
        }
        let slot = self.unreached.remove(path).unwrap_or(Slot { value: None, watch_kind: WatchKind::Poll });
        self.slots.insert(Rc::clone(path), slot);
        true
    }

    /// Forgets what the walk did not reach, and returns the paths that may have had a watch.
    pub fn end_walk(&mut self) -> impl Iterator<Item = String> + use<T> {
        let gone = std::mem::take(&mut self.unreached).into_iter();
        gone.filter(|(_, slot)| slot.watch_kind != WatchKind::FolderWatch).map(|(path, _)| path.to_string())
    }

    pub fn fresh(&self, path: &str) -> Option<(Rc<T>, WatchKind)> {
        let slot = self.slots.get(path)?;
        Some((slot.value.clone()?, slot.watch_kind))
    }

    pub fn fill(&mut self, path: &Rc<str>, value: Rc<T>, watch_kind: WatchKind) {
        self.slots.insert(Rc::clone(path), Slot { value: Some(value), watch_kind });
    }

    pub fn holds(&self, path: &str) -> bool {
        self.slots.contains_key(path)
    }

    pub fn needs_polling(&self) -> bool {
        self.slots.values().any(|slot| slot.watch_kind == WatchKind::Poll)
    }

    /// Marks `path` as stale. Returns whether it had a fresh value.
    pub fn expire(&mut self, path: &str) -> bool {
        self.slots.get_mut(path).is_some_and(|slot| slot.value.take().is_some())
    }

    /// Returns whether anything matched.
    pub fn expire_where(&mut self, is_stale: impl Fn(&str, WatchKind) -> bool) -> bool {
        let stale = self.slots.iter_mut().filter(|(path, slot)| is_stale(path, slot.watch_kind));
        stale.map(|(_, slot)| slot.value = None).count() > 0
    }
}
