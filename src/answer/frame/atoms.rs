//! Cuts an output into the units in which two outputs are compared. What differs from run to run is made one unit.

use std::ops::Range;

use crate::answer::words::{self, MARKS, Wording};

/// Bytes at either end of an output that a frame can cover.
pub const MAX_LENGTH: usize = 2000;
/// Stands for any time or fraction.
pub const MEASURE: &str = "0.5";
const RULES: [char; 8] = ['-', '=', '*', '_', '~', '─', '━', '═'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Before,
    After,
}

/// A word, a number or another character, and the bytes that it covers.
pub struct Atom<'a> {
    pub text: &'a str,
    pub span: Range<usize>,
}

/// From one end of `text` inwards.
pub fn atoms_of(text: &str, side: Side) -> Vec<Atom<'_>> {
    let from = |start: usize| start..text.floor_char_boundary(start + MAX_LENGTH);
    if side == Side::After {
        let mut atoms = atoms_in(text, text.floor_char_boundary(text.len().saturating_sub(MAX_LENGTH))..text.len());
        atoms.reverse();
        return atoms;
    }
    let Some(repeats) = repeated_prompts(text) else { return atoms_in(text, from(0)) };
    let mut atoms = atoms_in(text, 0..repeats.start);
    if let Some(mark) = atoms.last_mut() {
        mark.span.end = repeats.end;
    }
    atoms.extend(atoms_in(text, from(repeats.end)));
    atoms
}

/// All but the first of the prompts of a loop, such as `Enter item 1: Enter item 2: `.
fn repeated_prompts(text: &str) -> Option<Range<usize>> {
    let shape = |prompt: &str| {
        let prompt = prompt.trim();
        let is_prompt = prompt.len() < 200 && prompt.starts_with(words::is_letter) && prompt.ends_with(MARKS);
        (is_prompt && !prompt.contains('\n')).then(|| prompt.replace(|c: char| c.is_ascii_digit(), ""))
    };
    let (mut previous, mut start) = (None, 0);
    let mut repeats: Option<Range<usize>> = None;
    for prompt in text.split_inclusive(MARKS) {
        let (own, end) = (shape(prompt), start + prompt.len());
        if own.is_some() && own == previous {
            repeats = Some(repeats.map_or(start, |so_far| so_far.start)..end);
        } else if repeats.is_some() || end > MAX_LENGTH {
            break;
        }
        // A heading may stand above the first prompt.
        (previous, start) = (shape(prompt.rsplit('\n').next().unwrap_or(prompt)), end);
    }
    repeats
}

fn atoms_in(text: &str, window: Range<usize>) -> Vec<Atom<'_>> {
    let mut atoms = Vec::new();
    let mut offset = window.start;
    for line in text[window].split_inclusive('\n') {
        let rule = line.trim_end();
        let length =
            match rule.chars().next().filter(|first| RULES.contains(first) && rule.chars().all(|c| c == *first)) {
                // Its length often follows the input.
                Some(first) => {
                    atoms.push(Atom { text: &rule[..first.len_utf8()], span: offset..offset + rule.len() });
                    rule.len()
                }
                None => 0,
            };
        add_words(&line[length..], offset + length, &mut atoms);
        offset += line.len();
    }
    atoms
}

fn add_words<'a>(line: &'a str, offset: usize, atoms: &mut Vec<Atom<'a>>) {
    let mut measures = Wording::default().words(line);
    measures.retain(|word| word.is_measure());
    for (start, piece) in words::pieces(line) {
        match measures.iter().find(|measure| (measure.start..measure.end()).contains(&start)) {
            Some(measure) if measure.start == start => {
                atoms.push(Atom { text: MEASURE, span: offset + start..offset + measure.end() })
            }
            Some(_) => {}
            None => {
                let mut start = offset + start;
                for part in parts(piece) {
                    atoms.push(Atom { text: part, span: start..start + part.len() });
                    start += part.len();
                }
            }
        }
    }
}

/// `8x8` and `8-queens` hold the input, so their digits stand apart.
fn parts(piece: &str) -> Vec<&str> {
    if !piece.contains(words::is_letter) {
        return vec![piece];
    }
    let (mut parts, mut rest) = (Vec::new(), piece);
    while let Some(first) = rest.chars().next() {
        let (part, after) =
            rest.split_at(rest.find(|c: char| c.is_ascii_digit() != first.is_ascii_digit()).unwrap_or(rest.len()));
        parts.push(part);
        rest = after;
    }
    parts
}
