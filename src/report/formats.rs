//! The report files that can be asked for, and the feedback files.

use super::terminal::Page;
use super::{csv, gradebook, gradescope, html, junit, markdown};
use crate::model::{ClassReport, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Json,
    Junit,
    Csv,
    Gradebook,
    Gradescope,
    Markdown,
    Html,
}

impl Format {
    /// Whether students read it, so that it shows no hidden case unless they are to see those.
    pub fn is_for_students(self) -> bool {
        self == Format::Gradescope
    }

    pub fn render(self, class: &ClassReport) -> String {
        match self {
            Format::Json => super::json(class),
            Format::Junit => junit::render(class),
            Format::Csv => csv::render(class),
            Format::Gradebook => gradebook::render(class),
            Format::Gradescope => gradescope::render(class),
            Format::Markdown => markdown::render(class, usize::MAX),
            Format::Html => html::render(class),
        }
    }
}

/// A file name and its text for each student.
pub fn feedback(class: &ClassReport) -> impl Iterator<Item = (String, String)> {
    class.students.iter().map(|student| {
        let mut student = student.clone();
        // Why a grade is empty is said to the teacher, and may name classmates.
        for report in student.problems.iter_mut().filter(|report| report.verdict == Verdict::JudgeError) {
            report.message = Some("this was not graded automatically, and is left to your teacher".to_owned());
        }
        (format!("{}.txt", student.file_stem), Page::plain(|page| page.feedback(&student, false)))
    })
}
