//! Judges a student's candidates for one problem, and finds the one that counts.

use super::candidates::{Candidate, Tie};
use crate::error::{Error, Result};
use crate::grading::{AnswerSheet, RunOptions, Solution};
use crate::language::{Neighbours, SourceFile, Sources};
use crate::model::{Kind, Points, ProblemReport, Verdict};
use crate::text::listed;

/// Different solutions that are run for one problem.
const MAX_ATTEMPTS: usize = 12;

/// One candidate, judged.
pub struct Attempt {
    pub tie: Tie,
    /// The entry first.
    pub files: Vec<SourceFile>,
    pub report: ProblemReport,
}

pub struct Examination<'a> {
    pub sheet: &'a AnswerSheet<'a>,
    pub neighbours: &'a Neighbours,
    pub run: RunOptions,
    pub kind: Option<Kind>,
}

impl Attempt {
    /// It earned nothing, and has neither the function nor the look of a program.
    pub fn was_never_called(&self) -> bool {
        self.tie == Tie::Weak && self.report.score == Some(Points::ZERO)
    }

    fn reaches(&self, other: &Attempt) -> bool {
        self.files[1..].iter().any(|file| file.name == other.files[0].name)
    }

    fn described(&self) -> String {
        format!("{} ({} points)", self.files[0].name, self.report.score.unwrap_or_default())
    }
}

impl Examination<'_> {
    /// Every attempt that was worth running, the one that counts first. An `Err` says why none can be chosen.
    pub fn attempts(&self, candidates: &[Candidate]) -> Result<Vec<Attempt>> {
        let mut attempts: Vec<Attempt> = Vec::new();
        let mut tried: Vec<Sources> = Vec::new();
        for candidate in candidates {
            if attempts.first().is_some_and(|first| !could_matter(candidate, first)) {
                continue;
            }
            let sources = Sources::gather(candidate.file.clone(), self.neighbours.clone())?;
            if tried.iter().any(|other| are_copies(other, &sources)) {
                continue;
            }
            if tried.len() == MAX_ATTEMPTS {
                let names = listed(candidates.iter().map(|candidate| &candidate.file.name));
                return Err(Error::Judge(format!("too many files could be the solution; keep one of {names}")));
            }
            attempts.extend(self.attempt(&sources, candidate.tie)?);
            tried.push(sources);
        }
        if let Some(position) = attempts.iter().position(|attempt| attempt.report.verdict == Verdict::JudgeError) {
            attempts.swap(0, position);
            return Ok(attempts);
        }
        choose(attempts)
    }

    fn attempt(&self, sources: &Sources, tie: Tie) -> Result<Option<Attempt>> {
        let solution = Solution::build(self.sheet.examiner, sources, self.kind)?;
        if tie == Tie::OnTrial && !solution.passes_examples() {
            return Ok(None);
        }
        let report = solution.score(self.sheet, self.run, &|_| {});
        Ok(Some(Attempt { tie, files: solution.sources().unwrap_or(sources).files().cloned().collect(), report }))
    }
}

/// A file with a weaker tie is run only to see that it would not have earned more.
fn could_matter(candidate: &Candidate, first: &Attempt) -> bool {
    match candidate.tie {
        tie if tie == first.tie => true,
        Tie::Weak => first.report.score == Some(Points::ZERO) && !candidate.file.text.trim().is_empty(),
        _ => first.report.verdict != Verdict::Accepted,
    }
}

/// Files that find their helpers only while they are built must also lie in one folder to be the same.
fn are_copies(first: &Sources, second: &Sources) -> bool {
    let texts = |sources| Sources::files(sources).map(|file| (&file.language.name, &file.text));
    texts(first).eq(texts(second)) && first.entry.place.parent() == second.entry.place.parent()
}

/// Versions that are tied to the problem alike must earn the same, and no other may earn more.
fn choose(mut attempts: Vec<Attempt>) -> Result<Vec<Attempt>> {
    // A file and its helper, or a file and its test, are one solution, and the one that does better is its entry.
    let is_superseded = |attempt: &Attempt| {
        attempts.iter().any(|other| {
            let is_related = other.reaches(attempt) || (attempt.reaches(other) && other.tie == attempt.tie);
            is_related && other.report.score > attempt.report.score
        })
    };
    let rivals: Vec<usize> = (0..attempts.len()).filter(|&position| !is_superseded(&attempts[position])).collect();
    let Some(&chosen) = rivals.first() else { return Ok(attempts) };
    let Attempt { tie, report, .. } = &attempts[chosen];
    let disagrees = |other: &Attempt| {
        other.report.score > report.score || (other.tie == *tie && other.report.score != report.score)
    };
    if rivals.iter().any(|&position| disagrees(&attempts[position])) {
        let versions = listed(rivals.iter().map(|&position| attempts[position].described()));
        return Err(Error::Judge(format!("several files could be the solution; keep one of {versions}")));
    }
    attempts.swap(0, chosen);
    Ok(attempts)
}
