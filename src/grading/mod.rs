//! From outputs to verdicts and scores.

mod examiner;
mod key;
mod outcome;
mod outputs;
pub mod parallel;
mod score;
mod solution;
mod statement;
mod verdict;

pub use examiner::Examiner;
pub use key::{CaseKey, Keys};
pub use outputs::{score_outputs, too_large};
pub use score::{single_case_report, unjudged_report};
pub use solution::{RunOptions, Solution, read_source};
pub use statement::statement;

use crate::error::{Error, Result};
use crate::model::{Case, CaseResult, Problem, Value, Verdict};
use crate::solver::Task;
use crate::text;

/// How much a report may show.
#[derive(Clone, Copy, Debug, Default)]
pub struct Detail {
    /// Cut no list short.
    pub all: bool,
    /// Show hidden cases.
    pub reveal: bool,
}

/// The one case to judge: a stored one, or an input that was typed in.
#[derive(Clone)]
pub enum Target<'a> {
    Stored(&'a Case),
    Typed(Vec<Value>),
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

impl<'a> Target<'a> {
    pub fn stored(problem: &'a Problem, id: &str, detail: Detail) -> Result<Target<'a>> {
        let by_id = problem.cases.iter().find(|case| case.id == id);
        let by_position =
            || problem.cases.iter().find(|case| problem.is_hidden(case) && score::position_name(problem, case) == id);
        match by_id.or_else(by_position) {
            Some(case) if detail.reveal || !problem.is_hidden(case) => Ok(Target::Stored(case)),
            Some(_) => Err(Error::Usage(format!("the case `{id}` is hidden; staff can add --reveal"))),
            None => Err(Error::Usage(text::unknown("case", id, problem.visible_cases().map(|case| case.id.as_str())))),
        }
    }

    /// Only the built-in solver is trusted with inputs beyond the problem's constraints.
    pub fn typed(problem: &Problem, input: Vec<Value>) -> Result<Target<'a>> {
        match problem.solver() {
            Some(spec) => drop(Task::new(spec, &input).map_err(Error::Usage)?),
            None => problem.check_constraints(&input).map_err(Error::Usage)?,
        }
        Ok(Target::Typed(input))
    }

    pub fn input(&self) -> &[Value] {
        match self {
            Target::Stored(case) => &case.input,
            Target::Typed(input) => input,
        }
    }
}
