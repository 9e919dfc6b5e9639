//! Checks that a problem's files, cases and example solutions agree with each other.

use std::collections::HashMap;

use super::finding::{Finding, Severity};
use super::{STAFF, loopholes};
use crate::catalog::Catalog;
use crate::error::{Error, Result};
use crate::grading::{self, AnswerSheet, Examiner, RunOptions, Solution, Target, parallel};
use crate::language::{Language, SourceFile, Sources};
use crate::model::{Case, Problem, ProblemReport, Verdict};
use crate::{prose, text};

/// An accepted solution may use this share of the time limit, so that a slower machine does not fail it.
pub const TIME_SHARE: f64 = 0.5;

/// Everything that is wrong with a problem that loads.
pub fn verify(catalog: &Catalog, examiner: &Examiner, jobs: usize) -> Result<Vec<Finding>> {
    let (problem, sheet) = (examiner.problem, examiner.answer_sheet());
    let mut findings = file_findings(catalog, problem)?;
    let mut answers: Vec<Finding> =
        parallel::map(&problem.cases, jobs, |case| answer_finding(&sheet, case)).into_iter().flatten().collect();
    answers.dedup_by(|a, b| a.message == b.message);
    findings.extend(answers);
    findings.extend(loopholes::find(&sheet, jobs));
    let mut solutions = Vec::new();
    for folder in catalog.names_in(&format!("problems/{}/solutions", problem.id))? {
        match (serde_json::from_value::<Verdict>(folder.as_str().into()), catalog.solutions(&problem.id, &folder)?) {
            (Ok(verdict), files) => solutions.extend(files.into_iter().map(|file| (verdict, file))),
            (Err(_), files) if files.is_empty() => {}
            _ => findings.push(Finding::new(
                Severity::Fault,
                text::unknown("folder of solutions", &folder, ["accepted", "wrong_answer", "time_limit"]),
            )),
        }
    }
    let check = |(due, file): &(Verdict, _)| {
        let crate::model::ProgramFile { path, text } = file;
        SourceFile::named(path, text.clone())
            .and_then(|source| solution_finding(&sheet, &source, *due))
            .unwrap_or_else(|error| Some(failed(path, &error)))
    };
    findings.extend(parallel::map(&solutions, jobs, check).into_iter().flatten());
    findings.extend(starter_finding(&sheet));
    Ok(findings)
}

fn failed(what: &str, error: &Error) -> Finding {
    Finding::new(
        if matches!(error, Error::Judge(_)) { Severity::Unchecked } else { Severity::Fault },
        format!("{what}: {error}"),
    )
}

fn file_findings(catalog: &Catalog, problem: &Problem) -> Result<Vec<Finding>> {
    let mut findings = Vec::new();
    for (_, group) in problem.groups.iter().enumerate().filter(|(position, _)| problem.cases_in(*position).is_empty()) {
        findings.push(Finding::new(
            Severity::Fault,
            format!("the group `{}` has no case; add one with --group", group.name),
        ));
    }
    if catalog.statement(&problem.id)?.is_none_or(|text| text.trim().is_empty()) {
        findings.push(Finding::new(
            Severity::Warning,
            "there is no statement.md, so learners see only the signature and examples",
        ));
    }
    let mut texts = problem.hints.clone();
    texts.extend(catalog.statement(&problem.id)?);
    match catalog.editorial(&problem.id) {
        Ok(editorial) => texts.extend(editorial),
        Err(error) => findings.push(failed("editorial.md", &error)),
    }
    for path in texts.iter().flat_map(|text| prose::pictures(text)) {
        if catalog.picture(&problem.id, &path)?.is_none() {
            let advice = "put it inside the problem's folder, as PNG, JPEG, GIF, WebP or SVG";
            findings.push(Finding::new(
                Severity::Fault,
                format!("the picture {} is missing; {advice}", text::quoted(&path)),
            ));
        }
    }
    let mut first_with = HashMap::new();
    for case in &problem.cases {
        let first = *first_with.entry(&case.input).or_insert(&case.id);
        if *first != case.id {
            findings.push(Finding::new(
                Severity::Warning,
                format!("the cases `{first}` and `{}` have the same input", case.id),
            ));
        }
    }
    Ok(findings)
}

fn answer_finding(sheet: &AnswerSheet, case: &Case) -> Option<Finding> {
    match sheet.of(case).disagreement(STAFF) {
        Err(error) => Some(failed("the right answers", &error)),
        Ok(difference) => {
            let problem = sheet.examiner.problem;
            let message = format!(
                "the answer stored for `{}` is not the reference's; `judge verify --update` rewrites it",
                case.id
            );
            let case = grading::single_case_report(problem, &Target::Stored(case), difference?).cases.pop();
            Some(Finding { case, ..Finding::new(Severity::Fault, message) })
        }
    }
}

fn run(sheet: &AnswerSheet, source: &SourceFile) -> Result<ProblemReport> {
    let options = RunOptions { detail: STAFF, jobs: 1, stop_at_failure: true };
    Ok(Solution::build(sheet.examiner, &Sources::alone(source.clone()), None)?.score(sheet, options, &|_| {}))
}

fn solution_finding(sheet: &AnswerSheet, source: &SourceFile, due: Verdict) -> Result<Option<Finding>> {
    let runner = sheet.examiner.runner;
    runner.isolation()?;
    if let Err(missing) = runner.toolchain(source.language) {
        return Ok(Some(Finding::new(Severity::Skipped, format!("{}: {missing}", source.name))));
    }
    let report = run(sheet, source)?;
    if report.verdict == Verdict::JudgeError {
        // The fault in the problem that caused it is reported where the answers are checked.
        return Ok(Some(Finding::new(
            Severity::Warning,
            format!("{} could not be judged: {}", source.name, report.cause()),
        )));
    }
    if report.verdict != due {
        let log = report.message.as_ref().map(|log| format!("\n{log}")).unwrap_or_default();
        let message =
            format!("{} gets `{}`, but its folder says `{}`{log}", source.name, report.verdict.words(), due.words());
        return Ok(Some(Finding { case: report.explained_case().cloned(), ..Finding::new(Severity::Fault, message) }));
    }
    let limit = report.submission.as_ref().map_or(f64::MAX, |submission| submission.time_limit);
    let slow = report.cases.iter().find(|case| due == Verdict::Accepted && case.time > Some(TIME_SHARE * limit));
    Ok(slow.map(|case| {
        let time = case.time.unwrap_or_default();
        let advice = "raise [limits] time, or make the case smaller";
        Finding::new(
            Severity::Fault,
            format!("{} needs {time:.2} s of its {limit} s on `{}`, over half; {advice}", source.name, case.id),
        )
    }))
}

/// Tried in the first language that is installed, beginning with those that need no compiling.
fn starter_finding(sheet: &AnswerSheet) -> Option<Finding> {
    let mut languages: Vec<&Language> = Language::all().collect();
    languages.sort_by(|a, b| b.time_factor.total_cmp(&a.time_factor));
    let try_in = |language: &'static Language| {
        let text = language.starter(&sheet.examiner.problem.interface.signature());
        run(sheet, &SourceFile::new(&language.file_name("starter"), text, language)).ok()
    };
    match languages.into_iter().find_map(try_in) {
        None => Some(Finding::new(Severity::Skipped, "the starter, as no language can run here")),
        Some(report) if report.verdict == Verdict::Accepted => Some(Finding::new(
            Severity::Fault,
            "the untouched starter passes every case; add one whose answer is not empty or zero",
        )),
        Some(report) => {
            report.message.map(|log| Finding::new(Severity::Fault, format!("the starter does not build:\n{log}")))
        }
    }
}

/// Runs each accepted solution on one case.
pub(super) fn time_accepted(catalog: &Catalog, examiner: &Examiner, case: &Case) -> Result<Vec<ProblemReport>> {
    let right = examiner.expected(Target::Stored(case));
    let time = |file: crate::model::ProgramFile| {
        let solution =
            Solution::build(examiner, &Sources::alone(SourceFile::named(&file.path, file.text).ok()?), None).ok()?;
        Some(solution.try_case(&right, STAFF))
    };
    Ok(catalog.solutions(&examiner.problem.id, "accepted")?.into_iter().filter_map(time).collect())
}
