//! Options that several commands share.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, ColorChoice};

use crate::catalog::{self, Catalog};
use crate::error::{Error, Result};
use crate::grading::{Detail, Target};
use crate::model::Problem;

#[derive(Args)]
#[command(next_help_heading = "Common options")]
pub struct Global {
    /// The catalogue: a folder with problems/ and testcases/, or `builtin`
    #[arg(long, global = true, value_name = "DIR", env = "JUDGE_ROOT")]
    root: Option<std::ffi::OsString>,
    /// Print the result as JSON
    #[arg(long, global = true)]
    pub json: bool,
    /// When to use colour; NO_COLOR turns `auto` off
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,
    /// How many cores to use [default: all]
    #[arg(short, long, global = true, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Cut no list short
    #[arg(long, global = true)]
    pub all: bool,
    /// Show hidden cases, for staff
    #[arg(long, global = true)]
    pub reveal: bool,
}

/// Names one case.
#[derive(Args)]
pub struct TargetOptions {
    /// An input, as a TOML value, as a,b,c for a list, or as @FILE
    #[arg(short, long = "input", value_name = "NAME=VALUE", conflicts_with = "case")]
    inputs: Vec<String>,
    /// One of the problem's cases
    #[arg(long, value_name = "ID")]
    case: Option<String>,
}

const MAX_JOBS: usize = 1024;

impl Global {
    pub fn apply(&self) {
        // Reports are always drawn in colour; the stream strips it where it is not wanted.
        colored::control::set_override(true);
        match self.color {
            ColorChoice::Auto => {}
            ColorChoice::Always => anstream::ColorChoice::Always.write_global(),
            ColorChoice::Never => anstream::ColorChoice::Never.write_global(),
        }
        if let Some(jobs) = self.jobs {
            // Fails only if threads cannot be started, and then the default pool is tried.
            let _ = rayon::ThreadPoolBuilder::new().num_threads(jobs.get().min(MAX_JOBS)).build_global();
        }
    }

    pub fn catalog(&self) -> Result<Catalog> {
        Catalog::open(self.root.as_ref().filter(|root| !root.is_empty()).map(PathBuf::from).as_deref())
    }

    /// A problem whose verdict may be a grade.
    pub fn judged_problem(&self, id: &str) -> Result<Problem> {
        let catalog = self.catalog()?;
        let problem = catalog.problem(id)?;
        if std::env::var_os("CI").is_some_and(|value| !value.is_empty()) {
            catalog.ensure_trusted(&problem)?;
        }
        Ok(problem)
    }

    pub fn detail(&self) -> Detail {
        Detail { all: self.all, reveal: self.reveal }
    }
}

impl TargetOptions {
    pub fn is_given(&self) -> bool {
        self.case.is_some() || !self.inputs.is_empty()
    }

    pub fn target<'a>(&self, problem: &'a Problem, global: &Global) -> Result<Target<'a>> {
        match &self.case {
            Some(id) => Target::stored(problem, id, global.detail()),
            None => {
                let or_a_case = |error| match self.inputs.is_empty() {
                    true => Error::Usage(format!("{error}, or name a case with --case ID")),
                    false => error,
                };
                Target::typed(problem, catalog::parse_inputs(problem, &self.inputs).map_err(or_a_case)?)
            }
        }
    }
}
