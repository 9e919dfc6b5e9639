//! Text that could itself be an answer, or a part of one, is never passed over, however constant it is.

use super::atoms::{MEASURE, Side};
use crate::answer::phrases;
use crate::answer::words::{self, MARKS, Sense, Word, Wording};
use crate::model::Type;

#[derive(Clone, PartialEq, Eq)]
pub enum Piece {
    Text(String),
    /// One of the case's own values, by its position among the output's echoes.
    Echo(usize),
}

/// What decides whether a text could be an answer.
#[derive(Clone, Copy)]
pub struct Stakes<'a> {
    pub returns: &'a Type,
    /// Whether the answers are strings with no quotes, so that only prompts and labels are not.
    pub words_are_answers: bool,
    pub wording: &'a Wording,
}

/// `further` is what the outputs share beyond `pieces`.
pub fn is_harmless(pieces: &[Piece], further: &[Piece], side: Side, stakes: Stakes) -> bool {
    let Stakes { returns, words_are_answers, wording } = stakes;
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
    let innermost = match side {
        Side::Before => with_names.rsplit('\n').next(),
        Side::After => with_names.split('\n').next(),
    };
    if spoils_answer(&wording.words(innermost.unwrap_or_default()), further, side) {
        return false;
    }
    let mut other_lines = with_values.lines().zip(with_names.lines()).skip(usize::from(side == Side::After));
    if !returns.has_length()
        && other_lines.any(|(line, named)| is_second_answer(&wording.words(line), &wording.words(named), side))
    {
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

fn is_constant(word: &Word) -> bool {
    word.sense.is_value() && word.text != MEASURE
}

/// Whether the `words` on the answer's own line deny it, or offer another.
fn spoils_answer(words: &[Word], further: &[Piece], side: Side) -> bool {
    let last = words.last().map(|word| word.sense);
    if side == Side::Before && last == Some(Sense::Mark) {
        return false;
    }
    // Part of a line must not take away the 92 of "The answer is 92".
    let splits_line = further.contains(&Piece::Text("\n".to_owned()));
    (!further.is_empty() && words.iter().any(is_constant))
        || (splits_line && words.iter().any(|word| side == Side::After || word.sense.is_value()))
        || words.iter().any(|word| matches!(word.sense, Sense::Bool(_)))
        || (side == Side::Before && last == Some(Sense::Denial))
}

/// Whether a line could be read as a number or a bool. `words` have a number for each echo of the input, and `named` a name.
fn is_second_answer(words: &[Word], named: &[Word], side: Side) -> bool {
    match words {
        [only] if only.is_one_of(&["yes", "no"]) => true,
        [.., label, mark, value]
            if mark.sense == Sense::Mark && label.sense.names_answer() && value.sense.is_value() =>
        {
            is_constant(value) || label.sense == Sense::Single
        }
        [.., last] if last.sense == Sense::Mark => false,
        // A heading may be numbered, but what follows the answer has no need to be.
        _ => side == Side::After && named.iter().any(|word| matches!(word.sense, Sense::Number(2..))),
    }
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
    phrases::denial(words).is_some() || (start..words.len()).filter(|&at| is_constant(&words[at])).any(states)
}
