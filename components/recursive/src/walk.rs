//! Walks one root, a level at a time, reading only what its caches lack.

mod reading;

use std::rc::Rc;

use skillbox_format::name::alphabetical;
use skillbox_format::skill_file::openai::Policy;
use skillbox_sdk::names::count;
use skillbox_sdk::paths::{is_within, join};
use skillbox_sdk::types::{Problem, Severity};

use crate::cache::{Cache, WatchKind};
use crate::disk::{Disk, Entry, Fault, Kind, OpenRoot};
use crate::load::{Loaded, Reader, Reading, has_own_folder};
use crate::not_skills::is_put_aside;
use crate::settings::Settings;

const FOLDER_LIMIT: usize = 200_000;
const FOLDERS_PER_CALL: usize = 1024;
const LINK_SKIPPED: &str = "link-skipped";
const LINK_OUTSIDE: &str = "link-outside";
const TRUST_LINK: &str =
    "if you trust the project, add this root to `skill-recursive.extraRoots`, or set `followSymlinks: true`";
pub const SKILL_FILE: &str = "SKILL.md";
/// A folder that holds one of these is a Python environment or a cache.
const NOT_THE_USERS: [&str; 3] = ["pyvenv.cfg", "conda-meta", "CACHEDIR.TAG"];

pub type Listing = Result<Vec<Entry>, Fault>;

#[derive(Default)]
pub struct Caches {
    pub folders: Cache<Listing>,
    pub files: Cache<Loaded>,
    /// What the last walk listed and read, with the paths by which it got there.
    pub walked_folders: Vec<Folder>,
    pub walked_files: Vec<File>,
}

/// What a walk found.
#[derive(Default, PartialEq)]
pub struct Scan {
    /// The shallower first, then in alphabetical order.
    pub found: Vec<Found>,
    /// Each problem with the real path that it is about, so that it is reported once even if links let several roots
    /// reach that path.
    pub problems: Vec<(Rc<str>, Problem)>,
    /// The root and the links that were followed: each path below the root, with the real path that it leads to.
    pub entrances: Vec<(String, Rc<str>)>,
}

#[derive(PartialEq)]
pub struct Found {
    /// Relative to the root.
    pub path: String,
    pub real: Rc<str>,
    /// The number of folders between the root and the file.
    pub depth: u32,
    pub reading: Rc<Reading>,
    pub policy: Policy,
}

pub struct Folder {
    pub path: String,
    pub real: Rc<str>,
    /// It lies in a skill's folder, so it more likely holds that skill's resources than other skills.
    is_in_skill: bool,
}

impl Folder {
    /// How much it matters that this folder is not searched.
    fn loss(&self) -> Severity {
        if self.is_in_skill { Severity::Warning } else { Severity::Error }
    }
}

pub struct File {
    pub path: String,
    pub real: Rc<str>,
    pub depth: u32,
    /// The real path of the folder in which it was found.
    pub folder: Rc<str>,
    /// `OwnWatch` for a file behind a link, which its folder's watch does not cover.
    watch_kind: WatchKind,
    /// Its folder was not listed, so the file may be missing or a link.
    is_guess: bool,
    /// There may be an `agents/openai.yaml` beside it.
    pub may_have_policy: bool,
}

pub struct Walk<'a> {
    pub disk: &'a dyn Disk,
    pub root_path: &'a str,
    pub reader: Reader<'a>,
    pub settings: &'a Settings,
    pub caches: &'a mut Caches,
    pub problems: Vec<(Rc<str>, Problem)>,
    pub entrances: Vec<(String, Rc<str>)>,
}

impl Walk<'_> {
    pub fn run(mut self, real_root: &str) -> Scan {
        let is_outside = self.reader.is_outside(real_root);
        if !is_outside {
            self.entrances.push((String::new(), real_root.into()));
        }
        let mut files = Vec::new();
        let mut level = vec![Folder { path: String::new(), real: real_root.into(), is_in_skill: false }];
        let mut room = FOLDER_LIMIT + 1;
        for depth in 0..=self.settings.max_depth {
            level.retain(|folder| self.caches.folders.reach(&folder.real));
            let overflow = level.split_off(room.min(level.len()));
            room -= level.len();
            let mut next = Vec::new();
            for folders in level.chunks(FOLDERS_PER_CALL) {
                for (folder, (listing, watch_kind)) in folders.iter().zip(self.list(folders)) {
                    self.visit(folder, depth, &listing, watch_kind, &mut next, &mut files);
                }
            }
            if let Some(first) = overflow.first() {
                let message = "this root has over 200,000 folders, and those from here on are not searched";
                let fix = "name the large folders in `skill-recursive.ignoreDirs`, or move them out";
                self.report(Severity::Error, "limit", first, message, fix);
                next.clear();
            }
            self.caches.walked_folders.append(&mut level);
            level = next;
            if level.is_empty() {
                break;
            }
        }
        if let Some(first) = level.iter().min_by_key(|folder| folder.is_in_skill) {
            let (folders, limit) = (count(level.len(), "folder"), self.settings.max_depth);
            let message = format!("{folders} deeper than {limit} levels, such as this one, went unsearched");
            self.report(first.loss(), "too-deep", first, &message, "raise `skill-recursive.maxDepth`");
        }
        // A linked skill is found while its parent is listed, so sort by depth again.
        files.sort_by_key(|file| file.depth);
        let found = self.read(files);
        if is_outside {
            // Any other problem would name what lies outside the project.
            let message = "this root leads out of the project, so only the skills that DSH itself loads are read";
            let problem = Problem::new(Severity::Warning, LINK_OUTSIDE, message).at(self.root_path);
            self.problems = vec![(self.root_path.into(), problem.with_fix(TRUST_LINK))];
        }
        Scan { found, problems: self.problems, entrances: self.entrances }
    }

    /// Watches before it lists, so that no change falls between the two.
    fn list(&mut self, folders: &[Folder]) -> Vec<(Rc<Listing>, WatchKind)> {
        let cached: Vec<_> = folders.iter().map(|folder| self.caches.folders.fresh(&folder.real)).collect();
        let stale = || folders.iter().zip(&cached).filter(|(_, cached)| cached.is_none()).map(|(folder, _)| folder);
        let watched = self.watch(stale().map(|folder| &*folder.real));
        let paths: Vec<String> = stale().map(|folder| folder.path.clone()).collect();
        let mut listed = list_sorted(self.reader.root, &paths).into_iter().zip(watched);
        let mut fetch = |folder: &Folder| {
            let (listing, is_watched) = listed.next().unwrap_or((Err(Fault::Missing), false));
            let entries = listing.as_deref().unwrap_or_default();
            // Nothing tells a folder's watch when the target of a broken link appears.
            let has_broken_link = entries.iter().any(|entry| entry.kind == Kind::FileLink && entry.target.is_none());
            let watch_kind = if is_watched && !has_broken_link { WatchKind::OwnWatch } else { WatchKind::Poll };
            let listing = Rc::new(listing);
            self.caches.folders.fill(&folder.real, Rc::clone(&listing), watch_kind);
            (listing, watch_kind)
        };
        folders.iter().zip(cached).map(|(folder, cached)| cached.unwrap_or_else(|| fetch(folder))).collect()
    }

    fn watch<'p>(&self, paths: impl Iterator<Item = &'p str>) -> Vec<bool> {
        if self.settings.watch {
            self.disk.watch(&paths.map(str::to_owned).collect::<Vec<_>>())
        } else {
            vec![false; paths.count()]
        }
    }

    fn visit(
        &mut self,
        folder: &Folder,
        depth: u32,
        listing: &Listing,
        watch_kind: WatchKind,
        next: &mut Vec<Folder>,
        files: &mut Vec<File>,
    ) {
        let entries = match listing {
            Ok(entries) => entries,
            Err(Fault::Missing) => return,
            Err(Fault::Failed(cause)) => {
                let message = format!("this folder cannot be read: {cause}");
                return self.report(Severity::Error, "unreadable", folder, &message, "check its permissions");
            }
        };
        let is_foreign = depth > 0 && entries.iter().any(|entry| NOT_THE_USERS.contains(&entry.name.as_str()));
        let own_files = skill_files(entries, depth);
        let is_in_skill = folder.is_in_skill || (depth > 0 && !own_files.is_empty());
        let has_agents = entries.iter().any(|entry| entry.name.eq_ignore_ascii_case("agents"));
        // A flat skill's folder may also be a Python environment. DSH reads that skill, so it is kept here too.
        for entry in own_files.into_iter().filter(|_| !is_foreign || depth == 1) {
            let (real, watch_kind) = match (&entry.target, watch_kind) {
                (Some(target), _) => (target.clone(), WatchKind::OwnWatch),
                (None, WatchKind::Poll) => (join(&folder.real, &entry.name), WatchKind::Poll),
                (None, _) => (join(&folder.real, &entry.name), WatchKind::FolderWatch),
            };
            self.entrances.extend(entry.target.as_deref().map(|real| (join(&folder.path, &entry.name), real.into())));
            if entry.kind == Kind::File || entry.target.is_some() {
                let path = join(&folder.path, &entry.name);
                let may_have_policy = has_own_folder(&path) && (has_agents || entry.target.is_some());
                let folder = Rc::clone(&folder.real);
                files.push(File {
                    path,
                    real: real.into(),
                    depth,
                    folder,
                    watch_kind,
                    is_guess: false,
                    may_have_policy,
                });
            }
        }
        let settings = self.settings;
        let is_outside = depth == 0 && self.reader.is_outside(&folder.real);
        for entry in entries.iter().filter(|entry| !is_foreign && !settings.ignore_dirs.contains(&entry.name)) {
            let place = || Folder {
                path: join(&folder.path, &entry.name),
                real: join(&folder.real, &entry.name).into(),
                is_in_skill,
            };
            match (entry.kind, &entry.target) {
                (Kind::Folder | Kind::FolderLink, target) if is_outside => {
                    let place = place();
                    take_flat_skill(&place, target.as_deref().unwrap_or(&place.real), depth + 1, files);
                }
                (Kind::Folder | Kind::FolderLink, target) if is_put_aside(&entry.name) => {
                    self.put_aside(&place(), target.as_deref(), depth + 1, files);
                }
                (Kind::Folder, _) => next.push(place()),
                (Kind::FolderLink, Some(target)) if is_within(&folder.real, target) => {
                    let message = "this link leads to a folder above itself, so it is not followed";
                    self.report(Severity::Warning, "link-loop", &place(), message, "remove the link");
                }
                (Kind::FolderLink, Some(target)) if settings.follow_symlinks => {
                    self.entrances.push((place().path, target.as_str().into()));
                    next.push(Folder { real: target.as_str().into(), ..place() });
                }
                (Kind::FolderLink, Some(target)) => self.skip_link(&place(), target, depth + 1, files),
                (Kind::FileLink, None) => {
                    let is_skill = entry.name.eq_ignore_ascii_case(SKILL_FILE);
                    let severity = if is_skill { Severity::Error } else { Severity::Warning };
                    self.report(severity, "link-broken", &place(), "this link leads nowhere", "fix it, or remove it");
                }
                (Kind::Misnamed, _) => {
                    let message = "this folder's name is not UTF-8, so it is not searched";
                    self.report(Severity::Error, "unreadable", &place(), message, "rename it");
                }
                _ => {}
            }
        }
    }

    fn put_aside(&mut self, folder: &Folder, target: Option<&str>, depth: u32, files: &mut Vec<File>) {
        take_flat_skill(folder, target.unwrap_or(&folder.real), depth, files);
        let message = "this folder's name marks it as put aside, so skillbox does not search it";
        self.report(Severity::Note, "put-aside", folder, message, "to use the skills in it, rename it");
    }

    fn skip_link(&mut self, link: &Folder, target: &str, depth: u32, files: &mut Vec<File>) {
        take_flat_skill(link, target, depth, files);
        let fix = "set `skill-recursive.followSymlinks: true`";
        self.report(link.loss(), LINK_SKIPPED, link, "this linked folder is not searched", fix);
    }

    fn report(&mut self, severity: Severity, code: &str, place: &Folder, message: &str, fix: &str) {
        let problem = Problem::new(severity, code, message).at(join(self.root_path, &place.path)).with_fix(fix);
        self.problems.push((Rc::clone(&place.real), problem));
    }
}

/// DSH reads a flat skill in any folder, so that one file is read even in a folder that is not searched.
fn take_flat_skill(folder: &Folder, real: &str, depth: u32, files: &mut Vec<File>) {
    if depth == 1 {
        files.push(File {
            path: join(&folder.path, SKILL_FILE),
            real: join(real, SKILL_FILE).into(),
            depth,
            folder: real.into(),
            watch_kind: WatchKind::OwnWatch,
            is_guess: true,
            may_have_policy: true,
        });
    }
}

/// Lists folders, each with its entries in alphabetical order. The root must be listed by itself.
pub fn list_sorted(root: &dyn OpenRoot, paths: &[String]) -> Vec<Listing> {
    let suffixes = [if paths == [""] { ".md" } else { "skill.md" }, "pyvenv.cfg", "cachedir.tag"].map(String::from);
    let mut listings = root.list_folders(paths, &suffixes);
    for (path, listing) in paths.iter().zip(&mut listings) {
        // The listing may have failed only because the answer was full, so ask for this folder alone.
        if paths.len() > 1 && matches!(listing, Err(Fault::Failed(_))) {
            *listing = root.list_folders(std::slice::from_ref(path), &suffixes).pop().unwrap_or(Err(Fault::Missing));
        }
        listing.as_deref_mut().unwrap_or_default().sort_by_cached_key(|entry| alphabetical(&entry.name));
    }
    listings
}

/// The skill files among `entries`. In the root, that is every Markdown file, as in DSH. Elsewhere it is `SKILL.md` or,
/// if there is none, the same name in another case.
fn skill_files(entries: &[Entry], depth: u32) -> Vec<&Entry> {
    let files = || entries.iter().filter(|entry| matches!(entry.kind, Kind::File | Kind::FileLink));
    if depth == 0 {
        return files().filter(|entry| entry.name.ends_with(".md")).collect();
    }
    let exact = files().find(|entry| entry.name == SKILL_FILE);
    exact.or_else(|| files().find(|entry| entry.name.eq_ignore_ascii_case(SKILL_FILE))).into_iter().collect()
}
