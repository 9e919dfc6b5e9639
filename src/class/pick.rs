//! Decides which of a student's files answers a problem.

use std::collections::HashMap;
use std::path::PathBuf;

use super::handins::{File, Files, Student};
use super::names::{self, PlatformId};
use crate::error::{Error, Result};
use crate::language::{Language, SourceFile};
use crate::model::Problem;
use crate::text;

/// The ids of a catalogue, found by any spelling.
pub struct ProblemNames(HashMap<String, Vec<String>>);

pub enum Pick {
    Source(SourceFile),
    Outputs(Vec<PathBuf>),
    /// With what was there instead.
    Nothing(String),
}

impl ProblemNames {
    pub fn new(ids: Vec<String>) -> ProblemNames {
        let mut by_plain_name: HashMap<String, Vec<String>> = HashMap::new();
        for id in ids {
            by_plain_name.entry(names::plain(&id)).or_default().push(id);
        }
        ProblemNames(by_plain_name)
    }

    /// The problem that a file or folder is named after.
    pub(super) fn named(&self, name: &str, from_canvas: bool) -> Option<&str> {
        let stem = names::stem(name);
        let ids = [stem, names::without_copy_number(stem, from_canvas)]
            .into_iter()
            .find_map(|stem| self.0.get(&names::plain(stem)))?;
        ids.iter().find(|id| *id == stem).or(ids.first()).map(String::as_str)
    }

    /// The problem that `file` is named after, or else its folder.
    pub(super) fn of(&self, file: &File, student: &Student) -> Option<&str> {
        let by_name = self.named(&file.name, matches!(student.id, Some(PlatformId::Canvas(_))));
        by_name.or_else(|| self.named(file.folder.as_ref()?, false))
    }
}

/// `is_only_problem` lets a source file count whatever its name. An `Err` leaves the grade empty.
pub fn pick(
    problem: &Problem,
    student: &Student,
    found: &Files,
    names: &ProblemNames,
    is_only_problem: bool,
) -> Result<Pick> {
    let is_for_problem = |file: &&File| names.of(file, student) == Some(&problem.id);
    let (sources, others): (Vec<&File>, Vec<&File>) =
        found.files.iter().partition(|file| Language::of_file(&file.path).is_ok());
    let (named, unclaimed): (Vec<&File>, Vec<&File>) = sources
        .iter()
        .filter(|file| is_for_problem(file) || names.of(file, student).is_none())
        .partition(|file| is_for_problem(file));
    let is_output = |file: &&&File| {
        let is_case = problem
            .visible_cases()
            .any(|case| file.name.split('.').next().is_some_and(|id| id.eq_ignore_ascii_case(&case.id)));
        is_case && file.folder.as_ref().is_some_and(|folder| names.named(folder, false) == Some(&problem.id))
    };
    let outputs: Vec<PathBuf> = others.iter().filter(is_output).map(|file| file.path.clone()).collect();
    let has_text = |file: &&File| file.path.metadata().is_ok_and(|file| file.len() > 0);
    let defines_it =
        |file: &&File| read_source(&file.path, "").is_ok_and(|source| defines_the_function(problem, &source));
    if named.iter().any(has_text) {
        return choose(problem, &named);
    } else if !outputs.is_empty() {
        return Ok(Pick::Outputs(outputs));
    } else if let Some(error) = &found.unopened {
        return Err(error.clone());
    }
    // A file named after another problem counts only if it is the only one, or has this problem's function.
    let could_count = |file: &&File| {
        sources.len() == 1 || names.of(file, student).is_none_or(|id| id == problem.id) || defines_it(file)
    };
    let candidates: Vec<&File> =
        if is_only_problem { sources.iter().copied().filter(could_count).collect() } else { named };
    if !candidates.is_empty() {
        return choose(problem, &candidates);
    }
    let mut message = format!("no file named like {}.py was handed in", problem.id);
    let unknown: Vec<&File> = others.into_iter().filter(is_for_problem).collect();
    for (what, files) in
        [("in no language that the judge runs", listed(&unknown)), ("named after no problem", listed(&unclaimed))]
    {
        message.extend(files.map(|files| format!("; {what}: {files}")));
    }
    if !found.links.is_empty() {
        message += &format!("; links out of the folder are not followed: {}", text::clip(&found.links.join(", "), 300));
    }
    Ok(Pick::Nothing(message))
}

fn defines_the_function(problem: &Problem, source: &SourceFile) -> bool {
    source.inspect(&problem.interface.signature()).entry.is_some()
}

fn choose(problem: &Problem, candidates: &[&File]) -> Result<Pick> {
    const MAX_CANDIDATES: usize = 200;
    let mut sources: Vec<SourceFile> = Vec::new();
    for file in candidates.iter().take(MAX_CANDIDATES) {
        let source = read_source(&file.path, &file.shown.display().to_string())?;
        if sources.iter().all(|other| other.text != source.text || other.language.name != source.language.name) {
            sources.push(source);
        }
    }
    if sources.len() > 1 {
        sources.retain(|source| defines_the_function(problem, source));
    }
    match (sources.pop(), sources.is_empty() && candidates.len() <= MAX_CANDIDATES) {
        (Some(source), true) => Ok(Pick::Source(source)),
        _ => Err(Error::Judge(format!(
            "several files could be the solution; keep one of {}",
            listed(candidates).unwrap_or_default()
        ))),
    }
}

fn listed(files: &[&File]) -> Option<String> {
    let names: Vec<String> = files.iter().map(|file| file.shown.display().to_string()).collect();
    (!names.is_empty()).then(|| text::clip(&names.join(", "), 600).into_owned())
}

fn read_source(path: &std::path::Path, name: &str) -> Result<SourceFile> {
    SourceFile::read(path, name, Language::of_file(path)?)
}
