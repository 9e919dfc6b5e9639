use clap::{Args, ValueEnum};
use schemars::JsonSchema;

use super::{Exit, Global, console};
use crate::catalog::{self, CasesFile, ProblemFile};
use crate::error::Result;
use crate::model::{ClassReport, ProblemReport};

/// Print the JSON Schema of a file format, for editors and scripts
#[derive(Args)]
#[command(after_help = "Example:\n  judge schema problem")]
pub struct Schema {
    format: Described,
}

#[derive(Clone, ValueEnum)]
enum Described {
    Problem,
    Testcases,
    Report,
}

/// What `check` and `run`, or `grade` and `merge`, print with --json.
#[derive(JsonSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "only described, never made")]
enum Report {
    Problem(Box<ProblemReport>),
    Class(Box<ClassReport>),
}

impl Schema {
    pub(super) fn run(self, _: &Global) -> Result<Exit> {
        console::print_json(&match self.format {
            Described::Problem => catalog::schema::<ProblemFile>(),
            Described::Testcases => catalog::schema::<CasesFile>(),
            Described::Report => catalog::schema::<Report>(),
        })?;
        Ok(Exit::Done)
    }
}
