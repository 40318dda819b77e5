//! The observed catalog, and what a trail of rulings makes of it.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use skillbox_api as api;
use skillbox_format::catalog::{Cost, SHORTENED, shortened};
use skillbox_format::name;

use crate::paths::{is_within, join};
use crate::types::{Alias, Invocation, Reason, Rename, Ruling, Skill, Verdict, View};

thread_local! {
    static OBSERVED: RefCell<Rc<Catalog>> = RefCell::default();
}

/// Implements `catalog`, `catalog-aliases` and `catalog-copies` for a component whose world exports all three.
#[macro_export]
macro_rules! export_catalog {
    ($component:ty) => {
        impl exports::skillbox::contract::catalog::Guest for $component {
            fn observe(skills: Vec<$crate::types::Skill>) {
                $crate::catalog::observe(skills);
            }
        }

        impl exports::skillbox::contract::catalog_copies::Guest for $component {
            fn observe_copies(losers: Vec<$crate::types::Skill>, renames: Vec<$crate::types::Rename>) {
                $crate::catalog::observe_copies(losers, renames);
            }
        }

        impl exports::skillbox::contract::catalog_aliases::Guest for $component {
            fn observe_aliases(aliases: Vec<$crate::types::Alias>) {
                $crate::catalog::observe_aliases(aliases);
            }
        }
    };
}

/// Implements `catalog.observe`.
pub fn observe(skills: Vec<Skill>) {
    OBSERVED.set(Rc::new(Catalog::of(skills)));
}

fn add_to_observed(add: impl FnOnce(&mut Catalog)) {
    OBSERVED.with_borrow_mut(|observed| add(Rc::get_mut(observed).expect("this comes straight after its catalog")));
}

/// Implements `catalog-copies.observe-copies`.
pub fn observe_copies(mut losers: Vec<Skill>, renames: Vec<Rename>) {
    losers.retain(|loser| !renames.iter().any(|rename| rename.is_about(loser)));
    add_to_observed(|catalog| {
        catalog.losers = Some(Box::new(Catalog::of(losers)));
        catalog.renames = renames.into_iter().map(|rename| (rename.new_name.clone(), rename)).collect();
    });
}

/// Implements `catalog-aliases.observe-aliases`.
pub fn observe_aliases(aliases: Vec<Alias>) {
    add_to_observed(|catalog| aliases.iter().for_each(|alias| catalog.add_alias(alias)));
}

/// The catalog last observed. What is derived from one can be kept for as long as this returns the same `Rc`.
pub fn observed() -> Rc<Catalog> {
    OBSERVED.with_borrow(Rc::clone)
}

#[derive(Default)]
pub struct Catalog {
    /// Sorted by name.
    pub skills: Vec<Skill>,
    /// The files that lost their name, for a component that asked for them.
    pub(crate) losers: Option<Box<Catalog>>,
    /// By the new name.
    pub(crate) renames: BTreeMap<String, Rename>,
    costs: OnceCell<Vec<Cost>>,
    /// By the skill's position.
    aliases: BTreeMap<usize, Alias>,
    by_other_name: BTreeMap<String, Vec<usize>>,
    by_label: BTreeMap<String, usize>,
}

fn label_key(label: &str) -> String {
    name::reference(label).unwrap_or_else(|| label.trim().to_lowercase())
}

impl Catalog {
    pub(crate) fn of(skills: Vec<Skill>) -> Self {
        Self { skills, ..Self::default() }
    }

    pub(crate) fn add_alias(&mut self, alias: &Alias) {
        self.losers.iter_mut().for_each(|losers| losers.add_alias(alias));
        let is_that_file = |position: &usize| self.skills[*position].directory.as_ref() == Some(&alias.directory);
        let (position, renamed) =
            (self.all_named(&alias.name).find(is_that_file), self.renamed_from(&alias.name).find(is_that_file));
        // A renamed file still lies in its folders, but its other names stay with its old name.
        self.aliases.extend(renamed.map(|own| (own, Alias { labels: Vec::new(), names: Vec::new(), ..alias.clone() })));
        let Some(position) = position else { return };
        alias.names.iter().for_each(|name| self.by_other_name.entry(name.clone()).or_default().push(position));
        alias.labels.iter().for_each(|label| _ = self.by_label.entry(label_key(label)).or_insert(position));
        self.aliases.insert(position, alias.clone());
    }

    /// The one skill that a user means by `typed`: its name, what it calls itself, or a name that it had.
    pub fn find(&self, typed: &str) -> Option<usize> {
        let key = label_key(typed);
        let by_other_name = || self.by_other_name.get(&key).filter(|all| all.len() == 1).map(|all| all[0]);
        self.position(&key).or_else(|| self.by_label.get(&key).copied()).or_else(by_other_name)
    }

    /// The skills that a stored choice or member applies to. There can be several, because several files can have had
    /// the same name.
    pub fn referred_to(&self, reference: &str) -> Vec<usize> {
        let by_other_name = self.by_other_name.get(reference).into_iter().flatten().copied();
        let by_own = self.all_named(reference);
        let by_label = self.by_label.get(reference).copied().filter(|_| by_own.is_empty());
        let mut positions: Vec<usize> = by_own.chain(by_label).chain(by_other_name).collect();
        positions.dedup();
        positions
    }

    /// The skill's current name, and its former names.
    pub fn names_of(&self, position: usize) -> impl Iterator<Item = &str> {
        let others = self.aliases.get(&position).into_iter().flat_map(|alias| &alias.names);
        let before_rename = self.rename_of(position).map(|rename| &rename.old_name);
        [&self.skills[position].name].into_iter().chain(before_rename).chain(others).map(String::as_str)
    }

    /// What the skill calls itself, if that is not a valid name.
    pub fn labels_of(&self, position: usize) -> &[String] {
        self.aliases.get(&position).map_or(&[], |alias| &alias.labels)
    }

    /// If links put the skill's file in several folders, those folders, each relative to its root.
    pub fn linked_folders_of(&self, position: usize) -> &[String] {
        self.aliases.get(&position).map_or(&[], |alias| &alias.folders)
    }

    /// Every folder, relative to its root, in which the skill's file lies.
    pub fn folders_of(&self, position: usize) -> impl Iterator<Item = &str> {
        let several = self.linked_folders_of(position);
        several.iter().map(String::as_str).chain(self.skills[position].folder_in_root().filter(|_| several.is_empty()))
    }

    /// The first of `folders_of` that lies in the folder at `path`, which is absolute or relative to the root.
    pub fn folder_within(&self, position: usize, path: &str) -> Option<&str> {
        let root = self.skills[position].root().unwrap_or_default();
        self.folders_of(position).find(|own| is_within(own, path) || is_within(&join(root, own), path))
    }

    /// Whether the file was found in the folder at `path`, or a link there leads to it.
    pub fn is_found_in(&self, position: usize, path: &str) -> bool {
        self.skills[position].directory.as_ref().is_some_and(|own| is_within(own, path))
            || self.folder_within(position, path).is_some()
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        self.skills.binary_search_by(|skill| skill.name.as_str().cmp(name)).ok()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.skills.iter().map(|skill| skill.name.as_str())
    }

    /// The cost of each skill's catalog line.
    pub fn costs(&self) -> &[Cost] {
        self.costs
            .get_or_init(|| self.skills.iter().map(|skill| Cost::of_skill(&skill.name, &skill.description)).collect())
    }

    /// The cost of the skills at `positions`.
    pub fn cost_of(&self, positions: impl IntoIterator<Item = usize>) -> Cost {
        let costs = self.costs();
        positions.into_iter().map(|position| costs[position]).sum()
    }

    /// The cost of what the model gets in `view`.
    pub fn cost_in(&self, view: &View) -> api::Cost {
        let flags = self.flags_after(&view.trail);
        let mut costs = self.costs().to_vec();
        for verdict in view.trail.iter().flat_map(|ruling| &ruling.verdicts).filter(|own| own.reason.code == SHORTENED)
        {
            let Ok(kept) = verdict.reason.subject.parse() else { continue };
            verdict.positions().for_each(|position| costs[position] = self.shortened_cost(position, kept));
        }
        cost_to_api(for_model(&flags).filter(|_| !view.gated).map(|position| costs[position]).sum())
    }

    /// The cost of a skill's line if it keeps only the start of its description.
    pub fn shortened_cost(&self, position: usize, kept: usize) -> Cost {
        let Skill { name, description, .. } = &self.skills[position];
        Cost::of_skill(name, &shortened(description, kept))
    }

    /// Each skill's flags once `trail` has been applied.
    pub fn flags_after(&self, trail: &[Ruling]) -> Vec<Invocation> {
        let mut flags: Vec<Invocation> = self.skills.iter().map(|skill| skill.invocation).collect();
        for verdict in trail.iter().flat_map(|ruling| &ruling.verdicts) {
            verdict.apply_to(&mut flags);
        }
        flags
    }

    /// Each skill's flags just before `policy` judged them.
    pub fn flags_before(&self, policy: &str, trail: &[Ruling]) -> Vec<Invocation> {
        self.flags_after(&trail[..trail.iter().take_while(|ruling| ruling.policy != policy).count()])
    }
}

/// The positions of the skills that the model may invoke.
pub fn for_model(flags: &[Invocation]) -> impl Iterator<Item = usize> {
    flags.iter().enumerate().filter(|(_, flags)| flags.model_invocable).map(|(position, _)| position)
}

pub fn cost_to_api(cost: Cost) -> api::Cost {
    api::Cost { catalog_chars: cost.chars, catalog_tokens: cost.tokens() }
}

impl Invocation {
    pub const ON: Self = Self { model_invocable: true, user_invocable: true };
    pub const MANUAL: Self = Self { model_invocable: false, user_invocable: true };
    pub const OFF: Self = Self { model_invocable: false, user_invocable: false };

    fn within(self, limit: Self) -> Self {
        Self {
            model_invocable: self.model_invocable && limit.model_invocable,
            user_invocable: self.user_invocable && limit.user_invocable,
        }
    }
}

impl From<Invocation> for api::Invocation {
    fn from(Invocation { model_invocable, user_invocable }: Invocation) -> Self {
        Self { model_invocable, user_invocable }
    }
}

impl Verdict {
    /// Verdicts that narrow the skills at `positions` to at most `limit`. `flags` has every skill's current flags.
    pub fn limiting(
        positions: impl IntoIterator<Item = usize>,
        flags: &[Invocation],
        limit: Invocation,
        reason: &Reason,
    ) -> Vec<Self> {
        let mut verdicts: Vec<Self> = Vec::new();
        for position in positions {
            let invocation = flags[position].within(limit);
            match verdicts.iter_mut().find(|verdict| verdict.invocation == invocation) {
                Some(verdict) => verdict.skills.push(position as u32),
                None => verdicts.push(Self {
                    skills: vec![position as u32],
                    invocation,
                    preferred: false,
                    reason: reason.clone(),
                }),
            }
        }
        verdicts
    }

    pub fn apply_to(&self, flags: &mut [Invocation]) {
        self.positions().for_each(|position| flags[position] = self.invocation);
    }

    pub fn positions(&self) -> impl Iterator<Item = usize> {
        self.skills.iter().map(|&position| position as usize)
    }
}

impl Reason {
    pub fn new(code: &str, subject: &str, text: impl Into<String>, remedy: Option<String>) -> Self {
        Self { code: code.to_owned(), subject: subject.to_owned(), text: text.into(), remedy }
    }
}
