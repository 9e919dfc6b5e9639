//! What GitHub Actions reads from a job's log.

use std::borrow::Cow;

use super::terminal::Page;
use crate::model::{ClassReport, ProblemReport, Verdict};
use crate::text::{clip, visible_line};

/// GitHub drops a longer step summary whole.
pub const MAX_SUMMARY: usize = 1 << 20;
const MAX_ANNOTATIONS: usize = 10;
const MAX_MESSAGE: usize = 4000;

/// Text that the runner will not obey, whatever a student put in it.
pub fn guarded(text: &str) -> Cow<'_, str> {
    if !text.contains("::") && !text.contains("##[") {
        return Cow::Borrowed(text);
    }
    let mut token = [0; 16];
    if getrandom::fill(&mut token).is_err() {
        // With no token that is safe, the text itself has to change.
        return Cow::Owned(text.replace("::", ": :").replace("##[", "## ["));
    }
    let token = format!("{:032x}", u128::from_le_bytes(token));
    Cow::Owned(format!("::stop-commands::{token}\n{}\n::{token}::\n", text.trim_end_matches('\n')))
}

/// JSON cannot be put between commands and stay JSON. None of its lines starts with `::`, and the rest is escaped.
pub fn guarded_json(json: &str) -> String {
    json.replace("##[", "##\\u005b")
}

/// The judge's own errors come first, as only a few are shown.
pub fn annotations(class: &ClassReport) -> String {
    let mut failed: Vec<_> = class
        .submissions()
        .filter(|(_, report)| !matches!(report.verdict, Verdict::Accepted | Verdict::NotSubmitted))
        .collect();
    failed.sort_by_key(|(_, report)| report.verdict != Verdict::JudgeError);
    failed.iter().take(MAX_ANNOTATIONS).map(|(student, report)| annotation(&student.student, report)).collect()
}

fn annotation(student: &str, report: &ProblemReport) -> String {
    let data = |text: &str| text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A").replace("##[", "## [");
    let property = |text: &str| data(&visible_line(text)).replace(':', "%3A").replace(',', "%2C");
    let text = Page::plain(|page| match (&report.message, report.explained_case()) {
        (Some(message), _) => page.verbatim(0, message),
        (None, Some(case)) => page.case(report, case),
        (None, None) => page.say(0, "a hidden case failed"),
    });
    let place = report.submission.as_ref().map(|submission| {
        let trace = report
            .message
            .as_deref()
            .or(report.explained_case().and_then(|case| case.errors.as_deref()))
            .unwrap_or_default();
        format!(
            "file={},line={},",
            property(submission.file.trim_start_matches("./")),
            line_in(trace, &submission.file).unwrap_or(1)
        )
    });
    let title = property(&format!("{student}: {}, {}", report.problem, report.verdict.words()));
    format!("::error {}title={title}::{}\n", place.unwrap_or_default(), data(&clip(text.trim_end(), MAX_MESSAGE)))
}

/// The first line of `file` that a compiler's log or a traceback names.
fn line_in(trace: &str, file: &str) -> Option<u32> {
    trace.split(file).skip(1).find_map(|after| {
        let digits = after.strip_prefix(':').or(after.strip_prefix("\", line "))?;
        digits.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    })
}
