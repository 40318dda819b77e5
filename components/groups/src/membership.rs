//! Which skills each group's members stand for.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::rc::Rc;

use skillbox_api::groups::{DefaultPolicy, Matches};
use skillbox_format::name;
use skillbox_sdk::catalog::{Catalog, observed};
use skillbox_sdk::folder::Folder;
use skillbox_sdk::names::{self, Pattern};
use skillbox_sdk::paths::upwards;

use crate::document::{Document, Group};
use crate::patterns;

pub enum Member {
    Name(String),
    Pattern(Pattern),
    /// Relative to any skill root.
    Folder(String),
}

impl Member {
    pub fn parse(typed: &str) -> Option<Self> {
        let typed = typed.trim();
        match Folder::parse(typed) {
            Some(Folder::InAnyRoot(folder)) => return Some(Self::Folder(folder)),
            _ if Folder::is_meant_by(typed) => return None,
            _ => {}
        }
        match names::pattern(typed) {
            Some(pattern) => name::from_typed(&typed.replace(['*', '?'], "x")).map(|_| Self::Pattern(pattern)),
            None => name::reference(typed).map(Self::Name),
        }
    }
}

/// Tells which skills members stand for, with each pattern and each folder looked for only once.
struct Resolver<'a> {
    catalog: &'a Catalog,
    by_pattern: BTreeMap<String, Vec<usize>>,
    /// By folder: its skills, and its files that lost their name.
    by_folder: BTreeMap<&'a str, (Vec<usize>, Vec<usize>)>,
}

impl<'a> Resolver<'a> {
    fn new<'m>(members: impl Iterator<Item = &'m Member> + Clone, catalog: &'a Catalog) -> Self {
        let patterns =
            members.clone().filter_map(|own| if let Member::Pattern(own) = own { Some(own.clone()) } else { None });
        let mut resolver =
            Self { catalog, by_pattern: patterns::matches(patterns, catalog), by_folder: BTreeMap::new() };
        if members.into_iter().any(|own| matches!(own, Member::Folder(_))) {
            resolver.index_folders();
        }
        resolver
    }

    fn index_folders(&mut self) {
        let catalog = self.catalog;
        for skill in 0..catalog.skills.len() {
            catalog
                .folders_of(skill)
                .flat_map(upwards)
                .for_each(|own| self.by_folder.entry(own).or_default().0.push(skill));
        }
        for (losers, file) in catalog.lost_files() {
            losers
                .folders_of(file)
                .flat_map(upwards)
                .for_each(|own| self.by_folder.entry(own).or_default().1.push(file));
        }
    }

    /// The positions of the skills that `member` stands for. A position may come more than once.
    fn skills(&self, member: &Member) -> Vec<usize> {
        match member {
            Member::Name(name) => {
                self.catalog.referred_to(name).into_iter().chain(self.catalog.renamed_from(name)).collect()
            }
            Member::Pattern(pattern) => self.by_pattern[&pattern.to_string()].clone(),
            Member::Folder(folder) => {
                self.by_folder.get(folder.as_str()).map(|(skills, _)| skills.clone()).unwrap_or_default()
            }
        }
    }

    /// For a folder member, its files that lost their name. Each is a pair: the file's position among the losers, and
    /// the position of the skill that won the name.
    fn losers(&self, member: &Member) -> Vec<(usize, usize)> {
        let (Member::Folder(folder), Some((losers, _))) = (member, self.catalog.lost_files().next()) else {
            return Vec::new();
        };
        let files = self.by_folder.get(folder.as_str()).into_iter().flat_map(|(_, files)| files);
        files.filter_map(|&file| Some((file, self.catalog.position(&losers.skills[file].name)?))).collect()
    }
}

impl fmt::Display for Member {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(name) => write!(out, "{name}"),
            Self::Pattern(pattern) => write!(out, "{pattern}"),
            Self::Folder(folder) => Folder::InAnyRoot(folder.clone()).fmt(out),
        }
    }
}

/// The skills that these members stand for, and the folders that could be added as members.
pub fn matches(typed: &[String], catalog: &Catalog) -> Matches {
    const LEVELS: usize = 3;
    let parsed: Vec<(&String, Member)> = typed.iter().filter_map(|own| Some((own, Member::parse(own)?))).collect();
    let resolver = Resolver::new(parsed.iter().map(|(_, member)| member), catalog);
    let names_by = |counts: fn(&Member) -> bool| {
        let members = parsed.iter().map(|(_, member)| member).filter(|member| counts(member));
        let skills: BTreeSet<usize> = members.flat_map(|member| resolver.skills(member)).collect();
        skills.into_iter().map(|skill| catalog.skills[skill].name.clone()).collect()
    };
    let patterns = parsed.iter().filter(|(_, member)| matches!(member, Member::Pattern(_)));
    let own_folders = catalog.files().flat_map(|(catalog, file)| catalog.folders_of(file));
    let folders: BTreeSet<&str> = own_folders.flat_map(|own| upwards(own).skip(1)).collect();
    Matches {
        names: names_by(|_| true),
        covered: names_by(|member| !matches!(member, Member::Name(_))),
        patterns: patterns.map(|&(own, _)| own.clone()).collect(),
        folders: folders.into_iter().filter(|folder| folder.split('/').count() <= LEVELS).map(str::to_owned).collect(),
    }
}

/// A document's groups, resolved against a catalog. Groups and skills are referred to by their positions.
pub struct Membership {
    pub catalog: Rc<Catalog>,
    document: Rc<Document>,
    pub skills_of: Vec<Vec<usize>>,
    pub groups_of: Vec<Vec<usize>>,
    /// For each group, the files in its folders that lost their name. Each is given as the position of the skill that
    /// won the name.
    pub lost_of: Vec<Vec<usize>>,
    /// The members that match no skill, each with its group.
    pub idle: Vec<(usize, String)>,
}

/// What groups do to one skill, and the group that decides it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Active(usize),
    Inactive(usize),
    Ungrouped,
    PolicyNone,
}

impl Standing {
    pub fn is_masked(self) -> bool {
        matches!(self, Self::Inactive(_) | Self::PolicyNone)
    }
}

thread_local! {
    static LAST: RefCell<Option<Rc<Membership>>> = const { RefCell::new(None) };
}

impl Membership {
    /// The membership for the observed catalog. It is cached, because a conversation's switch changes neither the
    /// catalog nor the document.
    pub fn of(document: &Rc<Document>) -> Rc<Self> {
        let catalog = observed();
        LAST.with_borrow_mut(|last| {
            last.take_if(|last| !Rc::ptr_eq(&last.catalog, &catalog) || !Rc::ptr_eq(&last.document, document));
            Rc::clone(last.get_or_insert_with(|| Rc::new(Self::resolve(Rc::clone(document), catalog))))
        })
    }

    fn resolve(document: Rc<Document>, catalog: Rc<Catalog>) -> Self {
        Self::of_members(document, catalog, |_| true)
    }

    /// Resolves only the members for which `counts` is true.
    pub fn of_members(document: Rc<Document>, catalog: Rc<Catalog>, counts: impl Fn(&Member) -> bool) -> Self {
        let mut groups_of = vec![Vec::new(); catalog.skills.len()];
        let mut skills_of = vec![Vec::new(); document.groups.len()];
        let (mut lost_of, mut idle) = (Vec::new(), Vec::new());
        let parse = |group: &Group| group.members.iter().map(|text| Member::parse(text).filter(&counts)).collect();
        let parsed: Vec<Vec<Option<Member>>> = document.groups.iter().map(parse).collect();
        let resolver = Resolver::new(parsed.iter().flatten().flatten(), &catalog);
        for (group, members) in parsed.iter().enumerate() {
            let mut lost = BTreeMap::new();
            for (text, member) in document.groups[group].members.iter().zip(members) {
                let skills = member.as_ref().map(|member| resolver.skills(member)).unwrap_or_default();
                let losers = member.as_ref().map(|member| resolver.losers(member)).unwrap_or_default();
                if skills.is_empty() && losers.is_empty() {
                    idle.push((group, text.clone()));
                }
                lost.extend(losers);
                for skill in skills {
                    if groups_of[skill].last() != Some(&group) {
                        groups_of[skill].push(group);
                        skills_of[group].push(skill);
                    }
                }
            }
            lost_of.push(lost.into_values().collect());
        }
        Self { catalog, document, skills_of, groups_of, lost_of, idle }
    }

    /// Each skill's standing when the groups with these ids are on.
    pub fn standings(&self, active_ids: &[String]) -> Vec<Standing> {
        let is_active: Vec<bool> = self.document.groups.iter().map(|group| active_ids.contains(&group.id)).collect();
        let standing = |groups: &Vec<usize>| match (groups.iter().find(|&&group| is_active[group]), groups.first()) {
            (Some(&group), _) => Standing::Active(group),
            (None, Some(&group)) => Standing::Inactive(group),
            (None, None) if self.document.default_policy == DefaultPolicy::All => Standing::Ungrouped,
            (None, None) => Standing::PolicyNone,
        };
        self.groups_of.iter().map(standing).collect()
    }
}

#[cfg(test)]
mod tests {
    use skillbox_sdk::samples::{catalog, skill};

    use super::*;

    #[test]
    fn matches_tell_names_from_patterns_and_folders() {
        let catalog = catalog(["set/a", "b-1", "c", "d"].map(skill).into());
        let found = matches(&["c", "B-*", "folder:set"].map(String::from), &catalog);
        assert_eq!([found.names, found.covered, found.patterns].map(|all| all.join(" ")), ["a b-1 c", "a b-1", "B-*"]);
    }
}
