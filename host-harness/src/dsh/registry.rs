//! DSH's layers, and who wins a name among them.

use std::cmp::Reverse;

use crate::contract::types::Skill;

/// Where a provider is registered. A lookup sees the global layer, its preset's and its agent's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Layer {
    /// Seen by every lookup.
    Global,
    /// A preset's, by its id.
    Preset(String),
    /// An agent's, by its session id.
    Agent(String),
}

impl Layer {
    pub(crate) const GLOBAL: u8 = 0;
    pub(crate) const PRESET: u8 = 1;
    pub(crate) const AGENT: u8 = 2;
}

/// What an agent preset mounts.
#[derive(Clone, Copy, Debug, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Preset {
    /// DSH's flat provider and its `skill` tool.
    pub skills: bool,
    /// skillbox's gate row.
    pub gate: bool,
}

impl Default for Preset {
    fn default() -> Self {
        Self { skills: true, gate: false }
    }
}

/// A provider other than the flat one and the components, as another DSH plugin would register it.
#[derive(Clone, Debug)]
pub struct Provided {
    /// Where it is registered.
    pub layer: Layer,
    /// Each skill with its rank and its body.
    pub skills: Vec<(Skill, u32, String)>,
    /// While this is false, DSH sends the model no catalog.
    pub complete: bool,
}

/// A candidate, and what the caller needs to load it.
pub struct Claim<'a, T> {
    pub skill: &'a Skill,
    /// One of `Layer`'s numbers.
    pub nearness: u8,
    pub rank: u32,
    pub origin: T,
}

/// The winner of each name, sorted by name. `claims` are in the order of their providers, then as each listed them.
pub fn winners<T>(mut claims: Vec<Claim<'_, T>>) -> Vec<Claim<'_, T>> {
    claims.sort_by_key(|claim| (claim.skill.name.as_str(), Reverse(claim.nearness), claim.rank));
    claims.dedup_by_key(|claim| claim.skill.name.as_str());
    claims
}
