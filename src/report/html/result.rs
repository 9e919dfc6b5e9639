//! The result of one submission.

use maud::{Markup, html};

use super::board::named_value;
use super::{diff, tone};
use crate::model::{CaseResult, GroupResult, ProblemReport, Verdict};
use crate::report::terminal::score_text;
use crate::report::{submission_summary, usage};
use crate::text::{visible, visible_line};

pub fn badge(verdict: Verdict) -> Markup {
    html! { span class={ "badge " (tone(verdict)) } { (verdict.mark()) " " (verdict.words()) } }
}

pub fn problem_report(report: &ProblemReport) -> Markup {
    let were_tried = report.were_cases_tried();
    let chatty = report.cases.iter().find(|case| case.prints.is_some() || case.errors.is_some());
    let only = match &report.cases[..] {
        [only] if report.groups.is_empty() && were_tried => Some(only),
        _ => None,
    };
    html! {
        p class={ "verdict " (tone(report.verdict)) } {
            (badge(report.verdict))
            @if let Some(max_score) = report.max_score { " " b.score { (score_text(report.score, max_score)) } }
        }
        @if let Some(message) = &report.message { pre { (visible(message)) } }
        @if let Some(case) = report.explained_case().or(chatty).or(only) { (case_in_full(case)) }
        @if were_tried && only.is_none() {
            @if report.groups.is_empty() { (case_table(&report.cases)) }
            @for group in &report.groups { (group_of_cases(report, group)) }
        }
        @for note in &report.notes { p.note { (visible_line(note)) } }
        p.quiet.small.provenance {
            @if let Some(submission) = &report.submission { (visible_line(&submission_summary(submission))) "; " }
            "digest " (visible_line(&report.digest))
        }
    }
}

pub fn case_row(case: &CaseResult) -> Markup {
    html! {
        tr {
            td { (badge(case.verdict)) }
            td { (visible_line(&case.id)) }
            td.quiet.usage { (usage(case)) }
            td.quiet { @if case.verdict.is_failure() { (visible_line(case.headline())) } }
        }
    }
}

fn case_table<'a>(cases: impl IntoIterator<Item = &'a CaseResult>) -> Markup {
    html! { table.cases { @for case in cases { (case_row(case)) } } }
}

/// Only a group with a failure starts open.
fn group_of_cases(report: &ProblemReport, group: &GroupResult) -> Markup {
    let skipped = report.cases_in(group).next().filter(|case| case.verdict == Verdict::Skipped);
    html! {
        details.group open[report.cases_in(group).any(|case| case.verdict.is_failure())] {
            summary {
                b { (visible_line(&group.name)) } " "
                span.quiet {
                    @if group.hidden { "hidden, " }
                    @match skipped {
                        Some(case) => { "skipped: " (visible_line(case.headline())) }
                        None => { (group.passed) " of " (group.cases) " passed" }
                    }
                }
                span.points { (score_text(group.score, group.max_score)) }
            }
            (case_table(report.cases_in(group)))
        }
    }
}

fn case_in_full(case: &CaseResult) -> Markup {
    html! {
        div.case {
            h3 { @if case.group.is_some() { "Case " (visible_line(&case.id)) } @else { "Your input" } " " span.quiet.small { (usage(case)) } }
            @for (name, value) in &case.input { (named_value(name, value)) }
            @if let Some(message) = &case.message { p.message { (visible(message)) } }
            @if let Some(hint) = &case.hint { p.hint { b { "Hint: " } (visible_line(hint)) } }
            @if let Some(text) = &case.passed_over { p.quiet { "passed over " (visible_line(text)) } }
            @if let Some(mismatch) = &case.mismatch { (diff::mismatch(mismatch)) }
            @for (title, text) in case.streams() { h4 { (title) } pre { (visible(&text.replace('\t', "    "))) } }
        }
    }
}
