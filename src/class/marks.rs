//! The one place where what was found becomes a mark, or leaves the grade empty.
//!
//! A 0 means that the student's code was tried and failed, or that they are known to have handed in nothing for the
//! problem. Any doubt leaves the grade empty, with the reason and what to do.

use super::assignment::SetProblem;
use super::roster::Roster;
use crate::grading::{self, Detail};
use crate::language::SourceFile;
use crate::model::{ClassReport, Gradebook, Points, ProblemReport, Verdict};
use crate::text::listed;

/// What one hand-in holds.
#[derive(Clone)]
pub struct Findings {
    /// For each problem.
    pub each: Vec<Finding>,
    /// Why a problem with nothing found may still have been answered.
    pub loose_end: Option<String>,
    /// The files that were not graded, and are not clutter.
    pub unused: Vec<String>,
}

#[derive(Clone)]
pub enum Finding {
    Judged {
        report: Box<ProblemReport>,
        files: Vec<SourceFile>,
        /// Why other files than these may be the real solution.
        doubt: Option<String>,
    },
    Nothing,
    Unclear(String),
}

/// What the rest of the class and the roster say about one student.
#[derive(Default)]
pub struct Doubts {
    /// Why it is not known which work is theirs.
    pub of_owner: Option<String>,
    /// Why they may have handed in more than was found.
    pub of_absence: Option<String>,
}

impl Findings {
    pub fn all(finding: Finding, problems: usize) -> Findings {
        Findings { each: vec![finding; problems], loose_end: None, unused: Vec::new() }
    }
}

impl Finding {
    pub fn files(&self) -> &[SourceFile] {
        if let Finding::Judged { files, .. } = self { files } else { &[] }
    }
}

/// One student's report on each problem.
pub fn marks(findings: &Findings, doubts: &Doubts, problems: &[SetProblem], detail: Detail) -> Vec<ProblemReport> {
    let mark = |(finding, set): (&Finding, &SetProblem)| {
        let empty =
            |reason: &str| grading::unjudged_report(&set.problem, detail, Verdict::JudgeError, reason.to_owned());
        let report = match (finding, &doubts.of_owner) {
            (_, Some(reason)) | (Finding::Unclear(reason), _) => empty(reason),
            (Finding::Judged { report, doubt, .. }, _) => match doubt.clone().or_else(|| unsure_reading(report)) {
                Some(reason) if report.verdict != Verdict::JudgeError => withheld(ProblemReport::clone(report), reason),
                _ => ProblemReport::clone(report),
            },
            (Finding::Nothing, _) => match findings.loose_end.as_ref().or(doubts.of_absence.as_ref()) {
                Some(reason) => empty(reason),
                None => {
                    grading::unjudged_report(&set.problem, detail, Verdict::NotSubmitted, nothing_message(findings))
                }
            },
        };
        report.scaled(set.problem.max_score(), set.points)
    };
    findings.each.iter().zip(problems).map(mark).collect()
}

fn nothing_message(findings: &Findings) -> String {
    if findings.unused.is_empty() {
        return "nothing was handed in for this problem".to_owned();
    }
    format!("nothing was handed in for this problem; it is not in {}", listed(&findings.unused))
}

/// A case that may be right if read another way leaves the score open. That can be chance in a program that
/// passes nothing and also fails for certain.
fn unsure_reading(report: &ProblemReport) -> Option<String> {
    let failures = || report.cases.iter().filter(|case| case.verdict.is_failure());
    let passes_any = report.cases.iter().any(|case| case.verdict == Verdict::Accepted);
    (failures().any(|case| case.in_doubt) && (passes_any || failures().all(|case| case.in_doubt))).then(|| {
        "the judge is not sure how to read what it prints, which may be right; look at it with --student, and mark it yourself".to_owned()
    })
}

/// With its cases still to be seen, and no score.
fn withheld(report: ProblemReport, reason: String) -> ProblemReport {
    let mut report = without_score(ProblemReport { verdict: Verdict::JudgeError, ..report });
    report.notes.extend(report.message.replace(reason));
    report
}

fn without_score(mut report: ProblemReport) -> ProblemReport {
    for group in &mut report.groups {
        group.score = None;
    }
    ProblemReport { score: None, ..report }
}

/// Takes back the zeros of those who handed in nothing but are excused, or have a mark already. It comes last, since
/// the assignment's column may be named only when shards are merged: `gradebook` has that column, if it is known.
pub fn heed_roster(class: &mut ClassReport, roster: &Roster, gradebook: Option<&Gradebook>) {
    let assignments = roster.assignments();
    for student in &mut class.students {
        let Some(row) = student.roster_row else { continue };
        let present = gradebook.map(|gradebook| gradebook.present_mark(row));
        let could_be_excused = assignments.iter().any(|&column| Gradebook::is_excused(&roster.table[row][column]));
        student.excused |= present.map_or(could_be_excused && assignments.len() == 1, Gradebook::is_excused);
        let doubt = match present {
            Some(mark) if Points::parse(mark) > Some(Points::ZERO) => Some(format!(
                "no work was found, but the gradebook has the mark {mark}; clear it there if it should be 0"
            )),
            None if could_be_excused && class.shard.is_none() => {
                Some("they may be excused from this assignment; name it with --column".to_owned())
            }
            _ => None,
        };
        let is_absent = student.problems.iter().all(|report| report.verdict == Verdict::NotSubmitted);
        for report in &mut student.problems {
            if student.excused && (is_absent || student.handin.is_none()) {
                let message = Some("excused".to_owned());
                *report = without_score(ProblemReport { verdict: Verdict::NotSubmitted, message, ..report.clone() });
            } else if is_absent && let Some(doubt) = &doubt {
                *report = withheld(report.clone(), doubt.clone());
            }
        }
        student.add_up();
    }
}
