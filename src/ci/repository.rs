//! A job that grades pull requests on GitHub, or merge requests on GitLab.

use std::path::{Component, Path};

use minijinja::{Value, context};

use super::{Assignment, File, Host, Setup, template};
use crate::error::{Error, Result};
use crate::language::Language;

const FOLDER: &str = ".judge";
const GITLAB_JOB: &str = include_str!("templates/gitlab.yml");
const GITLAB_FILE: &str = ".gitlab-ci.yml";

#[derive(Clone, Copy)]
pub enum Forge {
    GitHub,
    GitLab,
}

pub fn repository(
    forge: Forge,
    assignment: &Assignment,
    submissions: &Path,
    min_score: f64,
    languages: &[&str],
) -> Result<Setup> {
    let submissions = in_repository(submissions)?;
    if submissions == "." {
        return Err(Error::Usage("the submissions need a folder of their own, such as `submissions`".to_owned()));
    }
    let variables = context! {
        submissions,
        min_score => min_score.to_string(),
        catalogue => assignment.catalog.folder().map(in_repository).transpose()?,
        problem_options => assignment.problem_options(),
        extensions => Value::from_iter(Language::all().flat_map(|language| language.extensions.clone())),
    };
    let script = template::render(include_str!("templates/grade-changes.jinja"), &variables);
    let mut next = "commit these files to the branch that students' requests go to".to_owned();
    let (job, host) = match forge {
        Forge::GitHub => (
            File::plain(".github/workflows/judge.yml", include_str!("templates/github.yml")),
            Host { name: "GitHub's Ubuntu 24.04", glibc: 39 },
        ),
        Forge::GitLab => {
            let mut path = GITLAB_FILE.to_owned();
            if std::fs::read(GITLAB_FILE).is_ok_and(|present| present != GITLAB_JOB.as_bytes()) {
                path = format!("{FOLDER}/gitlab-ci.yml");
                next = format!("add `include: {path}` to {GITLAB_FILE}, and {next}");
            }
            (File::plain(path, GITLAB_JOB), Host { name: "the job's Debian 13 image", glibc: 41 })
        }
    };
    if let Some(top) = enclosing_repository() {
        next =
            format!("jobs are read only at a repository's top: make this folder one, or run this in {top} with --root");
    }
    let mut files = vec![job, File::program(format!("{FOLDER}/grade-changes"), script)];
    files.extend(assignment.tools(FOLDER, languages, Some(host))?);
    Ok(Setup { files, next })
}

/// The top of the repository that the current folder lies below, if it is not a top itself.
fn enclosing_repository() -> Option<String> {
    let here = std::env::current_dir().ok()?;
    let top = here.ancestors().find(|folder| folder.join(".git").exists())?;
    (top != here).then(|| top.display().to_string())
}

/// `path` as git spells it, in a repository whose top is the current folder.
fn in_repository(path: &Path) -> Result<String> {
    let here = std::env::current_dir().unwrap_or_default();
    let parts = path.strip_prefix(here).unwrap_or(path).components().filter(|part| *part != Component::CurDir);
    let names: Option<Vec<&str>> =
        parts.map(|part| if let Component::Normal(name) = part { name.to_str() } else { None }).collect();
    match names {
        Some(names) if names.is_empty() => Ok(".".to_owned()),
        Some(names) => Ok(names.join("/")),
        None => Err(Error::Usage(format!(
            "the job sees only the repository, so {} must lie inside the current folder; run this at the repository's top",
            path.display()
        ))),
    }
}
