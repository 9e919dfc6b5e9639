//! A copy of a course for its students.

use std::path::{Path, PathBuf};

use super::layout;
use crate::catalog::{self, Catalog};
use crate::error::{Error, Result};
use crate::execution::Runner;
use crate::files;
use crate::grading::{Examiner, Target};
use crate::model::{Case, Reference};

/// Only what a student needs is written, so that nothing else can slip through. Returns the paths written.
pub fn export(catalog: &Catalog, runner: &Runner, into: &Path) -> Result<Vec<PathBuf>> {
    if into.is_dir() && files::entries(into)?.iter().any(|entry| !files::is_clutter(&files::name_of(entry))) {
        return Err(Error::Usage(format!(
            "{} is not empty, and could hold what students must not see; name a new folder",
            into.display()
        )));
    }
    let ids = catalog.ids()?;
    let mut written = Vec::new();
    let mut write = |path: String, text: String| written.push((into.join(path), text.into_bytes()));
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
        let loses_reference = matches!(problem.reference, Reference::Program(_));
        if loses_reference {
            definition.remove("reference");
        }
        write(catalog::definition_path(id), definition.to_string());

        let groups = problem.groups.iter().filter(|group| !group.hidden);
        let mut cases: String = groups.map(|group| layout::visible_group(&problem, group)).collect();
        let examiner = Examiner::new(&problem, runner);
        for case in problem.visible_cases() {
            let right = examiner.expected(Target::Stored(case));
            let expected =
                if loses_reference { Some(right.answer(&|_| {})?.to_value()) } else { case.expected.clone() };
            cases += &layout::case(&problem, &Case { expected, ..case.clone() });
        }
        write(catalog::cases_path(id), cases.trim_start().to_owned());

        let statement = catalog.problem_text(id, "statement.md")?.map(|text| ("statement.md".to_owned(), text));
        let checker = problem.checker.program().map(|file| (file.path.clone(), file.text.clone()));
        for (name, text) in statement.into_iter().chain(checker) {
            write(format!("problems/{id}/{name}"), text);
        }
    }
    files::create_all(&written).map(|()| written.into_iter().map(|(path, _)| path).collect())
}
