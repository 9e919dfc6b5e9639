use clap::Args;

use super::{Exit, Global, console};
use crate::authoring;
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
}

impl New {
    pub(super) fn run(self, global: &Global) -> Result<Exit> {
        let written = authoring::new_problem(&global.catalog()?, &self.id, self.like.as_deref())?;
        console::wrote(&written, &format!("judge verify {}{}", self.id, global.repeated()), global.json)?;
        Ok(Exit::Done)
    }
}
