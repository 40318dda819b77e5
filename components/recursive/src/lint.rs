//! `skillRecursive/lint`: checks skills for their author. A file that loads only because skillbox repairs it counts as
//! an error.

use skillbox_api::recursive::{Findings, Lint};
use skillbox_format::skill_file::{self, SkillFile};
use skillbox_sdk::catalog::Catalog;
use skillbox_sdk::paths::is_within;
use skillbox_sdk::problem::worst_first;
use skillbox_sdk::types::{Problem, Refusal, Severity, Skill};

use crate::claims::remarked;
use crate::disk::{Disk, Head};
use crate::load::{FILES_PER_CALL, FIRST_TRY_FLAT, path_in_root, whole_file};
use crate::settings::Root;

const DROPPED: &str = "dsh-drops";
const DROPPED_TEXT: &str = "DSH drops this file, and skillbox has to repair it";

/// `known` are the problems that the listing has.
pub fn lint(
    Lint { paths }: &Lint,
    catalog: &Catalog,
    known: &[Problem],
    roots: &[Root],
    disk: &dyn Disk,
) -> Result<Findings, Refusal> {
    let is_meant = |path: Option<&str>| path.is_some_and(|path| paths.iter().any(|meant| is_within(path, meant)));
    let files = catalog.files().map(|(catalog, position)| &catalog.skills[position]);
    let mut skills: Vec<&Skill> = files.filter(|skill| is_meant(skill.path.as_deref())).collect();
    // Leave out the notes on repairs, because `check` reports the same repairs as errors.
    let is_repair = |problem: &Problem| matches!(problem.code.as_str(), "repaired" | "renamed");
    let mut problems: Vec<Problem> =
        known.iter().filter(|problem| is_meant(problem.path.as_deref()) && !is_repair(problem)).cloned().collect();
    let seen = skills.iter().map(|skill| &skill.path).chain(problems.iter().map(|problem| &problem.path)).flatten();
    if let Some(empty) = paths.iter().find(|path| !seen.clone().any(|own| is_within(own, path))) {
        return Err(Refusal::new("skill.not-found", format!("there is no skill at `{empty}`: a skill is a SKILL.md")));
    }
    skills.sort_by_cached_key(|skill| skill.root());
    let batches = skills.chunk_by(|a, b| a.root() == b.root()).flat_map(|of_root| of_root.chunks(FILES_PER_CALL));
    for batch in batches {
        let mut heads = read_heads(batch, disk).into_iter();
        for skill in batch {
            let whole = || whole_file(skill, roots, disk).map(|whole| (whole.file, whole.bytes));
            let read = heads.next().flatten().or_else(whole);
            problems.extend(read.into_iter().flat_map(|(file, bytes)| check(skill, &file, &bytes)));
        }
    }
    Ok(Findings { skills: skills.len() as u32, problems: worst_first(problems) })
}

/// Reads the start of each skill's file. The skills must share a root. A file gives None unless its start holds all the
/// frontmatter and some of the body.
fn read_heads(skills: &[&Skill], disk: &dyn Disk) -> Vec<Option<(SkillFile, Vec<u8>)>> {
    let Some((root, _)) = skills[0].root().and_then(|root| disk.open_root(root).ok()) else { return Vec::new() };
    let paths: Vec<String> = skills.iter().map(|skill| path_in_root(skill).unwrap_or_default()).collect();
    let read = |Head { bytes, size }| {
        Some((skill_file::read(&bytes, size).ok()?, bytes)).filter(|(_, bytes)| !skill_file::body(bytes).is_empty())
    };
    root.read_heads(&paths, FIRST_TRY_FLAT as u32).into_iter().map(|head| read(head.ok()?)).collect()
}

fn check(skill: &Skill, file: &SkillFile, bytes: &[u8]) -> Vec<Problem> {
    let repairs = file.remarks.iter().filter(|remark| remark.is_repair());
    let mut problems: Vec<Problem> = repairs
        .map(|remark| remarked(Severity::Error, DROPPED, remark, format!("{DROPPED_TEXT}: {}", remark.cause)))
        .collect();
    if problems.is_empty() && !file.dsh_reads {
        let fix = "save it as UTF-8 with no byte order mark, with `---` alone on its first line and plain YAML below";
        problems.push(Problem::new(Severity::Error, DROPPED, DROPPED_TEXT).with_fix(fix));
    }
    let misspelt = skill_file::misspelt_keys(bytes);
    problems.extend(misspelt.iter().map(|key| remarked(Severity::Warning, "misspelt-key", key, key.cause.clone())));
    if skill_file::body(bytes).is_empty() {
        let problem = Problem::new(Severity::Warning, "empty-body", "there are no instructions");
        problems.push(problem.with_fix("write them below the closing `---`"));
    }
    problems.extend(Problem::of_cut_description(skill).map(|cut| Problem { severity: Severity::Warning, ..cut }));
    problems.into_iter().map(|problem| Problem { path: skill.path.clone(), ..problem.about(&skill.name) }).collect()
}
