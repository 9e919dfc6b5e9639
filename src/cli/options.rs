//! Options that several commands share.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, ColorChoice};

use super::{consent, typed};
use crate::catalog::Catalog;
use crate::error::{Error, Result};
use crate::execution::{Confinement, Runner};
use crate::grading::{Detail, Target};
use crate::model::{Problem, Value};
use crate::text;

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
    /// Run code with time and output limits only
    #[arg(long, global = true, env = "JUDGE_NO_SANDBOX", value_parser = clap::builder::FalseyValueParser::new())]
    pub no_sandbox: bool,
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

    pub fn jobs(&self) -> usize {
        self.jobs.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get).min(MAX_JOBS)
    }

    /// For the user's own code, which may run with no sandbox if they agree to that.
    pub fn runner(&self) -> Result<Runner> {
        self.runner_with(consent::ask_once, None)
    }

    pub fn runner_with(&self, consents: fn(&str) -> bool, submissions: Option<PathBuf>) -> Result<Runner> {
        let confinement = if self.no_sandbox { Confinement::Off } else { Confinement::Sandboxed(consents) };
        Ok(Runner::new(confinement, self.catalog()?.folders().into_iter().chain(submissions).collect()))
    }

    /// The options that a suggested command needs in order to do what this one did.
    pub fn repeated(&self) -> String {
        let root = self.root.as_ref().map(|root| format!(" --root {}", text::shell_word(&root.to_string_lossy())));
        let flags = [(self.reveal, " --reveal"), (self.no_sandbox, " --no-sandbox")];
        root.into_iter().chain(flags.iter().filter(|(is_set, _)| *is_set).map(|(_, flag)| flag.to_string())).collect()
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
            None => Target::typed(problem, self.input(problem, global)?),
        }
    }

    /// The case to run a solution on, if one is named.
    pub fn runnable<'a>(&self, problem: &'a Problem, global: &Global) -> Result<Option<Target<'a>>> {
        match &self.case {
            Some(id) => Target::stored(problem, id, global.detail()).map(Some),
            None if self.inputs.is_empty() => Ok(None),
            None => Target::runnable(problem, self.input(problem, global)?).map(Some),
        }
    }

    /// The input alone, with no regard to what the reference can solve.
    pub fn input(&self, problem: &Problem, global: &Global) -> Result<Vec<Value>> {
        let or_a_case = |error| {
            if self.inputs.is_empty() { Error::Usage(format!("{error}, or name a case with --case ID")) } else { error }
        };
        match &self.case {
            Some(id) => Ok(Target::stored(problem, id, global.detail())?.input().to_vec()),
            None => typed::input(problem, &self.inputs).map_err(or_a_case),
        }
    }
}
