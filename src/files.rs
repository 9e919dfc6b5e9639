//! Reading with a size limit, and writing that loses nothing.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::error::{Error, Result};

pub const MIB: u64 = 1 << 20;

/// All of `reader`, or `None` if it holds more than `limit` bytes.
pub fn read_capped(reader: impl Read, size_hint: u64, limit: u64) -> io::Result<Option<Vec<u8>>> {
    if size_hint > limit {
        return Ok(None);
    }
    let mut bytes = Vec::with_capacity(size_hint as usize + 1);
    reader.take(limit + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() as u64 <= limit).then_some(bytes))
}

/// The file's bytes, or `None` if it holds more than `limit`.
pub fn read_file_capped(path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    read_capped(file, size, limit)
}

/// The text of a file that the caller named.
pub fn read_text(path: &Path, limit: u64) -> Result<String> {
    match read_file_capped(path, limit).map_err(|cause| Error::unreadable(path, cause))? {
        Some(bytes) => Ok(crate::text::decode(&bytes).into_owned()),
        None => Err(too_large(path, limit)),
    }
}

pub fn too_large(path: &Path, limit: u64) -> Error {
    Error::Usage(format!("{} is larger than the limit of {} MiB", path.display(), limit / MIB))
}

/// The entries of a folder, sorted.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let listed: io::Result<Vec<PathBuf>> =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths = listed.map_err(|cause| Error::unreadable(folder, cause))?;
    paths.sort();
    Ok(paths)
}

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// Whether a file or folder is one that archivers, editors and tools leave behind.
pub fn is_clutter(name: &str) -> bool {
    name.starts_with('.')
        || (name.starts_with('#') && name.ends_with('#'))
        || ["~", ".bak", ".swp", ".orig", ":Zone.Identifier"].iter().any(|ending| name.ends_with(ending))
        || ["__MACOSX", "__pycache__", "node_modules", "Thumbs.db", "desktop.ini"].contains(&name)
}

/// Writes `path` whole or not at all.
pub fn replace(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || match fs::metadata(path) {
        // A device or a pipe cannot be swapped for a file.
        Ok(present) if !present.is_file() => fs::write(path, contents),
        Ok(present) => {
            let real = path.canonicalize()?;
            let file = stage(&real, contents)?;
            file.as_file().set_permissions(present.permissions())?;
            Ok(file.persist(real).map(drop)?)
        }
        Err(_) => Ok(stage(path, contents)?.persist(path).map(drop)?),
    };
    write().map_err(|cause: io::Error| Error::unwritable(path, cause))
}

#[cfg(unix)]
pub fn make_executable(path: &Path) -> Result<()> {
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o755))
        .map_err(|cause| Error::unwritable(path, cause))
}

#[cfg(not(unix))]
pub fn make_executable(_: &Path) -> Result<()> {
    Ok(())
}

/// Writes new files. If one exists already with other contents, none is written.
pub fn create_all(files: &[(PathBuf, Vec<u8>)]) -> Result<()> {
    let mut new = Vec::new();
    for (path, contents) in files {
        if path.symlink_metadata().is_err() {
            new.push((path, contents));
        } else if !fs::read(path).is_ok_and(|present| present == *contents) {
            return Err(Error::Usage(format!(
                "{} already exists; move it away or choose another place",
                path.display()
            )));
        }
    }
    for (path, contents) in new {
        let persist = |file: NamedTempFile| Ok(file.persist_noclobber(path)?);
        stage(path, contents).and_then(persist).map_err(|cause| Error::unwritable(path, cause))?;
    }
    Ok(())
}

/// A finished temporary file in the folder of `path`, from where a rename is atomic.
fn stage(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // Made by an ordinary `open`, so that the user's umask sets its permissions.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.write_all(contents)?;
    Ok(file)
}
