//! Runs the policies in order. Each may only take skills away, and never bring one back.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;
use skillbox_format::catalog::{OVER_BUDGET, SHORTENED};

use super::providers::Below;
use super::{Host, Scope};
use crate::contract::types::{Context, Invocation, Problem, Reason, Ruling, Skill, Verdict};
use crate::sandbox::Plugin;

/// How many scopes keep their last answer.
const KEPT: usize = 64;
/// A policy that failed is left alone for a multiple of the time that it took to fail.
const REST_FACTOR: u32 = 6;
const SHORTEST_REST: Duration = Duration::from_secs(1);
const NOT_FOR_MODEL: Invocation = Invocation { model_invocable: false, user_invocable: true };

#[derive(Default)]
pub struct Policies {
    /// Positions among the plugins, in the order in which they judge.
    order: Vec<usize>,
    is_order_known: bool,
    /// The latest first.
    resolved: VecDeque<(Scope, Arc<Resolved>)>,
}

/// The catalog in one scope, and what the policies made of it.
pub struct Resolved {
    /// With the files that the policies picked.
    pub below: Arc<Below>,
    pub place: Context,
    pub trail: Vec<Ruling>,
    /// Each skill's final flags.
    pub flags: Vec<Invocation>,
    /// For each skill, the ruling and the verdict that last changed its flags.
    narrowed_by: Vec<Option<(u32, u32)>>,
    /// For each skill, the ruling that took it from the model.
    hidden_by: Vec<Option<u32>>,
    /// By the skill's position, how much of its description the model gets.
    pub shortened_to: FxHashMap<usize, usize>,
    pub problems: Vec<Problem>,
    /// What it was computed from.
    listed: Arc<Below>,
    contexts: Vec<Context>,
    revision: u64,
    /// If a policy failed, when to ask it again.
    retry_at: Option<Instant>,
    /// Each policy's last real answer, by its position among the plugins.
    answers: FxHashMap<usize, Arc<Answer>>,
}

struct Answer {
    skills: Arc<[Skill]>,
    verdicts: Vec<Verdict>,
}

impl Policies {
    /// Asks for each policy's order, unless that is known. One that fails goes last, and all are asked again next time.
    fn put_in_order(&mut self, plugins: &mut [Plugin]) -> Vec<Problem> {
        let (mut order, mut problems) = (Vec::new(), Vec::new());
        if !self.is_order_known {
            for (index, plugin) in plugins.iter_mut().enumerate().filter(|(_, plugin)| plugin.exports.policy) {
                let answer = plugin.call(|guests, store| guests.policy()?.call_order(store));
                order.push((
                    answer.map_err(|error| problems.push(Problem::of_component(error))).unwrap_or(u32::MAX),
                    index,
                ));
            }
            order.sort_unstable();
            (self.order, self.is_order_known) =
                (order.into_iter().map(|(_, index)| index).collect(), problems.is_empty());
        }
        problems
    }

    fn last_for(&self, scope: &Scope) -> Option<Arc<Resolved>> {
        self.resolved.iter().find(|(own, _)| own == scope).map(|(_, resolved)| Arc::clone(resolved))
    }

    pub fn forget(&mut self, scope: &Scope) {
        self.resolved.retain(|(own, _)| own != scope);
    }
}

impl Resolved {
    /// The policy whose shadow stands for this skill, and its reason.
    pub fn shadow(&self, position: usize) -> Option<(&str, &Reason)> {
        let (ruling, verdict) = self.narrowed_by[position]?;
        let ruling = &self.trail[ruling as usize];
        Some((&ruling.policy, &ruling.verdicts[verdict as usize].reason))
    }

    /// Whether the last ruling alone keeps the skill from the model, and only because the budget is full.
    pub fn is_over_budget(&self, position: usize) -> bool {
        self.hidden_by[position].is_some_and(|ruling| ruling as usize + 1 == self.trail.len())
            && self.shadow(position).is_some_and(|(_, reason)| reason.code == OVER_BUDGET)
    }

    /// Adds a ruling, with whatever would widen a skill taken out. Returns whether there was any.
    fn apply(&mut self, policy: &str, verdicts: Vec<Verdict>) -> bool {
        let mut kept: Vec<Verdict> = Vec::new();
        let mut widens = false;
        for verdict in verdicts {
            let first = kept.len();
            kept.extend(verdict.skills.is_empty().then(|| verdict.clone()));
            let kept_units =
                (verdict.reason.code == SHORTENED).then(|| verdict.reason.subject.parse::<u16>().ok()).flatten();
            for &position in &verdict.skills {
                self.shortened_to.extend(kept_units.map(|units| (position as usize, units.into())));
                let flags = &mut self.flags[position as usize];
                let invocation = verdict.invocation.within(*flags);
                widens |= invocation != verdict.invocation;
                let at = (first..kept.len()).find(|&at| kept[at].invocation == invocation).unwrap_or_else(|| {
                    let (preferred, reason) = (verdict.preferred, verdict.reason.clone());
                    kept.push(Verdict { skills: Vec::new(), invocation, preferred, reason });
                    kept.len() - 1
                });
                kept[at].skills.push(position);
                if flags.model_invocable && !invocation.model_invocable {
                    self.hidden_by[position as usize] = Some(self.trail.len() as u32);
                }
                if std::mem::replace(flags, invocation) != invocation {
                    self.narrowed_by[position as usize] = Some((self.trail.len() as u32, at as u32));
                }
            }
        }
        self.trail.push(Ruling { policy: policy.to_owned(), verdicts: kept });
        widens
    }
}

/// The verdicts to use while a policy fails. Another scope's answer can keep skills off, but cannot show one to the model.
fn stand_in(last: Option<&Answer>, is_own: bool, below: &Below, policy: &str) -> Vec<Verdict> {
    let mut is_judged = vec![false; below.catalog.skills.len()];
    let mut verdicts = Vec::new();
    if let Some(last) = last {
        let position = |skill: &Skill| below.position(&skill.name);
        // Another file that has taken a name since was not judged.
        let same_file =
            |skill: &Skill| position(skill).filter(|&at| below.catalog.skills[at].directory == skill.directory);
        last.skills.iter().filter_map(same_file).for_each(|position| is_judged[position] = is_own);
        for verdict in &last.verdicts {
            let skills =
                verdict.skills.iter().filter_map(|&old| Some(position(&last.skills[old as usize])? as u32)).collect();
            verdicts.push(Verdict { skills, ..verdict.clone() });
        }
    }
    let skills = (0..is_judged.len() as u32).filter(|&position| !is_judged[position as usize]).collect();
    verdicts.push(unjudged(skills, policy, format!("`{policy}` failed before it could judge this skill")));
    verdicts
}

fn unjudged(skills: Vec<u32>, policy: &str, text: String) -> Verdict {
    let remedy = Some("skillbox doctor".into());
    let reason = Reason { code: "unjudged".into(), subject: policy.into(), text, remedy };
    Verdict { skills, invocation: NOT_FOR_MODEL, preferred: false, reason }
}

impl Host {
    pub(super) fn resolve(&mut self, scope: &Scope, retry: bool) -> Arc<Resolved> {
        self.catch_up();
        let place = self.place(scope);
        let listed = self.below(scope, &place, retry);
        let order_problems = self.policies.put_in_order(&mut self.plugins);
        let contexts: Vec<Context> =
            self.policies.order.iter().map(|&plugin| self.context_for(plugin, &place, scope)).collect();
        let last = self.policies.last_for(scope);
        let holds = |last: &Arc<Resolved>| {
            Arc::ptr_eq(&last.listed, &listed)
                && last.revision == self.revision
                && last.contexts == contexts
                && last.retry_at.is_none_or(|at| Instant::now() < at)
        };
        if let Some(last) = last.clone().filter(holds) {
            return last;
        }
        let in_order: Vec<_> = self.policies.order.iter().copied().zip(&contexts).collect();
        let (below, mut problems) = self.pick(&listed, &in_order);
        problems.extend(order_problems);
        let mut resolved = Resolved {
            flags: below.catalog.skills.iter().map(|skill| skill.invocation).collect(),
            narrowed_by: vec![None; below.catalog.skills.len()],
            hidden_by: vec![None; below.catalog.skills.len()],
            shortened_to: FxHashMap::default(),
            trail: Vec::new(),
            problems,
            listed,
            contexts: Vec::new(),
            revision: self.revision,
            retry_at: None,
            answers: FxHashMap::default(),
            below,
            place,
        };
        for (plugin, context) in in_order {
            if self.settings.reading.sections.is_none() {
                let (policy, all) = (&self.plugins[plugin].name, 0..resolved.flags.len() as u32);
                let text = "the settings cannot be read, so it is not known whether you turned it off".to_owned();
                resolved.apply(policy, vec![unjudged(all.collect(), policy, text)]);
                break;
            }
            self.judge(plugin, context, &mut resolved, last.as_deref());
        }
        resolved.contexts = contexts;
        let resolved = Arc::new(resolved);
        self.policies.forget(scope);
        self.policies.resolved.truncate(KEPT - 1);
        self.policies.resolved.push_front((scope.clone(), Arc::clone(&resolved)));
        resolved
    }

    fn judge(&mut self, index: usize, context: &Context, resolved: &mut Resolved, last: Option<&Resolved>) {
        let plugin = &mut self.plugins[index];
        let skills = Arc::clone(&resolved.below.catalog.skills);
        let started = Instant::now();
        let judgement = match plugin.call(|guests, store| guests.policy()?.call_applies(store, context)) {
            Ok(false) => return,
            Err(error) => Err(error),
            Ok(true) => plugin.call_with(Some(&resolved.below.catalog), |guests, store| {
                let judgement = guests.policy()?.call_judge(store, context, &resolved.trail)?;
                let mut positions = judgement.verdicts.iter().flat_map(|verdict| &verdict.skills);
                wasmtime::ensure!(
                    positions.all(|&position| (position as usize) < skills.len()),
                    "it judged a skill that is not there"
                );
                Ok(judgement)
            }),
        };
        match judgement {
            Ok(judgement) => {
                resolved.problems.extend(judgement.problems);
                resolved.answers.insert(index, Arc::new(Answer { skills, verdicts: judgement.verdicts.clone() }));
                if resolved.apply(&plugin.name, judgement.verdicts) {
                    resolved.problems.push(Problem::of_component(
                        plugin.failure("it tried to widen a skill, and a policy can only narrow"),
                    ));
                }
            }
            Err(error) => {
                resolved.retry_at = Some(Instant::now() + SHORTEST_REST.max(started.elapsed() * REST_FACTOR));
                resolved.problems.push(Problem::of_component(error));
                let own = last.and_then(|last| last.answers.get(&index));
                let any =
                    own.or_else(|| self.policies.resolved.iter().find_map(|(_, other)| other.answers.get(&index)));
                resolved
                    .apply(&plugin.name, stand_in(any.map(Arc::as_ref), own.is_some(), &resolved.below, &plugin.name));
                resolved.answers.extend(own.map(|own| (index, Arc::clone(own))));
            }
        }
    }
}
