//! The one comparison of two lists whose order is free.

use std::hash::Hash;

use foldhash::{HashMap, HashMapExt};

use crate::model::{Exhibit, Mismatch};
use crate::text::{counted, grouped};

/// Positions of the items by which two lists differ.
#[derive(Default)]
pub struct Tally {
    pub expected: usize,
    pub given: usize,
    /// In the expected list.
    pub missing: Vec<usize>,
    /// In the given list: the first copy of each item that is not expected.
    pub extra: Vec<usize>,
    pub repeats: Vec<Repeat>,
}

pub struct Repeat {
    pub first: usize,
    /// The first copy too many.
    pub again: usize,
    pub surplus: usize,
}

#[derive(Default)]
struct Seen {
    wanted: u32,
    given: u32,
    first: u32,
    repeat: u32,
}

impl Tally {
    /// Hashes only find candidates: items count as the same when they are equal.
    pub fn of<T: Hash + Eq>(
        expected: impl ExactSizeIterator<Item = T> + Clone,
        given: impl ExactSizeIterator<Item = T>,
    ) -> Tally {
        let mut tally = Tally { expected: expected.len(), given: given.len(), ..Tally::default() };
        let mut items: HashMap<T, Seen> = HashMap::with_capacity(expected.len());
        for item in expected.clone() {
            items.entry(item).or_default().wanted += 1;
        }
        let mut right = 0;
        for (position, item) in given.enumerate() {
            let seen = items.entry(item).or_default();
            seen.given += 1;
            if seen.given == 1 {
                seen.first = position as u32;
            }
            if seen.given <= seen.wanted {
                right += 1;
            } else if seen.given == 1 {
                tally.extra.push(position);
            } else {
                if seen.given == seen.wanted.max(1) + 1 {
                    seen.repeat = tally.repeats.len() as u32;
                    tally.repeats.push(Repeat { first: seen.first as usize, again: position, surplus: 0 });
                }
                tally.repeats[seen.repeat as usize].surplus += 1;
            }
        }
        if right < tally.expected {
            for (position, item) in expected.enumerate() {
                let seen = items.entry(item).or_default();
                match seen.given {
                    0 => tally.missing.push(position),
                    _ => seen.given -= 1,
                }
            }
        }
        tally
    }

    pub fn agrees(&self) -> bool {
        self.missing.is_empty() && self.extra.is_empty() && self.repeats.is_empty()
    }

    pub fn repeated(&self) -> usize {
        self.repeats.iter().map(|repeat| repeat.surplus).sum()
    }

    /// `2 boards expected, 2 given: 1 right, 1 missing, 1 extra`.
    pub fn summary(&self, noun: &str) -> String {
        let right = format!("{} right", grouped(self.expected - self.missing.len()));
        let wrong =
            parts([(self.missing.len(), "missing"), (self.extra.len(), "extra"), (self.repeated(), "repeated")]);
        format!(
            "{} expected, {} given: {}",
            counted(self.expected, noun),
            grouped(self.given),
            [vec![right], wrong].concat().join(", ")
        )
    }

    /// `shown` is how many missing, extra and repeated items the exhibits cover.
    pub fn mismatch(&self, exhibits: Vec<Exhibit>, shown: [usize; 3]) -> Mismatch {
        let left = parts([
            (self.missing.len() - shown[0], "more missing"),
            (self.extra.len() - shown[1], "more extra"),
            (self.repeats.len() - shown[2], "more repeated"),
        ]);
        let omitted = (!left.is_empty()).then(|| left.join(", "));
        Mismatch { missing: self.missing.len(), extra: self.extra.len(), repeated: self.repeated(), exhibits, omitted }
    }
}

fn parts(counts: [(usize, &str); 3]) -> Vec<String> {
    counts.iter().filter(|(count, _)| *count > 0).map(|(count, what)| format!("{} {what}", grouped(*count))).collect()
}
