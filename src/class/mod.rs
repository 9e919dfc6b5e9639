//! Grades a class: finds who handed in what, judges it all, and joins and compares the results.

mod absence;
mod archive;
mod assignment;
mod attempts;
mod candidates;
mod changes;
mod copies;
mod file_names;
mod findings;
mod grade;
mod handins;
mod kinds;
mod layout;
mod marks;
mod names;
mod notebook;
mod reach;
mod roster;
mod seats;
mod shards;
mod traces;
mod work;

use std::path::Path;

use crate::error::{Error, Result};
use crate::files;
use crate::model::{ClassReport, FORMAT, StudentReport};
pub use assignment::{ProblemChoice, ProblemNames, set_problems};
pub use changes::compare;
pub use findings::Search;
pub use grade::{Grading, problems_named};
pub use handins::Handins;
pub use layout::Layout;
pub use marks::heed_roster;
pub use roster::Roster;
pub use shards::{Merged, merge};

const MAX_REPORT: u64 = 2048 * files::MIB;

/// By the name that is shown, whatever its case and accents.
fn place_in_list(report: &StudentReport) -> [String; 2] {
    [names::words(report.name.as_ref().unwrap_or(&report.student)).join(" "), report.student.clone()]
}

/// Reads what `grade --json` wrote.
pub fn read_report(path: &Path) -> Result<ClassReport> {
    #[derive(serde::Deserialize)]
    struct Version {
        format: u32,
    }
    let text = files::read_text(path, MAX_REPORT)?;
    let unfit =
        |cause| Error::Usage(format!("{} is not a whole JSON report from `judge grade`: {cause}", path.display()));
    match serde_json::from_str::<Version>(&text).map_err(unfit)?.format {
        newer if newer > FORMAT => {
            Err(Error::Usage(format!("{} has format {newer}; upgrade the judge to read it", path.display())))
        }
        _ => serde_json::from_str(&text).map_err(unfit),
    }
}
