//! Reads a query. People seldom use the author's words, so each word of the query also stands for others, at less
//! weight: its translations, its relatives in the lexicon, words of similar meaning, words that it is a part of, and
//! near spellings.

use rustc_hash::FxHashSet;

use super::gist::Gist;
use super::index::{Index, weight_of};
use super::lexicon;
use super::vocabulary::{Chinese, English};
use super::words::{Word, is_stop_word, pairs, split, stem};

const RELATIVE_WEIGHT: f32 = 0.7;
const PART_WEIGHT: f32 = 0.5;
/// Few skills are in Chinese, which makes any Chinese word look rarer than it is.
const AS_WRITTEN_WEIGHT: f32 = 0.7;
/// Lifts the table's weights, so that a sure translation counts as the English word itself would.
const TRANSLATION_BOOST: f32 = 1.4;
/// This many of a word's translations also stand for their own relatives.
const WIDENED_TRANSLATIONS: usize = 3;
/// The cosine from which two words are of like meaning.
const LEAST_LIKENESS: f32 = 0.4;
/// From this rank on, an English word counts in full.
const UNCOMMON_RANK: f32 = 10_000.0;

/// The terms that one word of a query may stand for, each with a weight.
pub type Meanings = Vec<(usize, f32)>;

pub struct Query {
    pub words: Vec<Meanings>,
    pub gist: Gist,
}

impl Query {
    /// `text` is in lower case. A word that is typed in part counts only if `completes_words`.
    pub fn read(text: &str, index: &Index, completes_words: bool) -> Self {
        let mut query = Self { words: Vec::new(), gist: Gist::default() };
        let words = split(text);
        let mut seen = FxHashSet::default();
        for word in &words {
            match word {
                Word::Spelt(word) if !is_stop_word(word) && seen.insert(stem(word)) => {
                    query.add_spelt(word, index, completes_words);
                }
                Word::Chinese(word) if seen.insert(word.text.into()) => query.add_chinese(word, index),
                _ => {}
            }
        }
        // "time series" also finds "timeseries", and two characters find a word that no dictionary has.
        let joined = words.windows(2).filter_map(|pair| match pair {
            [Word::Spelt(one), Word::Spelt(other)] => Some(stem(&[*one, *other].concat()).into_owned()),
            [Word::Chinese(one), Word::Chinese(other)] => Some([one.text, other.text].concat()),
            _ => None,
        });
        let terms = joined.filter(|text| seen.insert(text.clone().into())).filter_map(|text| index.find(&text));
        query.words.extend(terms.map(|term| vec![(term, 1.0)]));
        query.words.extend(lexicon::phrases_in(text).iter().map(|phrase| relatives(phrase, index)));
        query.words.retain(|meanings| !meanings.is_empty());
        Self { gist: query.gist.normalized(), ..query }
    }

    fn add_spelt(&mut self, word: &str, index: &Index, completes_words: bool) {
        let stem = stem(word);
        let (own, english) = (index.find(&stem), English::find(&stem));
        let mut meanings =
            like_in_spelling(word, &stem, index, own.is_none() && (completes_words || english.is_none()));
        meanings.extend(relatives(&stem, index));
        meanings.extend(english.into_iter().flat_map(|english| like_in_meaning(english, index)));
        // A rare relative must not outweigh the word itself.
        let ceiling = own.map_or(f32::MAX, |own| index.rarity(own));
        meanings.iter_mut().for_each(|(term, weight)| *weight *= (ceiling / index.rarity(*term)).sqrt().min(1.0));
        meanings.extend(own.map(|term| (term, 1.0)));
        let weight = english.map_or(1.0, telling);
        self.words.push(meanings.into_iter().map(|(term, own)| (term, own * weight)).collect());
        english.into_iter().for_each(|english| self.gist.add(&Gist::of_word(english), 1.0));
    }

    fn add_chinese(&mut self, word: &Chinese, index: &Index) {
        let weight = weight_of(word);
        let as_written = [(word.text, 1.0)].into_iter().chain(pairs(word.text).map(|pair| (pair, RELATIVE_WEIGHT)));
        let mut meanings: Meanings =
            as_written.filter_map(|(text, own)| Some((index.find(text)?, own * AS_WRITTEN_WEIGHT))).collect();
        let all: f32 = word.translations().map(|(_, own)| own).sum();
        for (place, (english, own)) in word.translations().enumerate() {
            let mut terms = Vec::from_iter(index.find(english.stem()).map(|term| (term, 1.0)));
            if place < WIDENED_TRANSLATIONS {
                terms.extend(relatives(english.stem(), index).into_iter().chain(like_in_meaning(english, index)));
            }
            meanings.extend(
                terms
                    .into_iter()
                    .map(|(term, near)| (term, (own * TRANSLATION_BOOST).min(1.0) * near * telling(english))),
            );
            self.gist.add(&Gist::of_word(english), weight * own / all.powf(0.75));
        }
        self.words.push(meanings.into_iter().map(|(term, own)| (term, own * weight)).collect());
    }
}

/// Less than 1 for a word that is so common that it says little, even if few skills have it.
fn telling(word: English) -> f32 {
    ((word.rank() + 30.0).ln() / UNCOMMON_RANK.ln()).min(1.0).powf(1.5)
}

fn relatives(key: &str, index: &Index) -> Meanings {
    lexicon::relatives(key).iter().filter_map(|other| Some((index.find(other)?, RELATIVE_WEIGHT))).collect()
}

fn like_in_meaning(word: English, index: &Index) -> Meanings {
    let vector = word.vector();
    let weight = |cosine: f32| (cosine - LEAST_LIKENESS) / (1.0 - LEAST_LIKENESS);
    index
        .vectors
        .iter()
        .filter_map(|(term, other)| Some((*term, weight(vector.likeness_over(other, LEAST_LIKENESS)?))))
        .collect()
}

/// The terms that are spelt like `word`. With `may_be_unfinished`, also the terms that start with `word` or are one
/// typo away.
fn like_in_spelling(word: &str, stem: &str, index: &Index, may_be_unfinished: bool) -> Meanings {
    let is_like = |other: &str| {
        let (short, long) = if other.len() < stem.len() { (other, stem) } else { (stem, other) };
        let is_part = short.len() >= 4 && (long.starts_with(short) || long.ends_with(short));
        let is_typo = || short.len() >= 5 && long.len() - short.len() <= 1 && strsim::osa_distance(short, long) == 1;
        is_part || (may_be_unfinished && (other.starts_with(word) || is_typo()))
    };
    let terms = index.terms.iter().enumerate().filter(|(_, term)| term.text.is_ascii() && is_like(&term.text));
    terms.map(|(term, _)| (term, PART_WEIGHT)).collect()
}
