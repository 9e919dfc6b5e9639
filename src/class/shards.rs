//! Joins the shards of one run.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::roster::Roster;
use super::{file_names, read_report};
use crate::error::{Error, Result};
use crate::model::{ClassReport, Shard, digest};

pub struct Merged {
    /// The report that an unsharded run would have given.
    pub class: ClassReport,
    pub roster: Option<Roster>,
}

struct Part<'a> {
    path: &'a PathBuf,
    shard: Shard,
    report: ClassReport,
}

/// Anything doubtful is refused, naming the shards to run again.
pub fn merge(paths: &[PathBuf]) -> Result<Merged> {
    let mut faults = Vec::new();
    let mut runs: BTreeMap<String, Vec<Part>> = BTreeMap::new();
    for path in paths {
        match read_report(path).map(|mut report| (report.shard.take(), report)) {
            Err(error) => faults.push(error.to_string()),
            Ok((None, _)) => faults.push(format!("{} is not a shard; it was graded without --shard", path.display())),
            Ok((Some(shard), report)) => {
                let run = digest(&(shard.count, &shard.class, &report.problems, report.revealed))?;
                runs.entry(run).or_default().push(Part { path, shard, report });
            }
        }
    }
    let mut runs: Vec<Vec<Part>> = runs.into_values().collect();
    runs.sort_by_key(|parts| (parts.len(), std::cmp::Reverse(parts.iter().map(|part| part.shard.index).min())));
    let Some(mut parts) = runs.pop() else { return Err(Error::Usage(faults.join("\n"))) };
    for Part { path, .. } in runs.iter().flatten() {
        faults.push(format!(
            "{} is from another run: its class, roster, problems, number of shards or options differ",
            path.display()
        ));
    }
    parts.sort_by_key(|part| part.shard.index);
    faults.extend(gaps_and_repeats(&parts));
    if !faults.is_empty() {
        return Err(Error::Usage(faults.join("\n")));
    }
    let Part { shard, report: mut class, .. } = parts.swap_remove(0);
    class.students.extend(parts.into_iter().flat_map(|part| part.report.students));
    class.students.sort_by_cached_key(super::place_in_list);
    class.changes = None;
    file_names::assign(class.students.iter_mut());
    let roster = shard.roster.and_then(Roster::from_table);
    let rows = roster.as_ref().map_or(0, |roster| roster.table.len());
    if class.students.iter().any(|student| student.roster_row >= Some(rows)) {
        return Err(Error::Usage("the roster in these shards has been changed; grade them again".to_owned()));
    }
    Ok(Merged { class, roster })
}

/// `parts` are in order, and there is at least one.
fn gaps_and_repeats(parts: &[Part]) -> Vec<String> {
    let count = parts[0].shard.count;
    let mut faults = Vec::new();
    for pair in parts.windows(2).filter(|pair| pair[0].shard.index == pair[1].shard.index) {
        let (first, second) = (pair[0].path.display(), pair[1].path.display());
        faults.push(format!("shard {}/{count} is given twice, as {first} and {second}; keep one", pair[0].shard.index));
    }
    let is_missing = |index: &usize| parts.binary_search_by_key(index, |part| part.shard.index).is_err();
    let missing: Vec<String> =
        (1..=count).filter(is_missing).take(1000).map(|index| format!("--shard {index}/{count}")).collect();
    if !missing.is_empty() {
        faults.push(format!("shards are missing; run again: {}", missing.join(", ")));
    }
    faults
}
