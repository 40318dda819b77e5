//! Lets the policies choose which file gets each name, and gives the catalog that results.

use std::collections::{BTreeSet, VecDeque};
use std::sync::{Arc, Weak};

use skillbox_format::name;

use super::Host;
use super::providers::{Below, Origin};
use crate::Result;
use crate::contract::types::{Context, Problem, Rename, Skill};
use crate::sandbox::Catalog;

/// How many results are kept. Conversations that pick alike share one, so that no component is sent it twice.
const KEPT: usize = 8;

/// A file that claims a name.
type File = (Skill, Origin);

/// What was picked from a catalog: the renames, and the position of each name's file among the rivals.
type Picks = (Vec<Rename>, Vec<usize>);

#[derive(Default)]
pub struct Picked(VecDeque<(Weak<Below>, Picks, Arc<Below>)>);

fn winners_of(listed: &Below) -> impl Iterator<Item = (&Skill, Origin)> {
    listed.catalog.skills.iter().zip(listed.origins.iter().copied())
}

/// The files that compete for a name, sorted by name, the best first. Drops the renames that fit no file.
fn rivals(listed: &Below, renames: &mut Vec<Rename>) -> Vec<File> {
    let losers = || listed.catalog.losers.iter().zip(listed.loser_origins.iter().copied());
    let mut renamed = Vec::new();
    renames.retain(|Rename { directory, old_name, new_name }| {
        let is_it = |(skill, _): &(&Skill, _)| skill.name == *old_name && skill.directory.as_ref() == Some(directory);
        let file = winners_of(listed).chain(losers()).find(is_it).filter(|_| name::is_valid(new_name));
        renamed.extend(file.map(|(skill, origin)| (Skill { name: new_name.clone(), ..skill.clone() }, origin)));
        file.is_some()
    });
    let others: Vec<File> = losers().map(|(skill, origin)| (skill.clone(), origin)).chain(renamed).collect();
    let contested: BTreeSet<usize> = others.iter().filter_map(|(skill, _)| listed.position(&skill.name)).collect();
    let winners = contested.into_iter().map(|at| (listed.catalog.skills[at].clone(), listed.origins[at]));
    let mut files: Vec<File> = winners.chain(others).collect();
    files.sort_by(|a, b| a.0.name.cmp(&b.0.name));
    files
}

fn with_picks(listed: &Below, files: &[File], (renames, picked): &Picks) -> Below {
    let is_picked = |at: &usize| picked.binary_search(at).is_ok();
    let (losers, loser_origins) = (0..files.len()).filter(|at| !is_picked(at)).map(|at| files[at].clone()).unzip();
    let mut winners: Vec<_> = picked.iter().map(|&at| (&files[at].0, files[at].1)).chain(winners_of(listed)).collect();
    winners.sort_by_key(|(skill, _)| &skill.name);
    winners.dedup_by_key(|(skill, _)| &skill.name);
    let skills = winners.iter().map(|&(skill, _)| skill.clone()).collect();
    Below {
        catalog: Catalog { skills, losers, renames: renames.clone(), aliases: Arc::clone(&listed.catalog.aliases) },
        origins: winners.iter().map(|&(_, origin)| origin).collect(),
        loser_origins,
        complete: listed.complete,
        problems: Arc::clone(&listed.problems),
    }
}

impl Host {
    /// `policies` are positions among the plugins, in their order, each with its context.
    pub(super) fn pick(&mut self, listed: &Arc<Below>, policies: &[(usize, &Context)]) -> (Arc<Below>, Vec<Problem>) {
        let (mut pickers, mut renames, mut problems) = (Vec::new(), Vec::new(), Vec::new());
        for &(index, context) in policies {
            match self.renames_of(index, context) {
                Ok(None) => {}
                Ok(Some(own)) => {
                    pickers.push((index, context));
                    renames.extend(own);
                }
                Err(error) => problems.push(Problem::of_component(error)),
            }
        }
        let files = if pickers.is_empty() { Vec::new() } else { rivals(listed, &mut renames) };
        let mut running: Vec<usize> = (0..files.len()).collect();
        for (index, context) in pickers.into_iter().filter(|_| !files.is_empty()) {
            match self.narrowed(index, context, listed, &files, &running) {
                Ok(left) => running = left,
                Err(error) => problems.push(Problem::of_component(error)),
            }
        }
        running.dedup_by_key(|at| &files[*at].0.name);
        let is_first = |&at: &usize| at == 0 || files[at - 1].0.name != files[at].0.name;
        if renames.is_empty() && running.iter().all(is_first) {
            return (Arc::clone(listed), problems);
        }
        let (Picked(kept), picks) = (&mut self.picked, (renames, running));
        kept.retain(|(source, ..)| source.strong_count() > 0);
        let known = kept.iter().find(|(source, own, _)| source.as_ptr() == Arc::as_ptr(listed) && *own == picks);
        let below = known.map(|(.., below)| Arc::clone(below)).unwrap_or_else(|| {
            let below = Arc::new(with_picks(listed, &files, &picks));
            kept.truncate(KEPT - 1);
            kept.push_front((Arc::downgrade(listed), picks, Arc::clone(&below)));
            below
        });
        (below, problems)
    }

    /// None if the policy has nothing to say about files.
    fn renames_of(&mut self, index: usize, context: &Context) -> Result<Option<Vec<Rename>>> {
        if !self.plugins[index].exports.picks {
            return Ok(None);
        }
        self.plugins[index].call(|guests, store| {
            let cares = guests.picks()?.call_cares(&mut *store, context)?;
            cares.then(|| guests.picks()?.call_renames(store, context)).transpose()
        })
    }

    /// Those of `running` that the policy keeps, sorted by name, and for each name the best first.
    fn narrowed(
        &mut self,
        index: usize,
        context: &Context,
        listed: &Below,
        files: &[File],
        running: &[usize],
    ) -> Result<Vec<usize>> {
        let skills: Vec<Skill> = running.iter().map(|&at| files[at].0.clone()).collect();
        let answer = self.plugins[index]
            .call(|guests, store| guests.picks()?.call_narrow(store, context, &skills, &listed.catalog.aliases))?;
        let mut left: Vec<usize> = answer.iter().filter_map(|&at| running.get(at as usize).copied()).collect();
        let decided: BTreeSet<&String> = left.iter().map(|&at| &files[at].0.name).collect();
        left.extend(running.iter().filter(|&&at| !decided.contains(&files[at].0.name)));
        left.sort_by_key(|&at| &files[at].0.name);
        Ok(left)
    }
}
