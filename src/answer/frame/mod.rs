//! The text that a program prints around every answer: its prompts, labels and headings.
//!
//! Nothing here is guessed. A frame is what two outputs have in common, and it counts only if what it leaves of them
//! is two different right answers.

mod atoms;
mod harmless;

use std::ops::Range;

use super::words::{self, MARKS};
use crate::model::Value;
use atoms::{Atom, MAX_LENGTH, Side, atoms_of};
pub use harmless::Stakes;
use harmless::{Piece, is_harmless};

/// What two outputs share may reach into their answers, so this many shorter frames are tried too.
const CUTS_TRIED: usize = 4;

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Frame {
    before: Vec<Piece>,
    /// From the end backwards.
    after: Vec<Piece>,
}

/// A program's output on one case.
pub struct Printed<'a> {
    pub text: &'a str,
    /// The ways in which a program might repeat its input, or say how long its answer is.
    echoes: Vec<String>,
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
    /// The frames that two outputs might share, the longest first. None holds anything that could be an answer.
    pub fn candidates(first: &Printed, second: &Printed, stakes: Stakes) -> Vec<Frame> {
        let cuts = |side| {
            let shared = shared_pieces(first, second, side);
            let is_harmless = |pieces: &&[Piece]| is_harmless(pieces, &shared[pieces.len()..], side, stakes);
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

/// Equal, or one word in two forms, as a count of 1 and a count of 2 need in many languages.
fn are_alike(first: &str, second: &str) -> bool {
    let shared = first.chars().zip(second.chars()).take_while(|(a, b)| a == b && words::is_letter(*a)).count();
    let is_a_form = |word: &str| word.chars().all(words::is_letter) && word.chars().count() <= shared + 4;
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
            Piece::Echo(position) if printed.echoes[*position].is_empty() => continue,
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
