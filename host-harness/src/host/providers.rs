//! The catalog below the policies: the flat provider, the components that provide, and any others.

use std::sync::Arc;
use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;
use skillbox_format::name;

use super::{Host, Scope};
use crate::contract::provider::{Definition, Listing, Schedule};
use crate::contract::types::{Context, Problem, Root, Skill};
use crate::dsh::{Claim, FlatProvider, load_flat, winners};
use crate::sandbox::Plugin;
use crate::{Layer, Provided, Result};

/// From this rank up, a component's candidate joins the farthest layer.
const LAST_RESORT: u32 = 1000;
/// How long a lookup that does not insist may rely on the last look at the flat skills. DSH's watcher lags as much.
const FLAT_LAG: Duration = Duration::from_millis(200);
/// How long a provider that failed is left alone. It may have failed by taking all of its time.
const REST_AFTER_FAILURE: Duration = Duration::from_secs(30);

#[derive(Clone, Copy)]
pub enum Origin {
    Flat,
    Component(usize),
    /// A provider's position, and the skill's in it.
    Registered(usize, usize),
}

pub struct Below {
    /// The winners, sorted by name.
    pub skills: Arc<[Skill]>,
    origins: Vec<Origin>,
    pub complete: bool,
    pub problems: Vec<Problem>,
}

impl Below {
    pub fn position(&self, name: &str) -> Option<usize> {
        self.skills.binary_search_by(|skill| skill.name.as_str().cmp(name)).ok()
    }
}

#[derive(Default)]
pub struct Providers {
    flat: FlatProvider,
    registered: Vec<Provided>,
    /// By the paths of its roots.
    places: FxHashMap<Vec<String>, Place>,
    /// For each component: its schedule, and when it was last polled.
    timing: FxHashMap<usize, (Schedule, Instant)>,
}

/// What is known for one set of roots.
#[derive(Default)]
struct Place {
    flat_checked: Option<Instant>,
    listings: FxHashMap<usize, Kept>,
    /// By preset, and by session for an agent that has providers of its own.
    merged: FxHashMap<(Option<String>, Option<String>), Arc<Below>>,
}

struct Kept {
    listing: Listing,
    is_stale: bool,
    failure: Option<(Problem, Instant)>,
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
        self.places
            .values_mut()
            .filter_map(|place| place.listings.get_mut(&plugin))
            .for_each(|kept| kept.is_stale = true);
    }

    /// Whether changes have begun to come in, and more may follow.
    pub fn is_debouncing(&self, plugins: &[Plugin]) -> bool {
        self.timing.iter().any(|(&plugin, (schedule, _))| {
            let since = plugins[plugin].imports().and_then(|imports| imports.watcher.changed_since());
            since.is_some_and(|since| since.elapsed() < Duration::from_millis(schedule.debounce_ms.into()))
        })
    }

    /// Tells a component what has changed on disk, and expires its listings if that matters to it.
    fn refresh(&mut self, index: usize, plugin: &mut Plugin) {
        let (Some((schedule, polled)), Some(imports)) = (self.timing.get_mut(&index), plugin.imports()) else {
            // An instance that is gone took its watches with it.
            return if self.timing.remove(&index).is_some() {
                self.expire(index)
            };
        };
        let changes = imports.watcher.take_changes();
        let paths: Vec<String> = changes
            .paths
            .iter()
            .filter(|path| imports.grants.may_watch(path))
            .map(|path| path.display().to_string())
            .collect();
        let mut news = Vec::new();
        if changes.some_lost || !paths.is_empty() {
            news.push((!changes.some_lost).then_some(paths));
        }
        if schedule.poll_ms.is_some_and(|interval| polled.elapsed() >= Duration::from_millis(interval.into())) {
            news.push(Some(Vec::new()));
            *polled = Instant::now();
        }
        let mut differs = false;
        for changed in news {
            let answer = plugin.call(|guests, store| {
                let differs = guests.provider()?.call_refresh(&mut *store, changed.as_deref())?;
                *schedule = guests.provider()?.call_timing(store)?;
                Ok(differs)
            });
            differs |= answer.unwrap_or(true);
        }
        if differs {
            self.expire(index);
        }
    }

    fn list(&mut self, index: usize, plugin: &mut Plugin, context: &Context, insist: bool) {
        let place = self.places.entry(root_paths(context)).or_default();
        let holds = |kept: &Kept| match &kept.failure {
            Some((_, at)) => at.elapsed() < REST_AFTER_FAILURE,
            None => kept.listing.reusable || !insist,
        };
        if place.listings.get(&index).is_some_and(|kept| !kept.is_stale && holds(kept)) {
            return;
        }
        let answer = plugin.call(|guests, store| {
            store.data_mut().grants.add_roots(context.roots.iter().map(|root| root.path.as_str()));
            Ok((guests.provider()?.call_list(&mut *store, context)?, guests.provider()?.call_timing(store)?))
        });
        let last = place.listings.remove(&index).map(|kept| kept.listing);
        let (listing, failure) = match answer {
            Ok((listing, schedule)) => {
                self.timing.entry(index).or_insert((schedule, Instant::now())).0 = schedule;
                (validated(listing, plugin), None)
            }
            Err(error) => {
                let nothing = Listing { candidates: Vec::new(), problems: Vec::new(), reusable: false };
                (last.unwrap_or(nothing), Some((Problem::of_component(error), Instant::now())))
            }
        };
        place.listings.insert(index, Kept { listing, is_stale: false, failure });
        place.merged.clear();
    }

    fn merge(&self, place: &Place, flat_roots: &[Root], scope: &Scope) -> Below {
        let discovery = if scope.preset.is_some() { Layer::PRESET } else { Layer::GLOBAL };
        let mut claims = Vec::new();
        let (mut complete, mut problems) = (true, Vec::new());
        for root in flat_roots {
            claims.extend(self.flat.skills(root).map(|skill| Claim {
                skill,
                nearness: discovery,
                rank: root.rank,
                origin: Origin::Flat,
            }));
        }
        let mut listings: Vec<_> = place.listings.iter().collect();
        listings.sort_by_key(|(index, _)| **index);
        for (&index, Kept { listing, failure, .. }) in listings {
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
        let origins = winners.iter().map(|claim| claim.origin).collect();
        Below { skills: winners.iter().map(|claim| claim.skill.clone()).collect(), origins, complete, problems }
    }
}

fn root_paths(context: &Context) -> Vec<String> {
    context.roots.iter().map(|root| root.path.clone()).collect()
}

/// One malformed candidate would fail a whole turn in DSH.
fn validated(mut listing: Listing, plugin: &Plugin) -> Listing {
    let is_malformed = |skill: &Skill| !name::is_valid(&skill.name) || skill.description.is_empty();
    for malformed in listing.candidates.extract_if(.., |candidate| is_malformed(&candidate.skill)) {
        let cause = format!("it listed {:?} with a bad name or no description", malformed.skill.name);
        listing.problems.push(Problem::of_component(plugin.failure(cause)));
    }
    for candidate in &mut listing.candidates {
        candidate.skill.provider.clone_from(&plugin.name);
        candidate.skill.when_to_use.take_if(|text| text.is_empty());
    }
    listing
}

impl Host {
    /// With `insist`, whatever is not watched is looked at again.
    pub(super) fn below(&mut self, scope: &Scope, context: &Context, insist: bool) -> Arc<Below> {
        for (index, plugin) in self.plugins.iter_mut().enumerate().filter(|(_, plugin)| plugin.exports.provider) {
            self.providers.refresh(index, plugin);
            self.providers.list(index, plugin, context, insist);
        }
        let bundled = self.options.home.bundled.iter().map(|path| Root {
            path: path.display().to_string(),
            source: "bundled".into(),
            rank: 600,
        });
        let roots: Vec<Root> = context.roots.iter().cloned().chain(bundled).collect();
        let has_flat = self.preset(scope.preset.as_ref()).skills;
        let providers = &mut self.providers;
        let key = &root_paths(context);
        let checked = &mut providers.places.entry(key.clone()).or_default().flat_checked;
        if insist || checked.is_none_or(|at| at.elapsed() > FLAT_LAG) {
            let differs = roots.iter().filter(|root| providers.flat.refresh(root)).count() > 0;
            *checked = Some(Instant::now());
            if differs {
                providers.forget_merged();
            }
        }
        let has_own_layer =
            |id: &String| providers.registered.iter().any(|provided| provided.layer == Layer::Agent(id.clone()));
        let layers = (scope.preset.clone(), scope.session.clone().filter(has_own_layer));
        let place = &providers.places[key];
        let below = place.merged.get(&layers).cloned();
        let below =
            below.unwrap_or_else(|| Arc::new(providers.merge(place, if has_flat { &roots } else { &[] }, scope)));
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
        let listed = &below.skills[position];
        let loaded = match below.origins[position] {
            Origin::Flat => load_flat(listed),
            Origin::Registered(provider, at) => {
                let (skill, _, content) = self.providers.registered[provider].skills[at].clone();
                Some(Definition { skill, metadata: None, content })
            }
            Origin::Component(index) => {
                self.plugins[index].call(|guests, store| guests.provider()?.call_get(store, listed, context))?
            }
        };
        let loaded = loaded.filter(|loaded| loaded.skill.name == listed.name && !loaded.skill.description.is_empty());
        Ok(loaded
            .map(|loaded| Definition { skill: Skill { provider: listed.provider.clone(), ..loaded.skill }, ..loaded }))
    }

    /// Forgets the projects that no conversation is in, and the providers of agents that have ended.
    pub(super) fn release_unused(&mut self) {
        let cwds: std::collections::BTreeSet<_> =
            self.agents.values().map(|agent| agent.scope.cwd.clone()).chain([None]).collect();
        let roots = cwds.into_iter().flat_map(|cwd| self.place(&Scope { cwd, ..Scope::default() }).roots);
        let in_use: Vec<String> = roots.map(|root| root.path).collect();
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
        for plugin in self.plugins.iter_mut().filter(|plugin| plugin.exports.provider) {
            // If this fails, the instance is gone and all its watches with it.
            let _ = plugin.call(|guests, store| {
                guests.provider()?.call_retain(&mut *store, &in_use)?;
                store.data_mut().grants.retain_roots(&in_use);
                Ok(())
            });
        }
    }
}
