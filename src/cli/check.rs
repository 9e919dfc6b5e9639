use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::Args;

use super::options::TargetOptions;
use super::progress::Progress;
use super::reports::ReportOptions;
use super::{Exit, Global, console};
use crate::answer::{MAX_OUTPUT, Output};
use crate::error::{Error, Result};
use crate::files;
use crate::grading::{self, Examiner};
use crate::model::ProblemReport;

/// Judge what a program printed, or a folder of such outputs
#[derive(Args)]
#[command(after_help = "Example:\n  judge solve n-queens -i n=6 | judge check n-queens -i n=6")]
pub struct Check {
    /// The problem's id, as `judge list` shows it
    problem: String,
    /// One output; or a folder of outputs named <case id>.<any extension>; or - for stdin
    #[arg(value_name = "FILE|DIR", default_value = "-")]
    output: PathBuf,
    #[command(flatten)]
    target: TargetOptions,
    #[command(flatten)]
    reports: ReportOptions,
}

impl Check {
    pub(super) fn run(self, global: &Global) -> Result<Exit> {
        let problem = global.judged_problem(&self.problem)?;
        let runner = global.runner()?;
        let examiner = Examiner::new(&problem, &runner);
        let report = match (self.output.is_dir(), self.target.is_given()) {
            (true, true) => {
                return Err(Error::Usage(
                    "a folder is scored on all cases; leave out -i and --case, or name one file".into(),
                ));
            }
            (true, false) => {
                grading::score_outputs(&examiner.answer_sheet(), &files::entries(&self.output)?, global.detail())?
            }
            (false, _) => self.check_one(&examiner, global)?,
        };
        self.reports.deliver(files::name_of(&self.output), report, None, global)
    }

    fn check_one(&self, examiner: &Examiner, global: &Global) -> Result<ProblemReport> {
        let problem = examiner.problem;
        let from_stdin = self.output == Path::new("-");
        let unreadable = |cause| Error::unreadable(&self.output, cause);
        if !from_stdin {
            self.output.metadata().map_err(unreadable)?;
        }
        let right = examiner.expected(self.target.target(problem, global)?);
        if from_stdin && io::stdin().is_terminal() {
            console::note("Paste the output, then press Ctrl-D on an empty line (on Windows, Ctrl-Z and Enter).");
        }
        let output = if from_stdin {
            files::read_capped(io::stdin(), 0, MAX_OUTPUT)
        } else {
            files::read_file_capped(&self.output, MAX_OUTPUT)
        };
        let progress = Progress::new("solving");
        let result = match output.map_err(unreadable)? {
            Some(output) => {
                right.check(Output::printed(&output), global.detail(), &|fraction| progress.set(fraction))?
            }
            None => grading::too_large(),
        };
        Ok(grading::single_case_report(problem, &right.target, result))
    }
}
