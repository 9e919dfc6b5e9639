//! The right answer to one case, found once however many outputs are held against it.

use std::sync::OnceLock;

use super::input::Target;
use super::programs::Examiner;
use crate::answer::Wording;
use crate::error::{Error, Result};
use crate::model::{Answer, Case, Checker, Reference, Value};
use crate::solver::{Progress, Task};

pub struct Expected<'a> {
    pub(super) examiner: &'a Examiner<'a>,
    pub target: Target<'a>,
    stored: OnceLock<Option<Answer>>,
    computed: OnceLock<Result<Answer>>,
}

/// The right answers to all of a problem's cases.
pub struct AnswerSheet<'a> {
    pub examiner: &'a Examiner<'a>,
    cases: Vec<Expected<'a>>,
}

impl<'a> Examiner<'a> {
    pub fn expected(&'a self, target: Target<'a>) -> Expected<'a> {
        Expected { examiner: self, target, stored: OnceLock::new(), computed: OnceLock::new() }
    }

    pub fn answer_sheet(&'a self) -> AnswerSheet<'a> {
        let cases = self.problem.cases.iter().map(|case| self.expected(Target::Stored(case))).collect();
        AnswerSheet { examiner: self, cases }
    }
}

impl<'a> AnswerSheet<'a> {
    /// `case` is one of the problem's own.
    pub fn of(&self, case: &Case) -> &Expected<'a> {
        &self.cases[self.examiner.problem.cases.element_offset(case).expect("a case of this problem")]
    }
}

impl Expected<'_> {
    pub fn task(&self) -> Option<Task<'_>> {
        Task::new(self.examiner.problem.solver()?, self.target.input()).ok()
    }

    pub(super) fn wording(&self) -> Wording {
        Wording::new(self.examiner.problem, self.target.input())
    }

    /// False for an input of one's own in a problem that has only stored answers.
    pub fn is_known(&self) -> bool {
        !matches!(self.examiner.problem.reference, Reference::Stored) || self.stored().is_some()
    }

    /// The stored answer, or else the reference's.
    pub fn answer(&self, progress: Progress) -> Result<&Answer> {
        self.stored().map_or_else(|| self.computed(progress), Ok)
    }

    /// The reference's answer.
    pub fn computed(&self, progress: Progress) -> Result<&Answer> {
        let compute = || match self.task() {
            Some(task) => task.solve(progress).map_err(Error::Usage),
            None => Ok(self.packed(self.examiner.reference_answer(&self.target)?)),
        };
        self.computed.get_or_init(compute).as_ref().map_err(Error::clone)
    }

    pub(super) fn stored(&self) -> Option<&Answer> {
        let problem = self.examiner.problem;
        let stored = || {
            let case = match &self.target {
                Target::Stored(case) => case,
                Target::Typed(_) if problem.solver().is_some() => return None,
                Target::Typed(input) => problem.visible_cases().find(|case| case.input == *input)?,
            };
            Some(self.packed(case.expected.clone()?))
        };
        self.stored.get_or_init(stored).as_ref()
    }

    fn packed(&self, value: Value) -> Answer {
        let size = match self.task() {
            Some(task) => task.puzzle.size,
            None => value.items().first().map_or(0, |board| board.items().len()),
        };
        if matches!(self.examiner.problem.checker, Checker::Boards)
            && size > 0
            && let Some(boards) = Answer::packed(&value, size)
        {
            return boards;
        }
        Answer::Value(value)
    }
}
