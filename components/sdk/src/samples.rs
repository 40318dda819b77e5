//! Skills and contexts for the components' own tests.

use crate::catalog::Catalog;
use crate::paths::{file_name, join};
use crate::types::{Context, Invocation, Root, Skill};

pub const USER_ROOT: &str = "/me/.dsh/skills";

/// The user's skill in `folder`, named after it.
pub fn skill(folder: &str) -> Skill {
    let directory = join(USER_ROOT, folder);
    Skill {
        name: file_name(folder).to_owned(),
        description: format!("About {folder}"),
        when_to_use: None,
        invocation: Invocation::ON,
        source: "user-dsh".to_owned(),
        provider: "skill-recursive".to_owned(),
        path: Some(join(&directory, "SKILL.md")),
        directory: Some(directory),
        folder: Some(folder.to_owned()),
    }
}

pub fn catalog(mut skills: Vec<Skill>) -> Catalog {
    skills.sort_by(|one, other| one.name.cmp(&other.name));
    Catalog::of(skills)
}

/// For a user whose home is `/me`, at the top of `project` if one is given.
pub fn context(project: Option<&str>) -> Context {
    let root = |path: String, source: &str, rank| Root { path, source: source.to_owned(), rank };
    let of_project = project.map(|project| root(join(project, ".dsh/skills"), "project-dsh", 100));
    Context {
        cwd: project.map(str::to_owned),
        project: project.map(str::to_owned),
        roots: of_project.into_iter().chain([root(USER_ROOT.to_owned(), "user-dsh", 400)]).collect(),
        user_home: "/me".to_owned(),
        preset: None,
        conversation: None,
    }
}
