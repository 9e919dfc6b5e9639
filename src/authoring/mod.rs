//! Makes, extends, checks and exports a course's problems.

mod add;
mod export;
mod layout;
mod scaffold;
mod verify;

use std::fs::File;
use std::path::{Path, PathBuf};

use crate::catalog::Catalog;
use crate::error::{Error, Result};
use crate::files;
pub use add::{Added, Addition, NewCases, add};
pub use export::export;
pub use scaffold::{init, new_problem};
pub use verify::{Finding, Severity, TIME_SHARE, update_answers, verify};

/// A catalogue on disk, which no other judge edits while this value lives.
struct Editing<'a> {
    folder: &'a Path,
    _lock: File,
}

/// A file being edited. It is saved with the line ends and the byte-order mark that it had.
struct Edited {
    path: PathBuf,
    /// With plain line feeds.
    text: String,
    has_returns: bool,
    has_mark: bool,
}

impl<'a> Editing<'a> {
    fn start(catalog: &'a Catalog, problem: &str) -> Result<Editing<'a>> {
        let Some(folder) = catalog.folder() else {
            catalog.problem(problem)?;
            return Err(Error::Usage(format!(
                "built-in problems cannot be edited; `judge init --with {problem}` makes a copy here that can"
            )));
        };
        let cases = folder.join("testcases");
        // The files themselves are replaced on saving, and their locks with them. Windows cannot lock a folder.
        let lock = if cfg!(windows) { File::create(cases.join(".lock")) } else { File::open(&cases) };
        let lock =
            lock.and_then(|lock| lock.lock().map(|()| lock)).map_err(|cause| Error::unwritable(&cases, cause))?;
        Ok(Editing { folder, _lock: lock })
    }

    fn open(&self, path: &str) -> Result<Edited> {
        let path = self.folder.join(path);
        let bytes = std::fs::read(&path).map_err(|cause| Error::unreadable(&path, cause))?;
        let text = crate::text::decode(&bytes);
        if text.contains(char::REPLACEMENT_CHARACTER) {
            return Err(Error::Usage(format!(
                "{} is not UTF-8, and editing it would damage it; save it as UTF-8",
                path.display()
            )));
        }
        Ok(Edited {
            has_returns: text.contains("\r\n"),
            has_mark: bytes.starts_with("\u{feff}".as_bytes()),
            text: text.replace("\r\n", "\n"),
            path,
        })
    }
}

impl Edited {
    fn save(&self) -> Result<()> {
        let text = if self.has_returns { self.text.replace('\n', "\r\n") } else { self.text.clone() };
        files::replace(&self.path, format!("{}{text}", if self.has_mark { "\u{feff}" } else { "" }).as_bytes())
    }
}
