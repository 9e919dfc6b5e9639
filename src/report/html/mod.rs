//! The self-contained class report, and the pieces that the practice page shares with it.
//! The template macro escapes all text; control characters are spelled out first.

mod board;
mod diff;
mod markdown;
mod result;
mod statement;
mod trace;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::summary::{rankings, score_cell};
use super::terminal::score_text;
use crate::model::{ClassReport, Points, Side, Verdict};
use crate::text::{counted, visible_line};
pub use markdown::markdown;
pub use result::{case_row, problem_report};
pub use statement::statement;
pub use trace::frame;

pub const STYLE: &str = include_str!("report.css");
const BANDS: usize = 10;

pub fn render(class: &ClassReport) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                title { "Results" }
                style { (PreEscaped(STYLE)) }
            }
            body.report {
                h1 { "Results" }
                p.quiet { (counted(class.students.len(), "student")) ", catalogue " (visible_line(&class.catalogue)) }
                @for note in &class.notes { p.note { (visible_line(note)) } }
                @if class.students.len() > 1 { (overview(class)) }
                h2 { "Scores" }
                (score_table(class))
                h2 { "Details" }
                @for (index, (student, report)) in class.submissions().enumerate() {
                    details.submission open[class.students.len() == 1] {
                        summary { b { (visible_line(&student.student)) } " " span.quiet { (visible_line(&report.problem)) } " " (result::badge(report.verdict)) }
                        div id={ "s" (index) } { (problem_report(report)) }
                    }
                }
            }
        }
    };
    page.into_string()
}

fn overview(class: &ClassReport) -> Markup {
    let mut bands = [0; BANDS];
    for student in class.students.iter().filter(|student| student.max_score > Points::ZERO) {
        if let Some(score) = student.score {
            bands[((score.as_f64() * BANDS as f64 / student.max_score.as_f64()) as usize).min(BANDS - 1)] += 1;
        }
    }
    let tallest = bands.into_iter().max().unwrap_or(0).max(1);
    html! {
        div.overview {
            section {
                h2 { "Distribution" }
                div.histogram {
                    @for (band, count) in bands.into_iter().enumerate() {
                        div { span { (count) } i style={ "height:" (count * 110 / tallest) "px" } {} small { (band * 100 / BANDS) "%" } }
                    }
                }
            }
            @for ranking in rankings(class) {
                section {
                    h2 { (ranking.title) }
                    table { @for entry in &ranking.entries { tr { td.number { (entry.students) } td { (visible_line(&entry.what)) } } } }
                }
            }
        }
    }
}

fn score_table(class: &ClassReport) -> Markup {
    html! {
        div.scroll {
            table.scores {
                tr { th { "Student" } @for problem in &class.problems { th { (visible_line(&problem.id)) } } th { "Total" } }
                @for (row, student) in class.students.iter().enumerate() {
                    tr {
                        td { (visible_line(&student.student)) }
                        @for (column, report) in student.problems.iter().enumerate() {
                            td { a class=(tone(report.verdict)) href={ "#s" (row * class.problems.len() + column) } { (score_cell(report)) } }
                        }
                        td { (score_text(student.score, student.max_score)) }
                    }
                }
            }
        }
    }
}

fn tone(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "good",
        Verdict::Skipped | Verdict::NotSubmitted => "quiet",
        Verdict::JudgeError => "warn",
        _ => "bad",
    }
}

fn side(side: Side) -> &'static str {
    match side {
        Side::Given => "given",
        Side::Expected => "expected",
        Side::Both => "both",
    }
}
