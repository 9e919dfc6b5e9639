//! Looks for ways in which a wrong solution would earn points, or break the problem's checker.

use std::collections::{HashMap, HashSet};

use super::STAFF;
use super::finding::{Finding, Severity};
use crate::answer::Output;
use crate::error::Result;
use crate::grading::{AnswerSheet, parallel};
use crate::model::{Case, Checker, Points, Problem, Type, Value, Verdict};
use crate::text;

/// A constant answer that earns this share of the points draws a warning.
const CONSTANT_SHARE: f64 = 0.4;
const CASES_FOR_CHECKER: usize = 3;
const JUNK: &str = "junk & more?\n";

pub(super) fn find(sheet: &AnswerSheet, jobs: usize) -> Vec<Finding> {
    let mut findings = Vec::from_iter(constant_answer(sheet));
    findings.extend(table_of_constants(sheet.examiner.problem));
    findings.extend(checker_findings(sheet, jobs));
    findings
}

/// `requires` is left out of the sum, as anyone can copy the answers to the examples.
fn constant_answer(sheet: &AnswerSheet) -> Option<Finding> {
    let problem = sheet.examiner.problem;
    let mut right_in: HashMap<Value, HashMap<usize, usize>> = HashMap::new();
    for case in &problem.cases {
        *right_in.entry(sheet.of(case).answer(&|_| {}).ok()?.to_value()).or_default().entry(case.group).or_default() +=
            1;
    }
    let earned = |by_group: &HashMap<usize, usize>| {
        let share =
            |(&group, &right): (&usize, &usize)| problem.groups[group].share(right, problem.cases_in(group).len());
        Points::earned(by_group.iter().map(share))
    };
    let (points, answer) = right_in.iter().map(|(answer, by_group)| (earned(by_group), answer)).max()?;
    let message = format!(
        "always answering {} is right on cases worth {points} of {} points",
        text::clip(&answer.to_string(), 40),
        problem.max_score()
    );
    (points > Points::ZERO && points.as_f64() >= CONSTANT_SHARE * problem.max_score().as_f64())
        .then(|| Finding::new(Severity::Warning, message))
}

fn table_of_constants(problem: &Problem) -> Option<Finding> {
    let mut legal: u64 = 1;
    for input in &problem.interface.inputs {
        let choices = match input.ty {
            Type::Bool => 2,
            Type::Int | Type::Long => input.constraints.max?.abs_diff(input.constraints.min?).checked_add(1)?,
            Type::String | Type::List(_) => return None,
        };
        legal = legal.checked_mul(choices)?;
    }
    let tested: HashSet<&[Value]> = problem.cases.iter().map(|case| case.input.values()).collect();
    (tested.len() as u64 == legal)
        .then(|| Finding::new(Severity::Note, "every legal input is a case, so a table of constants would pass"))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Bait {
    Empty,
    Junk,
    /// Of the right type, and perhaps right too.
    Altered,
}

struct Trial<'a> {
    case: &'a Case,
    bait: Bait,
    output: String,
}

fn checker_findings(sheet: &AnswerSheet, jobs: usize) -> Vec<Finding> {
    let problem = sheet.examiner.problem;
    let Some(file) = problem.checker.program() else { return Vec::new() };
    let mut trials = Vec::new();
    for case in problem.cases.iter().step_by(problem.cases.len().div_ceil(CASES_FOR_CHECKER)) {
        // A checker that fails on the right answer is reported where the answers are checked.
        let (Ok(None), Ok(right)) = (sheet.of(case).disagreement(STAFF), sheet.of(case).answer(&|_| {})) else {
            return Vec::new();
        };
        trials.push(Trial { case, bait: Bait::Empty, output: String::new() });
        trials.push(Trial { case, bait: Bait::Junk, output: JUNK.to_owned() });
        let right = right.as_value();
        for value in altered(&right).into_iter().filter(|value| *value != *right) {
            trials.push(Trial { case, bait: Bait::Altered, output: format!("{value}\n") });
        }
    }
    let verdicts: Vec<Result<Verdict>> = parallel::map(&trials, jobs, |trial| {
        Ok(sheet.of(trial.case).check(Output::printed(trial.output.as_bytes()), STAFF, &|_| {})?.verdict)
    });
    let accepts_every = |bait: Bait| {
        let mut of_bait = trials.iter().zip(&verdicts).filter(|(trial, _)| trial.bait == bait).peekable();
        of_bait.peek().is_some() && of_bait.all(|(_, verdict)| matches!(verdict, Ok(Verdict::Accepted)))
    };
    let mut findings = Vec::new();
    if accepts_every(Bait::Junk) {
        let message = format!("the checker {} accepts the output {}", file.path, text::quoted(JUNK.trim()));
        findings.push(Finding::new(Severity::Fault, message));
    } else if accepts_every(Bait::Altered) {
        let message = format!("the checker {} accepts every altered answer that it was given", file.path);
        findings.push(Finding::new(Severity::Warning, message));
    }
    if let Some((trial, Err(error))) = trials.iter().zip(&verdicts).find(|(_, verdict)| verdict.is_err()) {
        let output =
            if trial.bait == Bait::Empty { "an empty output".into() } else { text::quoted(trial.output.trim()) };
        let is_unparsed = matches!(problem.checker, Checker::Program(_)) && trial.bait != Bait::Altered;
        let advice = if is_unparsed { "have it reject that, or set `parsed = true`" } else { "have it reject that" };
        let message = format!(
            "the checker fails on {output} for `{}`, which would leave a student with no score; {advice}\n{error}",
            trial.case.id
        );
        findings.push(Finding::new(Severity::Warning, message));
    }
    findings
}

/// Values of the same type, with the slips that a checker most often forgets.
fn altered(value: &Value) -> Vec<Value> {
    match value {
        Value::Int(number) => [number.wrapping_add(1), 0, -1, i32::MAX.into()].map(Value::Int).to_vec(),
        Value::Bool(truth) => vec![Value::Bool(!truth)],
        Value::Text(text) => vec![Value::text(""), Value::text(format!("{text}?"))],
        Value::List(items) => {
            let Some((last, others)) = items.split_last() else { return Vec::new() };
            let ending_in = |ends: &[Value]| others.iter().chain(ends).cloned().collect::<Value>();
            let mut lists = vec![Value::List([].into()), ending_in(&[]), ending_in(&[last.clone(), last.clone()])];
            for item in altered(last) {
                lists.push(ending_in(&[item]));
            }
            lists
        }
    }
}
