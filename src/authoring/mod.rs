//! Makes, extends, checks and exports a course's problems.

mod add;
mod export;
mod finding;
mod layout;
mod loopholes;
mod scaffold;
mod update;
mod verify;

use std::fs::File;
use std::path::{Path, PathBuf};

use crate::catalog::{Catalog, MAX_FILE_SIZE};
use crate::error::{Error, Result};
use crate::files;
use crate::grading::Detail;
pub use add::{Added, Addition, NewCases, add};
pub use export::export;
pub use finding::{Finding, Severity};
pub use scaffold::{Pattern, init, new_problem};
pub use update::update_answers;
pub use verify::{TIME_SHARE, verify};

const STAFF: Detail = Detail { all: false, reveal: true };
const BYTE_ORDER_MARK: &str = "\u{feff}";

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
    as_opened: Vec<u8>,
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
        Ok(Edited { text: text.replace("\r\n", "\n"), as_opened: bytes, path })
    }
}

impl Edited {
    /// Refuses a text that could not be loaded again.
    fn check_size(&self) -> Result<()> {
        let most_with_returns = self.text.len() + self.text.matches('\n').count() + BYTE_ORDER_MARK.len();
        if most_with_returns as u64 <= MAX_FILE_SIZE {
            return Ok(());
        }
        Err(Error::Usage(format!(
            "{} would grow past its limit of {} MiB, so nothing was changed; use fewer or smaller cases",
            self.path.display(),
            MAX_FILE_SIZE / files::MIB
        )))
    }

    fn save(&self) -> Result<()> {
        self.check_size()?;
        // An editor does not heed the lock.
        if std::fs::read(&self.path).map_err(|cause| Error::unreadable(&self.path, cause))? != self.as_opened {
            return Err(Error::Usage(format!(
                "{} was saved from elsewhere meanwhile, and is left as it was saved; run this command again",
                self.path.display()
            )));
        }
        let has_returns = crate::text::decode(&self.as_opened).contains("\r\n");
        let text = if has_returns { self.text.replace('\n', "\r\n") } else { self.text.clone() };
        let mark = if self.as_opened.starts_with(BYTE_ORDER_MARK.as_bytes()) { BYTE_ORDER_MARK } else { "" };
        files::replace(&self.path, format!("{mark}{text}").as_bytes())
    }
}
