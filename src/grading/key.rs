//! The right answer to one case, found once however many outputs are held against it.

use std::sync::OnceLock;
use std::thread;

use super::{Detail, Examiner, Target};
use crate::answer::{self, Origin, Question, Reading, Shape};
use crate::error::{Error, Result};
use crate::model::{Answer, Case, CaseResult, Compare, Goal, Problem, Reference, Scalar, Type, Value, Verdict};
use crate::solver::{Progress, Task};

/// From this size an output is read while the solver works.
const LARGE_OUTPUT: usize = 256 << 10;

pub struct CaseKey<'a> {
    examiner: &'a Examiner<'a>,
    problem: &'a Problem,
    pub target: Target<'a>,
    stored: OnceLock<Option<Answer>>,
    computed: OnceLock<Result<Answer>>,
}

impl<'a> Examiner<'a> {
    pub fn key(&'a self, target: Target<'a>) -> CaseKey<'a> {
        CaseKey { examiner: self, problem: self.problem, target, stored: OnceLock::new(), computed: OnceLock::new() }
    }

    /// A key for each of the problem's cases.
    pub fn keys(&'a self) -> Keys<'a> {
        Keys { examiner: self, cases: self.problem.cases.iter().map(|case| self.key(Target::Stored(case))).collect() }
    }
}

pub struct Keys<'a> {
    pub examiner: &'a Examiner<'a>,
    cases: Vec<CaseKey<'a>>,
}

impl<'a> Keys<'a> {
    /// `case` is one of the problem's own.
    pub fn of(&self, case: &Case) -> &CaseKey<'a> {
        &self.cases[self.examiner.problem.cases.element_offset(case).expect("a case of this problem")]
    }
}

impl CaseKey<'_> {
    pub fn task(&self) -> Option<Task<'_>> {
        Task::new(self.problem.solver()?, self.target.input()).ok()
    }

    /// The stored answer, or else the reference's.
    pub fn expected(&self, progress: Progress) -> Result<&Answer> {
        self.stored().map_or_else(|| self.computed(progress), Ok)
    }

    /// The reference's answer.
    pub fn computed(&self, progress: Progress) -> Result<&Answer> {
        let compute = || match self.task() {
            Some(task) => task.solve(progress).map_err(Error::Usage),
            None => Ok(self.as_answer(self.examiner.reference_answer(self.target.input())?)),
        };
        self.computed.get_or_init(compute).as_ref().map_err(Error::clone)
    }

    /// The verdict on one output. An `Err` means that no right answer is to be had.
    pub fn judge(&self, output: &[u8], origin: Origin, detail: Detail, progress: Progress) -> Result<CaseResult> {
        if let Some(checker) = &self.problem.checker {
            if origin == Origin::Returned
                && let Err(unreadable) = answer::read(output, Shape::Value(self.problem.returns), origin)
            {
                return Ok(CaseResult::with_message(Verdict::WrongFormat, unreadable.message));
            }
            return self.examiner.ask_checker(
                checker,
                self.target.input(),
                &self.expected(progress)?.to_value(),
                output,
                detail,
            );
        }
        let task = self.task();
        let puzzle = self.problem.solver().zip(task.as_ref()).map(|(spec, task)| (spec.goal, &task.puzzle));
        let reading = match puzzle {
            Some((Goal::List, puzzle)) if output.len() >= LARGE_OUTPUT => thread::scope(|scope| {
                scope.spawn(|| self.expected(progress));
                answer::read(output, Shape::Boards { size: puzzle.size }, origin)
            }),
            Some((Goal::List, puzzle)) => answer::read(output, Shape::Boards { size: puzzle.size }, origin),
            _ => match self.expected(progress)? {
                Answer::Boards { size, .. } => answer::read(output, Shape::Boards { size: *size }, origin),
                Answer::Value(_) => answer::read(output, Shape::Value(self.problem.returns), origin),
            },
        };
        let result = self.question(self.expected(progress)?, task.as_ref(), detail).judge(&reading);
        if result.verdict == Verdict::Accepted || task.is_none() || self.stored().is_none() {
            return Ok(result);
        }
        // No one loses points to a stored answer that the solver does not confirm.
        let Some(difference) = self.disagreement(detail)? else { return Ok(result) };
        let difference = difference.message.unwrap_or_default();
        let message = format!(
            "the answer stored for this case is not the reference's ({difference}); its author must mend `expected`"
        );
        Ok(CaseResult::with_message(Verdict::JudgeError, message))
    }

    /// How the stored answer differs from the reference's, if there are both and they do.
    pub fn disagreement(&self, detail: Detail) -> Result<Option<CaseResult>> {
        let problem = self.problem;
        let has_reference = !matches!(problem.reference, Reference::Stored);
        let right = if has_reference { self.computed(&|_| {}) } else { self.expected(&|_| {}) }?;
        let stored = self.stored().unwrap_or(right);
        if let Answer::Value(value) = right {
            value
                .check_type(problem.returns)
                .map_err(|cause| Error::Usage(format!("{cause}; the problem should return long")))?;
        }
        let task = self.task();
        let result = match &problem.checker {
            Some(checker) => self.examiner.ask_checker(
                checker,
                self.target.input(),
                &right.to_value(),
                stored.to_value().to_string().as_bytes(),
                detail,
            )?,
            None => self.question(right, task.as_ref(), detail).judge(&Ok(Reading::of(stored.clone()))),
        };
        Ok((result.verdict != Verdict::Accepted).then_some(CaseResult { hint: None, ..result }))
    }

    fn question<'q>(&self, expected: &'q Answer, task: Option<&'q Task>, detail: Detail) -> Question<'q> {
        let puzzle = self.problem.solver().zip(task).map(|(spec, task)| (spec.goal, &task.puzzle));
        Question { expected, compare: self.problem.compare, puzzle, few: detail.few() }
    }

    fn stored(&self) -> Option<&Answer> {
        let stored = || {
            let case = match &self.target {
                Target::Stored(case) => case,
                Target::Typed(_) if self.problem.solver().is_some() => return None,
                Target::Typed(input) => self.problem.visible_cases().find(|case| case.input == *input)?,
            };
            Some(self.as_answer(case.expected.clone()?))
        };
        self.stored.get_or_init(stored).as_ref()
    }

    /// Lists of boards are recognised in any problem, so that all of them get the board diff.
    fn as_answer(&self, value: Value) -> Answer {
        let size = self.task().map(|task| task.puzzle.size).or(value.items().first().map(|board| board.items().len()));
        let could_be_boards =
            self.problem.returns == Type::new(Scalar::String, 2) && self.problem.compare != Compare::UnorderedNested;
        size.filter(|&size| could_be_boards && size > 0)
            .and_then(|size| Answer::packed(&value, size))
            .unwrap_or(Answer::Value(value))
    }
}
