//! DSH's own provider: `<root>/<name>/SKILL.md` and `<root>/<name>.md`, read strictly.

use std::ffi::OsString;
use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use skillbox_format::name::alphabetical;
use skillbox_format::skill_file::{self, FILE_LIMIT, SkillFile};

use crate::contract::provider::Definition;
use crate::contract::types::{Invocation, Root, Skill};
use crate::paths::to_contract;

const FLAT_PROVIDER: &str = "filesystem";
/// A file written this lately may be written again without its times moving.
const SETTLING: Duration = Duration::from_millis(20);

/// Keeps what it has read, and looks at each file's times to tell whether that still holds.
#[derive(Default)]
pub struct FlatProvider {
    roots: FxHashMap<(String, String), FxHashMap<OsString, Seen>>,
}

#[derive(Clone)]
struct Seen {
    /// None while the file is settling.
    stamp: Option<Stamp>,
    skill: Option<Arc<Skill>>,
}

/// What differs once a file has been written or replaced.
#[derive(Clone, Copy, PartialEq)]
struct Stamp {
    length: u64,
    modified: Option<SystemTime>,
    /// These also tell of a change that kept the file's length and time.
    #[cfg(unix)]
    inode_and_change_time: (u64, i64, i64),
}

impl Stamp {
    fn of(file: &Metadata) -> Self {
        #[cfg(unix)]
        use std::os::unix::fs::MetadataExt;
        Self {
            length: file.len(),
            modified: file.modified().ok(),
            #[cfg(unix)]
            inode_and_change_time: (file.ino(), file.ctime(), file.ctime_nsec()),
        }
    }
}

impl FlatProvider {
    /// Looks at `root` again, and returns whether its skills have changed.
    pub fn refresh(&mut self, root: &Root) -> bool {
        let known = self.roots.entry((root.path.clone(), root.source.clone())).or_default();
        let mut names: Vec<OsString> =
            fs::read_dir(&root.path).into_iter().flatten().flatten().map(|entry| entry.file_name()).collect();
        names.retain(|name| name != ".system" || root.source != "user-dsh");
        let look = |name: OsString| look_at(root, &name, known.get(&name)).map(|seen| (name, seen));
        let now: FxHashMap<OsString, Seen> = names.into_par_iter().with_min_len(64).filter_map(look).collect();
        let has = |entries: &FxHashMap<OsString, Seen>, name: &OsString, skill: &Arc<Skill>| {
            entries
                .get(name)
                .and_then(|seen| seen.skill.as_ref())
                .is_some_and(|own| Arc::ptr_eq(own, skill) || own == skill)
        };
        let covers = |a, b: &FxHashMap<OsString, Seen>| {
            b.iter().all(|(name, seen)| seen.skill.iter().all(|skill| has(a, name, skill)))
        };
        let differs = !(covers(known, &now) && covers(&now, known));
        *known = now;
        differs
    }

    /// As of the last refresh, in DSH's order.
    pub fn skills(&self, root: &Root) -> impl Iterator<Item = &Skill> {
        let entries = self.roots.get(&(root.path.clone(), root.source.clone())).into_iter().flatten();
        let mut skills: Vec<_> = entries.filter_map(|(name, seen)| Some((name, &**seen.skill.as_ref()?))).collect();
        skills.sort_by_cached_key(|(name, _)| alphabetical(&name.to_string_lossy()));
        skills.into_iter().map(|(_, skill)| skill)
    }

    pub fn retain(&mut self, in_use: &[String]) {
        self.roots.retain(|(path, source), _| source == "bundled" || in_use.contains(path));
    }
}

fn look_at(root: &Root, name: &OsString, known: Option<&Seen>) -> Option<Seen> {
    let entry = Path::new(&root.path).join(name.to_str()?);
    let is_loose = entry.extension().is_some_and(|extension| extension == "md") && entry.is_file();
    let (path, directory): (PathBuf, PathBuf) =
        if is_loose { (entry, root.path.clone().into()) } else { (entry.join("SKILL.md"), entry) };
    let found = fs::metadata(&path).ok()?;
    let is_settled = found.modified().is_ok_and(|at| !at.elapsed().is_ok_and(|age| age < SETTLING));
    let stamp = is_settled.then(|| Stamp::of(&found));
    if let Some(known) = known.filter(|known| stamp.is_some() && known.stamp == stamp) {
        return Some(known.clone());
    }
    let text = |path: &Path| Some(to_contract(path));
    let skill = read(&path, &found).map(|(file, _)| describe(file, root.source.clone(), text(&path), text(&directory)));
    Some(Seen { stamp, skill: skill.map(Arc::new) })
}

fn read(path: &Path, found: &Metadata) -> Option<(SkillFile, Vec<u8>)> {
    let bytes = (found.is_file() && found.len() <= FILE_LIMIT as u64).then(|| fs::read(path).ok())??;
    let file = skill_file::read(&bytes, bytes.len() as u64).ok().filter(|file| file.dsh_reads)?;
    Some((file, bytes))
}

fn describe(file: SkillFile, source: String, path: Option<String>, directory: Option<String>) -> Skill {
    Skill {
        name: file.name.unwrap_or_default(),
        description: file.description,
        when_to_use: file.when_to_use,
        invocation: Invocation { model_invocable: file.model_invocable, user_invocable: file.user_invocable },
        source,
        provider: FLAT_PROVIDER.to_owned(),
        directory,
        path,
        folder: None,
    }
}

pub fn load_flat(listed: &Skill) -> Option<Definition> {
    let path = Path::new(listed.path.as_ref()?);
    let (mut file, bytes) = read(path, &fs::metadata(path).ok()?)?;
    Some(Definition {
        metadata: file.metadata.take().map(|metadata| serde_json::Value::Object(metadata).to_string()),
        skill: describe(file, listed.source.clone(), listed.path.clone(), listed.directory.clone()),
        content: skill_file::body(&bytes),
    })
}
