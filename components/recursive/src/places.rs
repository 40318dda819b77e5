//! Finds every path at which the roots hold one real file. Links, and roots inside roots, can give a file several
//! paths.

use rustc_hash::FxHashMap;
use skillbox_sdk::paths::{join, upwards};

use crate::settings::Root;
use crate::walk::{Found, Scan};

#[derive(Clone)]
pub struct Place<'a> {
    pub root: &'a Root,
    /// The file's path, relative to the root.
    pub path: String,
    /// The file really lies here: no link leads to it.
    pub is_real: bool,
}

pub struct Places<'a> {
    /// By real path: the roots, linked folders and linked files that lead there.
    entrances: FxHashMap<&'a str, Vec<(&'a Root, &'a str)>>,
}

impl<'a> Places<'a> {
    pub fn of(scans: &[(&'a Root, &'a Scan)]) -> Self {
        let mut entrances: FxHashMap<&str, Vec<_>> = FxHashMap::default();
        for &(root, scan) in scans {
            scan.entrances
                .iter()
                .for_each(|(path, real)| entrances.entry(real).or_default().push((root, path.as_str())));
        }
        let has_links = entrances.values().flatten().any(|(_, path)| !path.is_empty());
        let is_nested = |real: &&str| upwards(real).filter_map(|above| entrances.get(above)).flatten().count() > 1;
        // Without links or nested roots, as is usual, each file has one place. An empty map lets `of_file` skip its
        // search.
        if !has_links && !entrances.keys().any(is_nested) {
            entrances.clear();
        }
        Self { entrances }
    }

    /// Empty if the file has one place only.
    pub fn of_file(&self, found: &Found) -> Vec<Place<'a>> {
        let mut places = Vec::new();
        for above in upwards(&found.real).take_while(|_| !self.entrances.is_empty()) {
            let below = found.real[above.len()..].trim_start_matches('/');
            let place =
                |&(root, path): &(&'a Root, &str)| Place { root, path: join(path, below), is_real: path.is_empty() };
            places.extend(self.entrances.get(above).into_iter().flatten().map(place));
        }
        if places.len() == 1 {
            places.clear();
        }
        // A cloned repository must not move the user's own skill into another group, or give it another name.
        if places.iter().any(|place| !place.root.is_project()) {
            places.retain(|place| place.is_real || !place.root.is_project());
        }
        places
    }
}
