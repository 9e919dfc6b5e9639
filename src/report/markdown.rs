//! Markdown, for a pull request or a CI summary.

use super::summary::{name_cell, rankings, score_cell};
use super::terminal::{Page, score_text};
use crate::model::{ClassReport, StudentReport, Verdict};
use crate::text::{counted, visible_line};

/// Blocks that would take the text past `limit` bytes are left out.
pub fn render(class: &ClassReport, limit: usize) -> String {
    const CUT: &str = "\nThe rest does not fit here; see the full report.\n";
    let mut text = String::new();
    for block in blocks(class) {
        if text.len() + block.len() + CUT.len() > limit {
            return text + CUT;
        }
        text += &block;
    }
    text
}

fn blocks(class: &ClassReport) -> impl Iterator<Item = String> {
    let line = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
    let ids = class.problems.iter().map(|problem| inert(&problem.id));
    let heading = line(["student".to_owned()].into_iter().chain(ids).chain(["total".to_owned()]).collect());
    let rule = line(vec!["---".to_owned(); class.problems.len() + 2]);
    let row = move |student: &StudentReport| {
        let total = score_text(student.score, student.max_score);
        line(
            [inert(&name_cell(student))]
                .into_iter()
                .chain(student.problems.iter().map(score_cell))
                .chain([total])
                .collect(),
        )
    };
    let digests: Vec<String> =
        class.problems.iter().map(|problem| format!("{} {}", problem.id, problem.digest)).collect();
    let source = format!("Catalogue {}: {}", class.catalogue, digests.join(", "));
    let notes = class.notes.clone().into_iter().chain([source]).map(|note| format!("\n{}\n", inert(&note)));
    let rankings = rankings(class).into_iter().map(|ranking| {
        let entries = ranking
            .entries
            .iter()
            .map(|entry| format!("- {}: {}\n", counted(entry.students, "student"), inert(&entry.what)));
        format!("\n## {}\n\n{}", ranking.title, entries.collect::<String>())
    });
    let failures = class.submissions().filter(|(_, report)| !matches!(report.verdict, Verdict::Accepted)).map(
        |(student, report)| {
            format!(
                "\n## {}: {}\n\n{}",
                inert(&student.student),
                inert(&report.problem),
                fenced(&Page::plain(|page| page.report(report, false)))
            )
        },
    );
    [format!("# Results\n\n{heading}{rule}")]
        .into_iter()
        .chain(class.students.iter().map(row))
        .chain(notes)
        .chain(rankings)
        .chain(failures)
}

/// Text that no Markdown reader takes for markup, a link or a mention.
fn inert(text: &str) -> String {
    let escape = |c: char| match c {
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        '&' => "&amp;".to_owned(),
        _ if c.is_ascii_punctuation() && !"-,./;'".contains(c) => format!("\\{c}"),
        _ => c.to_string(),
    };
    visible_line(text).chars().map(escape).collect()
}

fn fenced(text: &str) -> String {
    let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run.max(2) + 1);
    format!("{fence}text\n{text}{fence}\n")
}
