//! Reads a list: in brackets, as items with spaces between, or as inner lists one to a line.

use super::items::{Fault, all_items};
use super::reading::{Certainty, Reading};
use super::scalars::could_be_chance;
use super::strings;
use crate::answer::causes::known_cause;
use crate::answer::phrases::{self, Denied, after_prompt, are_known, has, is_prompt};
use crate::answer::tokens;
use crate::answer::words::{MARKS, Sense, Word, Wording};
use crate::model::{Type, Value};
use crate::text::quoted;

const OPENING: [char; 3] = ['[', '(', '{'];
/// Bytes of text that are passed over.
const MAX_LABEL: usize = 1000;

pub fn read(text: &str, ty: &Type, wording: &Wording) -> Result<Reading, String> {
    let is_denied = || {
        let words = wording.words(text);
        let is_input = |word: &Word| matches!(word.sense, Sense::Number(number) if wording.is_input(None, number));
        phrases::denial(&words) == Some(Denied::Plainly)
            && after_prompt(&words).iter().all(|word| !word.sense.is_value() || is_input(word))
    };
    let is_denied = text.len() < MAX_LABEL && known_cause(text).is_none() && !text.contains(['[', '"']) && is_denied();
    let (label, body) = text.split_at(label_length(text, ty));
    if *ty == Type::String.list() && !is_bracketed_strings(body.trim()) {
        let reading = strings::read_bare_list(text);
        let doubt = "these words are strings, or else say that there are none; print [] for that";
        return Ok(if is_denied { reading.or(empty(), doubt) } else { reading });
    }
    if is_denied {
        return Ok(Reading { passed_over: Some(quoted(text.trim())), ..Reading::of(empty()) });
    }
    if let Some(cause) = known_cause(label) {
        return Err(cause.to_owned());
    }
    let reading = read_body(body, ty, !label.is_empty())
        .map_err(|Fault { offset, cause }| format!("{}: {cause}", tokens::line_at(text, label.len() + offset)))?;
    if label.is_empty() { Ok(reading) } else { with_label(reading, label, body.trim(), wording) }
}

fn empty() -> Value {
    Value::List([].into())
}

/// Up to the last mark that cannot be part of the list.
fn label_length(text: &str, ty: &Type) -> usize {
    let mut start = &text[..text.floor_char_boundary(MAX_LABEL)];
    if *ty.innermost() == Type::String {
        start = start.split(['[', '{', '"', '\'']).next().unwrap_or_default();
    }
    start.rmatch_indices(MARKS).next().map_or(0, |(at, mark)| at + mark.len())
}

/// Brackets may be the strings themselves, as in `() (())`. Only square ones make a list with no quote or comma in it.
fn is_bracketed_strings(body: &str) -> bool {
    if body.starts_with(OPENING) && body.contains(['"', '\'', ',']) {
        return true;
    }
    let mut depth = 0;
    let first_close = body.find(|c| {
        depth += i32::from(c == '[') - i32::from(c == ']');
        depth == 0
    });
    body.starts_with('[') && first_close.is_none_or(|at| at + 1 == body.len())
}

/// Nothing in the label may be an item or deny the list, and a label alone must be a prompt.
fn with_label(mut reading: Reading, label: &str, body: &str, wording: &Wording) -> Result<Reading, String> {
    let all_words = wording.words(label);
    let words = after_prompt(&all_words);
    let shown = quoted(label.trim());
    let is_plain = are_known(words) && !has(words, Sense::Effort);
    if body == "0" && is_plain && has(words, Sense::Tally) {
        let doubt = "0 is the number of items, or else the one item; print the list in brackets";
        reading = Reading::of(empty()).or(reading.value, doubt);
    }
    let items = reading.value.items();
    let is_stray = |&at: &usize| all_words[at].sense.is_value() && !is_explained(&all_words, at, items.len(), wording);
    let stray = (all_words.len() - words.len()..all_words.len()).find(is_stray);
    let reason = if label.contains(['[', '{']) && !is_prompt(&all_words)
        || stray.is_some() && !words.iter().any(|word| word.sense.is_word())
    {
        return Err(format!(
            "{shown} looks like part of the answer; print one list, with only spaces or commas between its items"
        ));
    } else if let Some(at) = stray {
        Some(format!("{} may be part of it", quoted(all_words[at].text)))
    } else if has(words, Sense::Denial) {
        Some("that may deny it".to_owned())
    } else if body.is_empty() && !is_prompt(&all_words) {
        Some("nothing follows, and an empty list is printed as []".to_owned())
    } else if !body.starts_with(OPENING)
        && !is_plain
        && body.split_whitespace().count() == 1
        && is_chance(&reading.value)
    {
        Some("what follows could be there by chance".to_owned())
    } else {
        None
    };
    if let Some(reason) = reason {
        reading.certainty =
            Certainty::InDoubt(format!("it is not clear that {shown} only leads up to the answer, since {reason}"));
    }
    Ok(Reading { passed_over: Some(shown), ..reading })
}

fn is_chance(value: &Value) -> bool {
    could_be_chance(value) || value.items().first().is_some_and(is_chance)
}

/// Whether the value at `at` in a label is the input, the number of items, or the 1 of "Solution 1:".
fn is_explained(words: &[Word], at: usize, items: usize, wording: &Wording) -> bool {
    let Sense::Number(number) = words[at].sense else { return false };
    let next = words.get(at + 1);
    if next.is_some_and(|next| next.sense.is_value() || next.is_one_of(&[">", "="])) {
        return false;
    }
    match words[..at] {
        [.., name, mark] if mark.sense == Sense::Mark && wording.is_input(Some(name.text), number) => true,
        _ if next.is_some_and(|next| next.sense.names_answer()) => number == items as i64,
        [.., before] if before.sense.is_word() => {
            number == 1 || number == items as i64 || wording.is_input(None, number)
        }
        _ => next.is_some_and(|next| next.sense.is_word()) && wording.is_input(None, number),
    }
}

fn read_body(body: &str, ty: &Type, follows_label: bool) -> Result<Reading, Fault> {
    let trimmed = body.trim();
    if trimmed == "set()" {
        return Ok(Reading::of(empty()));
    }
    if *ty == Type::String.list() && !trimmed.contains(['"', '\'', '“', '‘']) && trimmed.ends_with([']', ')', '}'])
    {
        return Ok(strings::read_unquoted_list(&trimmed[1..trimmed.len() - 1]));
    }
    if trimmed.starts_with(OPENING) {
        return read_bracketed(body, ty);
    }
    let reading = match ty.depth() {
        2.. if trimmed.is_empty() && body.contains('\n') && !follows_label => {
            let doubt = "a blank line is no list at all, or else one empty list; print [] or [[]]";
            return Ok(Reading::of(empty()).or([empty()].into_iter().collect(), doubt));
        }
        _ if trimmed.is_empty() => return Ok(Reading::of(empty())),
        1 => Reading::of(all_items(body, ty)?),
        2 if *ty.innermost() != Type::String && !body.contains([';', '|']) => read_lines(body, ty, follows_label)?,
        _ => return Err(Fault { offset: 0, cause: "print a list of lists with its brackets, as JSON".to_owned() }),
    };
    // The input comes with its length first, and an answer is easily printed in the same way.
    let items = reading.value.items();
    let first_line = trimmed.lines().next().unwrap_or_default().trim();
    if first_line == items.len().saturating_sub(1).to_string() {
        let rest = items[1..].iter().cloned().collect();
        return Ok(reading.or(rest, "the first line may be the length of the list, which is not to be printed"));
    }
    Ok(reading)
}

fn read_bracketed(body: &str, ty: &Type) -> Result<Reading, Fault> {
    let several = || Fault {
        offset: 0,
        cause: format!("the answer is one {ty}, but the output holds several lists; put them in one pair of brackets"),
    };
    let fault = match all_items(body, &ty.clone().list()) {
        Ok(Value::List(lists)) if lists.len() == 1 => {
            let reading = Reading::of(lists.into_vec().remove(0));
            if ty.depth() > 1 && reading.value == empty() {
                let doubt = "[] is a list of no lists, or else the one empty list in it; print [[]] for that";
                return Ok(reading.or([empty()].into_iter().collect(), doubt));
            }
            return Ok(reading);
        }
        Ok(_) => several(),
        Err(fault) => fault,
    };
    if ty.depth() == 1 {
        return Err(fault);
    }
    // The inner lists, one after another.
    let Ok(lists) = all_items(body, ty) else { return Err(fault) };
    let certainty = if lists.items().len() == 1 { Certainty::SureIfRight(fault.cause) } else { Certainty::Sure };
    Ok(Reading { certainty, ..Reading::of(lists) })
}

/// Each line is an inner list, and a blank one an empty list.
fn read_lines(body: &str, ty: &Type, follows_label: bool) -> Result<Reading, Fault> {
    let mut lists = Vec::new();
    let mut offset = 0;
    for line in body.split_inclusive('\n') {
        let at_its_line = |fault: Fault| Fault { offset: offset + fault.offset, ..fault };
        if offset > 0 || !follows_label || !line.trim().is_empty() {
            lists.push(all_items(line, ty.item().unwrap_or(ty)).map_err(at_its_line)?);
        }
        offset += line.len();
    }
    let filled: Value = lists.iter().filter(|list| **list != empty()).cloned().collect();
    let doubt = "a blank line is an empty list, or else nothing; print the lists with their brackets";
    let with_empty_first = [empty()].into_iter().chain(lists.iter().cloned()).collect();
    let mut reading = Reading::of(lists.into_iter().collect()).or(filled, doubt);
    if follows_label && body.trim_start_matches(' ').starts_with(['\r', '\n']) {
        reading = reading.or(with_empty_first, doubt);
    }
    if let [_] = reading.value.items() {
        reading.certainty = Certainty::SureIfRight("print a list of lists with its brackets, as JSON".to_owned());
    }
    Ok(reading)
}
