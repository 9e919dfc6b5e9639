use clap::Args;

use super::{Exit, Global, console};
use crate::authoring::{self, Pattern};
use crate::error::Result;

/// Write a new problem that already verifies
#[derive(Args)]
#[command(after_help = "Example:\n  judge new blocked-rooks --like blocked-queens")]
pub struct New {
    /// The new problem's id, such as pair-sums
    id: String,
    /// Start from a copy of this problem, from the course or the built-in ones
    #[arg(long, value_name = "PROBLEM")]
    like: Option<String>,
    /// Start from a problem with several right answers, and a checker for them
    #[arg(long, conflicts_with = "like")]
    checker: bool,
}

impl New {
    pub(super) fn run(self, global: &Global) -> Result<Exit> {
        let pattern = match &self.like {
            Some(like) => Pattern::Like(like),
            None if self.checker => Pattern::WithChecker,
            None => Pattern::OneAnswer,
        };
        let written = authoring::new_problem(&global.catalog()?, &self.id, pattern)?;
        console::wrote(&written, &format!("judge verify {}{}", self.id, global.repeated()), global.json)?;
        Ok(Exit::Done)
    }
}
