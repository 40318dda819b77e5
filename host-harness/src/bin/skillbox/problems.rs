//! `doctor` and `lint`

use std::path::PathBuf;

use anstyle::Style;
use anyhow::{Context, Result};
use serde_json::json;
use skillbox::{Home, Host, Options, Scope};
use skillbox_api::preferences::{Checkup, ProblemKind};
use skillbox_api::recursive::{Findings, Lint};
use skillbox_api::{Nothing, Problem, Severity};

use crate::args::Global;
use crate::outcome::Outcome;
use crate::output::{self, DIM, ERROR, PLAIN, WARNING, count, grouped, place};
use crate::session::{self, OTHER_AGENTS, Session};

/// `doctor` spells out this many problems in all, or else this many errors of each kind.
const SPELT_OUT: usize = 10;

fn label(severity: Severity) -> (Style, &'static str) {
    match severity {
        Severity::Error => (ERROR, "error"),
        Severity::Warning => (WARNING, "warning"),
        Severity::Note => (DIM, "note"),
    }
}

pub fn show_problem(problem: &Problem) -> Result<()> {
    output::styled(&[label(problem.severity), (PLAIN, ": "), (PLAIN, &problem.message)])?;
    let details = [
        ("  at    ", &place(problem.path.as_deref(), problem.line)),
        ("      | ", &problem.excerpt),
        ("  fix   ", &problem.mend),
    ];
    details
        .into_iter()
        .filter_map(|(label, text)| Some((label, text.as_ref()?)))
        .try_for_each(|(label, text)| output::styled(&[(DIM, label), (PLAIN, text)]))
}

fn spell_out<'a>(problems: impl IntoIterator<Item = &'a Problem>) -> Result<()> {
    problems.into_iter().try_for_each(|problem| show_problem(problem).and_then(|()| output::line("")))
}

fn tally(problems: &[Problem]) -> String {
    let of = |severity| count(problems.iter().filter(|own| own.severity == severity).count(), label(severity).1);
    let all = [Severity::Error, Severity::Warning, Severity::Note].map(of).join(", ");
    if problems.is_empty() { "No problems.".to_owned() } else { format!("{all}.") }
}

pub fn doctor(session: &mut Session, shows_all: bool) -> Result<Outcome> {
    let checkup: Checkup = session.rpc("skillPreferences/doctor", Nothing {})?;
    session.show(&checkup, |Checkup { problems, kinds, .. }| {
        let of_kind = |kind: &ProblemKind| -> Vec<&Problem> {
            problems.iter().filter(|own| own.severity == kind.severity && own.code == kind.code).collect()
        };
        if shows_all || problems.len() <= SPELT_OUT {
            spell_out(kinds.iter().flat_map(of_kind))?;
            return output::line(&tally(problems));
        }
        let urgent = kinds.iter().filter(|kind| kind.severity == Severity::Error || kind.code == OTHER_AGENTS);
        spell_out(urgent.flat_map(|kind| of_kind(kind).into_iter().take(SPELT_OUT)))?;
        let row = |kind: &ProblemKind| {
            let (style, word) = label(kind.severity);
            [(style, word.to_owned()), (PLAIN, grouped(kind.count as usize)), (PLAIN, kind.summary.clone())]
        };
        output::table(["KIND", "COUNT", "WHAT"], kinds.iter().map(row))?;
        output::line(&format!("\n{} `skillbox doctor --all` spells out each.", tally(problems)))
    })?;
    Ok(if checkup.healthy { Outcome::Passed } else { Outcome::Failed })
}

pub fn lint(typed: &[PathBuf], global: &Global) -> Result<Outcome> {
    let cwd = session::working_directory(global)?;
    let real = |path: &PathBuf| {
        skillbox::real_contract_path(&cwd.join(path)).with_context(|| format!("cannot read `{}`", path.display()))
    };
    let paths = typed.iter().map(real).collect::<Result<Vec<String>>>()?;
    let roots: Vec<&str> = paths.iter().map(|path| folder_of(path)).collect();
    // The paths are the only roots of an empty home, so that none of the user's skills and settings has a say.
    let nowhere = tempfile::tempdir()?;
    let mut options = Options { home: Home::inside(nowhere.path()), ..session::options(global) };
    options.config.insert("skill-recursive".to_owned(), json!({ "extraRoots": roots }));
    let answer = Host::open(options)?.rpc("skillRecursive/lint", json!(Lint { paths }), &Scope::default())?;
    let Findings { skills, problems } = serde_json::from_value(answer.clone())?;
    if global.json {
        output::json(&answer)?;
    } else {
        spell_out(&problems)?;
        output::line(&format!("Checked {}. {}", count(skills as usize, "skill"), tally(&problems)))?;
    }
    Ok(if problems.iter().any(|problem| problem.severity == Severity::Error) {
        Outcome::Failed
    } else {
        Outcome::Passed
    })
}

/// `path` itself if it is a folder.
fn folder_of(path: &str) -> &str {
    path.rsplit_once('/').filter(|_| !std::path::Path::new(path).is_dir()).map_or(path, |(folder, _)| folder)
}
