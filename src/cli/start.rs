use clap::Args;

use super::{Exit, Global, console};
use crate::error::{Error, Result};
use crate::files;
use crate::language::Language;

/// Write a starter file to fill in
#[derive(Args)]
#[command(after_help = "Example:\n  judge start n-queens --lang python")]
pub struct Start {
    /// The problem's id, as `judge list` shows it
    problem: String,
    /// The language, by name or file extension
    #[arg(long, value_parser = Language::parse)]
    lang: &'static Language,
}

impl Start {
    pub(super) fn run(self, global: &Global) -> Result<Exit> {
        let problem = global.catalog()?.problem(&self.problem)?;
        let file = self.lang.file_name(&problem.id);
        let next = format!("judge run {} {file}{}", problem.id, global.repeated());
        if std::fs::symlink_metadata(&file).is_ok() {
            return Err(Error::Usage(format!("{file} already exists, and is left as it is. Judge it with: {next}")));
        }
        files::create_all(&[(file.clone().into(), self.lang.starter(&problem.interface.signature()).into_bytes())])?;
        console::wrote(&[file.into()], &next, global.json)?;
        Ok(Exit::Done)
    }
}
