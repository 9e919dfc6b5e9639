//! Reads one number or bool, with any words around it.

use super::reading::{Certainty, Reading};
use crate::answer::causes::known_cause;
use crate::answer::phrases::{after_prompt, are_known, has, is_prompt};
use crate::answer::words::{MARKS, Sense, Word, Wording};
use crate::model::{Type, Value};
use crate::text::quoted;

/// Bytes of text that are passed over.
const MAX_TEXT: usize = 64 << 10;

pub fn read(text: &str, ty: &Type, wording: &Wording) -> Result<Reading, String> {
    let wanted = if *ty == Type::Bool { "true or false" } else { "one whole number" };
    let not_found = || format!("the answer is {wanted}, but the output is {}", quoted(text));
    if text.len() > MAX_TEXT || text.starts_with(['[', '(', '{']) || known_cause(text).is_some() {
        return Err(not_found());
    }
    let words = wording.words(text);
    let could_be_it =
        |sense: Sense| if *ty == Type::Bool { matches!(sense, Sense::Bool(_)) } else { sense.is_number() };
    let candidates: Vec<usize> = (0..words.len()).filter(|&at| could_be_it(words[at].sense)).collect();
    let at = match candidates[..] {
        [] => return Err(not_found()),
        [only] => only,
        [first, second, ..] => {
            let (first, second) = (quoted(words[first].text), quoted(words[second].text));
            return Err(format!(
                "the answer is {wanted}, but the output holds several ({first} and {second}); print the answer alone"
            ));
        }
    };
    let word = words[at];
    let (before, after) = (&text[..word.start], &text[word.end()..]);
    if before.ends_with(['"', '\'']) && after.starts_with(['"', '\'']) {
        return Err(format!("{} is in quotes, which makes it a string; it must be {wanted}", quoted(word.text)));
    }
    let value = match (word.sense, word.text.split(|c: char| c == ' ' || c.is_alphabetic()).next().map(str::parse)) {
        (Sense::Bool(truth), _) => Value::Bool(truth),
        (Sense::Number(number), _) if !word.text.contains(',') => Value::Int(number),
        (Sense::Duration, Some(Ok(number))) => Value::Int(number),
        _ => return Err(format!("{} is not a whole number of at most 64 bits, in plain digits", quoted(word.text))),
    };
    let mut reading = Reading::of(value);
    if let Some(reason) = doubt(text, &words, at, wording) {
        let value = &reading.value;
        let doubt = format!(
            "it is not clear that {} gives {value} as its answer, since {reason}; print the answer alone",
            quoted(text)
        );
        reading.certainty = Certainty::InDoubt(doubt);
    }
    let around = format!("{before}{after}");
    reading.passed_over = (!around.trim().is_empty()).then(|| quoted(around.trim()));
    Ok(reading)
}

/// Whether `value` turns up in all sorts of text, so that it proves nothing among unknown words.
pub fn could_be_chance(value: &Value) -> bool {
    matches!(value, Value::Int(0 | 1) | Value::Bool(_))
}

/// Why the value at `at` may not be meant as the answer.
fn doubt(text: &str, words: &[Word], at: usize, wording: &Wording) -> Option<String> {
    let word = words[at];
    if let Some(denial) = words.iter().find(|word| word.sense == Sense::Denial) {
        return Some(format!("{} may deny it", quoted(denial.text)));
    }
    if words.get(at + 1).is_some_and(|next| next.text == ":" && next.start == word.end()) {
        return Some("it stands in a label".to_owned());
    }
    let label = words[..at].iter().rfind(|word| word.sense != Sense::Mark);
    if let Some(reason) = other_meaning(text, words, at) {
        return Some(reason.to_owned());
    }
    let value = match word.sense {
        Sense::Number(number) => {
            let is_echo = label.is_some_and(|label| wording.is_input(Some(label.text), number));
            if is_echo && !has(words, Sense::Request) {
                return Some("it repeats the input".to_owned());
            }
            Value::Int(number)
        }
        Sense::Bool(truth) => Value::Bool(truth),
        _ => return Some("it is a time".to_owned()),
    };
    let is_on_its_line = |other: &&Word| !text[other.start.min(word.start)..other.start.max(word.start)].contains('\n');
    let line: Vec<Word> = words.iter().filter(is_on_its_line).copied().collect();
    let is_plain = |words: &[Word]| are_known(words) && !has(words, Sense::Effort);
    let is_labelled = line.iter().any(|word| word.sense.is_word()) && is_plain(after_prompt(&line));
    let is_sure = !could_be_chance(&value) || is_labelled || is_plain(after_prompt(words));
    (!is_sure).then(|| "it could be there by chance, among words that the judge does not know".to_owned())
}

/// What else the value at `at` may be, going by what stands next to it.
fn other_meaning(text: &str, words: &[Word], at: usize) -> Option<&'static str> {
    let (word, next) = (words[at], words.get(at + 1));
    let (before, after) = (&text[..word.start], &text[word.end()..]);
    let is_numbered = |label: &Word| label.is_one_of(&["solution", "board", "problem", "puzzle"]);
    let says = |answer: &str| words.iter().any(|word| word.is_one_of(&[answer]));
    match (word.sense, &words[..at]) {
        (Sense::Bool(truth), _) if says(if truth { "no" } else { "yes" }) => Some("the other words say the opposite"),
        (Sense::Bool(_), _) if next.is_some_and(|next| next.text == "=") => Some("it stands in a label"),
        (Sense::Bool(_), _) => None,
        _ if after.starts_with('%') => Some("it is a percentage"),
        _ if is_prompt(words) && after.trim_end().ends_with(MARKS) => Some("it stands in a prompt"),
        (_, [.., label, mark])
            if label.sense == Sense::Effort && label.is_one_of(&["time"]) && mark.sense == Sense::Mark =>
        {
            Some("it is a time")
        }
        (_, [.., label]) if is_numbered(label) && next.is_none() => Some("it may only number a heading"),
        _ if before.is_empty() && after.starts_with(')') => Some("it may only number a heading"),
        _ => None,
    }
}
