//! From outputs to verdicts and scores. Every case goes through input, run and check.

mod check;
mod expected;
mod input;
mod kind;
mod outputs;
pub mod parallel;
mod programs;
mod prompts;
mod run;
mod score;
mod solution;
mod statement;
mod verdict;

pub use check::check_deliverable;
pub use expected::{AnswerSheet, Expected};
pub use input::{Target, check_solvable};
pub use outputs::{score_outputs, too_large};
pub use programs::Examiner;
pub use score::{single_case_report, unjudged_report};
pub use solution::{RunOptions, Solution};
pub use statement::statement;

use crate::error::Error;
use crate::model::{CaseResult, Verdict};

/// How much a report may show.
#[derive(Clone, Copy, Debug, Default)]
pub struct Detail {
    /// Cut no list short.
    pub all: bool,
    /// Show hidden cases.
    pub reveal: bool,
}

/// What kept the judge from judging is never held against the submission.
impl From<Error> for CaseResult {
    fn from(error: Error) -> CaseResult {
        CaseResult::with_message(Verdict::JudgeError, error.to_string())
    }
}

impl Detail {
    /// How many differences of each kind a diff shows.
    pub fn few(self) -> usize {
        if self.all { usize::MAX } else { 3 }
    }
}
