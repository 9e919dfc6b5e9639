//! The solution that `run` and `stress` are given.

use std::path::PathBuf;

use clap::Args;

use super::consent;
use super::options::Global;
use crate::error::Result;
use crate::execution::Runner;
use crate::grading::{Examiner, Solution};
use crate::language::{Language, Neighbours, SourceFile, Sources};
use crate::model::Kind;
use crate::text::shell_word;

#[derive(Args)]
pub struct SourceOptions {
    /// The solution; its extension tells the language
    #[arg(value_name = "SOURCE", allow_hyphen_values = true)]
    pub path: PathBuf,
    /// Run the file as this kind of solution, instead of finding out
    #[arg(long = "as", value_name = "KIND")]
    kind: Option<Kind>,
}

impl SourceOptions {
    pub fn runner(&self, global: &Global) -> Result<Runner> {
        global.runner_with(consent::ask_once, self.path.parent().map(PathBuf::from))
    }

    pub fn read(&self) -> Result<SourceFile> {
        SourceFile::read(&self.path, &self.path.display().to_string(), Language::of_file(&self.path)?)
    }

    pub fn build<'a>(&self, examiner: &'a Examiner<'a>, global: &Global) -> Result<Solution<'a>> {
        let (neighbours, place) = Neighbours::around(&self.path, &global.catalog()?.folders());
        Solution::build(examiner, &Sources::gather(SourceFile { place, ..self.read()? }, neighbours)?, self.kind)
    }

    /// The start of a command that runs this solution in the same way.
    pub fn run_command(&self, problem: &str) -> String {
        let kind = self.kind.map(|kind| format!(" --as {}", kind.name())).unwrap_or_default();
        format!("judge run {problem} {}{kind}", shell_word(&self.path.display().to_string()))
    }
}
