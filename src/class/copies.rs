//! Writes the files that were graded, as JPlag and MOSS read them: a folder for each student, with the files directly in it.

use std::collections::HashMap;
use std::path::Path;

use super::file_names::safe;
use super::marks::Findings;
use super::names;
use crate::error::Result;
use crate::{files, scratch};

pub fn write(findings: &Findings, folder: &Path) -> Result<()> {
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
        let _hold = scratch::hold_interruptions();
        files::replace(&folder.join(&name), &file.bytes())?;
        written.insert(name.to_lowercase(), &file.name);
    }
    Ok(())
}
