//! The text that a program prints around every answer: its prompts, labels and headings.
//!
//! Nothing here is guessed. A frame is what two outputs have in common, and it counts only if what it leaves of them
//! is two different right answers.

use std::ops::Range;

use super::phrases;
use super::words::{self, MARKS, Sense, Word, Wording};
use crate::model::Value;

/// Bytes at either end of an output that a frame can cover.
const MAX_LENGTH: usize = 2000;
/// What two outputs share may reach into their answers, so this many shorter frames are tried too.
const CUTS_TRIED: usize = 4;
/// Stands for any time or fraction, which differs from run to run.
const MEASURE: &str = "0.5";

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Frame {
    before: Vec<Piece>,
    /// From the end backwards.
    after: Vec<Piece>,
}

#[derive(Clone, PartialEq, Eq)]
enum Piece {
    Text(String),
    /// One of the case's own values, by its position among [`Printed::echoes`].
    Echo(usize),
}

/// A program's output on one case.
pub struct Printed<'a> {
    pub text: &'a str,
    /// The ways in which a program might repeat its input, or say how long its answer is.
    echoes: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Before,
    After,
}

/// A word, a number or another character, and the bytes that it covers.
struct Atom<'a> {
    text: &'a str,
    span: Range<usize>,
}

impl<'a> Printed<'a> {
    /// `items` is the length of the right answer, if that is a list.
    pub fn new(text: &'a str, input: &[Value], items: Option<usize>) -> Printed<'a> {
        let mut echoes = Vec::new();
        for value in input {
            let json = if value.items().len() > MAX_LENGTH { String::new() } else { value.to_string() };
            let bare = json.replace(['"', '[', ']'], "");
            let length = if let Value::List(items) = value { items.len().to_string() } else { String::new() };
            echoes.extend([
                json.replace('"', "'"),
                json.replace(", ", ","),
                json,
                bare.replace(", ", " "),
                bare,
                length,
            ]);
        }
        echoes.extend(items.map(|items| items.to_string()));
        Printed { text, echoes }
    }

    /// How many of the first `atoms` are the echo at `position`, if they are.
    fn echo_length(&self, position: usize, atoms: &[Atom], side: Side) -> Option<usize> {
        let echo = atoms_of(&self.echoes[position], side);
        let fits =
            !echo.is_empty() && echo.len() <= atoms.len() && echo.iter().zip(atoms).all(|(a, b)| a.text == b.text);
        fits.then_some(echo.len())
    }
}

impl Frame {
    /// The frames that two outputs might share, the longest first. None holds anything that could be an answer; where
    /// `words_are_answers`, that leaves only prompts and labels.
    pub fn candidates(first: &Printed, second: &Printed, words_are_answers: bool, wording: &Wording) -> Vec<Frame> {
        let cuts = |side| {
            let shared = shared_pieces(first, second, side);
            let is_harmless = |pieces: &&[Piece]| is_harmless(pieces, side, words_are_answers, wording);
            let cuts = (1..=shared.len()).rev().map(|length| &shared[..length]).filter(is_harmless).take(CUTS_TRIED);
            cuts.map(<[Piece]>::to_vec).chain([Vec::new()]).collect::<Vec<_>>()
        };
        let endings = cuts(Side::After);
        let mut frames = Vec::new();
        for before in cuts(Side::Before) {
            frames.extend(endings.iter().map(|after| Frame { before: before.clone(), after: after.clone() }));
        }
        frames.retain(|frame| *frame != Frame::default());
        frames
    }

    /// The part of the output that the frame leaves.
    pub fn inside(&self, printed: &Printed) -> Range<usize> {
        let start = covered(&self.before, printed.text, printed, Side::Before);
        start..printed.text.len() - covered(&self.after, &printed.text[start..], printed, Side::After)
    }
}

/// From one end of `text` inwards.
fn atoms_of(text: &str, side: Side) -> Vec<Atom<'_>> {
    let window = match side {
        Side::Before => 0..text.floor_char_boundary(MAX_LENGTH),
        Side::After => text.floor_char_boundary(text.len().saturating_sub(MAX_LENGTH))..text.len(),
    };
    let (offset, part) = (window.start, &text[window]);
    let mut measures = Wording::default().words(part);
    measures
        .retain(|word| word.sense == Sense::Duration || (word.sense == Sense::OddNumber && word.text.contains('.')));
    let mut atoms = Vec::new();
    for (start, piece) in words::pieces(part) {
        match measures.iter().find(|measure| (measure.start..measure.end()).contains(&start)) {
            None => atoms.push(Atom { text: piece, span: offset + start..offset + start + piece.len() }),
            Some(measure) if measure.start == start => {
                atoms.push(Atom { text: MEASURE, span: offset + start..offset + measure.end() })
            }
            Some(_) => {}
        }
    }
    if side == Side::After {
        atoms.reverse();
    }
    atoms
}

/// Equal, or one word in two forms, as a count of 1 and a count of 2 need in many languages.
fn are_alike(first: &str, second: &str) -> bool {
    let shared = first.chars().zip(second.chars()).take_while(|(a, b)| a == b && words::is_letter(*a)).count();
    let is_a_form = |word: &str| word.chars().all(words::is_letter) && word.chars().count() <= shared + 2;
    first == second || (shared >= 4 && is_a_form(first) && is_a_form(second))
}

fn shared_pieces(first: &Printed, second: &Printed, side: Side) -> Vec<Piece> {
    let (all_first, all_second) = (atoms_of(first.text, side), atoms_of(second.text, side));
    let (mut left, mut right) = (&all_first[..], &all_second[..]);
    let mut pieces = Vec::new();
    while let (Some(a), Some(b)) = (left.first(), right.first()) {
        let echo = |position| {
            Some((position, first.echo_length(position, left, side)?, second.echo_length(position, right, side)?))
        };
        if let Some((position, in_left, in_right)) = (0..first.echoes.len()).find_map(echo) {
            pieces.push(Piece::Echo(position));
            (left, right) = (&left[in_left..], &right[in_right..]);
        } else if are_alike(a.text, b.text) {
            pieces.push(Piece::Text(a.text.to_owned()));
            (left, right) = (&left[1..], &right[1..]);
        } else {
            break;
        }
    }
    pieces
}

/// How many bytes at one end of `text` the pieces cover. If not all of them fit, the whole lines and labels that do.
fn covered(pieces: &[Piece], text: &str, printed: &Printed, side: Side) -> usize {
    let all = atoms_of(text, side);
    let mut atoms = &all[..];
    let (mut reached, mut whole) = (0, 0);
    for piece in pieces {
        let length = match piece {
            Piece::Echo(position) => printed.echo_length(*position, atoms, side),
            Piece::Text(own) => atoms.first().is_some_and(|atom| are_alike(own, atom.text)).then_some(1),
        };
        let Some(length) = length else { return whole };
        let last = &atoms[length - 1];
        reached = if side == Side::Before { last.span.end } else { text.len() - last.span.start };
        if last.text == "\n" || (side == Side::Before && last.text.starts_with(MARKS)) {
            whole = reached;
        }
        atoms = &atoms[length..];
    }
    reached
}

/// Text that could itself be an answer, or a part of one, is never passed over.
fn is_harmless(pieces: &[Piece], side: Side, words_are_answers: bool, wording: &Wording) -> bool {
    let spelled = |echo: &str| {
        let mut texts: Vec<&str> =
            pieces.iter().map(|piece| if let Piece::Text(text) = piece { text } else { echo }).collect();
        if side == Side::After {
            texts.reverse();
        }
        texts.concat()
    };
    let (with_values, with_names) = (spelled("7"), spelled("n"));
    if words_are_answers {
        return side == Side::Before
            && with_values.lines().all(|line| line.trim().is_empty() || line.trim_end().ends_with(MARKS));
    }
    let is_gap = |c: char| matches!(c, ' ' | '\t' | ',' | ';' | '|');
    let touching = match side {
        Side::Before => words::pieces(with_values.trim_end_matches(is_gap)).last(),
        Side::After => words::pieces(with_values.trim_start_matches(is_gap)).next(),
    };
    let could_join = |piece: &str| {
        ["-", "+", "!", "Q"].contains(&piece) || wording.words(piece).iter().any(|word| word.sense.is_value())
    };
    if touching.is_some_and(|(_, piece)| could_join(piece)) {
        return false;
    }
    with_values.split_inclusive('\n').zip(with_names.split_inclusive('\n')).all(|(line, named)| {
        let has_words = wording.words(line).iter().any(|word| word.sense.is_word() && word.text.contains(|c| c != 'Q'));
        let has_data = line.contains(['[', ']', '{', '}']) || line.contains(".Q") || line.contains("Q.");
        let is_heading = side == Side::Before && line.ends_with('\n');
        match has_words {
            _ if has_data && !line.contains(|c: char| words::is_letter(c) && c != 'Q') => false,
            false => {
                line.replace(MEASURE, "").chars().all(|c| !c.is_alphanumeric() && (c != '.' || line.trim() == "."))
            }
            true => {
                (!has_data || line.trim_end().ends_with(MARKS)) && !states_an_answer(&wording.words(named), is_heading)
            }
        }
    })
}

/// Whether a line that never changes reads as an answer: `Total: 92`, `There are 92 solutions`, `No solution`.
fn states_an_answer(words: &[Word], is_heading: bool) -> bool {
    let names_answer = words.iter().any(|word| word.sense.names_answer());
    let states = |at: usize| {
        let (previous, next) = (at.checked_sub(1).map(|at| words[at].sense), words.get(at + 1));
        if previous == Some(Sense::Mark) && next.is_none_or(|next| !next.sense.is_word()) {
            // Only a heading may hold such a thing as `Student: 12345`.
            return !is_heading || names_answer || !words[at].sense.is_number();
        }
        names_answer && phrases::are_known(words) && next.is_none_or(|next| next.text != ":")
    };
    let start = words.len() - phrases::after_prompt(words).len();
    let is_constant = |&at: &usize| words[at].sense.is_value() && words[at].text != MEASURE;
    phrases::denial(words).is_some() || (start..words.len()).filter(is_constant).any(states)
}
