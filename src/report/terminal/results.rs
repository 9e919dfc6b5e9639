//! Draws the result of one submission.

use colored::{ColoredString, Colorize};

use super::Page;
use crate::model::{CaseResult, GroupResult, NamedInput, Points, ProblemReport, Verdict};
use crate::report::{grid_rows, input_summary, submission_summary, usage};
use crate::text::{clip, counted, visible_line};

/// Cases listed in a group before the passed ones are only counted.
const MAX_LISTED: usize = 12;

pub fn badge(verdict: Verdict) -> ColoredString {
    let text = format!("{} {}", verdict.mark(), verdict.words());
    match verdict {
        Verdict::Accepted => text.green(),
        Verdict::Skipped => text.dimmed(),
        Verdict::JudgeError => text.magenta(),
        _ => text.red(),
    }
}

pub fn score_text(score: Option<Points>, max_score: Points) -> String {
    score.map_or(format!("no score / {max_score}"), |score| format!("{score} / {max_score}"))
}

impl Page {
    /// With `all`, every case is listed and every failure is drawn; otherwise the first.
    pub fn report(&mut self, report: &ProblemReport, all: bool) {
        if let Some(message) = &report.message {
            if report.verdict == Verdict::CompileError {
                self.verbatim(0, message)
            } else {
                self.say(0, message)
            }
            self.gap();
        }
        let Some(max_score) = report.max_score else {
            for case in &report.cases {
                self.case(report, case);
            }
            return self.notes(report);
        };
        if report.were_cases_tried() {
            for group in &report.groups {
                self.group(report, group, all);
            }
        }
        let failures = report.cases.iter().filter(|case| case.verdict.is_failure() && case.message.is_some());
        let first = report.explained_case();
        for case in if all { failures.collect() } else { Vec::from_iter(first) } {
            self.gap();
            self.case(report, case);
        }
        if let (None, Some(case)) =
            (first, report.cases.iter().find(|case| case.prints.is_some() || case.errors.is_some()))
        {
            self.gap();
            self.case(report, case);
        }
        self.gap();
        let summary = format!("  {}, score {}", report.problem, score_text(report.score, max_score));
        self.labelled(0, badge(report.verdict).bold(), &summary);
        self.notes(report);
    }

    fn notes(&mut self, report: &ProblemReport) {
        let source = format!("catalogue {}, digest {}", report.catalogue, report.digest.get(..8).unwrap_or_default());
        for note in report.notes.iter().chain(&report.submission.as_ref().map(submission_summary)).chain([&source]) {
            self.styled(2, note, |text| text.dimmed());
        }
    }

    pub fn group(&mut self, report: &ProblemReport, group: &GroupResult, all: bool) {
        let hidden = if group.hidden { ", hidden" } else { "" };
        let summary = format!(
            " {} of {} passed, {} points{hidden}",
            group.passed,
            group.cases,
            score_text(group.score, group.max_score)
        );
        self.labelled(0, visible_line(&group.name).bold(), &summary);
        let cases: Vec<&CaseResult> = report.cases_in(group).collect();
        if let Some(first) = cases.first().filter(|case| case.verdict == Verdict::Skipped) {
            return self.labelled(2, badge(Verdict::Skipped), first.headline());
        }
        let brief = !all && cases.len() > MAX_LISTED;
        let listed = cases.iter().filter(|case| !brief || case.verdict.is_failure()).take(if brief {
            MAX_LISTED
        } else {
            usize::MAX
        });
        let row = |case: &&CaseResult| {
            let cause = if case.verdict.is_failure() { case.headline() } else { "" };
            let usage = report.submission.as_ref().map(|_| usage(case).dimmed());
            [Some(badge(case.verdict)), Some(case.id.normal()), usage, Some(clip(cause, 90).dimmed())]
                .into_iter()
                .flatten()
                .collect()
        };
        let rows: Vec<_> = listed.map(row).collect();
        self.table(2, &rows);
        if rows.len() < cases.len() && !rows.is_empty() {
            self.styled(
                2,
                &format!("and {} (--all lists them)", counted(cases.len() - rows.len(), "more case")),
                |text| text.dimmed(),
            );
        }
    }

    pub fn case(&mut self, report: &ProblemReport, case: &CaseResult) {
        let (grids, inline): (NamedInput, NamedInput) =
            case.input.clone().into_iter().partition(|(_, value)| grid_rows(value).is_some());
        let parts = [
            report.problem.clone(),
            if case.group.is_some() { format!("case {}", case.id) } else { String::new() },
            input_summary(&inline),
        ];
        let title: Vec<String> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        self.labelled(0, badge(case.verdict).bold(), &format!("  {}", title.join(", ")));
        if let Some(message) = &case.message {
            self.say(2, message);
        }
        if let Some(text) = &case.passed_over {
            self.styled(2, &format!("passed over {text}"), |text| text.dimmed());
        }
        if case.time.is_some() && report.max_score.is_none() {
            self.styled(2, usage(case).trim(), |text| text.dimmed());
        }
        if case.verdict.is_failure() {
            for (name, value) in &grids {
                self.gap();
                self.styled(2, name, |text| text.bold());
                self.verbatim(4, &grid_rows(value).unwrap_or_default().join("\n"));
            }
        }
        if let Some(mismatch) = &case.mismatch {
            self.mismatch(mismatch);
        }
        for (title, text) in case.streams() {
            self.gap();
            self.styled(2, title, |text| text.bold());
            self.verbatim(4, text);
        }
        if let Some(hint) = &case.hint {
            self.gap();
            self.labelled(2, "hint:".cyan().bold(), hint);
        }
        self.gap();
    }
}
