//! Plays a scenario, checking agreement after every step.

use std::collections::BTreeMap;
use std::error::Error;
use std::time::{Duration, Instant};
use std::{fs, io};

use serde_json::{Value, json};

use super::disagreements;
use super::expectation::{check_answer, check_state};
use super::scenario::{Content, LayerName, Provide, Scenario, Step};
use super::workspace::Workspace;
use crate::types::{Invocation, Skill};
use crate::{Event, Home, Host, Layer, Options, Provided, Scope};

/// How long a change to the files may take to show.
const PATIENCE: Duration = Duration::from_secs(10);

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

struct Player {
    workspace: Workspace,
    options: Options,
    host: Host,
    /// Each conversation that was ever named, with its parent and whether it is live.
    conversations: BTreeMap<String, (Scope, Option<String>, bool)>,
}

/// Plays `scenario` in a temporary home, with the components, limits and cache of `options`. An error names the step.
pub fn play(scenario: &Scenario, options: &Options) -> Result<(), String> {
    let mut player = Player::set_up(scenario, options).map_err(|error| format!("setting up: {error}"))?;
    scenario
        .steps
        .iter()
        .zip(1..)
        .try_for_each(|(step, number)| player.step(step).map_err(|error| format!("step {number}: {error}")))
}

fn lay_out(
    workspace: &Workspace,
    skills: &[String],
    files: &BTreeMap<String, Content>,
    settings: Option<&Value>,
) -> io::Result<()> {
    skills.iter().try_for_each(|folder| workspace.write_skill(folder))?;
    files.iter().try_for_each(|(path, content)| workspace.write(path, content))?;
    settings.map_or(Ok(()), |settings| workspace.write_settings(settings))
}

/// Starts a host as DSH starts the plugin.
fn start(options: &Options) -> Outcome<Host> {
    let mut host = Host::open(options.clone())?;
    host.move_in()?;
    Ok(host)
}

impl Player {
    fn set_up(scenario: &Scenario, options: &Options) -> Outcome<Self> {
        let workspace = Workspace::new()?;
        lay_out(&workspace, &scenario.skills, &scenario.files, scenario.settings.as_ref())?;
        if !scenario.groups.is_empty() {
            workspace.write_groups(&scenario.groups)?;
        }
        let mut options = Options { home: Home::inside(&workspace.root), watch: true, ..options.clone() };
        options.config = serde_json::from_value(workspace.expand_json(&json!(scenario.config)))?;
        options.presets.extend(scenario.presets.clone());
        Ok(Self { host: start(&options)?, workspace, options, conversations: BTreeMap::new() })
    }

    fn step(&mut self, step: &Step) -> Outcome {
        if step.restart {
            self.host = start(&self.options)?;
            self.conversations.values_mut().for_each(|(_, _, is_live)| *is_live = false);
        }
        let scope = self.enter(step)?;
        step.moves
            .iter()
            .try_for_each(|(from, to)| fs::rename(self.workspace.path(from)?, self.workspace.path(to)?))?;
        step.remove.iter().try_for_each(|path| self.workspace.remove(path))?;
        lay_out(&self.workspace, &step.skills, &step.files, step.settings.as_ref())?;
        if let Some(provide) = &step.provide {
            self.host.register(provided(provide, &scope));
        }
        if let Some(text) = &step.say {
            self.host.send(&Event::TurnStarted, &scope)?;
            self.host.send(&Event::Message(text.clone()), &scope)?;
        }
        let notes = self.host.take_notes(&scope).concat();
        let named: Vec<&str> = notes.lines().filter_map(|line| line.strip_prefix("- `")?.split('`').next()).collect();
        if let Some(expected) = step.suggested.as_ref().filter(|expected| **expected != named) {
            Err(format!("the suggestions: expected {expected:?}, but got {named:?}"))?;
        }
        match self.call(step, &scope) {
            Some(answer) => check_answer(step, answer, &self.workspace)?,
            None if step.gives.is_some() || step.refused.is_some() || !step.omits.is_empty() => {
                Err("there is no call to check")?
            }
            None => {}
        }
        if step.turn.is_some() {
            self.host.send(&Event::TurnEnded, &scope)?;
        }
        // Only a change to the files may take time. All else holds at once.
        let touches_files =
            step.moves.len() + step.remove.len() + step.skills.len() + step.files.len() > 0 || step.settings.is_some();
        let deadline = Instant::now() + if touches_files { PATIENCE } else { Duration::ZERO };
        loop {
            let seen = self.host.snapshot(&scope);
            let time_left = || deadline.saturating_duration_since(Instant::now());
            match self.check(step, &scope) {
                Err(_) if self.host.wait_for_change(&scope, &seen, time_left()) => {}
                outcome => return Ok(outcome?),
            }
        }
    }

    /// The step's scope. Its conversation is started, resumed or moved to another preset as need be.
    fn enter(&mut self, step: &Step) -> Outcome<Scope> {
        let known = |id: Option<&String>| self.conversations.get(id?).cloned();
        let own = known(step.session.as_ref());
        let from = own.clone().or_else(|| known(step.parent.as_ref())).map(|(scope, ..)| scope).unwrap_or_default();
        let cwd = match (&step.cwd, from.cwd) {
            (None, Some(cwd)) => cwd,
            (cwd, _) => self.workspace.path(cwd.as_deref().unwrap_or("project"))?,
        };
        fs::create_dir_all(&cwd)?;
        let preset = step.preset.clone().or(from.preset).unwrap_or("standard".into());
        let scope = Scope { cwd: Some(cwd), preset: Some(preset), session: step.session.clone() };
        let parent = match own {
            Some((before, _, true)) if before == scope => return Ok(scope),
            Some((before, parent, _)) => parent.filter(|_| before == scope),
            None => step.parent.clone(),
        };
        self.host.start_conversation(&scope, parent.as_deref())?;
        self.conversations.extend(step.session.clone().map(|id| (id, (scope.clone(), parent, true))));
        Ok(scope)
    }

    fn call(&mut self, step: &Step, scope: &Scope) -> Option<crate::Result<Value>> {
        let arguments = step.args.as_ref().map_or(json!({}), |args| self.workspace.expand_json(args));
        if let Some(endpoint) = &step.rpc {
            return Some(self.host.rpc(endpoint, arguments, scope));
        }
        if let Some(line) = &step.command {
            let (name, words) =
                line.trim_start_matches('/').split_once(' ').unwrap_or((line.trim_start_matches('/'), ""));
            return Some(self.host.command(name, words, scope).map(Value::from));
        }
        let call = if step.approve { Host::approved_tool } else { Host::tool };
        step.tool.as_ref().map(|tool| call(&mut self.host, tool, &arguments, scope).map(Value::from))
    }

    fn check(&mut self, step: &Step, scope: &Scope) -> Result<(), String> {
        check_state(step, &mut self.host, scope, &self.workspace)?;
        if step.faulty {
            return Ok(());
        }
        let of_preset = Scope { session: None, ..scope.clone() };
        let live = self.conversations.values().filter(|(.., is_live)| *is_live).map(|(scope, ..)| scope.clone());
        for scope in [Scope::default(), Scope { preset: None, ..of_preset.clone() }, of_preset].into_iter().chain(live)
        {
            if let Some(first) = disagreements(&mut self.host, &scope).first() {
                return Err(format!("the answers disagree: {first}"));
            }
        }
        Ok(())
    }
}

fn provided(provide: &Provide, scope: &Scope) -> Provided {
    let layer = match provide.layer {
        LayerName::Global => Layer::Global,
        LayerName::Preset => Layer::Preset(scope.preset.clone().unwrap_or_default()),
        LayerName::Agent => Layer::Agent(scope.session.clone().unwrap_or_default()),
    };
    let skill = |name: &String| Skill {
        name: name.clone(),
        description: format!("About {name}"),
        when_to_use: None,
        invocation: Invocation { model_invocable: true, user_invocable: true },
        source: provide.name.clone(),
        provider: provide.name.clone(),
        directory: None,
        path: None,
        folder: None,
    };
    let skills =
        provide.skills.iter().map(|name| (skill(name), provide.rank, format!("Body from {}", provide.name))).collect();
    Provided { layer, skills, complete: !provide.incomplete }
}
