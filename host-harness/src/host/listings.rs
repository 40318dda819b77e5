//! One providing component's listings, kept until it says that the files behind them have changed.

use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;
use skillbox_format::name;

use crate::contract::provider::{Listing, Schedule};
use crate::contract::types::{Alias, Context, Problem, Skill};
use crate::paths::to_contract;
use crate::sandbox::{Plugin, granted_roots};

/// How long a provider that failed is left alone. It may have failed by taking all of its time.
const REST_AFTER_FAILURE: Duration = Duration::from_secs(30);

/// Contexts with the same roots have the same listing.
pub type RootPaths = Vec<String>;

pub fn root_paths(context: &Context) -> RootPaths {
    context.roots.iter().map(|root| root.path.clone()).collect()
}

#[derive(Default)]
pub struct Listings {
    kept: FxHashMap<RootPaths, Kept>,
    /// The instance's schedule, and when it was last polled.
    timing: Option<(Schedule, Instant)>,
}

pub struct Kept {
    /// After a failure, the last good one.
    pub listing: Listing,
    pub aliases: Vec<Alias>,
    pub copies: Vec<Skill>,
    pub failure: Option<(Problem, Instant)>,
    is_stale: bool,
}

impl Listings {
    pub fn kept(&self, roots: &RootPaths) -> Option<&Kept> {
        self.kept.get(roots)
    }

    pub fn expire(&mut self) {
        self.kept.values_mut().for_each(|kept| kept.is_stale = true);
    }

    pub fn is_debouncing(&self, plugin: &Plugin) -> bool {
        let since = plugin.imports().and_then(|imports| imports.watcher.changed_since());
        let pause = self.timing.map(|(schedule, _)| Duration::from_millis(schedule.debounce_ms.into()));
        since.zip(pause).is_some_and(|(since, pause)| since.elapsed() < pause)
    }

    /// Makes the context's listing current, and returns whether it is a new one. With `retry`, one that is not
    /// reusable is made again.
    pub fn update(&mut self, plugin: &mut Plugin, context: &Context, retry: bool) -> bool {
        if self.refresh(plugin) {
            self.expire();
        }
        let roots = root_paths(context);
        let holds = |kept: &Kept| match &kept.failure {
            Some((_, at)) => at.elapsed() < REST_AFTER_FAILURE,
            None => kept.listing.reusable || !retry,
        };
        if self.kept.get(&roots).is_some_and(|kept| !kept.is_stale && holds(kept)) {
            return false;
        }
        let exports = plugin.exports;
        let answer = plugin.call(|guests, store| {
            store.data_mut().grants.add_roots(granted_roots(context).iter().map(String::as_str));
            let listing = guests.provider()?.call_list(&mut *store, context)?;
            let aliases =
                if exports.aliases { guests.aliases()?.call_of_last_listing(&mut *store)? } else { Vec::new() };
            let copies = if exports.copies { guests.copies()?.call_of_last_listing(&mut *store)? } else { Vec::new() };
            Ok((
                Kept { listing, aliases, copies, failure: None, is_stale: false },
                guests.provider()?.call_timing(store)?,
            ))
        });
        let kept = match answer {
            Ok((kept, schedule)) => {
                self.timing.get_or_insert((schedule, Instant::now())).0 = schedule;
                validated(kept, plugin)
            }
            Err(error) => {
                let listing = Listing { candidates: Vec::new(), problems: Vec::new(), reusable: false };
                let nothing = Kept { listing, aliases: Vec::new(), copies: Vec::new(), failure: None, is_stale: false };
                let last = self.kept.remove(&roots).unwrap_or(nothing);
                Kept { failure: Some((Problem::of_component(error), Instant::now())), is_stale: false, ..last }
            }
        };
        self.kept.insert(roots, kept);
        true
    }

    /// Tells the component what has changed on disk, and returns whether that matters to its listings.
    fn refresh(&mut self, plugin: &mut Plugin) -> bool {
        let (Some((schedule, polled)), Some(imports)) = (&mut self.timing, plugin.imports()) else {
            // An instance that is gone took its watches with it.
            return self.timing.take().is_some();
        };
        let changes = imports.watcher.take_changes();
        let concerning = changes.paths.iter().filter(|path| imports.grants.may_watch(path));
        let paths: Vec<String> = concerning.map(|path| to_contract(path)).collect();
        let mut news = Vec::new();
        if changes.some_lost || !paths.is_empty() {
            news.push((!changes.some_lost).then_some(paths));
        }
        if schedule.poll_ms.is_some_and(|interval| polled.elapsed() >= Duration::from_millis(interval.into())) {
            news.push(Some(Vec::new()));
            *polled = Instant::now();
        }
        let tell = |changed: &&Option<Vec<String>>| {
            let answer = plugin.call(|guests, store| {
                let differs = guests.provider()?.call_refresh(&mut *store, changed.as_deref())?;
                *schedule = guests.provider()?.call_timing(store)?;
                Ok(differs)
            });
            answer.unwrap_or(true)
        };
        news.iter().filter(tell).count() > 0
    }

    /// Forgets all roots but these.
    pub fn retain(&mut self, plugin: &mut Plugin, in_use: &[String]) {
        self.kept.retain(|roots, _| roots.iter().all(|root| in_use.contains(root)));
        // If this fails, the instance is gone and all its watches with it.
        let _ = plugin.call(|guests, store| {
            guests.provider()?.call_retain(&mut *store, in_use)?;
            store.data_mut().grants.retain_roots(in_use);
            Ok(())
        });
    }
}

/// One malformed candidate would fail a whole turn in DSH.
fn validated(mut kept: Kept, plugin: &Plugin) -> Kept {
    let Kept { listing, copies, .. } = &mut kept;
    let is_malformed = |skill: &Skill| !name::is_valid(&skill.name) || skill.description.is_empty();
    for malformed in listing.candidates.extract_if(.., |candidate| is_malformed(&candidate.skill)) {
        let cause = format!("it listed {:?} with a bad name or no description", malformed.skill.name);
        listing.problems.push(Problem::of_component(plugin.failure(cause)));
    }
    copies.retain(|copy| !is_malformed(copy));
    for skill in listing.candidates.iter_mut().map(|candidate| &mut candidate.skill).chain(copies) {
        skill.provider.clone_from(&plugin.name);
        skill.when_to_use.take_if(|text| text.is_empty());
    }
    kept
}
