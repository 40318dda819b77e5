//! Conversations: their beginning and end, what happens in them, and the tools that their agents have.

use super::{Host, Scope};
use crate::Result;
use crate::contract::types::{Problem, View};
use crate::contract::{events, restriction};
use crate::dsh::LOADER;

pub struct Agent {
    pub scope: Scope,
    /// The presets of the agents that it descends from, the oldest first.
    ancestry: Vec<Option<String>>,
    /// What components have added to its requests.
    pub notes: Vec<String>,
}

/// What happens in a conversation.
#[derive(Clone, Debug)]
pub enum Event {
    /// A turn begins.
    TurnStarted,
    /// The user sends this text.
    Message(String),
    /// A turn ends, in any way.
    TurnEnded,
}

impl Host {
    /// Starts or resumes the conversation that `scope` names. With a `parent`, it is a fork of that one.
    /// Starting a live conversation again with another preset is a preset switch.
    pub fn start_conversation(&mut self, scope: &Scope, parent: Option<&str>) -> Result<()> {
        let Some(id) = &scope.session else { return Ok(()) };
        let ancestry = parent
            .and_then(|parent| self.agents.get(parent))
            .map(|parent| parent.ancestry.iter().cloned().chain([parent.scope.preset.clone()]).collect());
        let ancestry = ancestry.unwrap_or_default();
        self.agents.insert(id.clone(), Agent { scope: scope.clone(), ancestry, notes: Vec::new() });
        parent.map_or(Ok(()), |parent| {
            self.broadcast(scope, |host, plugin| events::Event::Branched(host.conversation(plugin, parent)))
        })
    }

    pub(super) fn agent_mut(&mut self, scope: &Scope) -> Option<&mut Agent> {
        self.agents.get_mut(scope.session.as_ref()?)
    }

    /// Releases what only this conversation used. Its stored selection stays.
    pub fn end_conversation(&mut self, id: &str) {
        if let Some(agent) = self.agents.remove(id) {
            self.policies.forget(&agent.scope);
            self.release_unused();
        }
    }

    /// Tells the components, and stores what they make of it.
    pub fn send(&mut self, event: &Event, scope: &Scope) -> Result<()> {
        match event {
            Event::TurnStarted => self.broadcast(scope, |_, _| events::Event::TurnStarted),
            Event::Message(text) => {
                self.broadcast(scope, |_, _| events::Event::Message(text.clone()))?;
                self.before_step(text, scope)?;
                self.count_slash_loads(text, scope)
            }
            Event::TurnEnded => self.broadcast(scope, |_, _| events::Event::TurnEnded),
        }
    }

    fn broadcast(&mut self, scope: &Scope, event: impl Fn(&Self, usize) -> events::Event) -> Result<()> {
        for plugin in (0..self.plugins.len()).filter(|&plugin| self.plugins[plugin].exports.events).collect::<Vec<_>>()
        {
            // A damaged record is never overwritten, and that must not fail the user's turn.
            if scope.session.as_ref().is_some_and(|id| self.damaged_record(plugin, id).is_some()) {
                continue;
            }
            self.transact(plugin, |host| {
                host.catch_up();
                let (event, context) = (event(host, plugin), host.context_for(plugin, &host.place(scope), scope));
                let changes =
                    host.plugins[plugin].call(|guests, store| guests.events()?.call_handle(store, &event, &context))?;
                Ok(((), changes.map(|changes| (changes, context))))
            })?;
        }
        Ok(())
    }

    /// The tools that the agent is denied, and the failures on the way to knowing.
    pub(super) fn denied(&mut self, scope: &Scope) -> (Vec<String>, Vec<Problem>) {
        let agent = scope.session.as_ref().and_then(|id| self.agents.get(id));
        let presets: Vec<_> = agent.iter().flat_map(|agent| &agent.ancestry).chain([&scope.preset]).cloned().collect();
        let (mut all, mut problems) = (Vec::new(), Vec::new());
        for index in
            (0..self.plugins.len()).filter(|&index| self.plugins[index].exports.restriction).collect::<Vec<_>>()
        {
            let mut denied = Vec::new();
            for preset in &presets {
                let agent = restriction::Agent {
                    preset: preset.clone(),
                    mounted: self.preset(preset.as_ref()).gate,
                    inherited: denied,
                };
                let last = self.denials.entry((index, preset.clone())).or_insert_with(|| vec![LOADER.to_owned()]);
                match self.plugins[index].call(|guests, store| guests.restriction()?.call_denied(store, &agent)) {
                    Ok(answer) => *last = answer,
                    Err(error) => problems.push(Problem::of_component(error)),
                }
                denied = last.clone();
            }
            all.extend(denied);
        }
        (all, problems)
    }

    /// Whether the model lacks the `skill` tool, and so gets no catalog.
    pub fn is_gated(&mut self, scope: &Scope) -> bool {
        self.catch_up();
        !self.preset(scope.preset.as_ref()).skills || self.denied(scope).0.iter().any(|tool| tool == LOADER)
    }

    /// The names of the model's tools that have to do with skills.
    pub fn tools(&mut self, scope: &Scope) -> Vec<String> {
        let view =
            View { trail: self.resolve(scope, false).trail.clone(), gated: self.is_gated(scope), problems: Vec::new() };
        let mut tools: Vec<String> = (!view.gated).then(|| LOADER.to_owned()).into_iter().collect();
        for plugin in self.plugins.iter_mut().filter(|plugin| plugin.exports.tools) {
            let offered = plugin.call(|guests, store| guests.tools()?.call_offered(store, &view));
            tools.extend(offered.unwrap_or_default().into_iter().filter(|tool| tool != LOADER));
        }
        let (denied, _) = self.denied(scope);
        tools.retain(|tool| !denied.contains(tool));
        tools
    }
}
