//! Holds an output against the right answer, in the way that the problem's checker says.

use std::cell::OnceCell;
use std::thread;

use super::Detail;
use super::expected::Expected;
use crate::answer::boards::{self, BoardQuestion};
use crate::answer::values::{self, ValueQuestion};
use crate::answer::{Delivery, Output};
use crate::error::{Error, Result};
use crate::execution::MAX_RUN_OUTPUT;
use crate::files::MIB;
use crate::model::{Answer, CaseResult, Checker, Goal, ProgramFile, Reference, Value, Verdict};
use crate::solver::Progress;
use crate::text;

/// From this size an output is read while the solver works.
const LARGE_OUTPUT: usize = 256 << 10;
const MAX_SHOWN: usize = 2000;

/// Finds the answer that an output is held against.
type RightAnswer<'a> = &'a (dyn Fn() -> Result<&'a Answer> + Sync);

/// Shows an output for which no right answer is known.
pub(super) fn unchecked(output: Output) -> CaseResult {
    let given = output.text().unwrap_or_else(Into::into);
    let did = if output.delivery == Delivery::Returned { "returned" } else { "printed" };
    let given = if given.trim().is_empty() { "nothing".into() } else { text::clip(given.trim(), MAX_SHOWN) };
    CaseResult::with_message(
        Verdict::Skipped,
        format!("it {did} {given}\nThis is not checked, as the problem has no reference here."),
    )
}

impl Expected<'_> {
    /// The verdict on one output. An `Err` means that no right answer is to be had.
    pub fn check(&self, output: Output, detail: Detail, progress: Progress) -> Result<CaseResult> {
        let problem = self.examiner.problem;
        let result = self.check_against(&|| self.answer(progress), output, detail)?;
        let solver_can_confirm = problem.solver().is_some() && problem.checker.program().is_none();
        if result.verdict == Verdict::Accepted || !solver_can_confirm || self.stored().is_none() {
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
        let problem = self.examiner.problem;
        let has_reference = !matches!(problem.reference, Reference::Stored);
        let right = if has_reference { self.computed(&|_| {}) } else { self.answer(&|_| {}) }?;
        if let Answer::Value(value) = right {
            let too_large = |cause| Error::Usage(format!("{cause}; the problem should return long"));
            value.check_type(&problem.interface.returns).map_err(too_large)?;
        }
        check_deliverable(right)?;
        let stored = self.stored().unwrap_or(right);
        // A checker program must accept even the reference's own answer.
        if stored == right && problem.checker.program().is_none() {
            return Ok(None);
        }
        let result = self.check_against(&|| Ok(right), Output::returned(&stored.as_value().to_string()), detail)?;
        Ok((result.verdict != Verdict::Accepted).then_some(CaseResult { hint: None, ..result }))
    }

    fn check_against(&self, right: RightAnswer, output: Output, detail: Detail) -> Result<CaseResult> {
        let problem = self.examiner.problem;
        let returns = &problem.interface.returns;
        match (&problem.checker, self.task()) {
            (Checker::Program(file), _) => self.check_by_program(file, right()?, output, detail),
            (Checker::ParsedProgram(file), _) => self.check_parsed(file, right()?, output, detail),
            (Checker::Boards, _) => self.check_boards(right, output, detail),
            (Checker::Placement, Some(task)) => {
                let expected = right()?.as_value();
                let compare = |given: &Value| {
                    boards::compare_placement(task.goal(), &task.puzzle, expected.items(), given.items(), detail.few())
                };
                Ok(ValueQuestion { ty: returns, expected: &expected, wording: &self.wording() }.judge(output, compare))
            }
            (Checker::Values | Checker::Placement, _) => Ok(self.check_value(right()?, output, detail)),
        }
    }

    fn check_by_program(
        &self,
        file: &ProgramFile,
        right: &Answer,
        output: Output,
        detail: Detail,
    ) -> Result<CaseResult> {
        let interface = &self.examiner.problem.interface;
        if output.delivery == Delivery::Returned
            && let Err(message) = values::read(output, &interface.returns, &self.wording())
        {
            return Ok(CaseResult::with_message(Verdict::WrongFormat, message));
        }
        let text = match output.text() {
            Ok(text) => text.replace("\r\n", "\n"),
            Err(message) => return Ok(CaseResult::with_message(Verdict::WrongFormat, message)),
        };
        let input = interface.stdin_text(self.target.input());
        self.examiner.ask_checker(file, &input, &right.as_value(), &text, detail)
    }

    fn check_parsed(&self, file: &ProgramFile, right: &Answer, output: Output, detail: Detail) -> Result<CaseResult> {
        let (interface, expected) = (&self.examiner.problem.interface, right.as_value());
        let input = format!("{}\n", serde_json::json!(interface.named(self.target.input())));
        let failure = OnceCell::new();
        let ask = |given: &Value| {
            self.examiner.ask_checker(file, &input, &expected, &format!("{given}\n"), detail).unwrap_or_else(|error| {
                CaseResult::with_message(Verdict::JudgeError, failure.get_or_init(|| error).to_string())
            })
        };
        let result =
            ValueQuestion { ty: &interface.returns, expected: &expected, wording: &self.wording() }.judge(output, ask);
        failure.into_inner().map_or(Ok(result), Err)
    }

    fn check_boards(&self, right: RightAnswer, output: Output, detail: Detail) -> Result<CaseResult> {
        let task = self.task();
        let puzzle = task.as_ref().map(|task| &task.puzzle);
        let early_reading = match puzzle {
            Some(puzzle) if output.bytes.len() >= LARGE_OUTPUT => Some(thread::scope(|scope| {
                scope.spawn(right);
                boards::read(output, puzzle.size, &self.wording())
            })),
            _ => None,
        };
        let answer = right()?;
        let &Answer::Boards { size, boards: ref expected } = answer else {
            return Ok(self.check_value(answer, output, detail));
        };
        let question =
            BoardQuestion { size, expected, compare: self.examiner.problem.compare, puzzle, few: detail.few() };
        Ok(question.judge(early_reading.unwrap_or_else(|| boards::read(output, size, &self.wording()))))
    }

    fn check_value(&self, right: &Answer, output: Output, detail: Detail) -> CaseResult {
        let (problem, task, expected) = (self.examiner.problem, self.task(), right.as_value());
        let compare = |given: &Value| {
            let mut result = values::compare(&expected, given, problem.compare, detail.few());
            if let Some(task) = &task {
                boards::explain_value(task.goal(), &task.puzzle, &expected, given, &mut result);
            }
            result
        };
        let wording = &self.wording();
        let mut result =
            ValueQuestion { ty: &problem.interface.returns, expected: &expected, wording }.judge(output, compare);
        if result.verdict == Verdict::WrongFormat && task.is_some_and(|task| task.goal() == Goal::Count) {
            result.hint = boards::hint_for_listed_boards(output, &expected, wording);
        }
        result
    }
}

/// Refuses a right answer that no run could give, since it is larger than a run's output may be.
pub fn check_deliverable(answer: &Answer) -> Result<()> {
    let bytes = answer.json_length() as u64;
    if bytes <= MAX_RUN_OUTPUT {
        return Ok(());
    }
    Err(Error::Usage(format!(
        "the answer takes {} MiB, and a run may give only {}, so no solution could pass; use a smaller input",
        bytes / MIB,
        MAX_RUN_OUTPUT / MIB
    )))
}
