//! The words of every skill's name and description, for BM25, and the gist of each skill.

use rustc_hash::FxHashMap;
use skillbox_format::name::to_kebab;
use skillbox_sdk::catalog::Catalog;

use super::gist::Gist;
use super::vocabulary::{Chinese, English, WordVector};
use super::words::{Word, is_stop_word, pairs, split, stem};

const K1: f32 = 1.2;
const B: f32 = 0.6;
/// A word in the name counts as this many in the description.
const NAME_WEIGHT: f32 = 2.0;
/// The weight of an English word that comes from translating a Chinese description.
const TRANSLATED_WEIGHT: f32 = 0.5;
/// A word that a skill has n times counts in its gist as n to this power.
const REPEATS_IN_GIST: f32 = 0.7;

pub struct Posting {
    pub skill: u32,
    count: f32,
    pub in_name: bool,
}

/// An English stem, or a Chinese word or pair of characters.
pub struct Term {
    pub text: String,
    pub postings: Vec<Posting>,
    pub english: Option<English>,
}

#[derive(Default)]
pub struct Index {
    pub terms: Vec<Term>,
    by_text: FxHashMap<String, usize>,
    /// The terms that have a vector.
    pub vectors: Vec<(usize, WordVector)>,
    pub gists: Vec<Gist>,
    /// BM25's correction for each skill's length.
    damping: Vec<f32>,
    /// For each skill, the sum of the rarities of its name's words.
    pub name_rarities: Vec<f32>,
}

/// How much a Chinese word says: little if it is very common, or only one character.
pub fn weight_of(word: &Chinese) -> f32 {
    (word.rarity() / 6.0).min(1.0).powi(2) * if word.text.chars().nth(1).is_some() { 1.0 } else { 0.4 }
}

impl Index {
    pub fn new(catalog: &Catalog) -> Self {
        let mut index = Self::default();
        // Stemming is slow and most words repeat, so remember each word's term.
        let mut term_of: FxHashMap<String, Option<usize>> = FxHashMap::default();
        let mut lengths = vec![0.0; catalog.skills.len()];
        for (position, skill) in catalog.skills.iter().enumerate() {
            let when = skill.when_to_use.as_deref().unwrap_or_default();
            // A label that only repeats the name in another case would count its words twice.
            let is_new = |label: &&String| to_kebab(label).as_ref() != Some(&skill.name) || !label.is_ascii();
            let label = catalog.labels_of(position).first().filter(is_new).map_or("", String::as_str);
            for (text, in_name) in [(&*skill.name, true), (label, true), (&skill.description, false), (when, false)] {
                lengths[position] += index.add_text(&text.to_lowercase(), position, in_name, &mut term_of);
            }
        }
        let mean = (lengths.iter().sum::<f32>() / lengths.len() as f32).max(1.0);
        index.damping = lengths.iter().map(|length| K1 * (1.0 - B + B * length / mean)).collect();
        index.add_vectors();
        let rarity_of = |word| term_of.get(word).copied().flatten().map_or(0.0, |term| index.rarity(term));
        let name_rarities = catalog.names().map(|name| name.split('-').map(rarity_of).sum()).collect();
        index.name_rarities = name_rarities;
        index
    }

    /// Returns the text's length in words, not counting stop words.
    fn add_text(
        &mut self,
        text: &str,
        skill: usize,
        in_name: bool,
        term_of: &mut FxHashMap<String, Option<usize>>,
    ) -> f32 {
        let mut length = 0.0;
        for word in split(text) {
            match word {
                Word::Spelt(word) => {
                    let known = term_of.get(word).copied();
                    let term = known.unwrap_or_else(|| (!is_stop_word(word)).then(|| self.term_for(&stem(word))));
                    term_of.extend(known.is_none().then(|| (word.to_owned(), term)));
                    let Some(term) = term else { continue };
                    self.post(term, skill, 1.0, in_name);
                }
                Word::Chinese(word) => {
                    let own = (word.text.chars().count() != 2).then_some((word.text, 1.0));
                    let english =
                        word.translations().map(|(english, weight)| (english.stem(), weight * weight_of(&word)));
                    for (text, weight) in english.chain(own) {
                        let term = self.term_for(text);
                        self.post(term, skill, weight * weight * TRANSLATED_WEIGHT, in_name);
                    }
                }
            }
            length += 1.0;
        }
        for pair in pairs(if text.is_ascii() { "" } else { text }) {
            let term = self.term_for(pair);
            self.post(term, skill, 1.0, in_name);
        }
        length
    }

    fn term_for(&mut self, text: &str) -> usize {
        self.find(text).unwrap_or_else(|| {
            self.by_text.insert(text.to_owned(), self.terms.len());
            self.terms.push(Term { text: text.to_owned(), postings: Vec::new(), english: English::find(text) });
            self.terms.len() - 1
        })
    }

    fn post(&mut self, term: usize, skill: usize, weight: f32, in_name: bool) {
        let (postings, count) = (&mut self.terms[term].postings, weight * if in_name { NAME_WEIGHT } else { 1.0 });
        match postings.last_mut().filter(|last| last.skill == skill as u32) {
            Some(last) => last.count += count,
            None => postings.push(Posting { skill: skill as u32, count, in_name }),
        }
    }

    fn add_vectors(&mut self) {
        let mut gists = vec![Gist::default(); self.damping.len()];
        for (position, term) in self.terms.iter().enumerate() {
            let Some(english) = term.english else { continue };
            self.vectors.push((position, english.vector()));
            let gist = Gist::of_word(english);
            term.postings
                .iter()
                .for_each(|posting| gists[posting.skill as usize].add(&gist, posting.count.powf(REPEATS_IN_GIST)));
        }
        self.gists = gists.into_iter().map(Gist::normalized).collect();
    }

    pub fn find(&self, text: &str) -> Option<usize> {
        self.by_text.get(text).copied()
    }

    /// 1 for a term that one skill has, and less the more skills have it.
    pub fn rarity(&self, term: usize) -> f32 {
        let rarity = |having: usize| ((self.damping.len() as f32 + 1.0) / (having as f32 + 0.5)).ln();
        rarity(self.terms[term].postings.len()) / rarity(1).max(f32::EPSILON)
    }

    /// How much a skill is about a term, from 0 to a little over 2.
    pub fn strength(&self, Posting { skill, count, .. }: &Posting) -> f32 {
        count * (K1 + 1.0) / (count + self.damping[*skill as usize])
    }
}
