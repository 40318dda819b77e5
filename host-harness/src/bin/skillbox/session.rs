//! The host as one run of the command uses it, and the commands that only pass a call through.

use std::env;
use std::mem::ManuallyDrop;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use skillbox::types::{Problem, Severity};
use skillbox::{Components, Home, Host, Options, Scope};

use crate::args::Global;
use crate::output::{self, count};

/// The code of the note that other agents have skills.
pub const OTHER_AGENTS: &str = "other-agents";

pub struct Session {
    /// The process ends with the command, and freeing a large catalog piece by piece would only delay that.
    pub host: ManuallyDrop<Host>,
    pub scope: Scope,
    pub json: bool,
    /// DSH's home exists.
    pub has_home: bool,
    /// The preset that the user named, if any.
    pub named_preset: Option<String>,
    /// What the user was told of at the start.
    damage: Vec<Problem>,
}

fn warn(problem: &Problem) {
    let place = output::place(problem.path.as_deref(), problem.line).map(|place| place + ": ");
    let text = format!("{}{}", place.unwrap_or_default(), problem.message);
    output::tell(output::WARNING, "warning", &text.replace('\n', " "));
}

pub fn options(global: &Global) -> Options {
    Options {
        components: global.components.clone().map_or(Components::Embedded, Components::Added),
        on_compile: Some(|| {
            output::tell(output::DIM, "note", "compiling the components for this machine; later runs skip this")
        }),
        ..Options::new(Home::from_env(global.home.as_deref()))
    }
}

pub fn working_directory(global: &Global) -> Result<PathBuf> {
    let cwd = global.cwd.clone().map_or_else(env::current_dir, Ok).context("cannot tell the working directory")?;
    let cwd = Home::absolute(&cwd);
    ensure!(cwd.is_dir(), "`{}` is not a folder", cwd.display());
    Ok(cwd)
}

impl Session {
    pub fn open(global: &Global, watch: bool) -> Result<Self> {
        let cwd = working_directory(global)?;
        let options = Options { watch, ..options(global) };
        let has_home = options.home.dsh.is_dir();
        if global.home.is_some() && !has_home {
            output::tell(output::WARNING, "warning", &format!("there is no folder `{}`", options.home.dsh.display()));
        }
        let preset = global.preset.clone().or_else(|| (!global.headless).then(|| options.home.default_preset()));
        let scope = Scope { cwd: Some(cwd), preset, session: global.session.clone() };
        let mut host = ManuallyDrop::new(Host::open(options)?);
        let damage = host.damage(&scope);
        for problem in &damage {
            warn(problem);
            problem.mend.iter().for_each(|mend| output::tell(output::DIM, "hint", mend));
        }
        Ok(Self { host, scope, json: global.json, has_home, named_preset: global.preset.clone(), damage })
    }

    pub fn rpc<T: DeserializeOwned>(&mut self, endpoint: &str, arguments: impl Serialize) -> Result<T> {
        Ok(serde_json::from_value(self.host.rpc(endpoint, serde_json::to_value(arguments)?, &self.scope)?)?)
    }

    /// Prints `value` as JSON if that was asked for, and otherwise as `render` does.
    pub fn show<T: Serialize>(&self, value: &T, render: impl FnOnce(&T) -> Result<()>) -> Result<()> {
        if self.json { output::json(value) } else { render(value) }
    }

    /// Tells of the problems that lose a skill or a setting, so that no result is taken for the whole truth.
    pub fn warn_of_errors(&mut self) {
        let problems = self.host.problems(&self.scope);
        self.warn_of(problems);
    }

    /// As `warn_of_errors`, and also tells of other agents' skills that are not used.
    pub fn tell_what_is_missing(&mut self) {
        let (unused, problems) = self.host.problems(&self.scope).into_iter().partition(|own| own.code == OTHER_AGENTS);
        self.warn_of(problems);
        for Problem { message, mend, .. } in unused {
            output::tell(output::DIM, "note", &message);
            mend.iter().for_each(|mend| output::tell(output::DIM, "hint", mend));
        }
    }

    fn warn_of(&mut self, mut errors: Vec<Problem>) {
        const SPELT_OUT: usize = 3;
        let told = std::mem::take(&mut self.damage);
        errors.retain(|problem| problem.severity == Severity::Error && !told.contains(problem));
        // What concerns every skill comes before what concerns one.
        errors.sort_by_key(|problem| problem.skill.is_some());
        errors.dedup();
        errors.iter().take(SPELT_OUT).for_each(warn);
        if !errors.is_empty() {
            output::tell(
                output::DIM,
                "hint",
                &format!("`skillbox doctor` explains {}", count(errors.len(), "such problem")),
            );
        }
    }

    pub fn raw_rpc(&mut self, endpoint: &str, arguments: Value) -> Result<()> {
        let answer: Value = self.rpc(endpoint, arguments)?;
        self.show(&answer, output::pretty_json)
    }

    pub fn tool(&mut self, name: &str, arguments: &Value) -> Result<()> {
        let answer = self.host.tool(name, arguments, &self.scope)?;
        self.show(&answer, |answer| output::line(answer))
    }

    pub fn config(&mut self, section: &str, change: Option<(String, Value)>) -> Result<()> {
        let section = format!("skill-{}", section.trim_start_matches("skill-"));
        let answer: Value = match change {
            Some((key, value)) => {
                self.rpc("skillbox/configure", json!({ "section": section, "values": { key: value } }))
            }
            None => self.rpc("skillbox/settings", json!({ "section": section })),
        }?;
        for problem in answer["problems"].as_array().into_iter().flatten().filter_map(Value::as_str) {
            output::tell(output::WARNING, "warning", problem);
        }
        self.show(&answer["values"], |values| output::text(&serde_yaml::to_string(values)?))
    }
}
