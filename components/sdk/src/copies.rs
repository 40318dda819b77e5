//! The files that claim one name, and those that the user renamed.

use std::ops::Range;

use crate::catalog::Catalog;
use crate::types::{Alias, Rename, Skill};

impl Rename {
    /// Whether `skill` is the renamed file under its old name.
    pub fn is_about(&self, skill: &Skill) -> bool {
        skill.name == self.old_name && skill.directory.as_ref() == Some(&self.directory)
    }
}

impl Catalog {
    /// For `picks.narrow`: the files that compete for their names. A name occurs once for each of its files.
    pub fn of_rivals(files: Vec<Skill>, aliases: Vec<Alias>) -> Self {
        let mut rivals = Self::of(files);
        aliases.iter().for_each(|alias| rivals.add_alias(alias));
        rivals
    }

    /// The positions of the files with this name.
    pub fn all_named(&self, name: &str) -> Range<usize> {
        let start = self.skills.partition_point(|skill| skill.name.as_str() < name);
        start..start + self.skills[start..].iter().take_while(|skill| skill.name == name).count()
    }

    /// Of each name's files, those with the least `drawback`.
    pub fn best_of_each_name<T: Ord>(&self, drawback: impl Fn(usize) -> T) -> Vec<u32> {
        let drawbacks: Vec<(usize, T)> = (0..self.skills.len()).map(|file| (file, drawback(file))).collect();
        let mut best = Vec::new();
        for rivals in drawbacks.chunk_by(|a, b| self.skills[a.0].name == self.skills[b.0].name) {
            let least = rivals.iter().map(|(_, own)| own).min();
            best.extend(rivals.iter().filter(|(_, own)| Some(own) == least).map(|&(file, _)| file as u32));
        }
        best
    }

    /// The rename that gave this skill its name.
    pub fn rename_of(&self, position: usize) -> Option<&Rename> {
        let skill = &self.skills[position];
        self.renames.get(&skill.name).filter(|rename| skill.directory.as_ref() == Some(&rename.directory))
    }

    /// The positions of the renamed files that had this name.
    pub fn renamed_from(&self, name: &str) -> impl Iterator<Item = usize> {
        let renames = self.renames.values().filter(move |rename| rename.old_name == name);
        renames.filter_map(|rename| self.position(&rename.new_name)).filter(|&own| self.rename_of(own).is_some())
    }

    /// The skill's new name, if this is a renamed file that is still listed under its old name because no other file
    /// took that name.
    pub fn new_name_of(&self, position: usize) -> Option<&str> {
        let skill = &self.skills[position];
        self.renames.values().find(|rename| rename.is_about(skill)).map(|rename| rename.new_name.as_str())
    }

    /// Every file once, the winners first. Each comes as its catalog and its position there.
    pub fn files(&self) -> impl Iterator<Item = (&Self, usize)> {
        let winners = (0..self.skills.len()).filter(|&own| self.new_name_of(own).is_none()).map(move |own| (self, own));
        winners.chain(self.lost_files())
    }

    /// The files that lost their name to another.
    pub fn lost_files(&self) -> impl Iterator<Item = (&Self, usize)> {
        self.losers.as_deref().into_iter().flat_map(|losers| (0..losers.skills.len()).map(move |own| (losers, own)))
    }

    /// The files that lost this name.
    pub fn losers_of(&self, name: &str) -> &[Skill] {
        self.losers.as_deref().map_or(&[], |losers| &losers.skills[losers.all_named(name)])
    }
}
