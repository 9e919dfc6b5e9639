//! What a class had most trouble with.

use std::collections::{BTreeMap, BTreeSet};

use crate::model::{ClassReport, ProblemReport, StudentReport, Verdict};

const LISTED: usize = 5;

pub struct Ranking {
    pub title: &'static str,
    pub entries: Vec<Ranked>,
}

pub struct Ranked {
    pub students: usize,
    pub what: String,
}

/// The rankings that have entries. One student makes no class, and has none.
pub fn rankings(class: &ClassReport) -> Vec<Ranking> {
    let failed_cases = |report: &ProblemReport| {
        let was_tried = |verdict: Verdict| {
            verdict.is_failure()
                && !matches!(verdict, Verdict::JudgeError | Verdict::NotSubmitted | Verdict::CompileError)
        };
        report
            .cases
            .iter()
            .filter(|case| was_tried(case.verdict))
            .map(|case| format!("{}, case {}", report.problem, case.id))
            .collect()
    };
    let mistakes = |report: &ProblemReport| {
        let hint = report.cases.iter().find_map(|case| case.hint.as_deref());
        let is_students = !matches!(report.verdict, Verdict::Accepted | Verdict::JudgeError | Verdict::NotSubmitted);
        hint.or(is_students.then(|| report.verdict.words()))
            .map(|mistake| format!("{}: {mistake}", report.problem))
            .into_iter()
            .collect()
    };
    let all = [rank(class, "Most failed cases", failed_cases), rank(class, "Commonest mistakes", mistakes)];
    all.into_iter().filter(|ranking| class.students.len() > 1 && !ranking.entries.is_empty()).collect()
}

fn rank(class: &ClassReport, title: &'static str, found_in: impl Fn(&ProblemReport) -> BTreeSet<String>) -> Ranking {
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for what in class.submissions().flat_map(|(_, report)| found_in(report)) {
        *counts.entry(what).or_default() += 1;
    }
    let mut entries: Vec<Ranked> = counts.into_iter().map(|(what, students)| Ranked { students, what }).collect();
    entries.sort_by_key(|entry| std::cmp::Reverse(entry.students));
    entries.truncate(LISTED);
    Ranking { title, entries }
}

/// A student's name for a table, with what else the teacher should know of them.
pub fn name_cell(student: &StudentReport) -> String {
    let (name, mut remarks) = (student.shown_name(), student.remarks());
    // Canvas's `leeann` adds nothing to "Lee, Ann", but an id tells namesakes apart.
    let letters = |name: &str| name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    if ![String::new(), letters(name)].contains(&letters(&student.student)) {
        remarks.insert(0, &student.student);
    }
    if remarks.is_empty() { name.to_owned() } else { format!("{name} ({})", remarks.join(", ")) }
}

/// A score for a table: the points, and the verdict unless it is a pass.
pub fn score_cell(report: &ProblemReport) -> String {
    match (report.score, report.verdict) {
        (Some(score), Verdict::Accepted) => score.to_string(),
        (Some(score), verdict) => format!("{score} {}", verdict.words()),
        (None, Verdict::JudgeError) => "not graded".to_owned(),
        (None, verdict) => verdict.words().to_owned(),
    }
}
