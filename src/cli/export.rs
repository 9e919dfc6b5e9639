use std::path::PathBuf;

use clap::Args;

use super::{Exit, Global, console};
use crate::error::Result;
use crate::{authoring, text};

/// Copy the course for students: no hidden cases, solutions or editorials
#[derive(Args)]
#[command(after_help = "Example:\n  judge export handout")]
pub struct Export {
    /// A new or empty folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Only this problem; may be given several times [default: all]
    #[arg(long = "problem", value_name = "ID")]
    problems: Vec<String>,
}

impl Export {
    pub(super) fn run(self, global: &Global) -> Result<Exit> {
        let written = authoring::export(&global.catalog()?, &global.runner()?, &self.problems, &self.folder)?;
        console::wrote(
            &written,
            &format!("judge list --root {}", text::shell_word(&self.folder.to_string_lossy())),
            global.json,
        )?;
        Ok(Exit::Done)
    }
}
