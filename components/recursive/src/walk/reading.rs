//! The last part of a walk: reads the skill files that it came across.

use std::rc::Rc;

use rustc_hash::FxHashSet;
use skillbox_sdk::paths::{join, parent};
use skillbox_sdk::types::{Problem, Severity};

use super::{File, Found, LINK_OUTSIDE, LINK_SKIPPED, TRUST_LINK, Walk};
use crate::cache::WatchKind;
use crate::load::{FILES_PER_CALL, Reading, is_flat};

impl Walk<'_> {
    /// `files` are in order of depth.
    pub(super) fn read(&mut self, mut files: Vec<File>) -> Vec<Found> {
        self.resolve_guesses(&mut files);
        let (mut read, mut passed_over) = (Vec::with_capacity(files.len()), Vec::new());
        for file in files {
            let may_open = is_flat(&file.path) || !self.reader.is_outside(&file.real);
            if may_open && self.caches.files.reach(&file.real) { read.push(file) } else { passed_over.push(file) }
        }
        self.load_stale(&read);
        let linked = || read.iter().chain(&passed_over).filter(|file| file.watch_kind == WatchKind::OwnWatch);
        self.excuse_links_to_skills(linked());
        self.report_links_out(linked());
        let found = read.iter().filter_map(|file| self.found(file)).collect();
        self.caches.walked_files = read;
        found
    }

    /// The SKILL.md in a folder that was not listed may itself be a link.
    fn resolve_guesses(&mut self, files: &mut [File]) {
        let mut guesses: Vec<&mut File> = files.iter_mut().filter(|file| file.is_guess).collect();
        for guesses in guesses.chunks_mut(FILES_PER_CALL) {
            let paths: Vec<String> = guesses.iter().map(|file| file.path.clone()).collect();
            for (file, real) in guesses.iter_mut().zip(self.reader.root.real_paths(&paths)) {
                if let Some(real) = real {
                    file.real = real.into();
                    self.entrances.push((file.path.clone(), Rc::clone(&file.real)));
                }
            }
        }
    }

    fn load_stale(&mut self, files: &[File]) {
        let stale: Vec<&File> = files.iter().filter(|file| self.caches.files.fresh(&file.real).is_none()).collect();
        let linked = stale.iter().filter(|file| file.watch_kind == WatchKind::OwnWatch);
        let mut watched = self.watch(linked.map(|file| &*file.real)).into_iter();
        for (file, loaded) in stale.iter().zip(self.reader.load(&stale)) {
            let is_unwatched = file.watch_kind == WatchKind::OwnWatch && watched.next() != Some(true);
            self.caches.files.fill(
                &file.real,
                Rc::new(loaded),
                if is_unwatched { WatchKind::Poll } else { file.watch_kind },
            );
        }
    }

    fn found(&self, File { path, real, depth, .. }: &File) -> Option<Found> {
        let (loaded, _) = self.caches.files.fresh(real)?;
        (*loaded.reading != Reading::Missing).then(|| Found {
            path: path.clone(),
            real: Rc::clone(real),
            depth: *depth,
            reading: Rc::clone(&loaded.reading),
            policy: loaded.policy,
        })
    }

    /// Lowers "link skipped" to a note for a link to one flat skill. That is the usual way to install a skill, and the
    /// skill still loads.
    fn excuse_links_to_skills<'f>(&mut self, linked: impl Iterator<Item = &'f File>) {
        let flat = linked.filter(|file| file.depth == 1 && self.found(file).is_some());
        let links: FxHashSet<String> =
            flat.filter_map(|file| Some(join(self.root_path, parent(&file.path)?))).collect();
        for (_, problem) in &mut self.problems {
            if problem.code == LINK_SKIPPED && problem.path.as_ref().is_some_and(|path| links.contains(path)) {
                problem.severity = Severity::Note;
                problem.message = "the skill in this linked folder is read, but no skill nested in it".to_owned();
            }
        }
    }

    /// Reports the linked files that are not loaded because they lead out of the project, without naming their targets.
    /// A folder that was not listed has been reported already.
    fn report_links_out<'f>(&mut self, linked: impl Iterator<Item = &'f File>) {
        for file in linked {
            if !file.is_guess && self.reader.is_outside(&file.real) && self.found(file).is_none() {
                let path = join(self.root_path, &file.path);
                let message = "not loaded: this link leads out of the project, and DSH itself does not load it";
                let problem = Problem::new(Severity::Warning, LINK_OUTSIDE, message).at(&path).with_fix(TRUST_LINK);
                self.problems.push((path.into(), problem));
            }
        }
    }
}
