//! Tells whether a kept build is still as it was made.

use std::fs;
use std::io;
use std::path::Path;

use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use crate::files::MIB;

const NAME: &str = ".judge-seal";
/// Past this much, as in a precompiled library, files are known by their size and time alone.
const READ_IN_FULL: u64 = 16 * MIB;

pub fn write(folder: &Path) -> io::Result<()> {
    fs::write(folder.join(NAME), fingerprint(folder)?)
}

pub fn is_intact(folder: &Path) -> bool {
    matches!((fs::read(folder.join(NAME)), fingerprint(folder)), (Ok(sealed), Ok(present)) if sealed == present)
}

fn fingerprint(folder: &Path) -> io::Result<Vec<u8>> {
    let mut hasher = Sha256::new();
    let mut total = 0;
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if !entry.file_type().is_file() || entry.file_name() == NAME {
            continue;
        }
        let file = entry.metadata()?;
        let place = entry.path().strip_prefix(folder).unwrap_or(entry.path());
        hasher.update(format!("{place:?} {} {:?}\n", file.len(), file.permissions()));
        total += file.len();
        if total <= READ_IN_FULL {
            hasher.update(crc32fast::hash(&fs::read(entry.path())?).to_le_bytes());
        } else {
            hasher.update(format!("{:?}", file.modified()?));
        }
    }
    Ok(hasher.finalize().to_vec())
}
