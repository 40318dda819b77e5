//! Parses YAML into JSON values, within bounds, and without stopping at a repeated key.

use std::borrow::Cow;
use std::cell::Cell;
use std::fmt;

use serde::de::{self, DeserializeSeed, EnumAccess, MapAccess, SeqAccess, VariantAccess, Visitor};
use serde_json::{Map, Value};

use super::{Remark, Topic};

/// The most that aliases may expand to, in bytes.
const EXPANSION_LIMIT: usize = 1 << 20;
/// The bytes that each value counts for against `EXPANSION_LIMIT`, besides its text.
const VALUE_SIZE: usize = 16;
/// The parser's time grows with the square of the number of open brackets.
const NESTING_LIMIT: usize = 100;
/// YAML 1.1 refuses some characters, or takes them as line breaks, where DSH's parser takes them as text. They are
/// moved ("parked") to this private-use range for parsing, and moved back afterwards.
const PARKING: u32 = 0xF_0000;

pub struct Document {
    /// The last value of each key.
    pub map: Map<String, Value>,
    pub repeats_key: bool,
}

pub enum Error {
    /// Not YAML, or not a mapping.
    Invalid,
    TooComplex,
}

/// What has been spent of the expansion limit. The parses of one file share it.
#[derive(Default)]
pub struct Allowance(Cell<usize>);

pub fn too_complex(line: u32) -> Remark {
    let cause = "the frontmatter nests or repeats itself past the limit";
    Remark::new(Topic::Limit, line, cause, "write it with fewer levels and aliases")
}

pub fn parse(text: &str, allowance: &Allowance) -> Result<Document, Error> {
    if nests_too_deep(text) {
        return Err(Error::TooComplex);
    }
    let text = park(text);
    let progress =
        Progress { spent: &allowance.0, repeats_key: Cell::new(false), parked: matches!(text, Cow::Owned(_)) };
    match (&progress).deserialize(serde_yaml::Deserializer::from_str(&text)) {
        Ok(Value::Object(map)) => Ok(Document { map, repeats_key: progress.repeats_key.get() }),
        Err(error) if progress.spent.get() > EXPANSION_LIMIT || error.to_string().contains("limit exceeded") => {
            Err(Error::TooComplex)
        }
        _ => Err(Error::Invalid),
    }
}

fn nests_too_deep(text: &str) -> bool {
    let mut depth = 0_usize;
    let may_nest = text.bytes().filter(|byte| matches!(byte, b'[' | b'{')).count() > NESTING_LIMIT;
    may_nest
        && text.bytes().any(|byte| {
            match byte {
                b'[' | b'{' => depth += 1,
                b']' | b'}' => depth = depth.saturating_sub(1),
                _ => {}
            }
            depth > NESTING_LIMIT
        })
}

fn needs_parking(c: char) -> bool {
    (c.is_control() && !matches!(c, '\t' | '\n' | '\r'))
        || matches!(c, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}')
}

fn park(text: &str) -> Cow<'_, str> {
    // `fold` has no early exit, so the compiler can check many bytes at once.
    let is_plain = text.bytes().fold(true, |is_plain, byte| is_plain & (matches!(byte, b' '..=b'~') | (byte == b'\n')));
    if is_plain || !text.contains(needs_parking) {
        return text.into();
    }
    text.chars().map(|c| char::from_u32(PARKING + c as u32).filter(|_| needs_parking(c)).unwrap_or(c)).collect()
}

fn unpark(c: char) -> char {
    (c as u32).checked_sub(PARKING).and_then(char::from_u32).filter(|&c| needs_parking(c)).unwrap_or(c)
}

struct Progress<'a> {
    spent: &'a Cell<usize>,
    repeats_key: Cell<bool>,
    parked: bool,
}

impl Progress<'_> {
    fn spend<E: de::Error>(&self, bytes: usize) -> Result<(), E> {
        self.spent.set(self.spent.get() + bytes);
        if self.spent.get() > EXPANSION_LIMIT { Err(E::custom("too large")) } else { Ok(()) }
    }
}

impl<'de> DeserializeSeed<'de> for &Progress<'_> {
    type Value = Value;

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        self.spend(VALUE_SIZE)?;
        deserializer.deserialize_any(self)
    }
}

macro_rules! visit_scalars {
    ($($method:ident($type:ty as $json:ty)),*) => {$(
        fn $method<E>(self, value: $type) -> Result<Value, E> {
            Ok(Value::from(value as $json))
        }
    )*};
}

impl<'de> Visitor<'de> for &Progress<'_> {
    type Value = Value;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("any YAML value")
    }

    visit_scalars!(visit_bool(bool as bool), visit_i64(i64 as i64), visit_u64(u64 as u64), visit_f64(f64 as f64));
    visit_scalars!(visit_i128(i128 as f64), visit_u128(u128 as f64));

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Value, E> {
        self.spend(text.len())?;
        Ok(Value::String(if self.parked { text.chars().map(unpark).collect() } else { text.to_owned() }))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| items.next_element_seed(self).transpose()).collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut pairs: A) -> Result<Value, A::Error> {
        let mut map = Map::new();
        while let Some((key, value)) = pairs.next_entry_seed(self, self)? {
            let key = match key {
                Value::String(key) => key,
                other => other.to_string(),
            };
            // A map that is a key is quoted once more at each level, which doubles its length.
            self.spend(key.len())?;
            if map.insert(key, value).is_some() {
                self.repeats_key.set(true);
            }
        }
        Ok(Value::Object(map))
    }

    /// A value with an unknown tag, which DSH takes without the tag.
    fn visit_enum<A: EnumAccess<'de>>(self, tagged: A) -> Result<Value, A::Error> {
        tagged.variant::<String>()?.1.newtype_variant_seed(self)
    }
}
