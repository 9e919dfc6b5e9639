use std::path::PathBuf;

use clap::Args;

use super::class_reports::ClassOptions;
use super::{Exit, Global};
use crate::error::{Error, Result};
use crate::{class, scratch};

/// Join the JSON reports of shards into those of one whole run
#[derive(Args)]
#[command(after_help = "Example:\n  judge merge shard-1.json shard-2.json --report csv=grades.csv")]
pub struct Merge {
    /// What `judge grade --shard I/N --report json=FILE` wrote, for every I
    #[arg(value_name = "SHARD.json", required = true)]
    shards: Vec<PathBuf>,
    #[command(flatten)]
    results: ClassOptions,
}

impl Merge {
    pub(super) fn run(self, global: &Global) -> Result<Exit> {
        scratch::tidy_up_when_interrupted()?;
        let class::Merged { class, roster } = class::merge(&self.shards)?;
        if class.revealed && !self.results.reveals(global) {
            return Err(Error::Usage(
                "these shards show hidden cases; add --reveal, or grade them again without it".to_owned(),
            ));
        }
        self.results.prepare(roster.as_ref(), false)?.deliver(class, global)
    }
}
