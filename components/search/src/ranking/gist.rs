//! What a whole text is about: the sum of its words' vectors, in which rare words count most.

use super::vocabulary::{DIMENSIONS, English};

#[derive(Clone)]
pub struct Gist([f32; DIMENSIONS]);

impl Default for Gist {
    fn default() -> Self {
        Self([0.0; DIMENSIONS])
    }
}

impl Gist {
    pub fn of_word(word: English) -> Self {
        let weight = (word.rank() / 100.0).ln_1p() + 0.3;
        Self(word.vector().unpacked().map(|number| number * weight))
    }

    pub fn add(&mut self, other: &Self, weight: f32) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, other)| *own += weight * other);
    }

    /// Scaled to a length of 1. A gist of no words stays zero.
    pub fn normalized(mut self) -> Self {
        let length = self.likeness(&self).sqrt().max(f32::EPSILON);
        self.0.iter_mut().for_each(|number| *number /= length);
        self
    }

    /// The dot product, which is the cosine if both gists are normalized.
    pub fn likeness(&self, other: &Self) -> f32 {
        // Eight separate sums let the compiler add several numbers at once.
        let mut sums = [0.0; 8];
        for (own, other) in self.0.as_chunks::<8>().0.iter().zip(other.0.as_chunks::<8>().0) {
            (0..8).for_each(|lane| sums[lane] += own[lane] * other[lane]);
        }
        sums.iter().sum()
    }
}
