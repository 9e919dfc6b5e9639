//! The input that a solution is judged on: a stored case, or one that was typed in.

use super::Detail;
use crate::error::{Error, Result};
use crate::model::{Case, CaseInput, Problem, Value, hidden_name};
use crate::solver::Task;
use crate::text;

#[derive(Clone)]
pub enum Target<'a> {
    Stored(&'a Case),
    Typed(CaseInput),
}

impl<'a> Target<'a> {
    pub fn stored(problem: &'a Problem, id: &str, detail: Detail) -> Result<Target<'a>> {
        let by_id = problem.cases.iter().find(|case| case.id == id);
        let by_position = || {
            problem.cases.iter().find(|case| {
                problem.is_hidden(case)
                    && hidden_name(&problem.groups[case.group].name, problem.index_in_group(case)) == id
            })
        };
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
            None => problem.interface.check_constraints(&input).map_err(Error::Usage)?,
        }
        Ok(Target::Typed(input.into()))
    }

    /// An input that a solution may be run on.
    pub fn runnable(problem: &Problem, input: Vec<Value>) -> Result<Target<'a>> {
        check_solvable(problem, &input)
            .map_err(|broken| Error::Usage(format!("{broken}; a solution is run only within the constraints")))?;
        Ok(Target::Typed(input.into()))
    }

    pub fn input(&self) -> &[Value] {
        match self {
            Target::Stored(case) => case.input.values(),
            Target::Typed(input) => input.values(),
        }
    }
}

/// Says why `input` could not be a case: it breaks a constraint, or is beyond the solver.
pub fn check_solvable(problem: &Problem, input: &[Value]) -> Result<(), String> {
    problem.interface.check_constraints(input)?;
    problem.solver().map_or(Ok(()), |spec| Task::new(spec, input).map(drop))
}
