//! Joins the shards of one run.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::read_report;
use crate::error::{Error, Result};
use crate::model::ClassReport;

/// The report that an unsharded run would have given. Anything doubtful is refused, naming the shards to run again.
pub fn merge(paths: &[PathBuf]) -> Result<ClassReport> {
    let mut faults = Vec::new();
    // Shards by the run that they come from, then by index.
    let mut runs: BTreeMap<String, Vec<(&PathBuf, usize, usize, ClassReport)>> = BTreeMap::new();
    for path in paths {
        match read_report(path) {
            Err(error) => faults.push(error.to_string()),
            Ok(mut report) => match report.shard.take() {
                None => faults.push(format!("{} is not a shard; it was graded without --shard", path.display())),
                Some(shard) => {
                    let run = crate::model::digest(&(shard.count, shard.class, &report.problems, report.revealed))?;
                    runs.entry(run).or_default().push((path, shard.index, shard.count, report));
                }
            },
        }
    }
    let mut runs: Vec<_> = runs.into_values().collect();
    runs.sort_by_key(|shards| (shards.len(), std::cmp::Reverse(shards.iter().map(|shard| shard.1).min())));
    let Some(mut shards) = runs.pop() else { return Err(Error::Usage(faults.join("\n"))) };
    for (path, ..) in runs.iter().flatten() {
        faults.push(format!(
            "{} is from another run: its class, problems, number of shards, --as or --reveal differ",
            path.display()
        ));
    }
    shards.sort_by_key(|(_, index, ..)| *index);
    for pair in shards.windows(2).filter(|pair| pair[0].1 == pair[1].1) {
        faults.push(format!(
            "shard {}/{} is given twice, as {} and {}; keep one",
            pair[0].1,
            pair[0].2,
            pair[0].0.display(),
            pair[1].0.display()
        ));
    }
    let count = shards[0].2;
    let is_missing = |index: &usize| shards.binary_search_by_key(index, |shard| shard.1).is_err();
    let missing: Vec<String> =
        (1..=count).filter(is_missing).take(1000).map(|index| format!("--shard {index}/{count}")).collect();
    if !missing.is_empty() {
        faults.push(format!("shards are missing; run again: {}", missing.join(", ")));
    }
    let whole = shards.into_iter().map(|(.., report)| report).reduce(|mut whole, mut part| {
        whole.students.append(&mut part.students);
        whole
    });
    let mut whole = whole.filter(|_| faults.is_empty()).ok_or_else(|| Error::Usage(faults.join("\n")))?;
    whole.students.sort_by(|a, b| a.student.cmp(&b.student));
    whole.changes = None;
    Ok(whole)
}
