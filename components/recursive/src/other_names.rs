//! The other names and folders of each skill file, so that a choice or a group's member still applies when the file's
//! name changes.

use rustc_hash::FxHashMap;
use skillbox_sdk::paths::join;
use skillbox_sdk::types::Alias;

use crate::claims::{Claim, folder_in, folder_of, name_of_place};
use crate::naming::Unnamed;

/// `claims` are by rising rank, and `winners` has the first for each name.
pub fn aliases(claims: &[Claim], winners: &FxHashMap<&str, &Claim>) -> Vec<Alias> {
    // In release 0.1.0 the first file to want a name took it.
    let mut first_release: FxHashMap<String, &Claim> = FxHashMap::default();
    for claim in claims {
        if let Some(name) = claim.unnamed().and_then(|file| file.name_in_first_release()) {
            first_release.entry(name).or_insert(claim);
        }
    }
    // A name that another skill has now is no alias, unless that skill is the project's and this file is the user's
    // own.
    let is_free_for = |name: &String, claim: &Claim| {
        winners.get(name.as_str()).is_none_or(|other| other.site.root.is_project() && !claim.site.root.is_project())
    };
    let alias = |claim: &Claim| {
        let site = &claim.site;
        let mut folders: Vec<String> = site.places.iter().map(|place| folder_in(&place.path).to_owned()).collect();
        folders.sort_unstable();
        folders.dedup();
        let (mut labels, mut names) = (Vec::new(), Vec::new());
        if let Some(file) = claim.unnamed() {
            labels.extend(file.declared.into_iter().chain([file.place]).map(str::to_owned));
            // Keep the names that this file could get, because adding or removing another file can change which one it
            // has.
            names.push(file.first_choice());
            names.extend(file.later_choices().into_iter().filter(|name| is_free_for(name, claim)));
            let former = file.name_in_first_release().filter(|name| std::ptr::eq(first_release[name], claim));
            let by_links =
                site.places.iter().map(|place| Unnamed { place: name_of_place(place.root, &place.path), ..file });
            names.extend(
                former
                    .into_iter()
                    .chain(by_links.map(|link| link.first_choice()))
                    .filter(|name| is_free_for(name, claim)),
            );
            names.sort_unstable();
            names.dedup();
            names.retain(|name| *name != claim.name);
        }
        (!labels.is_empty() || !folders.is_empty()).then(|| Alias {
            name: claim.name.clone(),
            directory: join(&site.root.path, folder_of(site.found)),
            labels,
            names,
            folders,
        })
    };
    claims.iter().filter_map(alias).collect()
}
