//! Goes through one hand-in: what it holds for each problem, and which of its files no problem accounts for.

use std::collections::HashSet;
use std::path::PathBuf;

use super::assignment::ProblemNames;
use super::attempts::{Attempt, Examination};
use super::candidates::{self, Examined, Tie};
use super::kinds::{self, FileKind};
use super::marks::{Finding, Findings};
use super::work::{self, Work};
use super::{names, traces};
use crate::error::{Error, Result};
use crate::files;
use crate::grading::{self, AnswerSheet, RunOptions};
use crate::language::{Neighbour, Neighbours, SourceFile, Sources};
use crate::model::{Kind, Points, Problem, Verdict};
use crate::text::listed;

pub struct Search<'a> {
    pub sheets: &'a [AnswerSheet<'a>],
    pub names: &'a ProblemNames,
    pub run: RunOptions,
    pub kind: Option<Kind>,
    /// Whether outputs may stand in for code.
    pub takes_outputs: bool,
}

impl Search<'_> {
    /// `classmates` are the files beside a hand-in that is itself one file.
    pub fn findings(&self, work: &Work, classmates: Option<&Neighbours>) -> Findings {
        let problems: Vec<&Problem> = self.sheets.iter().map(|sheet| sheet.examiner.problem).collect();
        let neighbours = work.neighbours();
        let sources: Vec<Examined> =
            work.sources.iter().map(|file| Examined::new(file, &neighbours, &problems, self.names)).collect();
        // The names of the files that are known to be for some problem, or for none of these.
        let mut accounted: HashSet<String> = HashSet::new();
        let mut each = Vec::new();
        for (position, sheet) in self.sheets.iter().enumerate() {
            let candidates = candidates::candidates(&sources, position, &problems);
            let outputs = self.outputs(sheet.examiner.problem, work);
            let sure = candidates.iter().filter(|candidate| candidate.tie != Tie::OnTrial);
            accounted.extend(
                sure.map(|candidate| candidate.file.name.clone()).chain(outputs.iter().map(|file| file.name.clone())),
            );
            let attempts =
                Examination { sheet, neighbours: &neighbours, run: self.run, kind: self.kind }.attempts(&candidates);
            accounted
                .extend(attempts.iter().flatten().flat_map(|attempt| &attempt.files).map(|file| file.name.clone()));
            let was_never_called = matches!(attempts.as_deref(), Ok([first, ..]) if first.was_never_called());
            let mut finding = attempts.and_then(|attempts| self.finding(sheet, attempts, &outputs, work, classmates));
            if was_never_called && let Ok(Finding::Judged { doubt: doubt @ None, .. }) = &mut finding {
                *doubt = traces::in_sources(&sources, &problems, position);
            }
            each.push(finding.unwrap_or_else(|error| Finding::Unclear(error.to_string())));
        }
        let idle = sources.iter().filter(|source| source.is_beside_the_point(&problems));
        accounted.extend(idle.map(|source| source.file.name.clone()));
        let unaccounted = work.files.iter().filter(|file| !accounted.contains(&file.name) && could_be_work(file));
        let unaccounted: Vec<&String> = unaccounted.map(|file| &file.name).collect();
        let loose_end = work.sealed.first().cloned().or_else(|| {
            let advice =
                "if one is the solution, make it a source file with the problem's name; if none is, remove them";
            (!unaccounted.is_empty())
                .then(|| format!("no solution was found, but it may be in {}; {advice}", listed(&unaccounted)))
        });
        let is_anything_graded = each.iter().any(|finding| !matches!(finding, Finding::Nothing));
        for (position, finding) in each.iter_mut().enumerate() {
            if matches!(finding, Finding::Nothing)
                && loose_end.is_none()
                && let Some(doubt) = traces::doubt(work, &sources, &problems, position, is_anything_graded)
            {
                *finding = Finding::Unclear(doubt);
            }
        }
        let is_graded =
            |file: &&Neighbour| each.iter().any(|finding| finding.files().iter().any(|used| used.name == file.name));
        let described = |file: &Neighbour| {
            let is_starter = sources.iter().any(|source| source.is_starter && source.file.name == file.name);
            format!("{}{}", file.name, if is_starter { " (the untouched starter)" } else { "" })
        };
        let is_scored_output =
            |file: &&Neighbour| self.takes_outputs && accounted.contains(&file.name) && !is_source(file);
        let unused = work.files.iter().filter(|file| !is_graded(file) && !is_scored_output(file)).map(described);
        let unused = unused.chain(work.sealed.iter().cloned()).collect();
        Findings { each, loose_end, unused }
    }

    /// Files named after the problem's cases, in a folder named after the problem unless there is no other.
    fn outputs<'w>(&self, problem: &Problem, work: &'w Work) -> Vec<&'w Neighbour> {
        let is_output = |file: &&Neighbour| {
            let name = files::name_of(&file.place);
            let id = name.split('.').next().unwrap_or_default();
            let folder = file.place.parent().and_then(|folder| self.names.of(folder));
            folder.map_or(self.sheets.len() == 1, |named| named == problem.id)
                && !is_source(file)
                && problem.visible_cases().any(|case| case.id.eq_ignore_ascii_case(id))
        };
        work.files.iter().filter(is_output).collect()
    }

    fn finding(
        &self,
        sheet: &AnswerSheet,
        attempts: Vec<Attempt>,
        outputs: &[&Neighbour],
        work: &Work,
        classmates: Option<&Neighbours>,
    ) -> Result<Finding> {
        let attempt = attempts.into_iter().next();
        let is_doubtful_code =
            |attempt: &Attempt| attempt.tie >= Tie::Program && attempt.report.score == Some(Points::ZERO);
        if !outputs.is_empty() && attempt.as_ref().is_none_or(is_doubtful_code) {
            if !self.takes_outputs {
                let outputs = listed(outputs.iter().map(|file| &file.name));
                return Err(Error::Usage(format!(
                    "there are outputs but no solution ({outputs}); add --outputs to let them stand in for code"
                )));
            }
            let paths: Vec<PathBuf> = outputs.iter().map(|file| file.path.clone()).collect();
            let report = grading::score_outputs(sheet, &paths, self.run.detail)?;
            return Ok(Finding::Judged { report: Box::new(report), files: Vec::new(), doubt: None });
        }
        let Some(attempt) = attempt else { return Ok(Finding::Nothing) };
        let doubt = if attempt.report.verdict == Verdict::Accepted { None } else { doubt(&attempt, work, classmates) };
        Ok(Finding::Judged { report: Box::new(attempt.report), files: attempt.files, doubt })
    }
}

fn is_source(file: &Neighbour) -> bool {
    matches!(kinds::kind_of(&files::name_of(&file.place)), FileKind::Source(_) | FileKind::Notebook)
}

fn could_be_work(file: &Neighbour) -> bool {
    match kinds::kind_of(&files::name_of(&file.place)) {
        FileKind::Note => kinds::could_hold_code(&file.path),
        _ => true,
    }
}

/// Why an attempt that lost points may not be what the student meant to have graded.
fn doubt(attempt: &Attempt, work: &Work, classmates: Option<&Neighbours>) -> Option<String> {
    let entry = &attempt.files[0];
    let did_not_run = matches!(attempt.report.verdict, Verdict::CompileError | Verdict::RuntimeError);
    let is_zero = attempt.report.score == Some(Points::ZERO);
    let mut unread =
        work.files.iter().filter(|file| !is_source(file) && attempt.files.iter().all(|used| used.name != file.name));
    if let Some(sealed) = work.sealed.first() {
        return Some(sealed.clone());
    }
    let is_program = attempt.report.submission.as_ref().is_some_and(|submission| submission.kind == Kind::Program);
    if (did_not_run || is_program) && is_zero && work::is_notebook(&entry.name) {
        return Some(format!(
            "{} may work in Jupyter, though its cells fail when run as a program; save the solution as a source file",
            entry.name
        ));
    }
    if let Some(version) =
        work.sources.iter().find(|source| attempt.files[1..].iter().any(|helper| is_other_version(source, helper)))
    {
        return Some(format!(
            "{} may be a later version of a file that was graded; keep the one that counts",
            version.name
        ));
    }
    if did_not_run && let Some(helper) = misnamed_helper(attempt, work) {
        return Some(format!("{} may be the file that {} does not find; give it that name", helper.name, entry.name));
    }
    if did_not_run
        && let Some(sources) = classmates.and_then(|classmates| Sources::gather(entry.clone(), classmates.clone()).ok())
        && let Some(needed) = sources.others.first()
    {
        return Some(format!(
            "it needs {}, which counts as a classmate's; put a student's files in a folder of their own",
            needed.name
        ));
    }
    let could_replace = |file: &&Neighbour| {
        let name = files::name_of(&file.place);
        let is_namesake = names::without_version(names::stem(&name)) == names::stem(&files::name_of(&entry.place));
        let is_packed =
            [".rar", ".7z", ".gz", ".bz2", ".xz"].iter().any(|ending| name.to_lowercase().ends_with(ending));
        let is_saved_as_text = is_namesake && matches!(kinds::kind_of(&name), FileKind::Note);
        could_be_work(file) && (is_packed || is_saved_as_text || (is_zero && attempt.tie >= Tie::Program))
    };
    let other = unread.find(could_replace)?;
    Some(format!(
        "the solution may be in {}, which the judge cannot run; save it as a source file, or remove it",
        other.name
    ))
}

/// A file of the student's whose name is like that of the library that their solution lacks.
fn misnamed_helper<'w>(attempt: &Attempt, work: &'w Work) -> Option<&'w Neighbour> {
    let report = &attempt.report;
    let failure = report.explained_case();
    let texts = [report.message.as_ref(), failure.and_then(|case| case.errors.as_ref())];
    let missing = texts.into_iter().flatten().find_map(|text| attempt.files[0].language.missing_import(text))?;
    let missing = names::plain(names::stem(&files::name_of(missing.as_ref())));
    let is_meant = |file: &&Neighbour| {
        let name = files::name_of(&file.place);
        let is_used = attempt.files.iter().any(|used| used.name == file.name);
        !is_used && names::plain(names::without_version(names::stem(&name))) == missing
    };
    work.files.iter().find(is_meant)
}

fn is_other_version(source: &SourceFile, helper: &SourceFile) -> bool {
    let base = |file: &SourceFile| {
        names::without_upload_number(names::without_version(names::stem(&files::name_of(&file.place)))).to_owned()
    };
    source.place.parent() == helper.place.parent()
        && source.place.extension() == helper.place.extension()
        && source.text != helper.text
        && base(source) == base(helper)
}
