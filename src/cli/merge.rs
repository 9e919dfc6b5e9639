use std::path::PathBuf;

use clap::Args;

use super::reports::ClassOptions;
use super::{Exit, Global};
use crate::class;
use crate::error::{Error, Result};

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
        let class = class::merge(&self.shards)?;
        if class.revealed && !global.reveal {
            return Err(Error::Usage(
                "these shards show hidden cases; add --reveal, or grade them again without it".to_owned(),
            ));
        }
        self.results.deliver(class, self.results.earlier_report()?, global)
    }
}
