//! What a run of words amounts to: a prompt, a label, or a statement that there is no answer.

use super::words::{Sense, Word};

pub fn has(words: &[Word], sense: Sense) -> bool {
    words.iter().any(|word| word.sense == sense)
}

pub fn are_known(words: &[Word]) -> bool {
    !has(words, Sense::Unknown)
}

/// Whether `words` ask for the input, and say nothing else.
pub fn is_prompt(words: &[Word]) -> bool {
    let says_more = |word: &Word| word.sense.names_answer() || matches!(word.sense, Sense::Denial | Sense::Effort);
    if words.iter().any(says_more) {
        return false;
    }
    let ends_in_mark = words.last().is_some_and(|word| word.sense == Sense::Mark);
    let is_request = has(&words[..words.len().min(2)], Sense::Request);
    let names_input = has(words, Sense::Input) || has(words, Sense::Size);
    match words.iter().rfind(|word| word.sense != Sense::Mark) {
        None => ends_in_mark,
        Some(last) if !ends_in_mark => is_request && names_input && are_known(words) && !last.sense.is_value(),
        Some(_) if is_request => names_input || are_known(words),
        // In any language, a prompt may end in the input's one-letter name.
        Some(last) if last.sense == Sense::Input && last.text.len() == 1 => true,
        Some(_) => names_input && are_known(words) && !words.iter().any(|word| word.sense.is_value()),
    }
}

/// `words` without the prompt that they start with, if they do.
pub fn after_prompt<'w, 'a>(words: &'w [Word<'a>]) -> &'w [Word<'a>] {
    let ends_prompt = |&end: &usize| words[end - 1].sense == Sense::Mark && is_prompt(&words[..end]);
    &words[(1..=words.len()).find(ends_prompt).unwrap_or(0)..]
}

/// How a line says that there is no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denied {
    /// "No solution", or another denial in words that are all known.
    Plainly,
    /// Such as "not found", among words that may be about anything.
    Perhaps,
}

pub fn denial(words: &[Word]) -> Option<Denied> {
    let words = after_prompt(words);
    let is_complaint =
        words.iter().any(|word| word.sense == Sense::Denial && word.text.to_lowercase().ends_with("error"));
    let mut denied = None;
    for (at, word) in words.iter().enumerate().filter(|(_, word)| word.sense == Sense::Denial) {
        let next = words.get(at + 1);
        if word.is_one_of(&["no", "zero"]) && next.is_some() && !is_complaint {
            return Some(Denied::Plainly);
        }
        if word.is_one_of(&["impossible", "unsolvable"])
            || (word.is_one_of(&["none"]) && words[..at].iter().any(|word| word.sense.names_answer()))
            || next.is_some_and(|next| next.is_one_of(&["exist", "possible", "found", "solvable", "place", "be"]))
        {
            denied = Some(if are_known(words) && !is_complaint { Denied::Plainly } else { Denied::Perhaps });
        }
    }
    denied
}
