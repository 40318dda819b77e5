//! Ranks skills for a query: BM25 over names and descriptions.
//!
//! People seldom use the author's words, so each word of a query also stands for others, at less weight: its relatives
//! in the lexicon, words that it is a part of, and near spellings. A skill scores once for each word, by its best match.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use skillbox_format::name::to_kebab;
use skillbox_sdk::catalog::Catalog;

use crate::lexicon;
use crate::words::{is_ideographic, is_stop_word, split, stem};

const K1: f32 = 1.2;
const B: f32 = 0.6;
/// A word in the name counts as this many in the description.
const NAME_WEIGHT: f32 = 2.0;
const RELATIVE_WEIGHT: f32 = 0.7;
const PART_WEIGHT: f32 = 0.5;
/// One Chinese character says less than a pair.
const CHARACTER_WEIGHT: f32 = 0.3;
/// The bonus, as a share of the score, for a skill whose whole name the query accounts for.
const NAME_COVERED: f32 = 0.1;
/// The rest of a longer query is not read.
const QUERY_LIMIT: usize = 1000;

struct Posting {
    skill: u32,
    count: f32,
    in_name: bool,
}

struct Index {
    catalog: Rc<Catalog>,
    /// By stem.
    terms: FxHashMap<String, usize>,
    postings: Vec<Vec<Posting>>,
    /// BM25's correction for each skill's length.
    damping: Vec<f32>,
}

/// The terms that one word of a query may stand for, each with a weight.
type Meanings = Vec<(usize, f32)>;

thread_local! {
    static LAST: RefCell<Option<Index>> = const { RefCell::new(None) };
}

/// The positions and scores of the skills that match `query`, best first.
pub fn rank(catalog: &Rc<Catalog>, query: &str) -> Vec<(usize, f32)> {
    let query = query.trim().chars().take(QUERY_LIMIT).collect::<String>().to_lowercase();
    LAST.with_borrow_mut(|last| {
        last.take_if(|index| !Rc::ptr_eq(&index.catalog, catalog));
        last.get_or_insert_with(|| Index::new(Rc::clone(catalog))).rank(&query)
    })
}

impl Index {
    fn new(catalog: Rc<Catalog>) -> Self {
        let mut terms: FxHashMap<String, usize> = FxHashMap::default();
        let mut postings: Vec<Vec<Posting>> = Vec::new();
        // Stemming is slow, and few words are new.
        let mut term_of: FxHashMap<String, Option<usize>> = FxHashMap::default();
        let mut lengths = vec![0.0; catalog.skills.len()];
        for (position, skill) in catalog.skills.iter().enumerate() {
            let when = skill.when_to_use.as_deref().unwrap_or_default();
            // A label that only repeats the name in another case would count its words twice.
            let is_new = |label: &&String| to_kebab(label).as_ref() != Some(&skill.name) || !label.is_ascii();
            let label = catalog.labels_of(position).first().filter(is_new).map_or("", String::as_str);
            for (text, in_name) in
                [(skill.name.as_str(), true), (label, true), (&skill.description, false), (when, false)]
            {
                split(&text.to_lowercase(), |word| {
                    let term = term_of.get(word).copied().unwrap_or_else(|| {
                        let next = terms.len();
                        let term = (!is_stop_word(word)).then(|| *terms.entry(stem(word).into_owned()).or_insert(next));
                        postings.resize_with(terms.len(), Vec::new);
                        term_of.insert(word.to_owned(), term);
                        term
                    });
                    let Some(term) = term else { return };
                    let count = if in_name { NAME_WEIGHT } else { 1.0 };
                    lengths[position] += 1.0;
                    match postings[term].last_mut().filter(|last| last.skill == position as u32) {
                        Some(last) => last.count += count,
                        None => postings[term].push(Posting { skill: position as u32, count, in_name }),
                    }
                });
            }
        }
        let mean = (lengths.iter().sum::<f32>() / lengths.len() as f32).max(1.0);
        let damping = lengths.iter().map(|length| K1 * (1.0 - B + B * length / mean)).collect();
        Self { catalog, terms, postings, damping }
    }

    fn term(&self, word: &str) -> Option<usize> {
        self.terms.get(&*stem(word)).copied()
    }

    fn rarity(&self, term: usize) -> f32 {
        let (all, having) = (self.damping.len() as f32, self.postings[term].len() as f32);
        (1.0 + (all - having + 0.5) / (having + 0.5)).ln()
    }

    fn meanings(&self, word: &str) -> Meanings {
        let own = self.term(word);
        let mut meanings: Meanings = Vec::new();
        if word.starts_with(is_ideographic) {
            let weight = if word.chars().count() == 1 { CHARACTER_WEIGHT } else { 1.0 };
            return own.map(|term| (term, weight)).into_iter().collect();
        }
        let stem = stem(word);
        for (other, &term) in self.terms.iter().filter(|(other, _)| other.is_ascii()) {
            let (short, long) =
                if other.len() < stem.len() { (other.as_str(), &*stem) } else { (&*stem, other.as_str()) };
            let is_part = short.len() >= 4 && (long.starts_with(short) || long.ends_with(short));
            let is_begun = own.is_none() && other.starts_with(word);
            let is_typo = own.is_none()
                && short.len() >= 5
                && long.len() - short.len() <= 1
                && strsim::osa_distance(short, long) == 1;
            if is_part || is_begun || is_typo {
                meanings.push((term, PART_WEIGHT));
            }
        }
        meanings.extend(self.relatives(&stem));
        // A rare relative must not outweigh the word itself.
        let ceiling = own.map_or(f32::MAX, |own| self.rarity(own));
        meanings.iter_mut().for_each(|(term, weight)| *weight *= (ceiling / self.rarity(*term)).sqrt().min(1.0));
        meanings.extend(own.map(|term| (term, 1.0)));
        meanings
    }

    fn relatives(&self, stem: &str) -> Meanings {
        lexicon::relatives(stem).iter().filter_map(|other| Some((*self.terms.get(other)?, RELATIVE_WEIGHT))).collect()
    }

    fn read(&self, query: &str) -> Vec<Meanings> {
        let mut words = Vec::new();
        split(query, |word| words.push(word));
        // "time series" also finds "timeseries".
        let pairs = words.windows(2).map(<[&str]>::concat).filter(|pair| pair.is_ascii());
        let mut all: Vec<Meanings> = pairs.filter_map(|pair| Some(vec![(self.term(&pair)?, 1.0)])).collect();
        all.extend(lexicon::phrases_in(query).iter().map(|phrase| self.relatives(phrase)));
        words.retain(|word| !is_stop_word(word));
        words.sort_unstable();
        words.dedup();
        all.extend(words.into_iter().map(|word| self.meanings(word)));
        all
    }

    fn rank(&self, query: &str) -> Vec<(usize, f32)> {
        let skills = &self.catalog.skills;
        let mut scores = vec![0.0_f32; skills.len()];
        let mut name_hits = vec![0.0_f32; skills.len()];
        let mut best: Vec<(f32, f32)> = vec![(0.0, 0.0); skills.len()];
        for meanings in self.read(query).iter().filter(|meanings| !meanings.is_empty()) {
            for &(term, weight) in meanings {
                let worth = weight * self.rarity(term) * (K1 + 1.0);
                for &Posting { skill, count, in_name } in &self.postings[term] {
                    let (score, name_hit) = &mut best[skill as usize];
                    *score = score.max(worth * count / (count + self.damping[skill as usize]));
                    *name_hit = name_hit.max(if in_name { weight } else { 0.0 });
                }
            }
            for (position, best) in best.iter_mut().enumerate() {
                let (score, name_hit) = std::mem::take(best);
                scores[position] += score;
                name_hits[position] += name_hit;
            }
        }
        // Someone who types a name, or a part of one, wants that skill whatever the words say.
        let as_name = query.replace(' ', "-");
        let meant = self.catalog.find(query);
        let top = scores.iter().copied().fold(1.0, f32::max);
        let finish = |position: usize| {
            let name = &skills[position].name;
            let covered = (name_hits[position] / name.split('-').count() as f32).min(1.0);
            let typed = match name.find(&as_name).filter(|_| !as_name.is_empty()) {
                _ if meant == Some(position) => 3.0 * top,
                Some(at) if at == 0 || name[..at].ends_with('-') => 0.5 * top,
                Some(_) => 0.01 * top,
                None => 0.0,
            };
            (position, scores[position] * (1.0 + NAME_COVERED * covered) + typed)
        };
        let mut hits: Vec<(usize, f32)> = (0..skills.len()).map(finish).filter(|&(_, score)| score > 0.0).collect();
        hits.sort_by(|a, b| b.1.total_cmp(&a.1));
        hits
    }
}
