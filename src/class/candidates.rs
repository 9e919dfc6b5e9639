//! Which of a student's sources could answer a problem, going by what each defines and by its name.

use super::assignment::ProblemNames;
use crate::language::{Inspection, Neighbours, SourceFile, Sources};
use crate::model::Problem;

/// How strongly a file is tied to a problem. The strongest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tie {
    /// Named after it, and has its function or reads stdin.
    Named,
    /// Has its function.
    Defines,
    /// Has its function, but is named after another problem.
    DefinesForAnother,
    /// A program, where nothing suggests another problem.
    Program,
    /// It could as well be for another problem, so it counts only if it passes the examples.
    OnTrial,
    /// Has neither the function nor the look of a program, but is named after the problem, or there is no other.
    Weak,
}

pub struct Candidate<'a> {
    pub file: &'a SourceFile,
    pub tie: Tie,
}

/// One source, seen from each of the problems that were set.
pub struct Examined<'a> {
    pub file: &'a SourceFile,
    named: Option<&'a str>,
    pub inspections: Vec<Inspection>,
    pub is_starter: bool,
}

impl<'a> Examined<'a> {
    pub fn new(
        file: &'a SourceFile,
        neighbours: &Neighbours,
        problems: &[&Problem],
        names: &'a ProblemNames,
    ) -> Examined<'a> {
        // What cannot be gathered is met again if the file is tried.
        let sources =
            Sources::gather(file.clone(), neighbours.clone()).unwrap_or_else(|_| Sources::alone(file.clone()));
        let signatures: Vec<_> = problems.iter().map(|problem| problem.interface.signature()).collect();
        let inspections: Vec<Inspection> = signatures.iter().map(|signature| sources.inspect(signature)).collect();
        let is_starter = signatures
            .iter()
            .zip(&inspections)
            .any(|(signature, inspection)| inspection.entry.is_some() && file.is_starter(signature));
        Examined { file, named: names.of(&file.place), inspections, is_starter }
    }

    /// Whether the file is known to hold no work for any of `problems`.
    pub fn is_beside_the_point(&self, problems: &[&Problem]) -> bool {
        let is_for_another = self.named.is_some_and(|id| problems.iter().all(|problem| problem.id != id));
        self.is_starter
            || self.file.text.trim().is_empty()
            || (is_for_another && self.inspections.iter().all(|seen| seen.entry.is_none()))
    }

    fn tie(&self, position: usize, problems: &[&Problem]) -> Option<Tie> {
        let (problem, inspection) = (problems[position], &self.inspections[position]);
        let is_named = self.named == Some(&problem.id);
        let is_for_another = self.named.is_some() && !is_named;
        let also_defined =
            || (0..problems.len()).filter(|&other| other != position && self.inspections[other].entry.is_some());
        if self.is_starter {
            return None;
        }
        if inspection.entry.is_some() {
            let shares_function =
                also_defined().any(|other| problems[other].interface.function == problem.interface.function);
            return Some(match (is_named, is_for_another) {
                (true, _) => Tie::Named,
                _ if shares_function => Tie::OnTrial,
                (_, true) => Tie::DefinesForAnother,
                _ => Tie::Defines,
            });
        }
        let reads_stdin = inspection.reads_stdin && inspection.can_start;
        let is_ours =
            (is_named || (problems.len() == 1 && !is_for_another)) && (reads_stdin || also_defined().next().is_none());
        match (is_ours, reads_stdin || !inspection.mains.is_empty()) {
            (true, _) if is_named && reads_stdin => Some(Tie::Named),
            (true, true) => Some(Tie::Program),
            (true, false) => Some(Tie::Weak),
            (false, true) => Some(Tie::OnTrial),
            (false, false) => None,
        }
    }
}

/// For the problem at `position`, the strongest tie first.
pub fn candidates<'a>(sources: &[Examined<'a>], position: usize, problems: &[&Problem]) -> Vec<Candidate<'a>> {
    let candidate = |source: &Examined<'a>| Some(Candidate { file: source.file, tie: source.tie(position, problems)? });
    let mut candidates: Vec<Candidate> = sources.iter().filter_map(candidate).collect();
    candidates.sort_by_key(|candidate| {
        (candidate.tie, candidate.file.text.trim().is_empty(), candidate.file.place.iter().count())
    });
    candidates
}
