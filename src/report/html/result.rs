//! The result of one submission.

use maud::{Markup, html};

use super::{diff, tone};
use crate::model::{CaseResult, ProblemReport, Verdict};
use crate::report::terminal::score_text;
use crate::report::{grid_rows, input_summary, submission_summary, usage};
use crate::text::{visible, visible_line};

pub fn badge(verdict: Verdict) -> Markup {
    html! { span class={ "badge " (tone(verdict)) } { (verdict.mark()) " " (verdict.words()) } }
}

pub fn problem_report(report: &ProblemReport) -> Markup {
    let drawn = report
        .explained_case()
        .or(report.cases.first().filter(|_| report.max_score.is_none() && report.message.is_none()));
    let chatty = report.cases.iter().find(|case| case.prints.is_some() || case.errors.is_some());
    html! {
        p.verdict {
            (badge(report.verdict))
            @if let Some(max_score) = report.max_score { " " b.score { (score_text(report.score, max_score)) } }
        }
        @if let Some(message) = &report.message { pre { (visible(message)) } }
        @if let Some(case) = drawn.or(chatty) { (case_in_full(case)) }
        @for group in report.groups.iter().filter(|_| report.message.is_none()) {
            h4 {
                (visible_line(&group.name)) " "
                span.quiet { (score_text(group.score, group.max_score)) " points" @if group.hidden { ", hidden" } }
            }
            div.scroll {
                table.cases {
                    @for case in report.cases_in(group) {
                        tr { td { (badge(case.verdict)) } td { (visible_line(&case.id)) } td.quiet { (usage(case)) } td.quiet { (visible_line(case.headline())) } }
                    }
                }
            }
        }
        @for note in &report.notes { p.note { (visible_line(note)) } }
        p.quiet.small {
            @if let Some(submission) = &report.submission { (visible_line(&submission_summary(submission))) "; " }
            "digest " (visible_line(&report.digest))
        }
    }
}

fn case_in_full(case: &CaseResult) -> Markup {
    html! {
        div.case {
            h4 { @if case.group.is_some() { "Case " (visible_line(&case.id)) } @else { "Your input" } " " span.quiet { (usage(case)) } }
            @for (name, value) in &case.input {
                @match grid_rows(value) {
                    Some(rows) => pre { (visible_line(name)) " =\n" (visible(&rows.join("\n"))) },
                    None => p { code { (visible_line(&input_summary(&[(name.clone(), value.clone())].into()))) } },
                }
            }
            @if let Some(message) = &case.message { p.message { (visible(message)) } }
            @if let Some(text) = &case.passed_over { p.quiet { "passed over " (visible_line(text)) } }
            @if let Some(mismatch) = &case.mismatch { (diff::mismatch(mismatch)) }
            @if let Some(hint) = &case.hint { p.hint { b { "Hint: " } (visible_line(hint)) } }
            @for (title, text) in case.streams() { h5 { (title) } pre { (visible(&text.replace('\t', "    "))) } }
        }
    }
}
