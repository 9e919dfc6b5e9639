use std::path::PathBuf;

use clap::Args;

use super::{Exit, Global, console};
use crate::error::Result;
use crate::{authoring, text};

/// Make a course folder, or copy built-in problems into one
#[derive(Args)]
#[command(after_help = "Example:\n  judge init course --with n-queens blocked-queens")]
pub struct Init {
    /// Where the course goes
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,
    /// Built-in problems to copy, so that they can be edited
    #[arg(long, value_name = "PROBLEM", num_args = 1..)]
    with: Vec<String>,
}

impl Init {
    pub(super) fn run(self, global: &Global) -> Result<Exit> {
        let written = authoring::init(&self.folder, &self.with)?;
        let folder = self.folder.display().to_string();
        let enter = if folder == "." { String::new() } else { format!("cd {} && ", text::shell_word(&folder)) };
        let next = if self.with.is_empty() { "judge new my-problem" } else { "judge verify" };
        console::wrote(&written, &format!("{enter}{next}"), global.json)?;
        Ok(Exit::Done)
    }
}
