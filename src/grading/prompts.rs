//! Learns from the visible cases what a program prints besides its answer.

use std::sync::Arc;

use super::Detail;
use super::expected::Expected;
use super::input::Target;
use super::programs::Examiner;
use super::run::Run;
use crate::answer::{Frame, Output, Printed, Stakes};
use crate::error::Result;
use crate::model::{Answer, CaseResult, Checker, Problem, Type, Verdict};
use crate::text::quoted;

const MAX_SAMPLES: usize = 6;
const MAX_WITH_ONE_ANSWER: usize = 2;
const MAX_CASES_CONSIDERED: usize = 50;

struct Sample<'a> {
    expected: Expected<'a>,
    answer: Answer,
    text: String,
}

/// Whether prompts or labels could be why an output got `result`.
pub fn could_explain(problem: &Problem, result: &Result<CaseResult>) -> bool {
    // To a checker, and in a string, they look like part of the answer.
    let checker_reads_text = matches!(problem.checker, Checker::Program(_));
    let is_taken_whole = checker_reads_text || has_string_answers(problem);
    match result {
        Ok(result) => {
            result.verdict == Verdict::WrongFormat || (result.verdict == Verdict::WrongAnswer && is_taken_whole)
        }
        Err(_) => checker_reads_text,
    }
}

fn has_string_answers(problem: &Problem) -> bool {
    *problem.interface.returns.innermost() == Type::String && !matches!(problem.checker, Checker::Boards)
}

/// The frame that leaves most visible answers right, if it does so for two different ones. It depends on nothing but
/// the program and the problem, so one case judged alone gets the verdict that it gets among all.
pub fn learn<'a>(examiner: &'a Examiner<'a>, run: impl Fn(&Target) -> Result<Arc<Run>>) -> Result<Option<Frame>> {
    let samples = samples(examiner, run)?;
    let printed: Vec<Printed> =
        samples.iter().map(|sample| as_printed(&sample.expected, &sample.answer, &sample.text)).collect();
    let mut frames: Vec<Frame> = Vec::new();
    for (index, first) in samples.iter().enumerate() {
        for (other, second) in
            samples.iter().enumerate().take(index).filter(|(_, second)| second.answer != first.answer)
        {
            let are_quoted = first.text.contains(['[', '"']) && second.text.contains(['[', '"']);
            let words_are_answers = has_string_answers(examiner.problem) && !are_quoted;
            let returns = &examiner.problem.interface.returns;
            let stakes = Stakes { returns, words_are_answers, wording: &first.expected.wording() };
            for frame in Frame::candidates(&printed[index], &printed[other], stakes) {
                if !frames.contains(&frame) {
                    frames.push(frame);
                }
            }
        }
    }
    let (mut best, mut most_right) = (None, 0);
    for frame in frames {
        let is_right = |(sample, printed): &(&Sample, &Printed)| {
            let inside = Output::printed(printed.text[frame.inside(printed)].as_bytes());
            sample
                .expected
                .check(inside, Detail::default(), &|_| {})
                .is_ok_and(|result| result.verdict == Verdict::Accepted)
        };
        let right: Vec<&Answer> =
            samples.iter().zip(&printed).filter(is_right).map(|(sample, _)| &sample.answer).collect();
        if right.len() > most_right && right.iter().any(|answer| *answer != right[0]) {
            (best, most_right) = (Some(frame), right.len());
        }
        if most_right == samples.len() {
            break;
        }
    }
    Ok(best)
}

/// The verdict on what `frame` leaves of an output, unless it takes nothing away.
pub fn check_inside(frame: &Frame, expected: &Expected, output: Output, detail: Detail) -> Result<Option<CaseResult>> {
    let Ok(text) = output.text() else { return Ok(None) };
    let inside = frame.inside(&as_printed(expected, expected.answer(&|_| {})?, &text));
    let around = format!("{} {}", text[..inside.start].trim(), text[inside.end..].trim());
    if around.trim().is_empty() {
        return Ok(None);
    }
    let result = expected.check(Output::printed(text[inside].as_bytes()), detail, &|_| {})?;
    let passed_over = Some(format!("{}, which the program prints with every answer", quoted(around.trim())));
    Ok(Some(CaseResult { passed_over, ..result }))
}

fn as_printed<'t>(expected: &Expected, answer: &Answer, text: &'t str) -> Printed<'t> {
    Printed::new(text, expected.target.input(), answer.length())
}

/// The program's outputs on the first visible cases, with as many different answers as there are.
fn samples<'a>(examiner: &'a Examiner<'a>, run: impl Fn(&Target) -> Result<Arc<Run>>) -> Result<Vec<Sample<'a>>> {
    let mut samples: Vec<Sample> = Vec::new();
    let mut tried: Vec<Answer> = Vec::new();
    for case in examiner.problem.visible_cases().take(MAX_CASES_CONSIDERED) {
        let expected = examiner.expected(Target::Stored(case));
        let answer = expected.answer(&|_| {})?.clone();
        if tried.iter().filter(|other| **other == answer).count() == MAX_WITH_ONE_ANSWER {
            continue;
        }
        tried.push(answer.clone());
        match run(&expected.target)?.output().map(|output| output.text()) {
            Ok(Ok(text)) => samples.push(Sample { expected, answer, text: text.into_owned() }),
            Err(failure) if failure.verdict == Verdict::TimeLimit => break,
            _ => {}
        }
        if tried.len() == MAX_SAMPLES {
            break;
        }
    }
    Ok(samples)
}
