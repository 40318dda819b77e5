//! What DSH's registry, catalog, `skill` tool and `/name` answer.

use std::sync::Arc;

use serde_json::Value;
use skillbox_format::catalog;

use super::policies::Resolved;
use super::{Host, Scope};
use crate::contract::types::{Invocation, Problem, Reason, Skill};
use crate::{Error, Result};

/// The winner of every name in one scope. As JSON it is `{complete, skills}`.
#[derive(Clone)]
pub struct Snapshot(Arc<Resolved>);

/// A skill in a [`Snapshot`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Listed<'a> {
    /// As its provider listed it.
    pub skill: &'a Skill,
    /// Its flags after every policy.
    pub invocation: Invocation,
    /// Its own provider, or the policy that shadows it.
    pub provider: &'a str,
    /// Why that policy does.
    pub reason: Option<&'a Reason>,
    /// Only the budget keeps it out of the catalog, so the `skill` tool still loads it.
    pub is_left_out: bool,
    /// If the model gets only the start of its description, how many UTF-16 units of it.
    pub shortened_to: Option<usize>,
}

impl Listed<'_> {
    /// Its line in the model's catalog.
    pub fn line(&self) -> String {
        let Skill { name, description, .. } = self.skill;
        self.shortened_to.map_or_else(
            || catalog::line(name, description),
            |kept| catalog::line(name, &catalog::shortened(description, kept)),
        )
    }
}

/// A skill with its body, read just now.
#[derive(Clone, Debug, PartialEq)]
pub struct Loaded {
    /// With its final flags, and the provider that it is listed under.
    pub skill: Skill,
    /// The author's `metadata`.
    pub metadata: Option<Value>,
    /// The instructions.
    pub content: String,
}

/// A way to invoke a skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    /// The `skill` tool.
    Model,
    /// `/name`
    User,
}

impl Snapshot {
    /// Whether every provider finished. While not, DSH sends the model no catalog.
    pub fn is_complete(&self) -> bool {
        self.0.below.complete
    }

    /// Sorted by name.
    pub fn skills(&self) -> impl ExactSizeIterator<Item = Listed<'_>> {
        (0..self.0.flags.len()).map(|position| self.at(position))
    }

    /// The winner of `name`.
    pub fn find(&self, name: &str) -> Option<Listed<'_>> {
        self.0.below.position(name).map(|position| self.at(position))
    }

    /// The lines that the model gets inside `<available_skills>`, if it has the `skill` tool.
    pub fn catalog(&self) -> String {
        let for_model = self.skills().filter(|listed| self.is_complete() && listed.invocation.model_invocable);
        for_model.map(|listed| listed.line()).collect()
    }

    pub(super) fn is_of(&self, resolved: &Arc<Resolved>) -> bool {
        Arc::ptr_eq(&self.0, resolved)
    }

    fn at(&self, position: usize) -> Listed<'_> {
        let (skill, shadow) = (&self.0.below.catalog.skills[position], self.0.shadow(position));
        let provider = shadow.map_or(skill.provider.as_str(), |(policy, _)| policy);
        Listed {
            skill,
            invocation: self.0.flags[position],
            provider,
            reason: shadow.map(|(_, reason)| reason),
            is_left_out: self.0.is_over_budget(position),
            shortened_to: self.0.shortened_to.get(&position).copied(),
        }
    }
}

impl Host {
    /// As DSH's `skills.snapshot`.
    pub fn snapshot(&mut self, scope: &Scope) -> Snapshot {
        Snapshot(self.resolve(scope, true))
    }

    /// As DSH's `skills.list`: each winner with its final flags, under the provider that it is listed by.
    pub fn list(&mut self, scope: &Scope) -> Vec<Skill> {
        let summary = |listed: Listed| Skill {
            invocation: listed.invocation,
            provider: listed.provider.into(),
            ..listed.skill.clone()
        };
        self.snapshot(scope).skills().map(summary).collect()
    }

    /// As DSH's `skills.get`, which loads a skill whatever its flags.
    pub fn get(&mut self, name: &str, scope: &Scope) -> Result<Option<Loaded>> {
        let resolved = self.resolve(scope, false);
        let mut loaded = self.get_below(name, &resolved)?;
        let position = resolved.below.position(name);
        if let (Some(Loaded { skill, .. }), Some(position)) = (&mut loaded, position)
            && let Some((policy, _)) = resolved.shadow(position)
        {
            (skill.invocation, skill.provider) = (skill.invocation.within(resolved.flags[position]), policy.to_owned());
        }
        Ok(loaded)
    }

    /// The skill as its provider gives it, with no policy applied.
    fn get_below(&mut self, name: &str, resolved: &Resolved) -> Result<Option<Loaded>> {
        let Some(position) = resolved.below.position(name) else { return Ok(None) };
        Ok(self.load_below(&resolved.below, position, &resolved.place)?.map(|found| {
            let metadata = found.metadata.and_then(|json| serde_json::from_str(&json).ok());
            Loaded { skill: found.skill, metadata, content: found.content }
        }))
    }

    /// Loads a skill, or refuses, as the `skill` tool or `/name` would.
    pub fn invoke(&mut self, name: &str, route: Route, scope: &Scope) -> Result<Loaded> {
        if route == Route::Model && self.is_gated(scope) {
            return Err(Error::refused("tool.not-found", "the model has no `skill` tool here"));
        }
        let unknown =
            || Error::refused("skill.not-found", format!("skill \"{name}\" is unknown or no longer available"));
        let snapshot = Snapshot(self.resolve(scope, false));
        let listed = snapshot.find(name).ok_or_else(unknown)?;
        let ignores_budget = route == Route::Model && listed.is_left_out;
        let loaded = if ignores_budget { self.get_below(name, &snapshot.0) } else { self.get(name, scope) };
        // As in DSH, the cause of a provider's failure is among the problems, and not for the model.
        let loaded = loaded.ok().flatten().ok_or_else(unknown)?;
        let (is_allowed, who) = match route {
            // The tool looks at the listing as well as at what it loads.
            Route::Model => {
                let is_listed = listed.invocation.model_invocable || ignores_budget;
                (is_listed && loaded.skill.invocation.model_invocable, "model")
            }
            Route::User => (loaded.skill.invocation.user_invocable, "user"),
        };
        let refusal =
            || Error::refused("skill.not-invocable", format!("skill \"{name}\" is not available for {who} invocation"));
        is_allowed.then_some(loaded).ok_or_else(refusal)
    }

    /// The lines that the model gets inside `<available_skills>`.
    pub fn catalog(&mut self, scope: &Scope) -> String {
        let snapshot = self.snapshot(scope);
        if self.is_gated(scope) { String::new() } else { snapshot.catalog() }
    }

    /// All that the components and the host have to tell the user, in no order.
    pub fn problems(&mut self, scope: &Scope) -> Vec<Problem> {
        let resolved = self.resolve(scope, false);
        let mut problems: Vec<Problem> = self.denied(scope).1;
        problems.extend(resolved.below.problems.iter().chain(&resolved.problems).cloned());
        problems.extend(self.load_failures.values().cloned());
        problems.extend(self.damage(scope));
        let reading = &self.settings.reading;
        problems.extend(reading.problems.iter().filter(|_| reading.text.is_some()).map(Problem::from));
        let in_settings = |problem: &Problem| Problem { path: Some(reading.path.clone()), ..problem.clone() };
        for plugin in &mut self.plugins {
            // A component that nothing has called has not yet read its settings.
            problems.extend(plugin.call(|_, _| Ok(())).err().map(Problem::of_component));
            problems.extend(plugin.settings_problems.iter().map(in_settings));
        }
        problems
    }
}
