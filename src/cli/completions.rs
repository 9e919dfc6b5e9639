use std::io::{self, Write};

use clap::{Args, CommandFactory};

use super::{Cli, Exit, Global, console};
use crate::error::Result;

/// Print a completion script for a shell
#[derive(Args)]
#[command(after_help = "Example:\n  judge completions bash")]
pub struct Completions {
    shell: clap_complete::Shell,
}

impl Completions {
    pub(super) fn run(self, _: &Global) -> Result<Exit> {
        // Collected first, as the generator panics on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "judge", &mut script);
        console::finished(io::stdout().write_all(&script))?;
        Ok(Exit::Done)
    }
}
