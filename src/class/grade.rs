//! Judges every hand-in on every problem, and gives each student their marks.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::assignment::{ProblemNames, SetProblem};
use super::findings::Search;
use super::handins::Handins;
use super::marks::{self, Finding, Findings};
use super::roster::Roster;
use super::seats::{Seat, Seating};
use super::work::Work;
use super::{copies, file_names};
use crate::error::Result;
use crate::grading::{RunOptions, parallel};
use crate::language::{Neighbour, Neighbours};
use crate::model::{ClassReport, Code, FORMAT, ProblemReport, Shard, StudentReport, Value, digest};
use crate::text;

/// Of each file that was graded, and of each input that is shown.
const MAX_CODE_CHARACTERS: usize = 50_000;
const MAX_INPUT_CHARACTERS: usize = 4000;

pub struct Grading<'a> {
    pub handins: &'a Handins,
    pub problems: &'a [SetProblem],
    pub search: Search<'a>,
    pub roster: Option<&'a Roster>,
    /// Grade only these students, and keep all of their results; everyone if empty.
    pub only: &'a [String],
    /// Index from 1, and count.
    pub shard: Option<(usize, usize)>,
    /// Where copies of the graded files go.
    pub copies: Option<&'a Path>,
    pub progress: &'a (dyn Fn(f64) + Sync),
}

struct GradedTeam {
    reports: Vec<StudentReport>,
    copies: Vec<copies::Duplicate>,
}

impl Grading<'_> {
    pub fn grade(&self) -> Result<ClassReport> {
        let mut seating = Seating::new(self.handins, self.roster);
        file_names::assign(seating.seats.iter_mut().map(|seat| &mut seat.report));
        if let Some(folder) = self.copies {
            copies::ensure_no_strangers(folder, &seating.seats.iter().map(|seat| &*seat.report.file_stem).collect())?;
        }
        if !self.only.is_empty() {
            seating.keep_only(self.only, self.roster)?;
        }
        let Seating { seats, notes } = seating;
        let table = self.roster.map(|roster| &roster.table);
        let everyone: Vec<&StudentReport> = seats.iter().map(|seat| &seat.report).collect();
        let class = digest(&(everyone, table, self.search.kind, self.search.takes_outputs))?;

        // A group's work is judged once, and its members stay in one shard.
        let mut by_handin: BTreeMap<usize, Vec<Seat>> = BTreeMap::new();
        for (position, seat) in seats.into_iter().enumerate() {
            by_handin.entry(seat.handin.unwrap_or(self.handins.all.len() + position)).or_default().push(seat);
        }
        let (index, count) = self.shard.unwrap_or((1, 1));
        let teams: Vec<Vec<Seat>> = by_handin.into_values().skip(index - 1).step_by(count).collect();

        // Hand-ins are the unit of work; cores that a small class leaves idle go to its cases.
        let jobs = self.search.run.jobs;
        let search =
            Search { run: RunOptions { jobs: (jobs / teams.len().max(1)).max(1), ..self.search.run }, ..self.search };
        let (classmates, done) = (self.flat_files(), AtomicUsize::new(1));
        let graded = parallel::map(&teams, jobs, |team| {
            let reports = self.grade_team(team, &search, &classmates);
            (self.progress)(done.fetch_add(1, Ordering::Relaxed) as f64 / teams.len() as f64);
            reports
        });
        let (mut students, mut duplicates) = (Vec::new(), Vec::new());
        for team in graded {
            students.extend(team.reports);
            duplicates.extend(team.copies);
        }
        if let Some(folder) = self.copies {
            copies::write(&duplicates, folder)?;
        }
        students.sort_by_cached_key(super::place_in_list);
        Ok(ClassReport {
            format: FORMAT,
            catalogue: self.problems.first().map(|set| set.problem.catalogue.clone()).unwrap_or_default(),
            problems: self.problems.iter().map(SetProblem::graded).collect(),
            shard: self.shard.map(|(index, count)| Shard { index, count, class, roster: table.cloned() }),
            revealed: self.search.run.detail.reveal,
            id_columns: self.roster.map(|roster| roster.reported(0)).unwrap_or_default(),
            notes,
            changes: None,
            gradebook: None,
            students,
        })
    }

    fn flat_files(&self) -> Neighbours {
        let parts = self.handins.all.iter().filter(|handin| handin.is_flat).flat_map(|handin| &handin.parts);
        let files = parts.map(|part| Neighbour {
            path: part.path.clone(),
            place: part.name.clone().into(),
            name: part.shown.display().to_string(),
        });
        Neighbours::Listed(files.collect())
    }

    /// `team` is one student, or all who share one hand-in.
    fn grade_team(&self, team: &[Seat], search: &Search, classmates: &Neighbours) -> GradedTeam {
        let findings = match team[0].handin.map(|position| &self.handins.all[position]) {
            None => Findings::all(Finding::Nothing, self.problems.len()),
            Some(handin) => match Work::of(handin, self.handins) {
                Ok(work) => search.findings(&work, handin.is_flat.then_some(classmates)),
                Err(error) => Findings::all(Finding::Unclear(error.to_string()), self.problems.len()),
            },
        };
        let copies = self.copies.map(|_| copies::of(&findings, &team[0].report.file_stem)).unwrap_or_default();
        let report = |seat: &Seat| {
            let mut problems = marks::marks(&findings, &seat.doubts, self.problems, search.run.detail);
            for (report, finding) in problems.iter_mut().zip(&findings.each) {
                let code = finding.files().iter().map(|file| Code {
                    file: file.name.clone(),
                    text: text::clip(&file.text, MAX_CODE_CHARACTERS).into_owned(),
                });
                report.code = code.collect();
                if !search.run.detail.all && self.only.is_empty() {
                    keep_first_failure_whole(report);
                }
            }
            let unused_files = findings.unused.iter().take(100).cloned().collect();
            let mut report = StudentReport { problems, unused_files, ..seat.report.clone() };
            report.add_up();
            report
        };
        GradedTeam { reports: team.iter().map(report).collect(), copies }
    }
}

/// The problems that the names of files point to.
pub fn problems_named(handins: &Handins, names: &ProblemNames) -> BTreeSet<String> {
    let mut named = BTreeSet::new();
    for work in handins.all.iter().filter_map(|handin| Work::of(handin, handins).ok()) {
        named.extend(work.files.iter().filter_map(|file| names.of(&file.place)).map(str::to_owned));
    }
    named
}

/// Drawings and prints are kept for one case, so that a class's memory does not grow with what its students print.
/// Where staff are shown a hidden case, the student's own first failure is kept too.
fn keep_first_failure_whole(report: &mut ProblemReport) {
    let is_visible =
        |group: &Option<String>| report.groups.iter().any(|own| !own.hidden && Some(&own.name) == group.as_ref());
    let for_student = report.cases.iter().find(|case| case.verdict == report.verdict && is_visible(&case.group));
    let for_student =
        for_student.or_else(|| report.cases.iter().find(|case| case.verdict.is_failure() && is_visible(&case.group)));
    let shown: Vec<String> = report
        .explained_case()
        .into_iter()
        .chain(for_student)
        .filter(|case| case.verdict.is_failure())
        .map(|case| case.id.clone())
        .collect();
    for case in &mut report.cases {
        if !shown.contains(&case.id) {
            (case.prints, case.errors) = (None, None);
            case.input = Default::default();
            if let Some(mismatch) = &mut case.mismatch {
                (mismatch.exhibits, mismatch.omitted) = (Vec::new(), None);
            }
        }
        for value in case.input.values_mut() {
            if let std::borrow::Cow::Owned(start) = text::clip(&value.to_string(), MAX_INPUT_CHARACTERS) {
                *value = Value::text(start);
            }
        }
    }
}
