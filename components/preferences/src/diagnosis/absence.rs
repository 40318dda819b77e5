//! Finds out why no skill has a name, where no provider has reported a cause.

use skillbox_sdk::catalog::Catalog;
use skillbox_sdk::paths::{file_name, is_same, join, upwards};
use skillbox_sdk::types::{Context, Problem, Severity, Skill};

use crate::choices::project::Disk;

const ROOTS: [&str; 2] = [".dsh/skills", ".agents/skills"];

/// The skills whose folder is called `typed`, but whose file gives them another name.
pub fn named_otherwise(typed: &str, catalog: &Catalog) -> Vec<Problem> {
    let in_that_folder = catalog.skills.iter().filter(|skill| {
        skill.folder_in_root().is_some_and(|folder| file_name(folder).to_lowercase() == typed.to_lowercase())
    });
    let explain = |skill: &Skill| {
        let message = format!("`{typed}` is only the folder: the file in it names the skill `{}`", skill.name);
        let problem = Problem::new(Severity::Note, "other-name", message).about(&skill.name);
        Problem {
            path: skill.path.clone(),
            ..problem.with_fix(format!("use that name: `skillbox why {}`", skill.name))
        }
    };
    in_that_folder.map(explain).collect()
}

/// Looks for the skill in the `.dsh/skills` and `.agents/skills` of the packages between the working directory and the
/// project's top. DSH does not search those folders.
pub fn in_a_package(name: &str, context: &Context, disk: &dyn Disk) -> Option<Problem> {
    let (cwd, project) = (disk.real_path(context.cwd.as_ref()?)?, context.project.as_ref()?);
    let packages = upwards(&cwd).take_while(|folder| !is_same(folder, project));
    let roots: Vec<String> = packages
        .filter(|package| package.starts_with(project))
        .flat_map(|package| ROOTS.map(|root| join(package, root)))
        .collect();
    let holds_it = |root: &&String| {
        [format!("{name}/SKILL.md"), format!("{name}.md")]
            .iter()
            .any(|file| disk.real_path(&join(root, file)).is_some())
    };
    let (root, message) = match roots.iter().find(holds_it) {
        Some(root) => (root, "it is in this folder, which is not searched"),
        None => (
            roots.iter().find(|root| disk.real_path(root).is_some())?,
            "it may be in this folder, which is not searched",
        ),
    };
    let message = format!("{message}: DSH takes a project's skills only from its top, `{project}`, where `.git` is");
    let fix = "move it to `.agents/skills` at the top, or add this folder to `skill-recursive.extraRoots`";
    Some(Problem::new(Severity::Warning, "not-a-root", message).at(root).with_fix(fix))
}
