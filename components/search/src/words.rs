//! Cuts English and Chinese text into words.

use std::borrow::Cow;

use rust_stemmers::{Algorithm, Stemmer};

/// Words that say nothing of a task.
const STOP_WORDS: &str = "a about after again all also am an and any are as at be because been before being between both but by \
    can could did do does doing don for from get gets had has have having he her here him his how i if in into is it its just \
    let like me more most my need needs no nor not of off on once only or other our out over own please s same she should so \
    some such t than that the their them then there these they this those through to too under until up us use used uses using \
    very via want wants was we were what when where which while who why will with without would you your";
/// Particles and pronouns, which join no word.
const CHINESE_STOPS: &str = "的了吗呢吧啊把被和与及或我你他她它们这那请帮";

pub fn is_stop_word(word: &str) -> bool {
    STOP_WORDS.split_ascii_whitespace().any(|stop| stop == word)
}

/// Scripts that put no spaces between words.
pub fn is_ideographic(c: char) -> bool {
    matches!(c, '\u{3040}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}')
}

pub fn stem(word: &str) -> Cow<'_, str> {
    Stemmer::create(Algorithm::English).stem(word)
}

/// Calls `take` with each word of `text`, which is in lower case. Chinese gives each character and each pair of them.
pub fn split<'a>(text: &'a str, mut take: impl FnMut(&'a str)) {
    // `+` and `#` keep C++ and C# apart from C.
    let is_inside =
        |c: char| c.is_ascii_alphanumeric() || matches!(c, '+' | '#') || (!c.is_ascii() && c.is_alphanumeric());
    for run in text.split(|c| !is_inside(c)).filter(|run| !run.is_empty()) {
        if run.is_ascii() && !run.contains(['+', '#']) {
            take(run);
            continue;
        }
        for word in run.split(is_ideographic) {
            if matches!(word, "c++" | "c#" | "f#") {
                take(word);
            } else {
                word.split(['+', '#']).filter(|part| !part.is_empty()).for_each(&mut take);
            }
        }
        for phrase in run.split(|c| !is_ideographic(c) || CHINESE_STOPS.contains(c)) {
            let mut previous = None;
            for (at, c) in phrase.char_indices() {
                let end = at + c.len_utf8();
                take(&phrase[at..end]);
                previous.replace(at).into_iter().for_each(|start| take(&phrase[start..end]));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn mixed_text_gives_words_characters_and_pairs() {
        let mut words = Vec::new();
        super::split("c++/node.js: 我的pdf文件", |word| words.push(word));
        assert_eq!(words, ["c++", "node", "js", "pdf", "文", "件", "文件"]);
    }
}
