//! Draws results. Nothing here decides a verdict or a score.

mod csv;
mod formats;
pub mod github;
mod gradebook;
mod gradescope;
pub mod html;
mod junit;
pub mod markdown;
mod sheet;
mod summary;
pub mod terminal;

use crate::model::{CaseResult, NamedInput, Submission, Value};
use crate::text;
pub use formats::{Format, feedback};

pub fn json(value: &impl serde::Serialize) -> String {
    let json = serde_json::to_string_pretty(value).unwrap_or_default() + "\n";
    // JSON may hold these control characters bare, but a terminal would obey them.
    let present: std::collections::BTreeSet<char> =
        json.chars().filter(|c| ('\u{7f}'..='\u{9f}').contains(c)).collect();
    present.into_iter().fold(json, |json, c| json.replace(c, &format!("\\u{:04x}", c as u32)))
}

/// `n = 4`, cut to fit a line.
pub fn input_summary(input: &NamedInput) -> String {
    let pairs: Vec<String> = input.iter().map(|(name, value)| format!("{name} = {value}")).collect();
    text::clip(&pairs.join(", "), 100).into_owned()
}

/// How a solution was run, and against which limits.
fn submission_summary(submission: &Submission) -> String {
    let Submission { file, language, isolation, time_limit, time_factor, startup_allowance, memory_limit, .. } =
        submission;
    let kind = submission.kind.name();
    let with = if submission.other_files.is_empty() {
        String::new()
    } else {
        format!(" with {}", submission.other_files.join(", "))
    };
    format!(
        "{file}{with} as a {language} {kind}; limits {time_limit} s (×{time_factor}, +{startup_allowance} s to start) and {memory_limit} MiB; sandbox: {isolation}"
    )
}

/// The rows of `value`, if it is a grid that reads better drawn than on one line.
pub fn grid_rows(value: &Value) -> Option<Vec<String>> {
    let rows = value.items();
    let is_grid = |length: usize| rows.len() > 1 && length == rows.len();
    let width = rows.iter().flat_map(Value::items).map(|cell| cell.to_string().len()).max().unwrap_or(0);
    let draw = |row: &Value| match row {
        Value::Text(text) => is_grid(text.chars().count()).then(|| text.to_string()),
        _ => {
            let cells: Option<Vec<String>> =
                row.items().iter().map(|cell| Some(format!("{:>width$}", cell.as_int()?))).collect();
            cells.filter(|cells| is_grid(cells.len())).map(|cells| cells.join(" "))
        }
    };
    rows.iter().map(draw).collect::<Option<Vec<String>>>().filter(|rows| !rows.is_empty())
}

/// Time and memory, in columns.
fn usage(case: &CaseResult) -> String {
    let time = case.time.map(|seconds| format!("{:>5.0} ms", seconds * 1000.0));
    time.unwrap_or_default() + &case.memory.map(|mib| format!(" {mib:>4.0} MiB")).unwrap_or_default()
}

impl CaseResult {
    /// What the solution wrote besides its answer, with a title for each stream.
    fn streams(&self) -> impl Iterator<Item = (&str, &str)> {
        [("printed, and not judged", &self.prints), ("stderr", &self.errors)]
            .into_iter()
            .filter_map(|(title, text)| Some((title, text.as_deref()?)))
    }

    /// The cause in one line, for tables.
    fn headline(&self) -> &str {
        self.message.as_deref().and_then(|message| message.lines().next()).unwrap_or_default()
    }
}
