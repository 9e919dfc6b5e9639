//! Decides whether a value is the right one.

use super::diff;
use super::read::read;
use super::reading::{Certainty, Reading};
use crate::answer::causes::known_cause;
use crate::answer::difference::{Difference, in_doubt, nothing_printed};
use crate::answer::output::{Delivery, Output};
use crate::answer::tally::Tally;
use crate::answer::words::Wording;
use crate::model::{CaseResult, Compare, Type, Value, Verdict};

/// Strings are compared this far to find the likelier reading.
const MAX_COMPARED: usize = 500;
/// Bytes of an unreadable output in which the right answer is looked for.
const MAX_SEARCHED: usize = 1 << 20;

pub struct ValueQuestion<'a> {
    pub ty: &'a Type,
    pub expected: &'a Value,
    pub wording: &'a Wording,
}

impl ValueQuestion<'_> {
    /// Reads a value, and has `compare` say whether it is right.
    pub fn judge(&self, output: Output, compare: impl Fn(&Value) -> CaseResult) -> CaseResult {
        let is_blank = output.delivery == Delivery::Printed && output.is_blank();
        if is_blank && !self.ty.has_length() {
            return nothing_printed(CaseResult::with_message(
                Verdict::WrongAnswer,
                format!("{} expected", self.expected),
            ));
        }
        let reading = match read(output, self.ty, self.wording) {
            Ok(reading) => reading,
            Err(message) => {
                let in_doubt = self.could_be_meant(output);
                return CaseResult { in_doubt, ..CaseResult::with_message(Verdict::WrongFormat, message) };
            }
        };
        let result = compare(&reading.value);
        let is_right = result.verdict == Verdict::Accepted;
        match &reading.certainty {
            Certainty::InDoubt(doubt) => in_doubt(doubt, is_right),
            _ if is_right => CaseResult { passed_over: reading.passed_over, ..result },
            Certainty::SureIfRight(message) => CaseResult::with_message(Verdict::WrongFormat, message.as_str()),
            Certainty::Sure => match self.misread(&reading, &compare) {
                Some(misread) => misread,
                None if is_blank => nothing_printed(result),
                None => CaseResult { passed_over: reading.passed_over, ..result },
            },
        }
    }

    /// Whether an output that cannot be read may still give the right answer, in a form of the student's own.
    fn could_be_meant(&self, output: Output) -> bool {
        if output.delivery == Delivery::Returned || output.bytes.len() > MAX_SEARCHED {
            return false;
        }
        let Some(text) = output.text().ok().filter(|text| known_cause(text).is_none()) else { return false };
        let right = self.expected.to_string();
        let (due, given) = (numbers_in(&right), numbers_in(&text));
        match right.as_str() {
            // Words such as "none", "yes" and "no" may be in any language.
            "[]" | "true" | "false" => !text.contains(['[', '{']),
            "0" if given.is_empty() => true,
            _ => !due.is_empty() && Tally::of(due.iter(), given.iter()).missing.is_empty(),
        }
    }

    /// The result for a wrong value, if the same text read another way is right, or nearer to it.
    fn misread(&self, reading: &Reading, compare: impl Fn(&Value) -> CaseResult) -> Option<CaseResult> {
        if let Some(rival) = reading.rivals.iter().find(|rival| compare(&rival.value).verdict == Verdict::Accepted) {
            return Some(in_doubt(&rival.doubt, true));
        }
        let nearest = reading.rivals.iter().min_by_key(|rival| self.distance(&rival.value))?;
        // A rival must more than halve the distance, since dropping any part of a wrong answer may bring it a little nearer.
        (2 * self.distance(&nearest.value) < self.distance(&reading.value)).then(|| in_doubt(&nearest.doubt, false))
    }

    fn distance(&self, given: &Value) -> usize {
        if let (Value::Text(expected), Value::Text(given)) = (self.expected, given) {
            let start = |text: &str| text[..text.floor_char_boundary(MAX_COMPARED)].to_owned();
            return strsim::levenshtein(&start(expected), &start(given)).max(1);
        }
        let tally = Tally::of(self.expected.items().iter(), given.items().iter());
        let differences = (tally.missing.len() + tally.extra.len() + tally.repeated()).max(1);
        // Strings that were cut at their spaces, or not cut, are further off than any count of items shows.
        let has_spaces = |list: &Value| list.items().iter().filter_map(Value::as_text).any(|item| item.contains(' '));
        if has_spaces(self.expected) == has_spaces(given) { differences } else { 3 * differences }
    }
}

fn numbers_in(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).collect()
}

/// `few` is how many differences of each kind to show.
pub fn compare(expected: &Value, given: &Value, order: Compare, few: usize) -> CaseResult {
    let (right, yours) = (expected.items(), given.items());
    let tally = match (expected, given, order) {
        _ if expected == given => return CaseResult::accepted(),
        (Value::List(_), _, Compare::Unordered) => Tally::of(right.iter(), yours.iter()),
        (Value::List(_), _, Compare::UnorderedNested) => {
            Tally::of(inner_sorted(right).iter(), inner_sorted(yours).iter())
        }
        (Value::List(_), ..) => return diff::ordered(right, yours, few).into(),
        _ => return diff::scalars(expected, given).into(),
    };
    if tally.agrees() {
        return CaseResult::accepted();
    }
    Difference { message: tally.summary("item"), mismatch: diff::unordered(right, yours, &tally, few) }.into()
}

fn inner_sorted(lists: &[Value]) -> Vec<Vec<&Value>> {
    fn sorted(list: &Value) -> Vec<&Value> {
        let mut items: Vec<&Value> = list.items().iter().collect();
        items.sort_unstable();
        items
    }
    lists.iter().map(sorted).collect()
}
