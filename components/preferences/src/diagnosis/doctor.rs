//! Answers `doctor`: every problem, and a count of each kind.

use std::collections::{BTreeMap, BTreeSet};

use skillbox_api as api;
use skillbox_api::preferences::{Checkup, ProblemKind};
use skillbox_format::catalog::OVER_BUDGET;
use skillbox_sdk::folder::Folder;
use skillbox_sdk::names::shell_word;
use skillbox_sdk::paths::{absolute_path, parent};
use skillbox_sdk::problem::worst_first;
use skillbox_sdk::types::{Problem, Ruling, Severity, Skill};

use crate::table::Table;

const DUPLICATE: &str = "duplicate";
/// A summary for each problem code. Within one severity, kinds are shown in this order, the most harmful first.
const SUMMARIES: [(&str, &str); 20] = [
    ("not-loaded", "files that do not load"),
    ("unreadable", "files or folders that cannot be read"),
    ("limit", "files or folders that are over a limit"),
    ("link-skipped", "linked folders that are not searched"),
    ("link-broken", "links that lead nowhere"),
    ("too-deep", "folders that lie too deep to be searched"),
    (DUPLICATE, "files that lost their name to another copy"),
    ("setting", "settings that are not in force"),
    ("sample", "templates and test files, which are not skills"),
    ("put-aside", "backups and other folders that are put aside"),
    ("flag-ignored", "keys that look like an invocation flag, and do nothing"),
    ("value-cut", "values that a `#` cuts short"),
    ("unknown-name", "choices for skills that are not here"),
    ("unknown-folder", "choices for folders that hold no skill here"),
    ("unknown-member", "members of groups that match no skill"),
    ("other-agents", "other agents' skills that are not used"),
    ("user-only", "skills that their `agents/openai.yaml` keeps from the model"),
    ("renamed", "files with no valid name, which are named after their folder"),
    ("repaired", "files that DSH would drop, and skillbox repairs"),
    ("description-cut", "descriptions that DSH cuts short"),
];

pub fn doctor(table: &Table) -> Checkup {
    let cut = table.catalog.skills.iter().filter_map(Problem::of_cut_description);
    let gone = table.choices.project_paths().filter_map(|path| project_gone(path, table));
    let problems = worst_first(
        known_problems(table).into_iter().chain(cut).chain(gone).chain(idle_choices(table)).chain(late_policies(table)),
    );
    let healthy = problems.iter().all(|problem| problem.severity != api::Severity::Error);
    Checkup { healthy, kinds: kinds(&problems), problems }
}

fn kinds(problems: &[api::Problem]) -> Vec<ProblemKind> {
    let known = |code: &str| SUMMARIES.iter().position(|(own, _)| *own == code);
    let kind = |alike: &[api::Problem]| {
        let api::Problem { severity, code, message, .. } = &alike[0];
        let summary = known(code).map_or(message.as_str(), |at| SUMMARIES[at].1).to_owned();
        ProblemKind { severity: *severity, code: code.clone(), count: alike.len() as u32, summary }
    };
    let mut kinds: Vec<_> =
        problems.chunk_by(|a, b| (a.severity, &a.code) == (b.severity, &b.code)).map(kind).collect();
    kinds.sort_by_key(|kind| (kind.severity, known(&kind.code).unwrap_or(usize::MAX)));
    kinds
}

/// The view's problems. A provider reports duplicates by its own ranks, but choices and groups may pick another winner,
/// so the duplicates are worked out again here.
pub fn known_problems(table: &Table) -> Vec<Problem> {
    let Table { catalog, view, .. } = table;
    let (duplicates, mut problems): (Vec<_>, Vec<_>) =
        view.problems.iter().cloned().partition(|own| own.code == DUPLICATE);
    let mut by_name: BTreeMap<String, BTreeMap<Option<String>, Problem>> = BTreeMap::new();
    for problem in duplicates {
        by_name.entry(problem.skill.clone().unwrap_or_default()).or_default().insert(problem.path.clone(), problem);
    }
    for (losers, file) in catalog.lost_files() {
        let loser = &losers.skills[file];
        let Some(winner) = catalog.position(&loser.name).map(|winner| &catalog.skills[winner]) else { continue };
        let by_rank = by_name.get(&loser.name).filter(|losing| !losing.contains_key(&winner.path));
        let problem = by_rank.and_then(|losing| losing.get(&loser.path)).cloned().unwrap_or_else(|| {
            let place = winner.path.as_deref().unwrap_or(&winner.source);
            let message = format!("the name `{}` goes to `{place}`, by your choices and groups", loser.name);
            Problem { path: loser.path.clone(), ..Problem::new(Severity::Note, DUPLICATE, message).about(&loser.name) }
        });
        problems.push(problem.with_fix(how_to_use(loser, table)));
    }
    problems
}

fn how_to_use(loser: &Skill, table: &Table) -> String {
    let at = |path: &str| Folder::at(path, &table.context.user_home);
    let own_folder = loser.directory.as_deref().unwrap_or_default();
    let collection = loser.folder_in_root().and_then(parent).map(|folder| Folder::InAnyRoot(folder.to_owned()));
    let folder = shell_word(&collection.unwrap_or_else(|| at(own_folder)).to_string());
    let (name, flag) = (&loser.name, if loser.is_projects(table.context) { " --project" } else { "" });
    format!("`skillbox prefer {folder} {name}{flag}` uses this copy; `skillbox rename` with its path lets you use both")
}

/// The choices for folders, and the renames, that reach no file.
fn idle_choices(table: &Table) -> Vec<Problem> {
    let Table { choices, catalog, context, disk, .. } = table;
    let levels = choices.levels(context, *disk);
    let folders: BTreeSet<&Folder> = levels.iter().flat_map(|(lists, _)| lists.folders()).collect();
    let empty = folders.into_iter().filter(|folder| table.places().files_in(folder, catalog).next().is_none());
    let of_folders = empty.map(|folder| {
        let message = format!("there is a choice for a folder, but {}", table.no_such_folder(folder));
        let fix = "it holds if skills appear there; `skillbox reset`, `unpin` or `prefer --withdraw` withdraws it";
        Problem::new(Severity::Warning, "unknown-folder", message).with_fix(fix)
    });
    // A file that is there but not in the catalog may be another project's.
    let gone = choices.renames(&context.user_home).into_iter().filter(|rename| {
        let mut files = catalog.files().map(|(own, file)| &own.skills[file]);
        catalog.position(&rename.new_name).is_none()
            && (disk.real_path(&rename.directory).is_none()
                || files.any(|skill| skill.directory.as_ref() == Some(&rename.directory)))
    });
    let of_renames = gone.map(|rename| {
        let message = format!("`{}` was to be called `{}`, but it is no longer here", rename.old_name, rename.new_name);
        let problem =
            Problem::new(Severity::Warning, "rename-gone", message).at(rename.directory).about(rename.new_name);
        problem.with_fix("change or delete its entry under `skill-preferences.renamed`")
    });
    of_folders.chain(of_renames).collect()
}

/// The policies that judge after the budget. Hosts then load none of the skills that the budget left out.
fn late_policies(table: &Table) -> Vec<Problem> {
    let leaves_out = |ruling: &Ruling| ruling.verdicts.iter().any(|verdict| verdict.reason.code == OVER_BUDGET);
    let late = table.view.trail.iter().skip_while(|ruling| !leaves_out(ruling)).skip(1);
    let problem = |Ruling { policy, .. }: &Ruling| {
        let message =
            format!("`{policy}` judges after the budget, so the model cannot load the skills that are over budget");
        Problem::new(Severity::Warning, "component", message).with_fix("give that policy an `order` below 300")
    };
    late.map(problem).collect()
}

fn project_gone(written: &str, table: &Table) -> Option<Problem> {
    let path = absolute_path(written, &table.context.user_home).filter(|path| table.disk.real_path(path).is_none())?;
    let message = format!("there are choices for the project `{written}`, but that folder is gone");
    let fix = "if it has moved, change its path under `skill-preferences.projects`; otherwise delete its entry there";
    Some(Problem::new(Severity::Warning, "project-gone", message).at(path).with_fix(fix))
}
