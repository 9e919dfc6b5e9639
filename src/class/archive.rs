//! Unpacks zips, within limits that the archive's own claims cannot get around.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use zip::ZipArchive;

use crate::error::{Error, Result};
use crate::files::MIB;
use crate::language::Language;

#[derive(Clone, Copy)]
pub struct UnpackLimit {
    bytes: u64,
    entries: usize,
}

/// No usual file system holds a longer name, and a stray file must not stop the class.
const MAX_NAME: usize = 255;

pub const CLASS: UnpackLimit = UnpackLimit { bytes: 1024 * MIB, entries: 200_000 };
pub const STUDENT: UnpackLimit = UnpackLimit { bytes: 64 * MIB, entries: 10_000 };

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

/// Links, and entries that would land outside `into`, are left out.
pub fn unpack(zip: &Path, shown: &str, into: &Path, limit: UnpackLimit) -> Result<()> {
    let broken = |cause: &dyn std::fmt::Display| {
        Error::Usage(format!("{shown} cannot be read as a zip ({cause}); download or make it again"))
    };
    let too_large = || {
        let UnpackLimit { bytes, entries } = limit;
        Error::Usage(format!(
            "{shown} unpacks to more than {} MiB or {entries} files; unpack it yourself and grade the folder",
            bytes / MIB
        ))
    };
    let file = File::open(zip).map_err(|cause| Error::unreadable(zip, cause))?;
    let mut archive = ZipArchive::new(io::BufReader::new(file)).map_err(|cause| broken(&cause))?;
    if archive.len() > limit.entries || archive.decompressed_size().is_some_and(|claimed| claimed > limit.bytes.into())
    {
        return Err(too_large());
    }
    let mut room = limit.bytes;
    for index in 0..archive.len() {
        let mut entry = archive.by_index(index).map_err(|cause| broken(&cause))?;
        let Some(path) = entry.enclosed_name().filter(|_| !entry.is_symlink()).map(|name| into.join(name)) else {
            continue;
        };
        if path.iter().any(|part| part.len() > MAX_NAME) && Language::of_file(&path).is_err() {
            continue;
        }
        let unwritable = |cause| Error::unwritable(&path, cause);
        fs::create_dir_all(if entry.is_dir() { &path } else { path.parent().unwrap_or(into) }).map_err(unwritable)?;
        if !entry.is_dir() {
            let mut file = File::create(&path).map_err(unwritable)?;
            let written = io::copy(&mut entry.by_ref().take(room + 1), &mut file)
                .map_err(|cause| if cause.raw_os_error().is_some() { unwritable(cause) } else { broken(&cause) })?;
            room = room.checked_sub(written).ok_or_else(too_large)?;
        }
    }
    Ok(())
}
