//! Why a student on the roster who has no hand-in may still not be absent.

use std::collections::HashMap;
use std::path::PathBuf;

use walkdir::WalkDir;

use super::handins::Handin;
use super::roster::Roster;
use super::{kinds, names};
use crate::files;

const MISFILED_DEPTH: usize = 3;

/// For each row, a file or folder inside some hand-in that bears that student's name.
pub fn named_inside(handins: &[Handin], roster: &Roster) -> HashMap<usize, String> {
    let mut named = HashMap::new();
    for part in handins.iter().flat_map(|handin| &handin.parts) {
        let walk =
            WalkDir::new(&part.path).follow_root_links(false).max_depth(MISFILED_DEPTH).sort_by_file_name().into_iter();
        for entry in walk.filter_entry(|entry| entry.depth() == 0 || !kinds::is_passed_over(entry.path())).flatten() {
            let name = if entry.depth() == 0 { part.name.clone() } else { files::name_of(entry.path()) };
            let inner = entry.path().strip_prefix(&part.path).unwrap_or(entry.path());
            for row in roster.rows_within(names::stem(&name)) {
                named
                    .entry(row)
                    .or_insert_with(|| part.shown.iter().chain(inner).collect::<PathBuf>().display().to_string());
            }
        }
    }
    named
}

/// Why a student with no hand-in of their own may still have handed something in.
pub fn doubt(roster: &Roster, row: usize, group: Option<&String>, strays: &[String]) -> Option<String> {
    if roster.shows_submission(row) {
        return Some(
            "the roster shows a submission, but there is none among the files; download them all again".to_owned(),
        );
    }
    if roster.has_extension(row) {
        return Some("they have an extension; grade again when it has ended, or mark them yourself".to_owned());
    }
    if let Some(stray) = strays.iter().find(|stray| roster.rows_within(names::stem(stray)).contains(&row)) {
        return Some(format!("{stray} may be their work; hand it to the judge as a source file, or remove it"));
    }
    group.map(|group| format!("`{group}` looks like a group's work, and Canvas names only one member; add a column Group to the roster, or mark the others yourself"))
}
