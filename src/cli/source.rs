//! The solution that `run` and `stress` are given.

use std::path::PathBuf;

use clap::Args;

use super::consent;
use super::options::Global;
use crate::error::Result;
use crate::execution::Runner;
use crate::grading::{self, Examiner, Solution};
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

    pub fn build<'a>(&self, examiner: &'a Examiner<'a>) -> Result<Solution<'a>> {
        let source = grading::read_source(&self.path, &self.path.display().to_string())?;
        Solution::build(examiner, &source, self.kind)
    }

    /// The start of a command that runs this solution in the same way.
    pub fn run_command(&self, problem: &str) -> String {
        let kind = self.kind.map(|kind| format!(" --as {}", kind.name())).unwrap_or_default();
        format!("judge run {problem} {}{kind}", shell_word(&self.path.display().to_string()))
    }
}
