//! What English words mean, and which of them a Chinese word stands for. `vocabulary/README.md` has the formats.
//!
//! The tables are searched in place, without parsing, so they cost nothing until a text is ranked.

pub const DIMENSIONS: usize = 256;
const STEM_BYTES: usize = 12;
const WORD_CHARACTERS: usize = 4;

type EnglishRecord = [u8; STEM_BYTES + 2 + DIMENSIONS / 4];
type ChineseRecord = [u8; 2 * WORD_CHARACTERS + 1 + 15];

static ENGLISH: &[EnglishRecord] = include_bytes!("../../vocabulary/english.bin").as_chunks().0;
static CHINESE: &[ChineseRecord] = include_bytes!("../../vocabulary/chinese.bin").as_chunks().0;

/// The natural logarithm of the rank of a word that is in no table.
const UNKNOWN_RARITY: f32 = 11.0;

/// An English stem.
#[derive(Clone, Copy)]
pub struct English(&'static EnglishRecord);

impl English {
    pub fn find(stem: &str) -> Option<Self> {
        let mut key = [0; STEM_BYTES];
        key.get_mut(..stem.len())?.copy_from_slice(stem.as_bytes());
        ENGLISH.binary_search_by(|record| record[..STEM_BYTES].cmp(&key)).ok().map(|at| Self(&ENGLISH[at]))
    }

    pub fn stem(self) -> &'static str {
        str::from_utf8(&self.0[..STEM_BYTES]).unwrap_or_default().trim_end_matches('\0')
    }

    /// Its place among English words, the commonest first.
    pub fn rank(self) -> f32 {
        u16::from_le_bytes([self.0[STEM_BYTES], self.0[STEM_BYTES + 1]]).into()
    }

    pub fn vector(self) -> WordVector {
        let words = self.0[STEM_BYTES + 2..].as_chunks().0;
        let plane = |start: usize| std::array::from_fn(|at| u64::from_le_bytes(words[start + at]));
        let mut vector = WordVector { high: plane(0), low: plane(PLANE), length: 1.0 };
        vector.length = (vector.product(&vector) as f32).sqrt();
        vector
    }
}

const PLANE: usize = DIMENSIONS / 64;

/// Each number is -3, -1, 1 or 3: twice its high bit and once its low bit, where a bit counts as -1 or 1.
#[derive(Clone, Copy)]
pub struct WordVector {
    high: [u64; PLANE],
    low: [u64; PLANE],
    length: f32,
}

fn product_of_planes(one: &[u64; PLANE], other: &[u64; PLANE]) -> i32 {
    DIMENSIONS as i32 - 2 * one.iter().zip(other).map(|(one, other)| (one ^ other).count_ones() as i32).sum::<i32>()
}

impl WordVector {
    fn product(&self, other: &Self) -> i32 {
        let mixed = product_of_planes(&self.high, &other.low) + product_of_planes(&self.low, &other.high);
        4 * product_of_planes(&self.high, &other.high) + 2 * mixed + product_of_planes(&self.low, &other.low)
    }

    /// The cosine, if it is over `least`.
    pub fn likeness_over(&self, other: &Self, least: f32) -> Option<f32> {
        // The signs alone rule out nearly every pair, at a quarter of the work.
        let signs_agree = product_of_planes(&self.high, &other.high) as f32 > 0.4 * least * DIMENSIONS as f32;
        signs_agree.then(|| self.product(other) as f32 / (self.length * other.length)).filter(|&cosine| cosine > least)
    }

    /// As numbers, with a length of 1.
    pub fn unpacked(&self) -> [f32; DIMENSIONS] {
        let levels = [-3.0, -1.0, 1.0, 3.0].map(|level| level / self.length);
        let bit = |plane: &[u64; PLANE], at: usize| (plane[at / 64] >> (at % 64)) as usize & 1;
        std::array::from_fn(|at| levels[2 * bit(&self.high, at) + bit(&self.low, at)])
    }
}

/// A word of a Chinese text.
pub struct Chinese<'a> {
    pub text: &'a str,
    record: Option<&'static ChineseRecord>,
}

impl<'a> Chinese<'a> {
    fn find(text: &'a str) -> Self {
        let mut key = [0; 2 * WORD_CHARACTERS];
        key.as_chunks_mut().0.iter_mut().zip(text.encode_utf16()).for_each(|(pair, unit)| *pair = unit.to_be_bytes());
        let found = CHINESE.binary_search_by(|record| record[..key.len()].cmp(&key));
        Self { text, record: found.ok().map(|at| &CHINESE[at]) }
    }

    /// Cuts a run of Chinese characters into the likeliest words: few, and common ones.
    pub fn words_of(run: &'a str) -> Vec<Self> {
        const COST_OF_A_CUT: f32 = 2.0;
        let edges: Vec<usize> = run.char_indices().map(|(at, _)| at).chain([run.len()]).collect();
        // For each edge, the cost of the best way to get there, and the edge before.
        let mut best = vec![(0.0_f32, 0); edges.len()];
        for end in 1..edges.len() {
            let ways = (end.saturating_sub(WORD_CHARACTERS)..end).filter_map(|start| {
                let word = Self::find(&run[edges[start]..edges[end]]);
                let cost = best[start].0 + word.rarity().max(3.0) + COST_OF_A_CUT;
                (word.record.is_some() || start + 1 == end).then_some((cost, start))
            });
            best[end] = ways.min_by(|one, other| one.0.total_cmp(&other.0)).unwrap_or_default();
        }
        let ends = std::iter::successors(Some(edges.len() - 1), |&end| Some(best[end].1)).take_while(|&end| end > 0);
        let mut words: Vec<Self> = ends.map(|end| Self::find(&run[edges[best[end].1]..edges[end]])).collect();
        words.reverse();
        words
    }

    /// The natural logarithm of its rank.
    pub fn rarity(&self) -> f32 {
        self.record.map_or(UNKNOWN_RARITY, |record| f32::from(record[2 * WORD_CHARACTERS]) / 16.0)
    }

    /// The word's English translations, each with a weight of at most 1, the best first.
    pub fn translations(&self) -> impl Iterator<Item = (English, f32)> + use<> {
        let entries = self.record.map_or(&[][..], |record| record[2 * WORD_CHARACTERS + 1..].as_chunks::<3>().0);
        entries.iter().filter(|[.., weight]| *weight > 0).map(|&[low, high, weight]| {
            (English(&ENGLISH[usize::from(u16::from_le_bytes([low, high]))]), f32::from(weight) / 255.0)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chinese_is_cut_into_words_that_have_translations() {
        let words = Chinese::words_of("查询明天的天气");
        assert_eq!(words.iter().map(|word| word.text).collect::<Vec<_>>(), ["查询", "明天", "的", "天气"]);
        assert_eq!(words[3].translations().next().unwrap().0.stem(), "weather");
    }

    #[test]
    fn words_of_like_meaning_have_like_vectors() {
        let [car, vehicle, poem] = ["car", "vehicl", "poem"].map(|stem| English::find(stem).unwrap().vector());
        let cosine: f32 = car.unpacked().iter().zip(vehicle.unpacked()).map(|(one, other)| one * other).sum();
        assert!((car.likeness_over(&vehicle, 0.45).unwrap() - cosine).abs() < 0.001);
        assert!(car.likeness_over(&poem, 0.3).is_none());
    }
}
