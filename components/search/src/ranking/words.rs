//! Cuts English and Chinese text into words.

use std::borrow::Cow;
use std::sync::LazyLock;

use rust_stemmers::{Algorithm, Stemmer};
use rustc_hash::FxHashSet;

use super::vocabulary::Chinese;

/// Words that say nothing of a task.
static STOP_WORDS: LazyLock<FxHashSet<&str>> =
    LazyLock::new(|| include_str!("stop-words.txt").split_ascii_whitespace().collect());
const SMALL_TALK: &str = "afternoon ahead awesome bye carry cheers continue cool done evening excellent fine finish go going \
    good great hello help hey hi keep lgtm looks lot m morning much next nice now ok okay perfect proceed re really rest retry \
    right sorry sounds stop sure thank thanks thx today try wait well works wow yeah yep yes \
    你好 您好 早上 早上好 晚上 下午 谢谢 谢谢你 多谢 感谢 非常 辛苦 继续 好的 可以 不错 很好 没问题 问题 就这样 这样 下一步 再见 明白 收到 知道 一下 接着";
/// Particles and pronouns. They are left out as words, and never form part of a pair.
const CHINESE_STOPS: &str = "的了吗呢吧啊把被和与及或我你他她它们这那请帮";

pub fn is_stop_word(word: &str) -> bool {
    STOP_WORDS.contains(word)
}

/// Whether a message only greets, thanks, agrees or asks to go on.
pub fn is_small_talk(message: &str) -> bool {
    let is_listed = |word: &str| SMALL_TALK.split_whitespace().any(|own| own == word);
    split(message).iter().all(|word| match word {
        Word::Spelt(word) => is_stop_word(word) || is_listed(word) || word.bytes().all(|byte| byte.is_ascii_digit()),
        Word::Chinese(word) => is_listed(word.text) || word.text.chars().count() == 1,
    })
}

/// Scripts that put no spaces between words.
pub fn is_ideographic(c: char) -> bool {
    matches!(c, '\u{3040}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}')
}

pub fn stem(word: &str) -> Cow<'_, str> {
    Stemmer::create(Algorithm::English).stem(word)
}

pub enum Word<'a> {
    Spelt(&'a str),
    Chinese(Chinese<'a>),
}

/// The words of `text`, which is in lower case. Stop words are among them, but Chinese particles are not.
pub fn split(text: &str) -> Vec<Word<'_>> {
    // `+` and `#` keep C++ and C# apart from C.
    let is_inside =
        |c: char| c.is_ascii_alphanumeric() || matches!(c, '+' | '#') || (!c.is_ascii() && c.is_alphanumeric());
    let mut words = Vec::new();
    for run in text.split(|c| !is_inside(c)).filter(|run| !run.is_empty()) {
        if run.is_ascii() && !run.contains(['+', '#']) {
            words.push(Word::Spelt(run));
            continue;
        }
        for word in run.split(is_ideographic) {
            if matches!(word, "c++" | "c#" | "f#") {
                words.push(Word::Spelt(word));
            } else {
                words.extend(word.split(['+', '#']).filter(|part| !part.is_empty()).map(Word::Spelt));
            }
        }
        let chinese = run.split(|c| !is_ideographic(c)).flat_map(Chinese::words_of);
        words.extend(chinese.filter(|word| !word.text.chars().all(|c| CHINESE_STOPS.contains(c))).map(Word::Chinese));
    }
    words
}

/// Each two characters that stand side by side in Chinese text. They match where no dictionary has the word.
pub fn pairs(text: &str) -> impl Iterator<Item = &str> {
    let runs = text.split(|c| !is_ideographic(c) || CHINESE_STOPS.contains(c));
    runs.flat_map(|run| {
        run.char_indices().zip(run.char_indices().skip(1)).map(|((start, _), (at, c))| &run[start..at + c.len_utf8()])
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mixed_text_gives_words_and_pairs() {
        let text = "c++/node.js: 我的pdf文件";
        let texts = split(text).into_iter().map(|word| match word {
            Word::Spelt(text) | Word::Chinese(Chinese { text, .. }) => text,
        });
        assert_eq!(texts.collect::<Vec<_>>(), ["c++", "node", "js", "pdf", "文件"]);
        assert_eq!(pairs("我的文件夹").collect::<Vec<_>>(), ["文件", "件夹"]);
    }
}
