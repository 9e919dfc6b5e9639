//! The report files that can be asked for, and the feedback files.

use std::collections::HashSet;

use super::terminal::Page;
use super::{csv, gradescope, html, junit, markdown};
use crate::model::ClassReport;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Json,
    Junit,
    Csv,
    Gradescope,
    Markdown,
    Html,
}

impl Format {
    pub fn render(self, class: &ClassReport) -> String {
        match self {
            Format::Json => super::json(class),
            Format::Junit => junit::render(class),
            Format::Csv => csv::render(class),
            Format::Gradescope => gradescope::render(class),
            Format::Markdown => markdown::render(class, usize::MAX),
            Format::Html => html::render(class),
        }
    }
}

/// A file name and its text for each student. Names are safe on any system, and no two are alike.
pub fn feedback(class: &ClassReport) -> impl Iterator<Item = (String, String)> {
    let mut taken = HashSet::new();
    class.students.iter().map(move |student| {
        let safe = |c: char| if c.is_alphanumeric() || " -_,.".contains(c) { c } else { '_' };
        let stem: String = student.student.trim_start_matches(['.', '-']).chars().take(60).map(safe).collect();
        let names = (1..).map(|copy| if copy == 1 { format!("{stem}.txt") } else { format!("{stem}-{copy}.txt") });
        let name = names.into_iter().find(|name| taken.insert(name.to_lowercase())).unwrap_or_default();
        (name, Page::plain(|page| page.feedback(student)))
    })
}
