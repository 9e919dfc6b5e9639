//! Writes the files that were graded, as JPlag and MOSS read them: a folder for each student, with the files directly in it.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::file_names::safe;
use super::marks::Findings;
use super::names;
use crate::error::{Error, Result};
use crate::{files, scratch};

pub struct Duplicate {
    /// Inside the folder of all copies.
    place: PathBuf,
    contents: Vec<u8>,
}

/// A check for similarity would take another class's folders for this one's.
pub fn ensure_no_strangers(folder: &Path, students: &HashSet<&str>) -> Result<()> {
    let entries = if folder.is_dir() { files::entries(folder)? } else { Vec::new() };
    let is_stranger = |name: &String| !files::is_clutter(name) && !students.contains(name.as_str());
    match entries.iter().filter(|entry| entry.is_dir()).map(|entry| files::name_of(entry)).find(is_stranger) {
        Some(name) => Err(Error::Usage(format!(
            "{} holds `{name}`, who is not in this class; give --sources a new folder",
            folder.display()
        ))),
        None => Ok(()),
    }
}

/// All or none, even if the judge is interrupted.
pub fn write(copies: &[Duplicate], folder: &Path) -> Result<()> {
    let _hold = scratch::hold_interruptions();
    copies.iter().try_for_each(|copy| files::replace(&folder.join(&copy.place), &copy.contents))
}

pub fn of(findings: &Findings, student: &str) -> Vec<Duplicate> {
    let mut copies = Vec::new();
    let mut written: HashMap<String, &str> = HashMap::new();
    for file in findings.each.iter().flat_map(|finding| finding.files()) {
        if written.values().any(|name| *name == file.name) {
            continue;
        }
        let stem = safe(names::stem(&files::name_of(&file.place)));
        let ending = file.place.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let mut name = format!("{stem}.{ending}");
        if written.contains_key(&name.to_lowercase()) {
            name = format!("{stem}~{}.{ending}", written.len());
        }
        copies.push(Duplicate { place: Path::new(student).join(&name), contents: file.bytes().to_vec() });
        written.insert(name.to_lowercase(), &file.name);
    }
    copies
}
