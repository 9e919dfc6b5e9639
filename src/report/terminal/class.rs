//! Draws the results of a class, and one student's feedback.

use colored::Colorize;
use indexmap::IndexMap;

use super::Page;
use super::results::{badge, score_text};
use crate::model::{ClassReport, Points, StudentReport};
use crate::report::summary::{Ranked, name_cell, rankings, score_cell};
use crate::text::{counted, listed, visible_line};

impl Page {
    pub fn class(&mut self, class: &ClassReport) {
        self.scores(class);
        for ranking in rankings(class) {
            self.section(ranking.title);
            let row = |entry: &Ranked| vec![counted(entry.students, "student").normal(), entry.what.normal()];
            self.table(2, &ranking.entries.iter().map(row).collect::<Vec<_>>());
        }
        self.changes(class);
        self.ungraded(class);
        self.unused_files(class);
        self.gap();
        for note in &class.notes {
            self.styled(0, note, |text| text.yellow());
        }
        let shard =
            class.shard.as_ref().map(|shard| format!(" in shard {}/{}", shard.index, shard.count)).unwrap_or_default();
        self.styled(
            0,
            &format!("{}{shard}; catalogue {}", counted(class.students.len(), "student"), class.catalogue),
            |text| text.dimmed(),
        );
    }

    /// Problems that do not fit side by side go on in another table below.
    fn scores(&mut self, class: &ClassReport) {
        let names = class.students.iter().map(|student| name_cell(student).chars().count()).max().unwrap_or(0).max(7);
        let widest =
            class.problems.iter().map(|problem| problem.id.len()).max().unwrap_or(0).max("00.00 runtime error".len());
        let at_once = (self.width().saturating_sub(names + 18) / (widest + 2)).max(1);
        for start in (0..class.problems.len()).step_by(at_once) {
            let part = start..class.problems.len().min(start + at_once);
            let is_last = part.end == class.problems.len();
            let ids = class.problems[part.clone()].iter().map(|problem| problem.id.as_str());
            let heading =
                ["student"].into_iter().chain(ids).chain(is_last.then_some("total")).map(|name| name.bold()).collect();
            let row = |student: &StudentReport| {
                let cells = student.problems.iter().skip(start).take(part.len()).map(|report| {
                    let mut cell = badge(report.verdict);
                    cell.input = score_cell(report);
                    cell
                });
                let total = is_last.then(|| score_text(student.score, student.max_score).normal());
                [name_cell(student).normal()].into_iter().chain(cells).chain(total).collect()
            };
            self.gap();
            self.table(0, &[heading].into_iter().chain(class.students.iter().map(row)).collect::<Vec<_>>());
        }
    }

    fn changes(&mut self, class: &ClassReport) {
        let Some(changes) = &class.changes else { return };
        self.section(if changes.is_empty() { "No score moved" } else { "Scores that moved" });
        let points = |score: Option<Points>| score.map_or("no score".to_owned(), |score| score.to_string());
        let rows = changes.iter().map(|change| {
            let moved = format!("{} → {}", points(change.before), points(change.after));
            vec![
                change.student.normal(),
                change.problem.normal(),
                if change.after < change.before { moved.red() } else { moved.green() },
            ]
        });
        self.table(2, &rows.collect::<Vec<_>>());
    }

    /// Students whose grades are empty for one reason share a line.
    fn ungraded(&mut self, class: &ClassReport) {
        let mut by_cause: IndexMap<&str, IndexMap<&str, Vec<&str>>> = IndexMap::new();
        for (student, report) in class.ungraded() {
            by_cause.entry(report.cause()).or_default().entry(&student.student).or_default().push(&report.problem);
        }
        if !by_cause.is_empty() {
            self.section("Not graded");
        }
        for (cause, students) in by_cause {
            let named = |(student, problems): (&&str, &Vec<&str>)| {
                if problems.len() == class.problems.len() {
                    (*student).to_owned()
                } else {
                    format!("{student} ({})", problems.join(", "))
                }
            };
            let names: Vec<String> = students.iter().map(named).collect();
            self.labelled(2, visible_line(&format!("{}:", names.join("; "))).magenta(), cause);
        }
    }

    fn unused_files(&mut self, class: &ClassReport) {
        let students = class.students.iter().filter(|student| !student.unused_files.is_empty());
        let rows: Vec<_> =
            students.map(|student| vec![student.student.normal(), listed(&student.unused_files).dimmed()]).collect();
        if !rows.is_empty() {
            self.section("Handed in, and not used");
            self.table(2, &rows);
        }
    }

    /// With `all`, every case is listed and every failure is drawn.
    pub fn feedback(&mut self, student: &StudentReport, all: bool) {
        let mut facts = vec![score_text(student.score, student.max_score)];
        facts.extend(student.remarks().into_iter().map(str::to_owned));
        self.labelled(0, visible_line(student.shown_name()).bold(), &format!(" {}", facts.join(", ")));
        if !student.unused_files.is_empty() {
            self.styled(2, &format!("not used: {}", listed(&student.unused_files)), |text| text.dimmed());
        }
        for report in &student.problems {
            self.section(&format!("== {} ==", report.problem));
            self.report(report, all);
        }
    }
}
