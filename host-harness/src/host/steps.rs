//! What the components that export `steps` hear: each request to the model, and each skill that is loaded.

use rustc_hash::FxHashMap;

use super::{Event, Host, Route, Scope};
use crate::Result;
use crate::contract::steps::{Loader, Step};
use crate::contract::types::View;

const NOTE_LIMIT: usize = 2000;

impl Host {
    /// The lines that the model would get in a new conversation that starts with `message`. Stores nothing.
    pub fn catalog_for(&mut self, message: &str, scope: &Scope) -> Result<String> {
        self.in_trial(message, scope, Self::catalog)
    }

    /// Runs `look` in a new conversation that starts with `message`, and of which nothing is stored.
    pub(super) fn in_trial<T>(
        &mut self,
        message: &str,
        scope: &Scope,
        look: impl FnOnce(&mut Self, &Scope) -> T,
    ) -> Result<T> {
        let scope = Scope { session: Some("skillbox-trial".to_owned()), ..scope.clone() };
        self.trial = Some(FxHashMap::default());
        let events = [Event::TurnStarted, Event::Message(message.to_owned())];
        let seen = events.iter().try_for_each(|event| self.send(event, &scope)).map(|()| look(self, &scope));
        self.trial = None;
        seen
    }

    /// Takes what the components have added to the conversation's requests since the last call.
    pub fn take_notes(&mut self, scope: &Scope) -> Vec<String> {
        self.agent_mut(scope).map(|agent| std::mem::take(&mut agent.notes)).unwrap_or_default()
    }

    fn following_steps(&self) -> Vec<usize> {
        (0..self.plugins.len()).filter(|&plugin| self.plugins[plugin].exports.steps).collect()
    }

    /// `message` is empty for a step that follows a tool call.
    pub(super) fn before_step(&mut self, message: &str, scope: &Scope) -> Result<()> {
        let Some(id) = scope.session.as_ref().filter(|_| !self.is_gated(scope)) else { return Ok(()) };
        let step = Step { message: message.to_owned(), is_subagent: false };
        for plugin in self.following_steps() {
            let note = self.transact(plugin, |host| {
                let resolved = host.resolve(scope, false);
                let applies = resolved.trail.iter().any(|ruling| ruling.policy == host.plugins[plugin].name);
                if !applies || host.damaged_record(plugin, id).is_some() {
                    return Ok((None, None));
                }
                let context = host.context_for(plugin, &resolved.place, scope);
                let view = View { trail: resolved.trail.clone(), gated: false, problems: Vec::new() };
                let catalog = Some(&resolved.below.catalog);
                let outcome = host.plugins[plugin].call_with(catalog, |guests, store| {
                    guests.steps()?.call_before_step(store, &step, &context, &view)
                })?;
                Ok((outcome.note, outcome.changes.map(|changes| (changes, context))))
            })?;
            if let Some(agent) = self.agent_mut(scope) {
                agent.notes.extend(note.filter(|note| note.len() <= NOTE_LIMIT));
            }
        }
        Ok(())
    }

    /// Counts each `/name` in the user's message that loads a skill, as DSH would find it.
    pub(super) fn count_slash_loads(&mut self, message: &str, scope: &Scope) -> Result<()> {
        let mut names: Vec<&str> = message.split_whitespace().filter_map(|word| word.strip_prefix('/')).collect();
        names.sort_unstable();
        names.dedup();
        names.retain(|name| self.invoke(name, Route::User, scope).is_ok());
        names.into_iter().try_for_each(|name| self.count_load(name, Loader::User, scope))
    }

    pub(super) fn count_load(&mut self, name: &str, by: Loader, scope: &Scope) -> Result<()> {
        self.following_steps().into_iter().try_for_each(|plugin| {
            self.transact(plugin, |host| {
                host.catch_up();
                let changes =
                    host.plugins[plugin].call(|guests, store| guests.steps()?.call_loaded(store, name, by))?;
                Ok(((), changes.map(|changes| (changes, host.place(scope)))))
            })
        })
    }
}
