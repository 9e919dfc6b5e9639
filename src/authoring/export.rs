//! A copy of a course for its students.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::layout;
use crate::catalog::{self, Catalog};
use crate::error::{Error, Result};
use crate::execution::Runner;
use crate::grading::{Examiner, Target};
use crate::model::{Case, Reference};
use crate::{files, prose};

/// Only what a student needs is written, so that nothing else can slip through. Returns the paths written.
/// With none chosen, all problems are.
pub fn export(catalog: &Catalog, runner: &Runner, chosen: &[String], into: &Path) -> Result<Vec<PathBuf>> {
    let ids: BTreeSet<String> = if chosen.is_empty() { catalog.ids()? } else { chosen.to_vec() }.into_iter().collect();
    let mut written = Vec::new();
    let mut write = |path: String, contents: Vec<u8>| written.push((into.join(path), contents));
    for id in &ids {
        let problem = catalog.problem(id)?;
        if problem.visible_cases().next().is_none() {
            return Err(Error::Usage(format!("every case of {id} is hidden; give it a group of examples")));
        }
        // Written anew, since comments may speak of hidden cases or of the solution.
        let mut definition: toml::Table =
            toml::from_str(&catalog.problem_text(id, "problem.toml")?.unwrap_or_default())
                .map_err(|cause| Error::Usage(cause.to_string()))?;
        definition.remove("generator");
        if problem.next.as_ref().is_some_and(|next| !ids.contains(next)) {
            definition.remove("next");
        }
        if let Some(hints) = definition.get_mut("hints") {
            *hints = problem.hints.clone().into();
        }
        let loses_reference = matches!(problem.reference, Reference::Program(_));
        if loses_reference {
            definition.remove("reference");
        }
        write(catalog::definition_path(id), definition.to_string().into());

        let groups = problem.groups.iter().filter(|group| !group.hidden);
        let mut cases: String = groups.map(|group| layout::visible_group(&problem, group)).collect();
        let examiner = Examiner::new(&problem, runner);
        for case in problem.visible_cases() {
            let right = examiner.expected(Target::Stored(case));
            let expected =
                if loses_reference { Some(right.answer(&|_| {})?.to_value()) } else { case.expected.clone() };
            cases += &layout::case(&problem, &Case { expected, ..case.clone() });
        }
        write(catalog::cases_path(id), cases.trim_start().into());

        let statement = catalog.statement(id)?;
        let pictures: BTreeSet<String> =
            statement.iter().chain(&problem.hints).flat_map(|text| prose::pictures(text)).collect();
        for path in pictures {
            let missing = || Error::Usage(format!("the picture {path} of {id} is missing; see `judge verify {id}`"));
            write(format!("problems/{id}/{path}"), catalog.picture(id, &path)?.ok_or_else(missing)?.into_owned());
        }
        let statement = statement.map(|text| ("statement.md".to_owned(), text));
        let checker = problem.checker.program().map(|file| (file.path.clone(), file.text.clone()));
        for (name, text) in statement.into_iter().chain(checker) {
            write(format!("problems/{id}/{name}"), text.into());
        }
    }
    let paths: Vec<PathBuf> = written.iter().map(|(path, _)| path.clone()).collect();
    ensure_nothing_else(into, &paths)?;
    files::create_all(&written)?;
    Ok(paths)
}

/// What an export that failed has left is no obstacle.
fn ensure_nothing_else(folder: &Path, own: &[PathBuf]) -> Result<()> {
    let walk = WalkDir::new(folder).min_depth(1).into_iter();
    for entry in walk.filter_entry(|entry| !files::is_clutter(&files::name_of(entry.path()))).flatten() {
        if !entry.file_type().is_dir() && !own.iter().any(|path| path == entry.path()) {
            return Err(Error::Usage(format!(
                "{} is not empty: students would get {} too; name a new folder",
                folder.display(),
                entry.path().display()
            )));
        }
    }
    Ok(())
}
