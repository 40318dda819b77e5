//! Which stored projects a working directory belongs to. A project's choices also hold in its git worktrees and
//! submodules, and where a link leads into it.

use skillbox_sdk::paths::{absolute_path, file_name, is_same, join, parent, upwards};
use skillbox_sdk::types::Context;

/// The little that this component needs to know of the disk.
pub trait Disk {
    /// With links resolved. None if nothing is there.
    fn real_path(&self, path: &str) -> Option<String>;
    /// The text of one of the small files with which git points to a folder.
    fn git_pointer(&self, path: &str) -> Option<String>;
    /// For each Markdown file, a number that changes with its size and its time.
    fn stamps(&self, paths: &[String]) -> Vec<u32>;
    /// For each Markdown file, a number that changes with its content.
    fn digests(&self, paths: &[String]) -> Vec<u32>;
}

/// The projects of one working directory.
pub struct Whereabouts<'a> {
    disk: &'a dyn Disk,
    user_home: &'a str,
    /// The project paths whose choices apply here. A later path's choices override an earlier path's.
    paths: Vec<String>,
    /// The index in `paths` at which the innermost repository's paths start.
    own: usize,
}

impl<'a> Whereabouts<'a> {
    /// None without a working directory.
    pub fn of(context: &'a Context, disk: &'a dyn Disk) -> Option<Self> {
        let (cwd, project) = (context.cwd.as_ref()?, context.project.as_ref()?);
        // DSH looks for `.git` above the path as it was typed, and so misses the repository that a link leads into.
        let linked = disk.real_path(cwd).and_then(|real| checkout_around(&real, disk)).filter(|found| found != project);
        let mut paths = Vec::new();
        let mut own = 0;
        for checkout in [Some(project.clone()), linked].into_iter().flatten() {
            let outwards = std::iter::successors(Some(checkout), |inner| superproject(inner, disk));
            for checkout in outwards.collect::<Vec<_>>().into_iter().rev() {
                own = paths.len();
                paths.extend(main_worktree(&checkout, disk));
                paths.push(checkout);
            }
        }
        Some(Self { disk, user_home: &context.user_home, paths, own })
    }

    /// The path under which a new choice is stored: that of the repository, not of one of its worktrees.
    pub fn repository(&self) -> &str {
        &self.paths[self.own]
    }

    /// How near the project at the stored path `written` is: the greater, the nearer. None if its choices do not apply
    /// here.
    pub fn nearness(&self, written: &str) -> Option<usize> {
        let path = absolute_path(written, self.user_home)?;
        let position = |path: &str| self.paths.iter().rposition(|own| is_same(own, path));
        position(&path).or_else(|| position(&self.disk.real_path(&path)?))
    }

    /// Whether the stored path `written` is this repository itself, and not one around it.
    pub fn is_own(&self, written: &str) -> bool {
        self.nearness(written).is_some_and(|nearness| nearness >= self.own)
    }
}

/// The project under which the choices of a workspace are stored. None if its folder is gone.
pub fn of_workspace(path: &str, context: &Context, disk: &dyn Disk) -> Option<String> {
    let cwd = absolute_path(path, &context.user_home)?;
    disk.real_path(&cwd)?;
    let project = disk.real_path(&checkout_around(&cwd, disk).unwrap_or_else(|| cwd.clone()));
    Some(Whereabouts::of(&Context { cwd: Some(cwd), project, ..context.clone() }, disk)?.repository().to_owned())
}

fn checkout_around(folder: &str, disk: &dyn Disk) -> Option<String> {
    upwards(folder).find(|above| disk.real_path(&join(above, ".git")).is_some()).map(str::to_owned)
}

/// The real path that a file in `folder` points to.
fn follow(folder: &str, file: &str, disk: &dyn Disk) -> Option<String> {
    let text = disk.git_pointer(&join(folder, file))?;
    let target = text.trim_start_matches("gitdir:").trim();
    disk.real_path(&absolute_path(target, folder).unwrap_or_else(|| join(folder, target)))
}

/// If `checkout` is a linked worktree, the folder that it was made from. For a bare repository, that repository.
fn main_worktree(checkout: &str, disk: &dyn Disk) -> Option<String> {
    let records = follow(checkout, ".git", disk)?;
    // Any download can hold a `.git` file, so check that the repository points back to this folder as its worktree.
    follow(&records, "gitdir", disk).filter(|back| parent(back).is_some_and(|folder| is_same(folder, checkout)))?;
    let shared = follow(&records, "commondir", disk)?;
    Some(if file_name(&shared) == ".git" { parent(&shared)?.to_owned() } else { shared })
}

/// If `checkout` is a submodule, the checkout that it is part of.
fn superproject(checkout: &str, disk: &dyn Disk) -> Option<String> {
    let outer = checkout_around(parent(checkout)?, disk)?;
    let outer_records = follow(&outer, ".git", disk).or_else(|| disk.real_path(&join(&outer, ".git")))?;
    follow(checkout, ".git", disk)?.starts_with(&join(&outer_records, "modules/")).then_some(outer)
}
