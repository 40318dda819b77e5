//! The lines that DSH sends the model inside `<available_skills>`, and what they cost.

use std::iter::Sum;

use crate::is_js_space;

/// DSH cuts a description that has more UTF-16 units than this.
pub const DESCRIPTION_LIMIT: usize = 500;
/// The codes of the two reasons that hosts act on.
pub const OVER_BUDGET: &str = "over-budget";
pub const SHORTENED: &str = "shortened";
const ELLIPSIS: &str = "...";

/// A description as DSH lists it: on one line, and cut if it is too long.
pub fn as_listed(description: &str) -> String {
    let text = collapse(description);
    if is_too_long(&text) { shortened(&text, DESCRIPTION_LIMIT - ELLIPSIS.len()) } else { text }
}

/// One skill's line, with its newline.
pub fn line(name: &str, description: &str) -> String {
    let mut text = as_listed(description);
    if text.contains(['&', '<', '>']) {
        text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    }
    ["- `", name, "`: ", &text, "\n"].concat()
}

/// The first `kept` UTF-16 units of the collapsed description and `...`, unless that would be no shorter.
pub fn shortened(description: &str, kept: usize) -> String {
    let text = collapse(description);
    if text.encode_utf16().nth(kept.saturating_add(ELLIPSIS.len())).is_none() {
        return text;
    }
    String::from_utf16_lossy(&text.encode_utf16().take(kept).collect::<Vec<_>>()) + ELLIPSIS
}

/// Whether the model gets only the start of `description`.
pub fn is_cut(description: &str) -> bool {
    description.len() > DESCRIPTION_LIMIT && is_too_long(&collapse(description))
}

fn is_too_long(text: &str) -> bool {
    text.len() > DESCRIPTION_LIMIT && text.encode_utf16().count() > DESCRIPTION_LIMIT
}

/// `text` trimmed, with each run of white space as one space.
pub fn collapse(text: &str) -> String {
    let is_plain = text.bytes().all(|b| (b' '..=b'~').contains(&b)) && !text.contains("  ");
    if is_plain {
        return text.trim_ascii().to_owned();
    }
    text.split(is_js_space).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// The size of some catalog lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    /// UTF-16 units, as DSH counts length.
    pub chars: u32,
    /// How many of `chars` are not ASCII.
    wide: u32,
}

impl Cost {
    pub fn of_text(text: &str) -> Self {
        if text.is_ascii() {
            return Self { chars: text.len() as u32, wide: 0 };
        }
        text.encode_utf16().map(|unit| Self { chars: 1, wide: u32::from(unit > 0x7f) }).sum()
    }

    pub fn of_skill(name: &str, description: &str) -> Self {
        Self::of_text(&line(name, description))
    }

    /// The cost of as much of the same text as fits in `limit` characters.
    pub fn at_most(self, limit: Option<u32>) -> Self {
        let Some(chars) = limit.filter(|&limit| limit < self.chars) else { return self };
        Self { chars, wide: (u64::from(self.wide) * u64::from(chars) / u64::from(self.chars)) as u32 }
    }

    /// An estimate: a token for four ASCII characters, and 0.6 for each other one, which suits Chinese.
    pub fn tokens(self) -> u32 {
        (u64::from(self.chars - self.wide) * 25 + u64::from(self.wide) * 60).div_ceil(100) as u32
    }
}

impl Sum for Cost {
    fn sum<I: Iterator<Item = Self>>(costs: I) -> Self {
        costs.fold(Self::default(), |a, b| Self { chars: a.chars + b.chars, wide: a.wide + b.wide })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_collapsed_and_escaped() {
        assert_eq!(line("a", " x \n\t<y> & z\u{3000}"), "- `a`: x &lt;y&gt; &amp; z\n");
    }

    #[test]
    fn the_cut_counts_utf16_units_before_escaping() {
        assert_eq!(Cost::of_skill("a", &"x".repeat(500)).chars, 508);
        assert!(!is_cut(&"字".repeat(500)));
        assert!(line("a", &"x".repeat(501)).ends_with("x...\n"));
        assert_eq!(Cost::of_skill("a", &"😀".repeat(251)).chars, 508);
        assert_eq!(Cost::of_skill("a", &"&".repeat(501)).chars, 8 + 497 * 5 + 3);
    }

    #[test]
    fn chinese_costs_more_tokens_than_english() {
        assert_eq!(Cost::of_text(&"x".repeat(100)).tokens(), 25);
        assert_eq!(Cost::of_text(&"字".repeat(100)).tokens(), 60);
    }
}
