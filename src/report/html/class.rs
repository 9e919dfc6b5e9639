//! The report on a class: one file, which reads without its script. That only adds sorting and searching.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use maud::{DOCTYPE, Markup, PreEscaped, html};
use sha2::{Digest, Sha256};

use super::result::problem_report;
use super::{STYLE, tone};
use crate::model::{ClassReport, Code, Points, StudentReport};
use crate::report::summary::{rankings, score_cell};
use crate::report::terminal::score_text;
use crate::text::{counted, listed, visible, visible_line};

const OWN_STYLE: &str = include_str!("class.css");
const SCRIPT: &str = include_str!("class.js");
const BANDS: usize = 10;

pub fn render(class: &ClassReport) -> String {
    let policy = format!(
        "default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{}'",
        BASE64_STANDARD.encode(Sha256::digest(SCRIPT))
    );
    let is_class = class.students.len() > 1;
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(policy);
                title { "Results" }
                style { (PreEscaped(STYLE)) (PreEscaped(OWN_STYLE)) }
            }
            body.report {
                h1 { "Results" }
                p.quiet { (counted(class.students.len(), "student")) ", catalogue " (visible_line(&class.catalogue)) }
                @for note in &class.notes { p.note { (visible_line(note)) } }
                (ungraded(class))
                @if is_class { (overview(class)) }
                h2 #scores { "Scores" }
                @if is_class { p.tools hidden { input #search type="search" placeholder="Name or id" aria-label="Search by name or id"; " " output #shown {} } }
                (score_table(class))
                h2 { "Details" }
                @for (row, student) in class.students.iter().enumerate() { (details(row, student, !is_class)) }
                @if is_class { script { (PreEscaped(SCRIPT)) } }
            }
        }
    };
    page.into_string()
}

fn link(row: usize, student: &StudentReport) -> Markup {
    html! { a href={ "#s" (row) } { bdi { (visible_line(student.shown_name())) } } }
}

fn ungraded(class: &ClassReport) -> Markup {
    let count = class.ungraded().count();
    html! {
        @if count > 0 {
            details.ungraded open[count <= 10] {
                summary.warn { (counted(count, "grade")) " left empty" }
                ul {
                    @for (row, student) in class.students.iter().enumerate() {
                        @for report in student.problems.iter().filter(|report| report.score.is_none() && !student.excused) {
                            li { (link(row, student)) ", " (visible_line(&report.problem)) ": " (visible_line(report.cause())) }
                        }
                    }
                }
            }
        }
    }
}

fn overview(class: &ClassReport) -> Markup {
    let full_marks = class.full_marks();
    let mut bands: [Vec<usize>; BANDS] = Default::default();
    for (row, student) in class.students.iter().enumerate() {
        if let Some(score) = student.score {
            let reaches = |band: &usize| !score.is_below_percent((band * 100 / BANDS) as f64, full_marks);
            bands[(0..BANDS).rfind(reaches).unwrap_or(0)].push(row);
        }
    }
    let tallest = bands.iter().map(Vec::len).max().unwrap_or(0).max(1);
    let range = |band: usize| match (band + 1) * 100 / BANDS {
        100 => format!("{}% or more", band * 100 / BANDS),
        next => format!("{}% to under {next}%", band * 100 / BANDS),
    };
    html! {
        div.overview {
            section {
                h2 { "Distribution" }
                div.histogram {
                    @for (band, rows) in bands.iter().enumerate() {
                        a href=[(!rows.is_empty()).then(|| format!("#band{band}"))] title=(range(band)) {
                            span { (rows.len()) } i style={ "height:" (rows.len() * 110 / tallest) "px" } {} small { (band * 100 / BANDS) "%" }
                        }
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
        @for (band, rows) in bands.iter().enumerate().filter(|(_, rows)| !rows.is_empty()) {
            section.band id={ "band" (band) } {
                h3 { (counted(rows.len(), "student")) " with " (range(band)) }
                ul { @for &row in rows { li { (link(row, &class.students[row])) } } }
            }
        }
    }
}

/// The ids by which a teacher knows the student.
fn ids<'a>(student: &'a StudentReport, class: &'a ClassReport) -> Vec<&'a str> {
    let cells = student
        .ids
        .iter()
        .flatten()
        .zip(&class.id_columns)
        .filter(|(_, heading)| *heading != "Section")
        .map(|(cell, _)| cell.as_str());
    let mut ids: Vec<&str> = cells.filter(|cell| !student.shown_name().contains(cell)).collect();
    if ids.is_empty() {
        ids.extend(student.platform_id.as_deref());
    }
    ids
}

fn mean(scores: impl Iterator<Item = Option<Points>>) -> String {
    let scores: Vec<f64> = scores.flatten().map(Points::as_f64).collect();
    if scores.is_empty() { String::new() } else { format!("{:.2}", scores.iter().sum::<f64>() / scores.len() as f64) }
}

fn score_table(class: &ClassReport) -> Markup {
    let has_ids = class.students.iter().any(|student| !ids(student, class).is_empty());
    let order = |score: Option<Points>| score.map_or(-1.0, Points::as_f64);
    html! {
        div.frame tabindex="0" {
            table.scores {
                thead { tr {
                    th scope="col" { "Student" }
                    @if has_ids { th scope="col" { "Id" } }
                    @for problem in &class.problems { th scope="col" { (visible_line(&problem.id)) } }
                    th scope="col" { "Total" }
                } }
                tbody {
                    @for (row, student) in class.students.iter().enumerate() {
                        @let known_as = [&*student.student].into_iter().chain(student.name.as_deref()).chain(student.ids.iter().flatten().map(String::as_str)).chain(student.platform_id.as_deref()).chain(student.remarks());
                        tr data-student=(row) data-words=(visible_line(&known_as.collect::<Vec<_>>().join(" "))) {
                            th scope="row" { (link(row, student)) (remarks(student)) }
                            @if has_ids { td.quiet { (visible_line(&ids(student, class).join(" · "))) } }
                            @for (column, report) in student.problems.iter().enumerate() {
                                td data-order=(order(report.score)) { a class=(tone(report.verdict)) href={ "#s" (row) "p" (column) } { (score_cell(report)) } }
                            }
                            td data-order=(order(student.score)) { (score_text(student.score, student.max_score)) }
                        }
                    }
                }
                @if class.students.len() > 1 {
                    tfoot { tr {
                        th scope="row" { "Class mean" }
                        @if has_ids { td {} }
                        @for column in 0..class.problems.len() { td { (mean(class.students.iter().map(|student| student.problems.get(column)?.score))) } }
                        td { (mean(class.students.iter().map(|student| student.score))) " / " (class.full_marks()) }
                    } }
                }
            }
        }
    }
}

fn remarks(student: &StudentReport) -> Markup {
    html! { @for remark in student.remarks() { " " span.remark { (visible_line(remark)) } } }
}

fn details(row: usize, student: &StudentReport, is_open: bool) -> Markup {
    html! {
        details.submission id={ "student" (row) } open[is_open] {
            summary { b { bdi { (visible_line(student.shown_name())) } } (remarks(student)) span.points { (score_text(student.score, student.max_score)) } }
            div id={ "s" (row) } {
                @if !student.unused_files.is_empty() { p.quiet { "Not used: " (visible_line(&listed(&student.unused_files))) } }
                @for (column, report) in student.problems.iter().enumerate() {
                    section id={ "s" (row) "p" (column) } {
                        h3 { (visible_line(&report.problem)) }
                        (problem_report(report))
                        @for file in &report.code { (code(file)) }
                    }
                }
                p.small { a href="#scores" { "Back to the scores" } }
            }
        }
    }
}

fn code(Code { file, text }: &Code) -> Markup {
    let numbers: String = (1..=text.lines().count()).map(|number| format!("{number}\n")).collect();
    html! {
        details.code {
            summary { "Code: " (visible_line(file)) }
            // A line feed that starts a `pre` is dropped, so the text starts inside another element.
            div { pre.quiet aria-hidden="true" { (numbers) } pre { code { (visible(&text.replace('\t', "    "))) } } }
        }
    }
}
