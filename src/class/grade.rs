//! Judges every student on every problem.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicUsize, Ordering};

use super::handins::{Files, Handins, Student};
use super::pick::{Pick, ProblemNames, pick};
use super::roster::Roster;
use crate::error::{Error, Result};
use crate::grading::{self, AnswerSheet, RunOptions, Solution, parallel};
use crate::model::{ClassReport, FORMAT, GradedProblem, ProblemReport, Shard, StudentReport, Verdict};
use crate::text;

pub struct GradeOptions<'a> {
    pub run: RunOptions,
    pub kind: Option<crate::model::Kind>,
    pub names: &'a ProblemNames,
    pub roster: Option<&'a Roster>,
    /// Grade only these students; all if empty.
    pub only: &'a [String],
    /// Index from 1, and count.
    pub shard: Option<(usize, usize)>,
    pub progress: &'a (dyn Fn(f64) + Sync),
}

/// One line of the class list.
struct Seat<'a> {
    name: String,
    ids: Option<Vec<String>>,
    /// An `Err` says why it is not known whether this person handed anything in.
    handin: Result<Option<&'a Student>>,
}

pub fn grade(handins: &Handins, problems: &[AnswerSheet], options: &GradeOptions) -> Result<ClassReport> {
    let mut notes = Vec::new();
    if !handins.strays.is_empty() {
        notes.push(format!("these files belong to no student: {}", text::clip(&handins.strays.join(", "), 1000)));
    }
    let mut seats = seats(handins, options.roster, &mut notes);
    if let Some(unknown) = options.only.iter().find(|name| seats.iter().all(|seat| seat.name != **name)) {
        return Err(Error::Usage(text::unknown("student", unknown, seats.iter().map(|seat| seat.name.as_str()))));
    }
    seats.retain(|seat| options.only.is_empty() || options.only.contains(&seat.name));
    let class =
        crate::model::digest(&(seats.iter().map(|seat| (&seat.name, &seat.ids)).collect::<Vec<_>>(), options.kind))?;
    let (index, count) = options.shard.unwrap_or((1, 1));
    let seats: Vec<Seat> = seats.into_iter().skip(index - 1).step_by(count).collect();

    // Students are the unit of work; cores that a small class leaves idle go to its cases.
    let each = GradeOptions {
        run: RunOptions { jobs: (options.run.jobs / seats.len().max(1)).max(1), ..options.run },
        ..*options
    };
    let done = AtomicUsize::new(1);
    let students = parallel::map(&seats, options.run.jobs, |seat| {
        let report = grade_seat(seat, problems, &each);
        (options.progress)(done.fetch_add(1, Ordering::Relaxed) as f64 / seats.len() as f64);
        report
    });
    let graded = |sheet: &AnswerSheet| {
        let problem = sheet.examiner.problem;
        GradedProblem { id: problem.id.clone(), digest: problem.digest(), max_score: problem.max_score() }
    };
    Ok(ClassReport {
        format: FORMAT,
        catalogue: problems.first().map(|sheet| sheet.examiner.problem.catalogue.clone()).unwrap_or_default(),
        problems: problems.iter().map(graded).collect(),
        shard: options.shard.map(|(index, count)| Shard { index, count, class }),
        revealed: options.run.detail.reveal,
        id_columns: options.roster.map(|roster| roster.id_columns.clone()).unwrap_or_default(),
        notes,
        changes: None,
        students,
    })
}

/// Everyone who handed something in or is on the roster, sorted by name.
fn seats<'a>(handins: &'a Handins, roster: Option<&Roster>, notes: &mut Vec<String>) -> Vec<Seat<'a>> {
    let seat = |student: &'a Student| Seat { name: student.name.clone(), ids: None, handin: Ok(Some(student)) };
    let mut seats: Vec<Seat> = handins.students.iter().map(seat).collect();
    let Some(roster) = roster else { return seats };
    let candidates: Vec<Vec<usize>> = handins.students.iter().map(|student| roster.rows_for(student)).collect();
    let mut claims: HashMap<usize, Vec<usize>> = HashMap::new();
    for (student, rows) in candidates.iter().enumerate() {
        for &row in rows.iter() {
            claims.entry(row).or_default().push(student);
        }
    }
    // Work that may be someone's keeps them from being marked absent.
    for (position, student) in
        handins.students.iter().enumerate().filter(|(position, _)| candidates[*position].is_empty())
    {
        let unclaimed: Vec<usize> = roster.rows_hinted_by(student).filter(|row| !claims.contains_key(row)).collect();
        claims.extend(unclaimed.into_iter().map(|row| (row, vec![position])));
    }
    let mut taken: HashSet<String> = seats.iter().map(|seat| seat.name.clone()).collect();
    for (row, cells) in roster.rows.iter().enumerate() {
        let handin = match claims.get(&row).map(Vec::as_slice) {
            Some(&[student]) if candidates[student].len() == 1 => {
                seats[student].ids = Some(cells.clone());
                continue;
            }
            Some(students) => {
                let names: Vec<&str> =
                    students.iter().map(|&student| handins.students[student].name.as_str()).collect();
                Err(Error::Judge(format!(
                    "it is not clear whose work `{}` is; name it by an id from the roster",
                    names.join("`, `")
                )))
            }
            None => Ok(None),
        };
        let name = Some(roster.name(row)).filter(|name| !taken.contains(name)).unwrap_or(format!(
            "{} (roster row {})",
            roster.name(row),
            row + 1
        ));
        taken.insert(name.clone());
        seats.push(Seat { name, ids: Some(cells.clone()), handin });
    }
    let unmatched: Vec<&str> = seats.iter().filter(|seat| seat.ids.is_none()).map(|seat| seat.name.as_str()).collect();
    if !unmatched.is_empty() {
        notes.push(format!("these match no one on the roster, and are left out of the CSV: {}", unmatched.join(", ")));
    }
    seats.sort_by(|a, b| a.name.cmp(&b.name));
    seats
}

fn grade_seat(seat: &Seat, problems: &[AnswerSheet], options: &GradeOptions) -> StudentReport {
    let handin: Result<Option<(&Student, Files)>> =
        seat.handin.clone().and_then(|student| student.map(|student| Ok((student, student.files()?))).transpose());
    let detail = options.run.detail;
    let grade_problem = |sheet: &AnswerSheet| {
        let problem = sheet.examiner.problem;
        let picked = match handin.as_ref().map_err(Error::clone)? {
            Some((student, files)) => pick(problem, student, files, options.names, problems.len() == 1)?,
            None => Pick::Nothing("nothing was handed in".to_owned()),
        };
        match picked {
            Pick::Source(source) => Ok(Solution::build(
                sheet.examiner,
                &crate::language::Sources::alone(source),
                options.kind,
            )?
            .score(sheet, options.run, &|_| {})),
            Pick::Outputs(files) => grading::score_outputs(sheet, &files, detail),
            Pick::Nothing(message) => Ok(grading::unjudged_report(problem, detail, Verdict::NotSubmitted, message)),
        }
    };
    let report = |sheet: &AnswerSheet| {
        let failed = |error: Error| {
            grading::unjudged_report(sheet.examiner.problem, detail, Verdict::JudgeError, error.to_string())
        };
        let mut report = grade_problem(sheet).unwrap_or_else(failed);
        if !detail.all {
            keep_first_failure_whole(&mut report);
        }
        report
    };
    StudentReport::new(seat.name.clone(), seat.ids.clone(), problems.iter().map(report).collect())
}

/// Drawings and prints are kept for one case, so that a class's memory does not grow with what its students print.
fn keep_first_failure_whole(report: &mut ProblemReport) {
    let shown = report.explained_case().map(|case| case.id.clone());
    for case in report.cases.iter_mut().filter(|case| Some(&case.id) != shown.as_ref()) {
        (case.prints, case.errors) = (None, None);
        case.input = Default::default();
        for mismatch in case.mismatch.iter_mut() {
            (mismatch.exhibits, mismatch.omitted) = (Vec::new(), None);
        }
    }
}
