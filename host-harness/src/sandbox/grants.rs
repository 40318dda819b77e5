//! What one component may read and watch.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, LazyLock, Weak};

use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::Value;

use crate::contract::types::Context;
use crate::paths::to_contract;

#[derive(serde::Deserialize)]
struct AgentFolders {
    user: String,
    project: String,
}

static AGENTS: LazyLock<BTreeMap<String, AgentFolders>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../wit/agent-folders.json")).expect("the table of agents is valid")
});

/// DSH's roots in `context`, and the other agents' skill folders.
pub fn granted_roots(context: &Context) -> Vec<String> {
    let below = |base: &String, folder: &String| to_contract(&Path::new(base).join(folder));
    let of_user = AGENTS.values().map(|agent| below(&context.user_home, &agent.user));
    let of_project = AGENTS.values().filter_map(|agent| Some(below(context.project.as_ref()?, &agent.project)));
    context.roots.iter().map(|root| root.path.clone()).chain(of_user).chain(of_project).collect()
}

#[derive(Default)]
pub struct Grants {
    of_contexts: FxHashSet<PathBuf>,
    of_user: FxHashSet<PathBuf>,
    pub follows_links: bool,
    /// For each root that was opened, its real path and the targets of the links in it that may be read.
    reached: FxHashMap<PathBuf, FxHashSet<PathBuf>>,
    open: Vec<(Weak<File>, Root)>,
}

#[derive(Clone)]
pub struct Root {
    pub path: PathBuf,
    pub real: PathBuf,
}

impl Grants {
    pub fn read_settings(&mut self, section: &Value, user_home: &Path) {
        let written = &section["extraRoots"];
        let roots =
            written.as_array().map_or(std::slice::from_ref(written), Vec::as_slice).iter().filter_map(Value::as_str);
        let expand = |root: &str| match root.strip_prefix(r"~\") {
            Some(rest) => user_home.join(rest.replace('\\', "/")),
            None => Path::new(root).strip_prefix("~").map_or_else(|_| root.into(), |rest| user_home.join(rest)),
        };
        self.of_user = (roots.map(|root| PathBuf::from(to_contract(&expand(root.trim())))))
            .filter(|root| root.is_absolute())
            .collect();
        let follows = &section["followSymlinks"];
        let word = follows.as_str().map_or_else(|| follows.to_string(), |text| text.trim().to_ascii_lowercase());
        self.follows_links = ["true", "yes", "on", "1"].contains(&word.as_str());
        self.forget_withdrawn();
    }

    pub fn add_roots<'a>(&mut self, roots: impl Iterator<Item = &'a str>) {
        self.of_contexts.extend(roots.map(PathBuf::from));
    }

    pub fn retain_roots(&mut self, in_use: &[String]) {
        self.of_contexts = in_use.iter().map(PathBuf::from).filter(|root| self.of_contexts.contains(root)).collect();
        self.forget_withdrawn();
    }

    fn forget_withdrawn(&mut self) {
        self.reached.retain(|root, _| self.of_contexts.contains(root) || self.of_user.contains(root));
    }

    pub fn is_root(&self, path: &Path) -> bool {
        self.of_contexts.contains(path) || self.of_user.contains(path)
    }

    pub fn opened(&mut self, folder: &Arc<File>, root: Root) {
        self.reach(&root.path, [root.real.clone()]);
        self.open.retain(|(folder, _)| folder.strong_count() > 0);
        self.open.push((Arc::downgrade(folder), root));
    }

    /// None for a folder that `open-root` did not open, or whose grant has been withdrawn.
    pub fn root_of(&self, folder: &Arc<File>) -> Option<Root> {
        let (_, root) = self.open.iter().find(|(open, _)| open.as_ptr() == Arc::as_ptr(folder))?;
        self.is_root(&root.path).then(|| root.clone())
    }

    pub fn reach(&mut self, root: &Path, real_paths: impl IntoIterator<Item = PathBuf>) {
        self.reached.entry(root.to_owned()).or_default().extend(real_paths);
    }

    /// The outermost root or link target that holds `path`.
    pub fn tree_of<'a>(&self, path: &'a Path) -> Option<&'a Path> {
        path.ancestors().filter(|above| self.is_reached(above)).last()
    }

    fn is_reached(&self, path: &Path) -> bool {
        self.reached.values().any(|real| real.contains(path))
    }

    pub fn may_watch(&self, path: &Path) -> bool {
        let goes_up = path.components().any(|part| part == Component::ParentDir);
        let is_below = !goes_up && path.ancestors().any(|above| self.is_reached(above));
        path.is_absolute()
            && (is_below || self.of_contexts.iter().chain(&self.of_user).any(|root| root.starts_with(path)))
    }
}
