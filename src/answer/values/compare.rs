//! Decides whether a value is the right one.

use super::diff;
use super::read::read;
use crate::answer::difference::{Difference, nothing_printed};
use crate::answer::output::Output;
use crate::answer::tally::Tally;
use crate::model::{CaseResult, Compare, Type, Value, Verdict};

/// Reads a value of type `ty`, and has `compare` say whether it is right.
pub fn judge(output: Output, ty: &Type, compare: impl Fn(&Value) -> CaseResult) -> CaseResult {
    let reading = match read(output, ty) {
        Ok(reading) => reading,
        Err(message) => return CaseResult::with_message(Verdict::WrongFormat, message),
    };
    let mut result = compare(&reading.value);
    if reading.is_blank && result.verdict != Verdict::Accepted {
        result = nothing_printed(result);
    }
    CaseResult { passed_over: reading.passed_over, ..result }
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
        (_, Value::List(_), _) => {
            return CaseResult::with_message(Verdict::WrongAnswer, format!("{expected} expected"));
        }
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
