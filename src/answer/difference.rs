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
