//! Decides what each file found stands for: a candidate, a skill that DSH has already, or a problem.

use rustc_hash::{FxHashMap, FxHashSet};
use skillbox_format::name;
use skillbox_format::skill_file::{Remark, SkillFile, Topic};
use skillbox_sdk::paths::{file_name, join};
use skillbox_sdk::types::{Problem, Severity, Skill};

use crate::load::{Reading, invocation};
use crate::provider::Candidate;
use crate::settings::{Root, Settings};
use crate::walk::{Found, SKILL_FILE, Scan};

/// Added to the rank of a skill named after its folder, so that it displaces no other.
const LAST_RESORT: u32 = 1000;

/// A file that claims a name.
struct Claim<'a> {
    name: String,
    rank: u32,
    /// DSH's own provider lists it.
    is_dshs: bool,
    root: &'a Root,
    found: &'a Found,
    file: &'a SkillFile,
}

/// The best candidate for each name, and every problem.
pub fn settle(scans: &[(&Root, &Scan)], settings: &Settings) -> (Vec<Candidate>, Vec<Problem>) {
    let mut problems = Vec::new();
    let mut claims = Vec::new();
    let (mut real_files, mut reported) = (FxHashSet::default(), FxHashSet::default());
    for &(root, scan) in scans {
        problems
            .extend(scan.problems.iter().filter(|(real, _)| reported.insert(real)).map(|(_, problem)| problem.clone()));
        let new_files = scan.found.iter().filter(|found| real_files.insert(&*found.real));
        claims.extend(new_files.filter_map(|found| claim(root, found, settings, &mut problems)));
    }
    claims.sort_by_key(|claim| claim.rank);

    let mut winners: FxHashMap<&str, &Claim> = FxHashMap::default();
    let mut offered = FxHashSet::default();
    let mut candidates = Vec::new();
    for claim in &claims {
        let winner = *winners.entry(&claim.name).or_insert(claim);
        if !std::ptr::eq(winner, claim) {
            problems.push(duplicate(claim, winner));
        }
        // Ours goes in even behind one of DSH's, which may be turned off in some profile.
        if !claim.is_dshs && offered.insert(&claim.name) {
            candidates.push(candidate(claim));
        }
    }
    (candidates, problems)
}

fn folder_of(found: &Found) -> &str {
    found.path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

/// What a file is called when it does not say.
fn name_from_place(root: &Root, found: &Found) -> Option<String> {
    match found.depth {
        0 if found.path.eq_ignore_ascii_case(SKILL_FILE) => name::to_kebab(file_name(&root.path)),
        0 => name::to_kebab(found.path.trim_end_matches(".md")),
        _ => name::to_kebab(file_name(folder_of(found))),
    }
}

fn claim<'a>(root: &'a Root, found: &'a Found, settings: &Settings, problems: &mut Vec<Problem>) -> Option<Claim<'a>> {
    let mut report = |problem: Problem, name: Option<&String>| {
        let skill = name.cloned().or_else(|| name_from_place(root, found));
        problems.push(Problem { skill, ..problem.at(join(&root.path, &found.path)) });
    };
    // A root's own Markdown files are often just documents.
    let is_loose = found.depth == 0 && found.path != SKILL_FILE;
    let file = match &*found.reading {
        Reading::Skill(SkillFile { name: None, invalid_name: None, .. }) if is_loose => {
            let problem =
                Problem::new(Severity::Note, "not-loaded", "not loaded: with no `name`, it is taken for a document");
            report(problem.with_mend("if it is a skill, give it a name"), None);
            return None;
        }
        Reading::Skill(file) => file,
        Reading::Rejected { remark, .. } if is_loose && remark.topic == Topic::NoFrontmatter => return None,
        Reading::Rejected { remark, name } => {
            let severity = if is_loose && name.is_none() { Severity::Warning } else { Severity::Error };
            let code = if remark.topic == Topic::Limit { "limit" } else { "not-loaded" };
            report(remarked(severity, code, remark, format!("not loaded: {}", remark.cause)), name.as_ref());
            return None;
        }
        Reading::Unreadable(cause) => {
            let problem = Problem::new(Severity::Error, "unreadable", format!("not loaded: {cause}"));
            report(problem.with_mend("make it a regular file that you may read"), None);
            return None;
        }
        Reading::Missing => return None,
    };

    let from_declared = || name::to_kebab(file.invalid_name.as_ref()?);
    let name = file.name.clone().or_else(|| name_from_place(root, found)).or_else(from_declared);
    let is_flat = found.depth <= 1;
    if !is_flat && found.depth < settings.min_depth {
        let message =
            format!("not loaded: it lies {} folders deep, and `minDepth` is {}", found.depth, settings.min_depth);
        let problem =
            Problem::new(Severity::Note, "too-shallow", message).with_mend("lower `skill-recursive.minDepth`");
        report(problem, name.as_ref());
        return None;
    }
    for remark in &file.remarks {
        let cause = &remark.cause;
        let (severity, code, message) = match (remark.topic, &name) {
            (Topic::Name, Some(name)) => (Severity::Note, "renamed", format!("{cause}, so it loads as `{name}`")),
            (Topic::Name, None) => {
                (Severity::Error, "not-loaded", format!("not loaded: {cause}, nor does its folder give one"))
            }
            (Topic::IgnoredFlag, _) => (Severity::Warning, "flag-ignored", cause.clone()),
            _ => (Severity::Note, "repaired", cause.clone()),
        };
        report(remarked(severity, code, remark, message), name.as_ref());
    }

    let is_dshs = is_flat && !root.is_extra && file.dsh_reads && (is_loose || file_name(&found.path) == SKILL_FILE);
    let rank = match (is_dshs, &file.name) {
        (true, _) => root.flat_rank,
        (false, Some(_)) => root.nested_rank(),
        (false, None) => root.nested_rank() + LAST_RESORT,
    };
    // With `minDepth: 1` flat skills are offered too, for a DSH whose own provider is off.
    Some(Claim { name: name?, rank, is_dshs: is_dshs && settings.min_depth > 1, root, found, file })
}

fn remarked(severity: Severity, code: &str, remark: &Remark, message: String) -> Problem {
    let problem = Problem::new(severity, code, message).with_mend(&remark.mend);
    Problem { line: Some(remark.line), excerpt: remark.excerpt.clone(), ..problem }
}

fn duplicate(loser: &Claim, winner: &Claim) -> Problem {
    let why = if loser.file.name.is_none() && winner.file.name.is_some() {
        "which declares the name itself".to_owned()
    } else if loser.root.path != winner.root.path {
        format!("whose root ({}) comes before this one's ({})", winner.root.source, loser.root.source)
    } else if loser.found.depth != winner.found.depth {
        "which lies less deep".to_owned()
    } else if loser.rank != winner.rank {
        "which DSH reads itself".to_owned()
    } else {
        "which comes first in the alphabet".to_owned()
    };
    let is_copy = loser.file.description == winner.file.description;
    let message = format!("the name `{}` goes to `{}`, {why}", loser.name, join(&winner.root.path, &winner.found.path));
    Problem::new(if is_copy { Severity::Note } else { Severity::Warning }, "duplicate", message)
        .at(join(&loser.root.path, &loser.found.path))
        .about(&loser.name)
        .with_mend("to use both, change the `name` of one")
}

fn candidate(claim: &Claim) -> Candidate {
    let Claim { root, found, file, .. } = claim;
    let skill = Skill {
        name: claim.name.clone(),
        description: file.description.clone(),
        when_to_use: file.when_to_use.clone(),
        invocation: invocation(file),
        source: root.source.clone(),
        provider: String::new(),
        directory: Some(join(&root.path, folder_of(found))),
        path: Some(join(&root.path, &found.path)),
        folder: Some(folder_of(found).to_owned()),
    };
    Candidate { skill, rank: claim.rank.max(root.nested_rank()) }
}
