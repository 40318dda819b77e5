//! Where DSH keeps things.

use std::env;
use std::path::{Component, Path, PathBuf};

use crate::contract::types::Root;
use crate::paths::to_contract;

/// The user's folders. All are absolute.
#[derive(Clone, Debug)]
pub struct Home {
    /// `$DSH_HOME`, with `skills` and skillbox's own files.
    pub dsh: PathBuf,
    /// `$DSH_AGENTS_HOME`, with `skills`.
    pub agents: PathBuf,
    /// What `~` stands for.
    pub user: PathBuf,
    /// `$DSH_BUNDLED_SKILL_DIR`
    pub bundled: Option<PathBuf>,
}

impl Home {
    /// The folders that DSH would use if it were started here, with `dsh` in place of `$DSH_HOME` if it is given.
    pub fn from_env(dsh: Option<&Path>) -> Self {
        let user = env::home_dir().unwrap_or_default();
        let variable =
            |name| env::var_os(name).filter(|value| !value.to_string_lossy().trim().is_empty()).map(PathBuf::from);
        let resolve =
            |path: PathBuf| Self::absolute(&path.strip_prefix("~").map_or(path.clone(), |rest| user.join(rest)));
        Self {
            dsh: resolve(dsh.map(Path::to_owned).or_else(|| variable("DSH_HOME")).unwrap_or("~/.dsh".into())),
            agents: resolve(variable("DSH_AGENTS_HOME").unwrap_or("~/.agents".into())),
            // DSH expands `~` in the other two, but not in this one.
            bundled: variable("DSH_BUNDLED_SKILL_DIR").as_deref().map(Self::absolute),
            user,
        }
    }

    /// A home that touches nothing outside `folder`: DSH's is `home` in it, and the agents' is `agents`.
    pub fn inside(folder: &Path) -> Self {
        let user = Self::absolute(folder);
        Self { dsh: user.join("home"), agents: user.join("agents"), bundled: None, user }
    }

    /// `path` from the working directory, without `.` and `..`, as Node's `resolve` gives it.
    pub fn absolute(path: &Path) -> PathBuf {
        let mut plain = PathBuf::new();
        for part in std::path::absolute(path).as_deref().unwrap_or(path).components() {
            if part == Component::ParentDir { _ = plain.pop() } else { plain.push(part) }
        }
        plain
    }

    /// The id of the preset with which DSH starts a conversation unless it is told another.
    pub fn default_preset(&self) -> String {
        super::default_preset::default_preset(&self.dsh)
    }

    /// By rising rank.
    pub(crate) fn roots(&self, project: Option<&Path>) -> Vec<Root> {
        let of_project =
            project.map(|at| [(at.join(".dsh"), "project-dsh", 100), (at.join(".agents"), "project-agents", 200)]);
        let of_user = [(self.dsh.clone(), "user-dsh", 400), (self.agents.clone(), "user-agents", 500)];
        let root = |(folder, source, rank): (PathBuf, &str, u32)| Root {
            path: to_contract(&folder.join("skills")),
            source: source.to_owned(),
            rank,
        };
        of_project.into_iter().flatten().chain(of_user).map(root).collect()
    }
}

/// The nearest folder from `cwd` upwards that holds `.git`, or else `cwd`.
pub fn project_of(cwd: &Path) -> &Path {
    cwd.ancestors().find(|folder| folder.join(".git").exists()).unwrap_or(cwd)
}
