//! JUnit XML, as GitLab and Jenkins read it.

use maud::{Markup, PreEscaped, html};

use super::terminal::Page;
use crate::model::{CaseResult, ClassReport, ProblemReport, Verdict};
use crate::text::visible_line;

pub fn render(class: &ClassReport) -> String {
    let cases = || class.submissions().flat_map(|(_, report)| &report.cases);
    let [tests, failures, errors, _] = counts(cases());
    let xml = html! {
        (PreEscaped("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"))
        testsuites name="judge" tests=(tests) failures=(failures) errors=(errors) {
            @for (student, report) in class.submissions() { "\n" (suite(&student.student, report)) }
        }
        "\n"
    };
    xml.into_string()
}

fn counts<'a>(cases: impl Iterator<Item = &'a CaseResult>) -> [usize; 4] {
    cases.fold([0; 4], |[tests, failures, errors, skipped], case| match case.verdict {
        Verdict::Accepted => [tests + 1, failures, errors, skipped],
        Verdict::JudgeError => [tests + 1, failures, errors + 1, skipped],
        Verdict::Skipped => [tests + 1, failures, errors, skipped + 1],
        _ => [tests + 1, failures + 1, errors, skipped],
    })
}

/// Text is made visible first, since XML cannot hold most control characters in any form.
fn suite(student: &str, report: &ProblemReport) -> Markup {
    let name = visible_line(&format!("{student} / {}", report.problem));
    let [tests, failures, errors, skipped] = counts(report.cases.iter());
    // GitLab shows only the text of a failure, and Jenkins its message too.
    let message = |case: &CaseResult| {
        visible_line(&format!("{}: {}", case.verdict.words(), case.headline())).trim_end_matches([':', ' ']).to_owned()
    };
    let text = |case| {
        Page::plain(|page| {
            page.case(report, case);
            if let Some(log) = &report.message
                && report.deciding_case().is_some_and(|first| first.id == case.id)
            {
                page.verbatim(2, log);
            }
        })
    };
    html! {
        testsuite name=(name) tests=(tests) failures=(failures) errors=(errors) skipped=(skipped) {
            @for case in &report.cases {
                // GitLab keeps only the first of two tests with one name.
                "\n" testcase name={ (name) " / " (visible_line(&case.id)) } classname=(name) time=(format!("{:.3}", case.time.unwrap_or(0.0))) {
                    @match case.verdict {
                        Verdict::Accepted => {}
                        Verdict::Skipped => skipped message=(message(case)) {},
                        Verdict::JudgeError => error message=(message(case)) { (text(case)) },
                        _ => failure message=(message(case)) { (text(case)) },
                    }
                }
            }
        }
    }
}
