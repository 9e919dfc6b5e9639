//! Puts a statement together from the author's prose and from what the problem's files say.

use super::input::Target;
use super::programs::Examiner;
use crate::catalog::Catalog;
use crate::error::Result;
use crate::execution::Allowance;
use crate::language::Language;
use crate::model::{Case, Compare, Example, LanguageLimits, Limits, Statement};

pub fn statement(catalog: &Catalog, examiner: &Examiner) -> Result<Statement> {
    let problem = examiner.problem;
    let example = |case: &Case| {
        Ok(Example {
            id: case.id.clone(),
            input: problem.interface.named(case.input.values()),
            stdin: problem.interface.stdin_text(case.input.values()),
            answer: examiner.expected(Target::Stored(case)).answer(&|_| {})?.to_value(),
        })
    };
    let limits_in = |language: &'static Language| {
        let allowance = Allowance::new(problem.limits, language);
        let limits = Limits { time: allowance.seconds(), memory: allowance.memory_mib };
        LanguageLimits { language: &language.name, title: &language.title, limits }
    };
    Ok(Statement {
        id: problem.id.clone(),
        title: problem.title.clone(),
        difficulty: problem.difficulty,
        tags: problem.tags.clone(),
        statement: catalog.statement(&problem.id)?.unwrap_or_default(),
        signature: problem.interface.signature().to_string(),
        constraints: problem
            .interface
            .inputs
            .iter()
            .flat_map(|input| input.constraints.describe(&input.name, &input.ty))
            .collect(),
        compare: problem.compare,
        order: match problem.compare {
            Compare::Exact => None,
            Compare::Unordered => Some("The items of the answer may come in any order, but each only once."),
            Compare::UnorderedNested => {
                Some("The lists may come in any order, each only once, and so may the items inside them.")
            }
            Compare::Any => Some("Any answer that follows the rules is accepted; the examples show one."),
        },
        limits: problem.limits,
        language_limits: Language::all().map(limits_in).collect(),
        examples: problem.examples().iter().map(example).collect::<Result<_>>()?,
    })
}
