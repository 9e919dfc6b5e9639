//! Writes the files with which other systems run the judge.

mod binary;
mod gradescope;
mod repository;
mod slurm;
mod template;

use std::path::{Path, PathBuf};

use minijinja::{Value, context};

use crate::catalog::Catalog;
use crate::class::{self, ProblemChoice};
use crate::error::Result;
use crate::{files, text};
use binary::Host;
pub use gradescope::gradescope;
pub use repository::{Forge, repository};
pub use slurm::{SlurmOptions, slurm};

/// What to grade, and with which judge.
pub struct Assignment {
    pub catalog: Catalog,
    /// All of the catalogue if empty.
    problems: Vec<ProblemChoice>,
    ids: Vec<String>,
    pub judge: JudgeSource,
}

/// Where the service gets the judge.
pub enum JudgeSource {
    Git { address: String, rev: Option<String> },
    Binary(PathBuf),
}

/// Files that are yet to be written, and what the user does with them.
pub struct Setup {
    files: Vec<File>,
    pub next: String,
}

struct File {
    path: String,
    contents: Vec<u8>,
    is_executable: bool,
}

impl File {
    fn plain(path: impl Into<String>, contents: impl Into<Vec<u8>>) -> File {
        File { path: path.into(), contents: contents.into(), is_executable: false }
    }

    fn program(path: impl Into<String>, contents: impl Into<Vec<u8>>) -> File {
        File { is_executable: true, ..File::plain(path, contents) }
    }
}

impl Setup {
    /// Returns the paths written. If one exists with other contents, none is.
    pub fn write(&self) -> Result<Vec<PathBuf>> {
        let all: Vec<_> = self.files.iter().map(|file| (PathBuf::from(&file.path), file.contents.clone())).collect();
        files::create_all(&all)?;
        for file in self.files.iter().filter(|file| file.is_executable) {
            files::make_executable(Path::new(&file.path))?;
        }
        Ok(all.into_iter().map(|(path, _)| path).collect())
    }
}

impl Assignment {
    /// Loads every problem now, so that a fault shows here and not in a student's job.
    pub fn new(catalog: Catalog, problems: Vec<ProblemChoice>, judge: JudgeSource) -> Result<Assignment> {
        let set = class::set_problems(&catalog, &problems, || ", or run this in a course folder".to_owned())?;
        Ok(Assignment { catalog, problems, ids: set.into_iter().map(|set| set.problem.id).collect(), judge })
    }

    fn problem_options(&self) -> String {
        self.problems
            .iter()
            .map(|choice| format!("--problem {}", text::shell_word(&choice.to_string())))
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// The script `install` and, if it is carried, `bin/judge`. The script adds the toolchains of `languages`.
    fn tools(&self, folder: &str, languages: &[&str], host: Option<Host>) -> Result<Vec<File>> {
        let (git, rev, binary) = match &self.judge {
            JudgeSource::Git { address, rev } => (Some(address.as_str()), rev.as_deref(), None),
            JudgeSource::Binary(path) => (None, None, Some(binary::read(path, host)?)),
        };
        let variables = context! {
            git,
            rev,
            languages => Value::from_iter(languages.iter().copied()),
            package => env!("CARGO_PKG_NAME"),
            rust_version => env!("CARGO_PKG_RUST_VERSION"),
        };
        let install = template::render(include_str!("templates/install.jinja"), &variables);
        let binary = binary.map(|binary| File::program(format!("{folder}/bin/judge"), binary));
        Ok([File::program(format!("{folder}/install"), install)].into_iter().chain(binary).collect())
    }
}
