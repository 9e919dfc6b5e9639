//! Failures of the call, of a problem's files or of the judge. None of them is ever a submission's score.

use std::fmt;
use std::io;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why the judge gave no verdict.
#[derive(Clone, Debug)]
pub enum Error {
    /// The call is wrong.
    Usage(String),
    /// A problem's files do not load.
    Load(Vec<Fault>),
    /// The judge could not do its work.
    Judge(String),
}

/// A mistake at one place in a problem's files.
#[derive(Clone, Debug)]
pub struct Fault {
    /// The file.
    pub path: String,
    pub(crate) text: Arc<str>,
    pub(crate) span: Range<usize>,
    /// What is wrong there.
    pub message: String,
}

impl Fault {
    /// The line and column where the mistake starts, both from 1.
    pub fn position(&self) -> (usize, usize) {
        let before = &self.text[..self.text.floor_char_boundary(self.span.start)];
        let line = before.rsplit('\n').next().unwrap_or_default();
        (before.matches('\n').count() + 1, line.chars().count() + 1)
    }
}

impl Error {
    pub(crate) fn unreadable(path: &Path, cause: io::Error) -> Error {
        Error::Usage(format!("cannot read {}: {cause}", path.display()))
    }

    pub(crate) fn unwritable(path: &Path, cause: io::Error) -> Error {
        Error::Judge(format!("cannot write {}: {cause}", path.display()))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (line, column) = self.position();
        write!(f, "{}:{line}:{column}: {}", self.path, self.message)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::Usage(message) | Error::Judge(message) => f.write_str(message),
            Error::Load(faults) => f.write_str(&faults.iter().map(Fault::to_string).collect::<Vec<_>>().join("\n")),
        }
    }
}

impl std::error::Error for Error {}
