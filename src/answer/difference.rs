//! The results that every comparison can end in.

use crate::model::{CaseResult, Mismatch, Verdict};

/// How a wrong answer differs from the right one.
pub struct Difference {
    pub message: String,
    pub mismatch: Mismatch,
}

impl From<Difference> for CaseResult {
    fn from(Difference { message, mismatch }: Difference) -> CaseResult {
        CaseResult { mismatch: Some(mismatch), ..CaseResult::with_message(Verdict::WrongAnswer, message) }
    }
}

/// Rewords the failure of an output that is blank.
pub fn nothing_printed(failure: CaseResult) -> CaseResult {
    CaseResult {
        message: Some(format!("nothing was printed; {}", failure.message.unwrap_or_default())),
        hint: Some("Is the answer computed but never printed? Print it to stdout.".to_owned()),
        ..failure
    }
}

/// The result for an output that the judge could only guess at. It gets no diff and no hint, which would rest on
/// that guess. `doubt` says what is unclear, and how it could be read.
pub fn in_doubt(doubt: &str, would_be_right: bool) -> CaseResult {
    let outcome = if would_be_right { "would be right" } else { "would still be wrong" };
    let message = format!("{doubt}. Read that way, it {outcome}");
    CaseResult { in_doubt: would_be_right, ..CaseResult::with_message(Verdict::WrongFormat, message) }
}
