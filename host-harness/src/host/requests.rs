//! Remote calls, slash commands and model tools.

use std::path::Path;

use serde_json::Value;

use super::{Host, Route, Scope};
use crate::contract::approvals::Approval;
use crate::contract::steps::Loader;
use crate::contract::types::{Context, Reply, Request, View};
use crate::dsh::{LOADER, skill_content};
use crate::{Error, Home, Result};

const REQUEST_LIMIT: usize = 2 << 20;
const SESSION_ID_LIMIT: usize = 200;

#[derive(Clone, Copy, PartialEq)]
enum Face {
    Rpc,
    Command,
    Tool { is_approved: bool },
}

impl Host {
    /// Calls `namespace/method`. `arguments` may be wrapped in `query` or `change`, as on DSH's wire. A `cwd`,
    /// `sessionId` or `preset` among them takes the place of the scope's.
    pub fn rpc(&mut self, endpoint: &str, arguments: Value, scope: &Scope) -> Result<Value> {
        let inner = arguments
            .as_object()
            .filter(|outer| outer.len() == 1)
            .and_then(|outer| outer.get("query").or(outer.get("change")));
        let arguments = inner.filter(|inner| inner.is_object()).unwrap_or(&arguments);
        if let Some(method) = endpoint.strip_prefix("skillbox/") {
            return self.settings_rpc(method, arguments);
        }
        let given = |key: &str| arguments[key].as_str().map(str::to_owned);
        let live = given("sessionId").and_then(|id| self.agents.get(&id)).map_or(scope, |agent| &agent.scope);
        let scope = Scope {
            cwd: given("cwd").map(|cwd| Home::absolute(Path::new(&cwd))).or(live.cwd.clone()),
            preset: given("preset").or(live.preset.clone()),
            session: given("sessionId").or(live.session.clone()),
        };
        let plugin = self.owner(Face::Rpc, endpoint)?;
        let mut input = arguments.clone();
        let message = input.as_object_mut().and_then(|own| own.remove("afterMessage"));
        let send = |host: &mut Self, scope: &Scope| host.request(plugin, Face::Rpc, endpoint, input.to_string(), scope);
        let answer = match message.as_ref().and_then(Value::as_str) {
            Some(message) => self.in_trial(message, &scope, send)??,
            None => send(self, &scope)?,
        };
        serde_json::from_str(&answer).map_err(|_| self.plugins[plugin].failure("its answer is not JSON"))
    }

    /// Runs `/name words`.
    pub fn command(&mut self, name: &str, words: &str, scope: &Scope) -> Result<String> {
        let plugin = self.owner(Face::Command, name)?;
        self.request(plugin, Face::Command, name, words.to_owned(), scope)
    }

    /// Calls one of [`Host::tools`], and returns the text that the model gets. Nobody can be asked here, so a call that
    /// needs the user's approval is refused.
    pub fn tool(&mut self, name: &str, arguments: &Value, scope: &Scope) -> Result<String> {
        self.call_tool(Face::Tool { is_approved: false }, name, arguments, scope)
    }

    /// As [`Host::tool`], for a call that the user has approved.
    pub fn approved_tool(&mut self, name: &str, arguments: &Value, scope: &Scope) -> Result<String> {
        self.call_tool(Face::Tool { is_approved: true }, name, arguments, scope)
    }

    fn call_tool(&mut self, face: Face, name: &str, arguments: &Value, scope: &Scope) -> Result<String> {
        let tools = self.tools(scope);
        if !tools.iter().any(|tool| tool == name) {
            return Err(Error::refused(
                "tool.not-found",
                format!("the model has no tool `{name}` here; it has: {}", tools.join(", ")),
            ));
        }
        if name == LOADER {
            let skill = arguments["name"]
                .as_str()
                .ok_or_else(|| Error::refused("body.invalid", "the `skill` tool needs a `name`"))?;
            let loaded = self.invoke(skill, Route::Model, scope)?;
            self.count_load(skill, Loader::Model, scope)?;
            return Ok(skill_content(&loaded.skill, &loaded.content));
        }
        let plugin = self.owner(face, name)?;
        let answer = self.request(plugin, face, name, arguments.to_string(), scope)?;
        // The model reads the answer in its next step.
        self.before_step("", scope)?;
        Ok(answer)
    }

    fn owner(&mut self, face: Face, name: &str) -> Result<usize> {
        let mut known = Vec::new();
        for (index, plugin) in self.plugins.iter_mut().enumerate() {
            let (exports, namespace) = (plugin.exports, plugin.name.replace('-', "") + "/");
            let names: Vec<String> = match face {
                Face::Rpc if exports.rpc => {
                    let endpoints = plugin.call(|guests, store| guests.rpc()?.call_endpoints(store))?;
                    endpoints
                        .into_iter()
                        .map(|endpoint| endpoint.name)
                        .filter(|name| name.to_lowercase().starts_with(&namespace))
                        .collect()
                }
                Face::Command if exports.commands => plugin
                    .call(|guests, store| guests.commands()?.call_commands(store))?
                    .into_iter()
                    .map(|command| command.name)
                    .collect(),
                Face::Tool { .. } if exports.tools => plugin
                    .call(|guests, store| guests.tools()?.call_tools(store))?
                    .into_iter()
                    .map(|tool| tool.name)
                    .collect(),
                _ => continue,
            };
            if names.iter().any(|own| own == name) {
                return Ok(index);
            }
            known.extend(names);
        }
        let known = if known.is_empty() { String::new() } else { format!("; there are: {}", known.join(", ")) };
        Err(Error::refused("route.not-found", format!("no component answers `{name}`{known}")))
    }

    fn request(&mut self, plugin: usize, face: Face, name: &str, input: String, scope: &Scope) -> Result<String> {
        if input.len() > REQUEST_LIMIT {
            return Err(Error::refused("body.too-large", "the request is over the limit of 2 MiB"));
        }
        if scope.session.as_ref().is_some_and(|id| id.is_empty() || id.len() > SESSION_ID_LIMIT) {
            return Err(Error::refused("body.invalid", format!("a session id has 1 to {SESSION_ID_LIMIT} characters")));
        }
        let ask = |host: &mut Self, receipt| host.ask(plugin, face, name, &input, receipt, scope);
        let mut reply = self.transact(plugin, |host| {
            let (reply, context) = ask(host, None)?;
            let changes =
                if let Reply::Commit(commit) = &reply { Some((commit.changes.clone(), context)) } else { None };
            Ok((reply, changes))
        })?;
        if let Reply::Commit(commit) = reply {
            (reply, _) = ask(self, Some(commit.receipt)).map_err(|error| match error {
                Error::Crashed { component, cause } => {
                    Error::Crashed { component, cause: format!("{cause}, after the change was stored") }
                }
                other => other,
            })?;
        }
        match reply {
            Reply::Answer(answer) => Ok(answer),
            Reply::Refuse(refusal) => Err(Error::Refused { code: refusal.code, message: refusal.message }),
            Reply::Load(skill) if matches!(face, Face::Tool { .. }) => self.load_for_tool(plugin, &skill, scope),
            Reply::Load(_) | Reply::Commit(_) => Err(self.plugins[plugin].failure("its reply is not allowed here")),
        }
    }

    fn reads_problems(&mut self, plugin: usize, name: &str) -> Result<bool> {
        let plugin = &mut self.plugins[plugin];
        if plugin.exports.problem_readers && plugin.problem_readers.is_none() {
            plugin.problem_readers = Some(plugin.call(|guests, store| guests.problem_readers()?.call_names(store))?);
        }
        Ok(plugin.problem_readers.as_ref().is_none_or(|names| names.iter().any(|own| own == name)))
    }

    fn ask(
        &mut self,
        plugin: usize,
        face: Face,
        name: &str,
        input: &str,
        receipt: Option<String>,
        scope: &Scope,
    ) -> Result<(Reply, Context)> {
        let problems = if self.reads_problems(plugin, name)? { self.problems(scope) } else { Vec::new() };
        let gated = self.is_gated(scope);
        let resolved = self.resolve(scope, receipt.is_none());
        let request = Request {
            name: name.to_owned(),
            input: input.to_owned(),
            context: self.context_for(plugin, &resolved.place, scope),
            view: View { trail: resolved.trail.clone(), gated, problems },
            receipt,
        };
        let (plugin, catalog) = (&mut self.plugins[plugin], Some(&resolved.below.catalog));
        if plugin.exports.approvals && face == (Face::Tool { is_approved: false }) && request.receipt.is_none() {
            let needed = plugin.call_with(catalog, |guests, store| guests.approvals()?.call_needed(store, &request))?;
            if let Some(Approval { command, .. }) = needed {
                let message =
                    format!("this needs the user's approval, which was not given. The user can run: {command}");
                return Err(Error::refused("approval.required", message));
            }
        }
        let reply = plugin.call_with(catalog, |guests, store| match face {
            Face::Rpc => guests.rpc()?.call_call(store, &request),
            Face::Command => guests.commands()?.call_run(store, &request),
            Face::Tool { .. } => guests.tools()?.call_call(store, &request),
        })?;
        Ok((reply, request.context))
    }

    fn load_for_tool(&mut self, plugin: usize, name: &str, scope: &Scope) -> Result<String> {
        let refusal =
            || Error::refused("skill.not-invocable", format!("skill \"{name}\" is not available for model invocation"));
        let resolved = self.resolve(scope, false);
        let position = resolved.below.position(name).ok_or_else(refusal)?;
        // A later policy may have passed over a skill that was hidden already, so only the last ruling can be set aside.
        let is_own = resolved.trail.last().is_some_and(|ruling| ruling.policy == self.plugins[plugin].name);
        let mut others =
            resolved.trail[..resolved.trail.len() - usize::from(is_own)].iter().flat_map(|ruling| &ruling.verdicts);
        if others.any(|verdict| !verdict.invocation.model_invocable && verdict.skills.contains(&(position as u32)))
            || self.is_gated(scope)
        {
            return Err(refusal());
        }
        let loaded = self.load_below(&resolved.below, position, &resolved.place)?;
        let loaded = loaded.filter(|loaded| loaded.skill.invocation.model_invocable).ok_or_else(refusal)?;
        self.count_load(name, Loader::Model, scope)?;
        Ok(skill_content(&loaded.skill, &loaded.content))
    }
}
