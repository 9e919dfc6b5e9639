//! Scores a folder that holds one output for each case.

use std::collections::HashMap;
use std::path::PathBuf;

use super::expected::AnswerSheet;
use super::{Detail, score};
use crate::answer::{MAX_OUTPUT, Output};
use crate::error::{Error, Result};
use crate::files::{self, MIB};
use crate::model::{Case, CaseResult, ProblemReport, Verdict};
use crate::text;

pub fn too_large() -> CaseResult {
    let message =
        format!("the output is larger than the limit of {} MiB; is a loop printing without end?", MAX_OUTPUT / MIB);
    CaseResult::with_message(Verdict::OutputLimit, message)
}

/// `files` are named `<case id>.<any extension>`. Hidden groups are left out, as no one could know their inputs.
pub fn score_outputs(sheet: &AnswerSheet, files: &[PathBuf], detail: Detail) -> Result<ProblemReport> {
    let problem = sheet.examiner.problem;
    if problem.visible_cases().next().is_none() {
        return Err(Error::Usage(format!(
            "every case of {} is hidden, so it takes solutions, not outputs",
            problem.id
        )));
    }
    let mut by_id: HashMap<String, Vec<&PathBuf>> = HashMap::new();
    for path in files.iter().filter(|path| path.is_file() && !files::is_clutter(&files::name_of(path))) {
        let name = files::name_of(path).to_lowercase();
        by_id.entry(name.split('.').next().unwrap_or_default().to_owned()).or_default().push(path);
    }
    let judge_group = |group| {
        let judge =
            |case: &Case| judge_case(sheet, case, &by_id.remove(&case.id.to_lowercase()).unwrap_or_default(), detail);
        problem.cases_in(group).iter().map(judge).collect()
    };
    let mut report = score::scored_report(problem, detail, |group| !group.hidden, judge_group)?;
    let hidden: Vec<&str> =
        problem.groups.iter().filter(|group| group.hidden).map(|group| group.name.as_str()).collect();
    if !hidden.is_empty() {
        report.notes.push(format!("hidden groups are left out of the score and the maximum: {}", hidden.join(", ")));
    }
    for case in problem.visible_cases() {
        by_id.remove(&case.id.to_lowercase());
    }
    let mut strays: Vec<String> = by_id.into_values().flatten().map(|path| files::name_of(path)).collect();
    strays.sort();
    if !strays.is_empty() {
        report.notes.push(format!("these files name no visible case: {}", text::clip(&strays.join(", "), 200)));
    }
    Ok(report)
}

fn judge_case(sheet: &AnswerSheet, case: &Case, paths: &[&PathBuf], detail: Detail) -> Result<CaseResult> {
    let mut found: Option<(&PathBuf, Vec<u8>)> = None;
    // `judge cases --out` may have put the inputs in the same folder.
    for &path in paths.iter().filter(|path| path.extension().is_none_or(|extension| extension != "in")) {
        let read = files::read_file_capped(path, MAX_OUTPUT).map_err(|cause| Error::unreadable(path, cause))?;
        let Some(output) = read else { return Ok(too_large()) };
        if let Some((other, _)) = found.as_ref().filter(|(_, other)| *other != output) {
            return Err(Error::Usage(format!(
                "{} and {} are both outputs for `{}`; keep one",
                other.display(),
                path.display(),
                case.id
            )));
        }
        found = Some((path, output));
    }
    match found {
        Some((_, output)) => {
            Ok(sheet.of(case).check(Output::printed(&output), detail, &|_| {}).unwrap_or_else(CaseResult::from))
        }
        None => Ok(CaseResult::with_message(
            Verdict::NotSubmitted,
            format!("there is no output file such as {}.txt", case.id),
        )),
    }
}
