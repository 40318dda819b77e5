//! Which of the user's folders a skill's file lies in.

use std::borrow::Cow;

use skillbox_sdk::catalog::Catalog;
use skillbox_sdk::folder::Folder;
use skillbox_sdk::paths::{is_within, join, parent, upwards};
use skillbox_sdk::types::{Context, Skill};

use crate::choices::project::Disk;

#[derive(Clone, Copy)]
pub struct Places<'a> {
    pub context: &'a Context,
    pub disk: &'a dyn Disk,
}

/// Tries `find` on each of `spellings` and the folders above it, and returns the nearest result. In a tie, the earlier
/// spelling wins.
pub fn deepest<'a, T>(spellings: impl Iterator<Item = &'a str>, find: impl Fn(&str) -> Option<T>) -> Option<T> {
    let nearest = |place| upwards(place).enumerate().find_map(|(up, path)| Some((up, find(path)?)));
    spellings.filter_map(nearest).min_by_key(|(up, _)| *up).map(|(_, found)| found)
}

impl Places<'_> {
    /// Every path of the file's folder: absolute, relative to its root, and with links resolved.
    fn of<'c>(self, catalog: &'c Catalog, file: usize) -> Vec<Cow<'c, str>> {
        let (skill, linked) = (&catalog.skills[file], catalog.linked_folders_of(file));
        let mut places: Vec<Cow<str>> = skill.directory.as_deref().map(Cow::from).into_iter().collect();
        if !linked.is_empty() {
            let roots = self.context.roots.iter().map(|root| root.path.as_str()).chain(skill.root());
            let all = roots.flat_map(|root| linked.iter().map(|folder| join(root, folder)));
            places.extend(all.filter(|place| self.disk.real_path(place).is_some()).map(Cow::from));
            places.extend(self.real_folder(skill).map(Cow::from));
        }
        places.extend(catalog.folders_of(file).map(Cow::from));
        places
    }

    fn real_folder(self, skill: &Skill) -> Option<String> {
        parent(&self.disk.real_path(skill.path.as_ref()?)?).map(str::to_owned)
    }

    /// The result of `find` for the deepest folder around the file that has one. In a tie, an absolute path wins.
    pub fn deepest<T>(self, catalog: &Catalog, file: usize, find: impl Fn(&str) -> Option<T>) -> Option<T> {
        deepest(self.of(catalog, file).iter().map(|place| &**place), find)
    }

    /// Whether the file lies in the folder at `path`, which is absolute or relative to a root.
    pub fn lies_in(self, catalog: &Catalog, file: usize, path: &str) -> bool {
        self.of(catalog, file).iter().any(|place| is_within(place, path))
    }

    /// The files in `folder`, including the files that lost their name.
    pub fn files_in<'c>(self, folder: &Folder, catalog: &'c Catalog) -> impl Iterator<Item = &'c Skill> {
        let path = folder.path(&self.context.user_home);
        let inside = catalog.files().filter(move |&(catalog, file)| self.lies_in(catalog, file, &path));
        inside.map(|(catalog, file)| &catalog.skills[file])
    }

    /// The absolute and the root-relative path of the folder at `path`, worked out from a file in it. Just `path` if it
    /// has no files.
    pub fn spellings_of(self, path: &str, catalog: &Catalog) -> Vec<String> {
        let both = catalog.files().find_map(|(catalog, file)| {
            let (root, own) = (catalog.skills[file].root()?, catalog.skills[file].folder_in_root()?);
            let folder = upwards(own).find(|folder| *folder == path || join(root, folder) == path)?;
            Some(vec![join(root, folder), folder.to_owned()])
        });
        both.unwrap_or_else(|| vec![path.to_owned()])
    }

    /// Spells an absolute folder as the catalog does. The user may have typed its real path, or another link to it.
    pub fn as_listed(self, folder: Folder, catalog: &Catalog) -> Folder {
        let Folder::Absolute(_) = folder else { return folder };
        let path = folder.path(&self.context.user_home);
        let through_links = || {
            let real = self.disk.real_path(&path).filter(|_| self.files_in(&folder, catalog).next().is_none())?;
            let directories = catalog.files().filter_map(|(catalog, file)| catalog.skills[file].directory.as_deref());
            let around: std::collections::BTreeSet<&str> = directories.flat_map(upwards).collect();
            around.into_iter().find(|listed| self.disk.real_path(listed).as_ref() == Some(&real))
        };
        Folder::at(through_links().unwrap_or(&path), &self.context.user_home)
    }
}
