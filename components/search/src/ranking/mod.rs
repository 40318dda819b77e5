//! Ranks skills for a text in English or Chinese, by two measures: the words that they share, and their gist.

mod gist;
mod index;
mod lexicon;
mod reading;
mod vocabulary;
mod words;

use std::cell::RefCell;
use std::rc::Rc;

use skillbox_sdk::catalog::Catalog;

use index::Index;
use reading::Query;

/// The rest of a longer query is not read.
const QUERY_LIMIT: usize = 1000;
/// Of a longer message, this many characters at each end are read. What lies between is pasted material.
const MESSAGE_END: usize = 4000;
/// A passage ends with the first sentence or line that makes it this long.
const PASSAGE_BYTES: usize = 40;

// The weights in a score, beside that of the shared words, which is 1.
const GIST_WEIGHT: f32 = 2.0;
const NAME_WEIGHT: f32 = 0.15;
const PASSAGE_WEIGHT: f32 = 3.0;
/// In a long message a skill's name would otherwise drown among the other words.
const NAME_WEIGHT_IN_LONG_MESSAGE: f32 = 1.5;

/// Shared words give a score of 1 only if `Match::by_words` is at least this.
const FULL_MARKS: f32 = 1.9;
const CLEAR_BY_WORDS: f32 = 1.0;
/// A skill that shares no word with the text still matches if the cosine of their gists is above this.
const ENOUGH_BY_GIST_ALONE: f32 = 0.3;

#[derive(Clone, Copy, Default)]
pub struct Match {
    /// Its position in the catalog.
    pub skill: usize,
    /// Comparable only among the matches for one text.
    pub score: f32,
    /// BM25, in which an uncommon word that only this skill has gives about 1.
    by_words: f32,
    /// The share of its name that the text accounts for.
    name_covered: f32,
}

thread_local! {
    static LAST: RefCell<Option<(Rc<Catalog>, Index)>> = const { RefCell::new(None) };
}

fn with_index<T>(catalog: &Rc<Catalog>, read: impl FnOnce(&Index) -> T) -> T {
    LAST.with_borrow_mut(|last| {
        last.take_if(|(indexed, _)| !Rc::ptr_eq(indexed, catalog));
        read(&last.get_or_insert_with(|| (Rc::clone(catalog), Index::new(catalog))).1)
    })
}

/// The skills that match what someone typed into a search, best first.
pub fn for_query(catalog: &Rc<Catalog>, typed: &str) -> Vec<Match> {
    let typed = typed.trim().chars().take(QUERY_LIMIT).collect::<String>().to_lowercase();
    let mut matches = with_index(catalog, |index| measure(&Query::read(&typed, index, true), index, catalog));
    // Someone who types a name, or a part of one, wants that skill whatever the words say.
    let (as_name, meant) = (typed.replace(' ', "-"), catalog.find(&typed));
    let top = matches.iter().map(|found| found.score).fold(1.0, f32::max);
    for found in &mut matches {
        let name = &catalog.skills[found.skill].name;
        found.score += match name.find(&as_name).filter(|_| !as_name.is_empty()) {
            _ if meant == Some(found.skill) => 3.0 * top,
            Some(at) if at == 0 || name[..at].ends_with('-') => 0.5 * top,
            Some(_) => 0.01 * top,
            None => 0.0,
        };
    }
    best_first(matches)
}

/// The skills that a message may need, best first. A long one can ask for several things, so each passage counts too.
pub fn for_message(catalog: &Rc<Catalog>, message: &str) -> Vec<Match> {
    let message = ends_of(message).to_lowercase();
    if words::is_small_talk(&message) {
        return Vec::new();
    }
    let passages = passages_of(&message);
    with_index(catalog, |index| {
        let mut matches = measure(&Query::read(&message, index, false), index, catalog);
        if passages.len() > 1 {
            let mut in_a_passage = vec![0.0_f32; matches.len()];
            for passage in &passages {
                let own = measure(&Query::read(passage, index, false), index, catalog);
                in_a_passage.iter_mut().zip(own).for_each(|(best, found)| *best = best.max(found.score));
            }
            for (found, best) in matches.iter_mut().zip(in_a_passage) {
                found.score += PASSAGE_WEIGHT * best + NAME_WEIGHT_IN_LONG_MESSAGE * found.name_covered.powi(2);
            }
        }
        // A message that spells out a skill's name wants that skill, however common the name's words are.
        let top = matches.iter().map(|found| found.score).fold(0.0, f32::max);
        for skill in named_in(&message, catalog) {
            matches[skill] = Match { score: top.next_up(), by_words: CLEAR_BY_WORDS, ..matches[skill] };
        }
        best_first(matches)
    })
}

/// The skills whose names stand in `message`. A name of one word is left out, since it may be meant as a word.
fn named_in(message: &str, catalog: &Catalog) -> impl Iterator<Item = usize> {
    let runs = message.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
    runs.filter(|run| run.contains('-')).filter_map(|run| catalog.position(run))
}

/// The leading `matches` that are good enough to interrupt the model with.
pub fn clear_ones(matches: &[Match]) -> &[Match] {
    let is_clear = |found: &Match| found.by_words >= CLEAR_BY_WORDS;
    let near_best = |found: &&Match| found.score >= 0.7 * matches[0].score;
    let leading = &matches[..matches.iter().take_while(near_best).count()];
    if leading.iter().take(3).any(is_clear) { leading } else { &[] }
}

fn ends_of(message: &str) -> String {
    let start_ends = message.char_indices().nth(MESSAGE_END).map_or(message.len(), |(at, _)| at);
    let end_starts = message.char_indices().nth_back(MESSAGE_END).map_or(0, |(at, _)| at);
    if start_ends < end_starts {
        [&message[..start_ends], &message[end_starts..]].join("\n")
    } else {
        message.to_owned()
    }
}

fn passages_of(message: &str) -> Vec<String> {
    let mut passages = vec![String::new()];
    for sentence in message.split_inclusive(['\n', '。', '？', '！']).flat_map(|line| line.split_inclusive(". ")) {
        match passages.last_mut().filter(|last| last.len() < PASSAGE_BYTES) {
            Some(last) => last.push_str(sentence),
            None => passages.push(sentence.to_owned()),
        }
    }
    passages
}

/// Scores every skill, in the catalog's order. Each word of the query counts once for a skill, with the meaning that
/// scores best.
fn measure(query: &Query, index: &Index, catalog: &Catalog) -> Vec<Match> {
    let count = catalog.skills.len();
    let (mut by_words, mut name_hits) = (vec![0.0_f32; count], vec![0.0_f32; count]);
    let (mut best, mut touched) = (vec![(0.0_f32, 0.0_f32); count], Vec::new());
    for meanings in &query.words {
        for &(term, weight) in meanings {
            let worth = weight * index.rarity(term);
            for posting in &index.terms[term].postings {
                let (score, name_hit) = &mut best[posting.skill as usize];
                *score = score.max(worth * index.strength(posting));
                *name_hit = name_hit.max(if posting.in_name { worth } else { 0.0 });
                touched.push(posting.skill as usize);
            }
        }
        for skill in touched.drain(..) {
            let (score, name_hit) = std::mem::take(&mut best[skill]);
            by_words[skill] += score;
            name_hits[skill] += name_hit;
        }
    }
    let top = by_words.iter().copied().fold(FULL_MARKS, f32::max);
    let found = |skill: usize| {
        let (by_words, by_gist) = (by_words[skill], query.gist.likeness(&index.gists[skill]));
        let name_covered = (name_hits[skill] / index.name_rarities[skill].max(f32::EPSILON)).min(1.0);
        let score = by_words / top + GIST_WEIGHT * by_gist.max(0.0) + NAME_WEIGHT * name_covered.powi(2);
        Match {
            skill,
            score: if by_words > 0.0 || by_gist > ENOUGH_BY_GIST_ALONE { score } else { 0.0 },
            by_words,
            name_covered,
        }
    };
    (0..count).map(found).collect()
}

fn best_first(mut matches: Vec<Match>) -> Vec<Match> {
    matches.retain(|found| found.score > 0.0);
    matches.sort_by(|one, other| other.score.total_cmp(&one.score));
    matches
}

#[cfg(test)]
mod tests {
    use skillbox_sdk::samples::{catalog, skill};
    use skillbox_sdk::types::Skill;

    use super::*;

    #[test]
    fn a_skill_that_the_message_names_comes_first() {
        let about = |name, description: &str| Skill { description: description.into(), ..skill(name) };
        let skills = vec![about("charts", "Plots monthly sales as a chart"), about("my-tool", "Does what I need")];
        let matches = for_message(&Rc::new(catalog(skills)), "Plot the monthly sales as a chart, with `My-Tool`.");
        assert_eq!(matches.iter().map(|found| found.skill).collect::<Vec<_>>(), [1, 0]);
    }
}
