//! `folder:X`, with which users name all the skills in a folder.

use std::fmt;

use crate::paths::{absolute_path, file_name, is_same, without_last_slash};
use crate::types::{Context, Root, Skill};

const PREFIX: &str = "folder:";
/// How the source of a project's root starts.
const PROJECT: &str = "project";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Folder {
    /// Relative to every skill root.
    InAnyRoot(String),
    /// One folder, or a whole root. It may start with `~`.
    Absolute(String),
}

impl Folder {
    fn path_in(typed: &str) -> Option<&str> {
        let (start, rest) = typed.trim().split_once([':', '：'])?;
        PREFIX.trim_end_matches(':').eq_ignore_ascii_case(start).then(|| rest.trim())
    }

    /// Whether `typed` starts with `folder:`, whatever follows.
    pub fn is_meant_by(typed: &str) -> bool {
        Self::path_in(typed).is_some()
    }

    pub fn parse(typed: &str) -> Option<Self> {
        Self::of_path(Self::path_in(typed)?)
    }

    /// As `parse`, where only a folder makes sense and `folder:` may be left out.
    pub fn parse_loosely(typed: &str) -> Option<Self> {
        Self::of_path(Self::path_in(typed).unwrap_or(typed.trim()))
    }

    fn of_path(path: &str) -> Option<Self> {
        const ANY_HOME: &str = "/home";
        if let Some(absolute) = absolute_path(path, ANY_HOME) {
            return Some(if path.starts_with('~') { Self::at(&absolute, ANY_HOME) } else { Self::Absolute(absolute) });
        }
        let parts: Vec<&str> = path.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
        (!parts.is_empty()).then(|| Self::InAnyRoot(parts.join("/")))
    }

    /// The folder at an absolute path. One in the user's home starts with `~`, so that it also fits another machine.
    pub fn at(path: &str, user_home: &str) -> Self {
        let below_home = path.strip_prefix(user_home).filter(|rest| rest.is_empty() || rest.starts_with('/'));
        Self::Absolute(below_home.map_or_else(|| path.to_owned(), |rest| format!("~{rest}")))
    }

    /// As it is written after `folder:`.
    pub fn written(&self) -> &str {
        let (Self::InAnyRoot(path) | Self::Absolute(path)) = self;
        path
    }

    /// Relative to a root, or absolute with `~` expanded.
    pub fn path(&self, user_home: &str) -> String {
        absolute_path(self.written(), user_home).unwrap_or_else(|| self.written().to_owned())
    }
}

impl fmt::Display for Folder {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{PREFIX}{}", self.written())
    }
}

impl Skill {
    /// The skill's folder relative to its root. DSH's own provider does not give it, but its skills are flat, so the
    /// folder is the last part of `directory`.
    pub fn folder_in_root(&self) -> Option<&str> {
        self.folder.as_deref().or_else(|| {
            let directory = self.directory.as_deref().filter(|_| self.provider == "filesystem")?;
            (!self.is_loose_in(directory)).then(|| file_name(directory))
        })
    }

    /// Whether DSH's skill is a loose `name.md`, whose directory is the root itself. DSH gives only the file's real path,
    /// which a link may have given any name, so that name counts only in a root that can have any name too.
    fn is_loose_in(&self, directory: &str) -> bool {
        match self.source.as_str() {
            "custom" | "bundled" => self.path.as_deref().is_some_and(|path| file_name(path) != "SKILL.md"),
            _ => directory.ends_with("/skills") && !directory.ends_with("/skills/skills"),
        }
    }

    /// The root in which it was found.
    pub fn root(&self) -> Option<&str> {
        Some(without_last_slash(self.directory.as_deref()?.strip_suffix(self.folder_in_root().unwrap_or_default())?))
    }

    /// Its `source`. When the project is the home folder, DSH gives the user's own roots a project's source.
    pub fn true_source<'a>(&'a self, context: &'a Context) -> &'a str {
        let is_own_root = |root: &&Root| self.root().is_some_and(|own| is_same(own, &root.path));
        let mut of_user =
            context.roots.iter().filter(|root| self.source.starts_with(PROJECT) && !root.source.starts_with(PROJECT));
        of_user.find(is_own_root).map_or(&self.source, |root| &root.source)
    }

    /// Whether it comes from a project's root, which a cloned repository can fill.
    pub fn is_projects(&self, context: &Context) -> bool {
        self.true_source(context).starts_with(PROJECT)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_root_of_a_skill_from_dsh_is_told_whatever_its_folder_is_called() {
        for (source, directory, file, root) in [
            ("user-dsh", "/me/.dsh/skills/pdf", "SKILL.md", "/me/.dsh/skills"),
            ("user-dsh", "/me/.dsh/skills/skills", "SKILL.md", "/me/.dsh/skills"),
            ("user-dsh", "/me/.dsh/skills", "loose.md", "/me/.dsh/skills"),
            ("custom", "/shelf/skills", "SKILL.md", "/shelf"),
            ("custom", "/shelf", "loose.md", "/shelf"),
        ] {
            let (directory, path) = (Some(directory.to_owned()), Some(format!("{directory}/{file}")));
            let (source, provider) = (source.to_owned(), "filesystem".to_owned());
            let skill = Skill { source, provider, directory, path, folder: None, ..crate::samples::skill("any") };
            assert_eq!(skill.root(), Some(root), "{:?}", skill.path);
        }
    }

    #[test]
    fn each_spelling_of_a_folder_gives_one_text() {
        for (typed, stored) in [
            (" Folder: ./a//b/ ", "folder:a/b"),
            (r"folder：a\b", "folder:a/b"),
            (r"folder:~\skills\", "folder:~/skills"),
            ("folder:/home/me/", "folder:/home/me"),
            (r"folder:d:\skills", "folder:D:/skills"),
        ] {
            assert_eq!(Folder::parse(typed).unwrap().to_string(), stored);
        }
        assert!(["folder:", "folder:./", "a/b"].into_iter().all(|typed| Folder::parse(typed).is_none()));
    }
}
