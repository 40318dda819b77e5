//! Matches many patterns against many names. Trying every pair takes seconds for a thousand groups.

use std::collections::{BTreeMap, BTreeSet};

use aho_corasick::AhoCorasick;
use skillbox_sdk::catalog::Catalog;
use skillbox_sdk::names::Pattern;

/// For each pattern, by its text, the positions of the skills that it matches, in rising order.
pub fn matches(patterns: impl IntoIterator<Item = Pattern>, catalog: &Catalog) -> BTreeMap<String, Vec<usize>> {
    let patterns: BTreeMap<String, Pattern> = patterns.into_iter().map(|own| (own.to_string(), own)).collect();
    // A name can match only if it contains the pattern's longest run without wildcards. One search of a name finds all
    // such pieces.
    let mut by_piece: BTreeMap<&str, Vec<(usize, &Pattern)>> = BTreeMap::new();
    for (number, (text, pattern)) in patterns.iter().enumerate() {
        let piece = text.split(['*', '?']).max_by_key(|piece| piece.len()).unwrap_or_default();
        by_piece.entry(piece).or_default().push((number, pattern));
    }
    let without_piece = by_piece.remove("").unwrap_or_default();
    let finder = AhoCorasick::new(by_piece.keys()).expect("a request's pieces are far below the finder's limits");
    let by_piece: Vec<_> = by_piece.into_values().collect();

    let mut found = vec![Vec::new(); patterns.len()];
    for skill in (0..catalog.skills.len()).filter(|_| !patterns.is_empty()) {
        for name in catalog.names_of(skill) {
            let pieces: BTreeSet<usize> =
                finder.find_overlapping_iter(name).map(|own| own.pattern().as_usize()).collect();
            for &(number, pattern) in pieces.into_iter().flat_map(|piece| &by_piece[piece]).chain(&without_piece) {
                if found[number].last() != Some(&skill) && pattern.matches(name) {
                    found[number].push(skill);
                }
            }
        }
    }
    patterns.keys().cloned().zip(found).collect()
}

#[cfg(test)]
mod tests {
    use skillbox_sdk::samples::{catalog, skill};

    use super::*;

    #[test]
    fn the_result_is_that_of_trying_every_pair() {
        let catalog = catalog(["a", "ab", "aba", "b-a", "abab", "c"].map(skill).into());
        let patterns = ["*", "?", "a*", "*a", "a?a", "*ab*", "ab*ab", "*b*a*", "?-?", "x*"].map(Pattern::new);
        let found = matches(patterns.clone(), &catalog);
        for pattern in patterns {
            let by_pairs: Vec<usize> = (0..6).filter(|&at| pattern.matches(&catalog.skills[at].name)).collect();
            assert_eq!(found[&pattern.to_string()], by_pairs, "{pattern}");
        }
    }
}
