//! Unpacks zips and tar files, within limits that the archive's own claims cannot get around.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Component, Path, PathBuf};

use flate2::bufread::MultiGzDecoder;
use zip::ZipArchive;

use crate::error::{Error, Result};
use crate::files::{self, MIB};
use crate::scratch;

#[derive(Clone, Copy)]
pub struct UnpackLimit {
    bytes: u64,
    entries: usize,
}

/// No usual file system holds a longer name, and a stray file must not stop the class.
const MAX_NAME: usize = 255;

pub const CLASS: UnpackLimit = UnpackLimit { bytes: 1024 * MIB, entries: 200_000 };
pub const STUDENT: UnpackLimit = UnpackLimit { bytes: 64 * MIB, entries: 10_000 };

pub fn is_archive(name: &str) -> bool {
    let name = name.to_lowercase();
    [".zip", ".tar", ".tar.gz", ".tgz"].iter().any(|ending| name.ends_with(ending))
}

struct Unpacking<'a> {
    shown: &'a str,
    into: &'a Path,
    limit: UnpackLimit,
    bytes: u64,
    entries: usize,
    left_out: Vec<String>,
}

/// Returns the entries that were left out: links, and those that cannot be written inside `into`.
pub fn unpack(archive: &Path, shown: &str, into: &Path, limit: UnpackLimit) -> Result<Vec<String>> {
    let file = BufReader::new(File::open(archive).map_err(|cause| Error::unreadable(archive, cause))?);
    let mut unpacking = Unpacking { shown, into, limit, bytes: 0, entries: 0, left_out: Vec::new() };
    match &*archive.extension().unwrap_or_default().to_string_lossy().to_lowercase() {
        "zip" => unpacking.zip(file)?,
        "tar" => unpacking.tar(file)?,
        _ => unpacking.tar(MultiGzDecoder::new(file))?,
    }
    Ok(unpacking.left_out)
}

impl Unpacking<'_> {
    fn zip(&mut self, file: BufReader<File>) -> Result<()> {
        let mut archive = ZipArchive::new(file).map_err(|cause| self.broken(cause))?;
        if archive.len() > self.limit.entries || archive.decompressed_size() > Some(self.limit.bytes.into()) {
            return Err(self.too_large());
        }
        for index in 0..archive.len() {
            let entry = archive.by_index(index).map_err(|cause| self.broken(cause))?;
            // Many archivers write UTF-8 and do not say so.
            let name = match str::from_utf8(entry.name_raw()) {
                Ok(name) => name.to_owned(),
                Err(_) => entry.name().map_err(|cause| self.broken(cause))?.into_owned(),
            };
            if entry.is_symlink() {
                self.left_out.push(name);
            } else {
                self.add(&name, entry.is_dir(), entry)?;
            }
        }
        Ok(())
    }

    fn tar(&mut self, file: impl Read) -> Result<()> {
        // Headers take room too, and one may claim to hold a name of any length.
        let mut archive = tar::Archive::new(file.take(2 * self.limit.bytes));
        for entry in archive.entries().map_err(|cause| self.broken(cause))? {
            let entry = entry.map_err(|cause| self.broken(cause))?;
            let name = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
            let kind = entry.header().entry_type();
            if kind.is_file() || kind.is_dir() {
                self.add(&name, kind.is_dir(), entry)?;
            } else if !kind.is_pax_global_extensions() {
                self.left_out.push(name);
            }
        }
        if archive.into_inner().limit() == 0 { Err(self.too_large()) } else { Ok(()) }
    }

    fn add(&mut self, name: &str, is_folder: bool, contents: impl Read) -> Result<()> {
        self.entries += 1;
        if self.entries > self.limit.entries {
            return Err(self.too_large());
        }
        let Some(path) = inside(name).map(|place| self.into.join(place)) else {
            self.left_out.push(name.to_owned());
            return Ok(());
        };
        let unwritable = |cause| Error::unwritable(&path, cause);
        let mut file = {
            let _hold = scratch::hold_interruptions();
            if is_folder {
                return fs::create_dir_all(&path).map_err(unwritable);
            }
            fs::create_dir_all(path.parent().unwrap_or(self.into)).map_err(unwritable)?;
            match File::create_new(&path) {
                // Two files of one name, or on some systems of names that differ only in case.
                Err(cause)
                    if cause.kind() == io::ErrorKind::AlreadyExists && !files::is_clutter(&files::name_of(&path)) =>
                {
                    return Err(self.broken(format!("it holds {name} twice")));
                }
                Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => return Ok(()),
                created => created.map_err(unwritable)?,
            }
        };
        self.bytes += io::copy(&mut contents.take(self.limit.bytes - self.bytes + 1), &mut file)
            .map_err(|cause| if cause.raw_os_error().is_some() { unwritable(cause) } else { self.broken(cause) })?;
        if self.bytes > self.limit.bytes { Err(self.too_large()) } else { Ok(()) }
    }

    fn broken(&self, cause: impl Display) -> Error {
        Error::Usage(format!("{} cannot be unpacked ({cause}); download or make it again", self.shown))
    }

    fn too_large(&self) -> Error {
        let UnpackLimit { bytes, entries } = self.limit;
        Error::Usage(format!(
            "{} unpacks to more than {} MiB or {entries} files; unpack it yourself and grade the folder",
            self.shown,
            bytes / MIB
        ))
    }
}

/// `None` if the entry would land outside the folder, or has too long a name.
fn inside(name: &str) -> Option<PathBuf> {
    let mut place = PathBuf::new();
    for part in Path::new(&name.replace('\\', "/")).components() {
        match part {
            Component::Normal(part) if part.len() <= MAX_NAME && !name.contains('\0') => place.push(part),
            Component::CurDir | Component::RootDir => {}
            _ => return None,
        }
    }
    Some(place)
}
