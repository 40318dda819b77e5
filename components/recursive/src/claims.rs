//! Decides what each file found stands for: a candidate, a skill that DSH has already, or a problem.

use rustc_hash::{FxHashMap, FxHashSet};
use skillbox_format::skill_file::openai::Policy;
use skillbox_format::skill_file::{Remark, SkillFile, Topic};
use skillbox_sdk::paths::{file_name, join, upwards};
use skillbox_sdk::types::{Alias, Problem, Severity, Skill};

use crate::load::{Reading, invocation};
use crate::naming::{Unnamed, Wishes};
use crate::not_skills::{has_placeholder, is_put_aside, is_sample};
use crate::other_names::aliases;
use crate::places::{Place, Places};
use crate::provider::Candidate;
use crate::settings::{Owner, Root, Settings};
use crate::walk::{Found, SKILL_FILE, Scan};

/// Added to the rank of a skill named after its folder, so that it displaces no other.
const LAST_RESORT: u32 = 1000;
/// Added to the rank of a skill inside another, so that it displaces none that stands alone.
const PART_OF_ANOTHER: u32 = 2 * LAST_RESORT;

/// A file that a walk found, and where it lies.
pub struct Site<'a> {
    pub root: &'a Root,
    pub found: &'a Found,
    /// The folder of the outermost skill that it lies in.
    outer: Option<&'a str>,
    /// Every place at which the roots hold this file. Empty if there is only one.
    pub places: Vec<Place<'a>>,
}

/// A file that claims a name.
pub struct Claim<'a> {
    pub name: String,
    rank: u32,
    /// DSH's own provider lists it.
    is_dshs: bool,
    pub site: Site<'a>,
    pub file: &'a SkillFile,
}

pub struct Settled {
    /// The best for each name.
    pub candidates: Vec<Candidate>,
    /// Every file that shares its name with another, the best first.
    pub copies: Vec<Skill>,
    pub aliases: Vec<Alias>,
    pub problems: Vec<Problem>,
}

pub fn settle(scans: &[(&Root, &Scan)], settings: &Settings) -> Settled {
    let mut problems = Vec::new();
    let mut claims = Vec::new();
    let (mut real_files, mut reported) = (FxHashSet::default(), FxHashSet::default());
    let places = Places::of(scans);
    for &(root, scan) in scans {
        problems
            .extend(scan.problems.iter().filter(|(real, _)| reported.insert(real)).map(|(_, problem)| problem.clone()));
        let skill_folders: FxHashSet<&str> = scan.found.iter().map(folder_of).collect();
        for found in scan.found.iter().filter(|found| real_files.insert(&*found.real)) {
            let outer = upwards(folder_of(found)).skip(1).filter(|above| skill_folders.contains(above)).last();
            let site = Site { root, found, outer, places: places.of_file(found) };
            claims.extend(claim(site, settings, &mut problems));
        }
    }
    claims.sort_by_key(|claim| claim.rank);
    name_the_unnamed(&mut claims);

    let mut winners: FxHashMap<&str, &Claim> = FxHashMap::default();
    let (mut offered, mut contested) = (FxHashSet::default(), FxHashSet::default());
    let mut candidates = Vec::new();
    for claim in &claims {
        problems.extend(claim.file.remarks.iter().map(|remark| noted(claim, remark)));
        problems.extend(policy_note(claim));
        let winner = *winners.entry(&claim.name).or_insert(claim);
        if !std::ptr::eq(winner, claim) {
            problems.push(duplicate(claim, winner));
            contested.insert(&claim.name);
        }
        // Offer our best candidate even if a skill that DSH lists outranks it: DSH's own provider may be off in some
        // profile.
        if !claim.is_dshs && offered.insert(&claim.name) {
            candidates.push(candidate(claim));
        }
    }
    let copies = claims.iter().filter(|claim| contested.contains(&claim.name)).map(|claim| candidate(claim).skill);
    Settled { candidates, copies: copies.collect(), aliases: aliases(&claims, &winners), problems }
}

pub fn folder_of(found: &Found) -> &str {
    folder_in(&found.path)
}

pub fn folder_in(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

/// The name of the folder that holds the file at `path`, or of the file itself if it is loose in the root.
pub fn name_of_place<'a>(root: &'a Root, path: &'a str) -> &'a str {
    match folder_in(path) {
        "" if path.eq_ignore_ascii_case(SKILL_FILE) => file_name(&root.path),
        "" => path.trim_end_matches(".md"),
        folder => file_name(folder),
    }
}

impl Site<'_> {
    /// The root and the path at which the file really lies. If no root holds that place, the root and the path at which
    /// it was found.
    fn home(&self) -> (&Root, &str) {
        let real = self.places.iter().find(|place| place.is_real);
        real.map_or((self.root, &self.found.path), |place| (place.root, &place.path))
    }

    /// What the file can be named after. This uses the file's real folder, so that a link to the file does not change
    /// its name.
    pub fn unnamed<'a>(&'a self, declared: Option<&'a str>) -> Unnamed<'a> {
        let (root, path) = self.home();
        Unnamed { place: name_of_place(root, path), declared }
    }

    fn path(&self) -> String {
        join(&self.root.path, &self.found.path)
    }
}

impl Claim<'_> {
    /// None if the file declares a valid name.
    pub fn unnamed(&self) -> Option<Unnamed<'_>> {
        self.file.name.is_none().then(|| self.site.unnamed(self.file.invalid_name.as_deref()))
    }
}

fn name_the_unnamed(claims: &mut [Claim]) {
    let unnamed: Vec<Unnamed> = claims.iter().filter_map(Claim::unnamed).collect();
    if unnamed.is_empty() {
        return;
    }
    let declared: FxHashSet<&str> = claims.iter().filter_map(|claim| claim.file.name.as_deref()).collect();
    let wishes = Wishes::of(unnamed.iter(), |name| declared.contains(name));
    let names: Vec<String> = unnamed.iter().map(|file| wishes.name_for(file)).collect();
    claims.iter_mut().filter(|claim| claim.file.name.is_none()).zip(names).for_each(|(claim, name)| claim.name = name);
}

/// The claim of a file without a valid name gets its name later, when all files are known.
fn claim<'a>(site: Site<'a>, settings: &Settings, problems: &mut Vec<Problem>) -> Option<Claim<'a>> {
    let Site { root, found, .. } = site;
    let mut report = |problem: Problem, name: Option<&String>| {
        let skill = name.cloned().unwrap_or_else(|| site.unnamed(None).first_choice());
        problems.push(problem.at(site.path()).about(skill));
    };
    let is_flat = found.depth <= 1;
    let dsh_reads = is_flat
        && root.owner == Owner::Dsh
        && (found.depth == 0 || file_name(&found.path) == SKILL_FILE)
        && matches!(&*found.reading, Reading::Skill(file) if file.dsh_reads);
    if !dsh_reads && found.depth == 1 && is_put_aside(folder_of(found)) {
        return None;
    }
    if site.home().1 == found.path && is_sample(folder_of(found), site.outer) {
        let problem = Problem::new(Severity::Note, "sample", "not loaded: it lies among templates or a test's files");
        let name = if let Reading::Skill(file) = &*found.reading { file.name.as_ref() } else { None };
        report(problem.with_fix("if it is a skill to use, move it out of that folder"), name);
        return None;
    }
    // Markdown files that lie directly in a root are often just documents.
    let is_loose = found.depth == 0 && found.path != SKILL_FILE;
    let file = match &*found.reading {
        Reading::Skill(SkillFile { name: None, invalid_name: None, .. }) if is_loose => {
            let problem =
                Problem::new(Severity::Note, "not-loaded", "not loaded: with no `name`, it is taken for a document");
            report(problem.with_fix("if it is a skill, give it a name"), None);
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
            report(problem.with_fix("make it a regular file that you may read"), None);
            return None;
        }
        Reading::Missing => return None,
    };

    if !dsh_reads && has_placeholder(file) {
        let message = "not loaded: its name or description is a placeholder, so it is taken for a template";
        report(
            Problem::new(Severity::Note, "sample", message).with_fix("if it is a skill, fill that in"),
            file.name.as_ref(),
        );
        return None;
    }
    if !is_flat && found.depth < settings.min_depth {
        let message =
            format!("not loaded: it lies {} folders deep, and `minDepth` is {}", found.depth, settings.min_depth);
        let problem = Problem::new(Severity::Note, "too-shallow", message).with_fix("lower `skill-recursive.minDepth`");
        report(problem, file.name.as_ref());
        return None;
    }

    let own_rank = if dsh_reads { root.flat_rank } else { root.nested_rank() };
    let rank = own_rank + if file.name.is_none() { LAST_RESORT } else { 0 } + site.outer.map_or(0, |_| PART_OF_ANOTHER);
    // With `minDepth: 1` flat skills are offered too, for a DSH whose own provider is off.
    let is_dshs = dsh_reads && settings.min_depth > 1;
    Some(Claim { name: file.name.clone().unwrap_or_default(), rank, is_dshs, site, file })
}

fn noted(claim: &Claim, remark: &Remark) -> Problem {
    let Remark { topic, cause, .. } = remark;
    let (severity, code, message) = match topic {
        Topic::Name => (Severity::Note, "renamed", format!("{cause}, so it loads as `{}`", claim.name)),
        Topic::IgnoredFlag => (Severity::Warning, "flag-ignored", cause.clone()),
        Topic::CutValue => (Severity::Warning, "value-cut", cause.clone()),
        _ => (Severity::Note, "repaired", cause.clone()),
    };
    remarked(severity, code, remark, message).at(claim.site.path()).about(&claim.name)
}

/// Says why the model lacks a skill whose frontmatter allows it. DSH's own provider ignores `agents/openai.yaml`.
fn policy_note(claim: &Claim) -> Option<Problem> {
    let (severity, cause, fix) = match claim.site.found.policy {
        Policy::Open => return None,
        _ if claim.is_dshs => return None,
        Policy::UserOnly => {
            (Severity::Note, "says so", "to offer it to the model, set `allow_implicit_invocation: true` there")
        }
        Policy::InDoubt => (
            Severity::Warning,
            "cannot be read, or is unclear about it",
            "make it a regular YAML file, with `policy: {allow_implicit_invocation: true}` or `false`",
        ),
    };
    let message = format!("only you can invoke this skill, because its `agents/openai.yaml` {cause}");
    Some(Problem::new(severity, "user-only", message).at(claim.site.path()).about(&claim.name).with_fix(fix))
}

pub fn remarked(severity: Severity, code: &str, remark: &Remark, message: String) -> Problem {
    let problem = Problem::new(severity, code, message).with_fix(&remark.fix);
    Problem { line: Some(remark.line), excerpt: remark.excerpt.clone(), ..problem }
}

fn duplicate(loser: &Claim, winner: &Claim) -> Problem {
    let (losing, winning) = (&loser.site, &winner.site);
    let why = if losing.outer.is_some() && winning.outer.is_none() {
        "which is not part of another skill".to_owned()
    } else if loser.file.name.is_none() && winner.file.name.is_some() {
        "which declares the name itself".to_owned()
    } else if losing.root.path != winning.root.path {
        format!("whose root ({}) comes before this one's ({})", winning.root.source, losing.root.source)
    } else if losing.found.depth != winning.found.depth {
        "which lies less deep".to_owned()
    } else if loser.rank != winner.rank {
        "which DSH reads itself".to_owned()
    } else {
        "which comes first in the alphabet".to_owned()
    };
    let is_copy = loser.file.description == winner.file.description;
    let message = format!("the name `{}` goes to `{}`, {why}", loser.name, winning.path());
    Problem::new(if is_copy { Severity::Note } else { Severity::Warning }, "duplicate", message)
        .at(losing.path())
        .about(&loser.name)
        .with_fix("to use both, change the `name` of one")
}

fn candidate(claim: &Claim) -> Candidate {
    let Claim { site: Site { root, found, .. }, file, .. } = claim;
    let skill = Skill {
        name: claim.name.clone(),
        description: file.description.clone(),
        when_to_use: file.when_to_use.clone(),
        invocation: invocation(file),
        source: root.source.clone(),
        provider: String::new(),
        directory: Some(join(&root.path, folder_of(found))),
        path: Some(claim.site.path()),
        folder: Some(folder_of(found).to_owned()),
    };
    Candidate { skill, rank: claim.rank.max(root.nested_rank()) }
}
