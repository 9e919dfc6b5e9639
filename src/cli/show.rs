use clap::Args;

use super::{Exit, Global, console};
use crate::error::Result;
use crate::grading::{self, Examiner};
use crate::report::terminal;

/// Show a problem's statement, signature, constraints and examples
#[derive(Args)]
#[command(after_help = "Example:\n  judge show n-queens")]
pub struct Show {
    /// The problem's id, as `judge list` shows it
    problem: String,
}

impl Show {
    pub(super) fn run(self, global: &Global) -> Result<Exit> {
        let catalog = global.catalog()?;
        let (problem, runner) = (catalog.problem(&self.problem)?, global.runner()?);
        let statement = grading::statement(&catalog, &Examiner::new(&problem, &runner))?;
        if global.json {
            console::print_json(&statement)?;
        } else {
            let mut page = console::page();
            terminal::statement(&mut page, &statement);
            console::print(page)?;
        }
        Ok(Exit::Done)
    }
}
