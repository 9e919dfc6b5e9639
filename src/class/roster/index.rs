//! Finds a roster's rows by any name or id.

use std::collections::{BTreeSet, HashMap};

use unicode_normalization::UnicodeNormalization;

use crate::class::names::{plain, runs, words};

type Rows = HashMap<String, BTreeSet<usize>>;

#[derive(Default)]
pub struct Index {
    /// Names and ids as written, in lower case.
    exact: Rows,
    /// The same whatever their accents, punctuation, order of words or leading zeros.
    folded: Rows,
    /// By the first and last word of the name.
    ends: Rows,
    name_words: HashMap<usize, Vec<String>>,
}

fn exact(text: &str) -> String {
    text.trim().nfc().collect::<String>().to_lowercase()
}

fn without_zeros(key: String) -> String {
    if key.bytes().all(|byte| byte.is_ascii_digit()) { key.trim_start_matches('0').to_owned() } else { key }
}

fn sorted(mut words: Vec<String>) -> String {
    words.sort();
    words.join(" ")
}

fn ends(words: &[String]) -> String {
    match words {
        [first, .., last] => sorted(vec![first.clone(), last.clone()]),
        _ => String::new(),
    }
}

/// As a name is typed where its own letters are not at hand.
fn respelled(name: &str) -> String {
    [('ä', "ae"), ('ö', "oe"), ('ü', "ue"), ('ß', "ss"), ('ø', "oe"), ('å', "aa")]
        .iter()
        .fold(exact(name), |name, (letter, spelling)| name.replace(*letter, spelling))
}

fn insert(rows: &mut Rows, key: String, row: usize) {
    if !key.is_empty() {
        rows.entry(key).or_default().insert(row);
    }
}

impl Index {
    pub fn add(&mut self, row: usize, name_parts: &[&str], ids: &[&str]) {
        // People write the family name first or last, so neither order is better evidence.
        let both_orders = |first: &str, second: &str| [format!("{first} {second}"), format!("{second} {first}")];
        let mut names: Vec<String> = name_parts.windows(2).flat_map(|pair| both_orders(pair[0], pair[1])).collect();
        let is_whole = |part: &&&str| {
            name_parts.len() == 1 || name_parts.iter().any(|other| other != *part && part.contains(other))
        };
        for whole in name_parts.iter().filter(is_whole) {
            insert(&mut self.exact, exact(whole), row);
            match whole.split_once(',') {
                Some((family, given)) => names.extend(both_orders(given.trim(), family.trim())),
                None => names.push(whole.to_string()),
            }
        }
        for name in &names {
            insert(&mut self.exact, exact(name), row);
            for words in [words(name), words(&respelled(name))] {
                // Canvas joins the words, family name first.
                for start in 0..words.len() {
                    insert(&mut self.folded, [&words[start..], &words[..start]].concat().concat(), row);
                }
                insert(&mut self.ends, ends(&words), row);
                insert(&mut self.folded, sorted(words), row);
            }
        }
        self.name_words.insert(row, words(&name_parts.join(" ")));
        for id in ids {
            insert(&mut self.exact, exact(id), row);
            insert(&mut self.folded, without_zeros(plain(id.split('@').next().unwrap_or(id))), row);
        }
    }

    /// The rows that `name` means, by the strongest evidence that there is.
    pub fn rows(&self, name: &str) -> Vec<usize> {
        let words = words(name);
        let folded = [without_zeros(words.concat()), sorted(words.clone())];
        let folded: BTreeSet<usize> = folded.iter().filter_map(|key| self.folded.get(key)).flatten().copied().collect();
        if let Some(rows) = self.exact.get(&exact(name)).or(Some(&folded).filter(|rows| !rows.is_empty())) {
            return rows.iter().copied().collect();
        }
        // With or without middle names.
        let mut rows = Vec::from_iter(
            self.ends.get(&ends(&words)).into_iter().flatten().copied().filter(|&row| self.agrees(row, &words)),
        );
        // A name together with an id.
        if rows.is_empty() && words.len() > 1 {
            for (position, word) in words.iter().enumerate() {
                let others = [&words[..position], &words[position + 1..]].concat();
                let owners = self.folded.get(&without_zeros(word.clone())).into_iter().flatten();
                rows.extend(owners.filter(|row| {
                    others.iter().all(|other| self.name_words[row].contains(other))
                        && !self.name_words[row].contains(word)
                }));
            }
        }
        rows
    }

    /// Whether all the words of the row's name are among `words`, or the other way round.
    pub fn agrees(&self, row: usize, words: &[String]) -> bool {
        let holds = |all: &[String], some: &[String]| !some.is_empty() && some.iter().all(|word| all.contains(word));
        self.name_words.get(&row).is_some_and(|own| holds(own, words) || holds(words, own))
    }

    /// The rows whose name or id stands inside `name`, as in `hw1-login`.
    pub fn rows_within(&self, name: &str) -> BTreeSet<usize> {
        let words = words(name);
        runs(&words)
            .filter(|run| run.len() > 2)
            .filter_map(|run| self.folded.get(&without_zeros(run)))
            .flatten()
            .copied()
            .collect()
    }

    /// The row that `name` is most likely a slip for.
    pub fn nearest(&self, name: &str) -> Option<usize> {
        let words = words(name);
        let shortened =
            self.name_words.keys().copied().filter(|&row| words.len() > 1 && self.agrees(row, &words)).min();
        let name = words.concat();
        let likeness = |(key, rows): (&String, &BTreeSet<usize>)| {
            Some(((strsim::normalized_damerau_levenshtein(&name, key) * 1000.0) as u32, *rows.first()?))
        };
        let misspelled = self.folded.iter().filter_map(likeness).max().filter(|&(likeness, _)| likeness > 700);
        shortened.or(misspelled.map(|(_, row)| row))
    }
}
