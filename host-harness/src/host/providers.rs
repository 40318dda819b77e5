//! The catalog below the policies: the flat provider, the components that provide, and any others.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;

use super::listings::{Kept, Listings, RootPaths, root_paths};
use super::{Host, Scope};
use crate::contract::provider::Definition;
use crate::contract::types::{Context, Problem, Root, Skill};
use crate::dsh::{Claim, FlatProvider, load_flat, winners};
use crate::paths::to_contract;
use crate::sandbox::{Catalog, Plugin, granted_roots};
use crate::{Layer, Provided, Result};

/// From this rank up, a component's candidate joins the farthest layer.
const LAST_RESORT: u32 = 1000;
/// How long the last scan of the flat skills is trusted, unless a lookup asks to `retry`. DSH's watcher lags as much.
const FLAT_LAG: Duration = Duration::from_millis(200);

#[derive(Clone, Copy)]
pub enum Origin {
    Flat,
    Component(usize),
    /// A provider's position, and the skill's in it.
    Registered(usize, usize),
}

pub struct Below {
    pub catalog: Catalog,
    /// Of the winners, and of the losers.
    pub origins: Vec<Origin>,
    pub loser_origins: Vec<Origin>,
    pub complete: bool,
    pub problems: Arc<[Problem]>,
}

impl Below {
    pub fn position(&self, name: &str) -> Option<usize> {
        self.catalog.skills.binary_search_by(|skill| skill.name.as_str().cmp(name)).ok()
    }
}

#[derive(Default)]
pub struct Providers {
    flat: FlatProvider,
    /// By the component's position among the plugins.
    of_components: BTreeMap<usize, Listings>,
    registered: Vec<Provided>,
    places: FxHashMap<RootPaths, Place>,
}

/// What is known for one set of roots.
#[derive(Default)]
struct Place {
    flat_checked: Option<Instant>,
    /// By preset, and by session for an agent that has providers of its own.
    merged: FxHashMap<(Option<String>, Option<String>), Arc<Below>>,
}

impl Providers {
    pub fn register(&mut self, provided: Provided) {
        self.registered.push(provided);
        self.forget_merged();
    }

    fn forget_merged(&mut self) {
        self.places.values_mut().for_each(|place| place.merged.clear());
    }

    pub fn expire(&mut self, plugin: usize) {
        self.of_components.entry(plugin).and_modify(Listings::expire);
    }

    /// Whether changes have begun to come in, and more may follow.
    pub fn is_debouncing(&self, plugins: &[Plugin]) -> bool {
        self.of_components.iter().any(|(&plugin, listings)| listings.is_debouncing(&plugins[plugin]))
    }

    fn merge(&self, key: &RootPaths, flat_roots: &[Root], scope: &Scope) -> Below {
        let discovery = if scope.preset.is_some() { Layer::PRESET } else { Layer::GLOBAL };
        let (mut claims, mut copies) = (Vec::new(), Vec::new());
        let (mut complete, mut problems, mut aliases) = (true, Vec::new(), Vec::new());
        for root in flat_roots {
            claims.extend(self.flat.skills(root).map(|skill| Claim {
                skill,
                nearness: discovery,
                rank: root.rank,
                origin: Origin::Flat,
            }));
        }
        for (&index, listings) in &self.of_components {
            let Some(Kept { listing, aliases: own, copies: own_copies, failure, .. }) = listings.kept(key) else {
                continue;
            };
            aliases.extend(own.iter().cloned());
            copies.extend(own_copies.iter().map(|copy| (copy, Origin::Component(index))));
            problems.extend(listing.problems.iter().chain(failure.iter().map(|(problem, _)| problem)).cloned());
            claims.extend(listing.candidates.iter().map(|candidate| {
                let nearness = if candidate.rank >= LAST_RESORT { Layer::GLOBAL } else { discovery };
                Claim { skill: &candidate.skill, nearness, rank: candidate.rank, origin: Origin::Component(index) }
            }));
        }
        for (index, provided) in self.registered.iter().enumerate() {
            let nearness = match &provided.layer {
                Layer::Global => Layer::GLOBAL,
                Layer::Preset(id) if scope.preset.as_ref() == Some(id) => Layer::PRESET,
                Layer::Agent(id) if scope.session.as_ref() == Some(id) => Layer::AGENT,
                _ => continue,
            };
            complete &= provided.complete;
            let skills = provided.skills.iter().enumerate();
            claims.extend(skills.map(|(at, (skill, rank, _))| Claim {
                skill,
                nearness,
                rank: *rank,
                origin: Origin::Registered(index, at),
            }));
        }
        let winners = winners(claims);
        let lost_to = |copy: &Skill| {
            let winner = winners.binary_search_by(|claim| claim.skill.name.cmp(&copy.name));
            winner.is_ok_and(|at| winners[at].skill.directory != copy.directory)
        };
        copies.retain(|(copy, _)| lost_to(copy));
        copies.sort_by_key(|(copy, _)| &copy.name);
        let catalog = Catalog {
            skills: winners.iter().map(|claim| claim.skill.clone()).collect(),
            losers: copies.iter().map(|&(copy, _)| copy.clone()).collect(),
            renames: Vec::new(),
            aliases: aliases.into(),
        };
        Below {
            catalog,
            origins: winners.iter().map(|claim| claim.origin).collect(),
            loser_origins: copies.iter().map(|&(_, origin)| origin).collect(),
            complete,
            problems: problems.into(),
        }
    }
}

impl Host {
    /// With `retry`, whatever is not watched is looked at again.
    pub(super) fn below(&mut self, scope: &Scope, context: &Context, retry: bool) -> Arc<Below> {
        let key = &root_paths(context);
        for (index, plugin) in self.plugins.iter_mut().enumerate().filter(|(_, plugin)| plugin.exports.provider) {
            if self.providers.of_components.entry(index).or_default().update(plugin, context, retry) {
                self.providers.places.entry(key.clone()).or_default().merged.clear();
            }
        }
        let bundled = self.options.home.bundled.iter().map(|path| Root {
            path: to_contract(path),
            source: "bundled".into(),
            rank: 600,
        });
        let roots: Vec<Root> = context.roots.iter().cloned().chain(bundled).collect();
        let has_flat = self.preset(scope.preset.as_ref()).skills;
        let providers = &mut self.providers;
        let checked = &mut providers.places.entry(key.clone()).or_default().flat_checked;
        if retry || checked.is_none_or(|at| at.elapsed() > FLAT_LAG) {
            let differs = roots.iter().filter(|root| providers.flat.refresh(root)).count() > 0;
            *checked = Some(Instant::now());
            if differs {
                providers.forget_merged();
            }
        }
        let has_own_layer =
            |id: &String| providers.registered.iter().any(|provided| provided.layer == Layer::Agent(id.clone()));
        let layers = (scope.preset.clone(), scope.session.clone().filter(has_own_layer));
        let below = providers.places[key].merged.get(&layers).cloned();
        let below = below.unwrap_or_else(|| Arc::new(providers.merge(key, if has_flat { &roots } else { &[] }, scope)));
        providers.places.entry(key.clone()).or_default().merged.insert(layers, Arc::clone(&below));
        below
    }

    /// Loads a skill afresh from whoever listed it.
    pub(super) fn load_below(
        &mut self,
        below: &Below,
        position: usize,
        context: &Context,
    ) -> Result<Option<Definition>> {
        let named = &below.catalog.skills[position];
        // Its provider knows a renamed file by its old name.
        let rename = below
            .catalog
            .renames
            .iter()
            .find(|own| own.new_name == named.name && named.directory.as_ref() == Some(&own.directory));
        let listed = &Skill { name: rename.map_or(&named.name, |rename| &rename.old_name).clone(), ..named.clone() };
        let loaded = match below.origins[position] {
            Origin::Flat => load_flat(listed),
            Origin::Registered(provider, at) => {
                let (skill, _, content) = self.providers.registered[provider].skills[at].clone();
                Some(Definition { skill, metadata: None, content })
            }
            Origin::Component(index) => {
                self.load_failures.remove(&index);
                let answer =
                    self.plugins[index].call(|guests, store| guests.provider()?.call_get(store, listed, context));
                answer.inspect_err(|error| _ = self.load_failures.insert(index, Problem::of_component(error)))?
            }
        };
        let loaded = loaded.filter(|loaded| loaded.skill.name == listed.name && !loaded.skill.description.is_empty());
        let (name, provider) = (named.name.clone(), named.provider.clone());
        Ok(loaded.map(|loaded| Definition { skill: Skill { name, provider, ..loaded.skill }, ..loaded }))
    }

    /// Forgets the projects that no conversation is in, and the providers of agents that have ended.
    pub(super) fn release_unused(&mut self) {
        let cwds: BTreeSet<_> = self.agents.values().map(|agent| agent.scope.cwd.clone()).chain([None]).collect();
        let places = cwds.into_iter().map(|cwd| self.place(&Scope { cwd, ..Scope::default() }));
        let in_use: Vec<String> = places.flat_map(|place| granted_roots(&place)).collect();
        let providers = &mut self.providers;
        providers.places.retain(|roots, _| roots.iter().all(|root| in_use.contains(root)));
        providers.flat.retain(&in_use);
        let registered = providers.registered.len();
        providers
            .registered
            .retain(|provided| !matches!(&provided.layer, Layer::Agent(id) if !self.agents.contains_key(id)));
        if providers.registered.len() != registered {
            providers.forget_merged();
        }
        for (&index, listings) in &mut providers.of_components {
            listings.retain(&mut self.plugins[index], &in_use);
        }
    }
}
