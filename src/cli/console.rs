//! Results go to stdout, notes to stderr.

use std::io::{self, ErrorKind, Write};

use serde::Serialize;

use crate::error::{Error, Result};
use crate::report::terminal::Page;
use crate::text;

/// An empty page as wide as the terminal.
pub fn page() -> Page {
    let asked = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    Page::new(asked.or_else(|| terminal_size::terminal_size().map(|(width, _)| width.0.into())))
}

pub fn print(page: Page) -> Result<()> {
    let text = page.finish();
    finished(anstream::stdout().write_all(text.as_bytes()))
}

pub fn print_json(value: &impl Serialize) -> Result<()> {
    let json = serde_json::to_string_pretty(value).map_err(|cause| Error::Judge(cause.to_string()))?;
    finished(writeln!(io::stdout(), "{json}"))
}

/// A reader that has closed the pipe has seen all it wants; any other failure lost a result.
pub fn finished(written: io::Result<()>) -> Result<()> {
    match written.and_then(|()| io::stdout().flush()) {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => {
            Err(Error::Judge(format!("cannot write the result: {cause}")))
        }
        _ => Ok(()),
    }
}

pub fn note(text: &str) {
    eprint(&format!("{}\n", text::visible(text)));
}

/// For text that is safe already. With stderr gone there is nowhere left to complain.
pub fn eprint(safe: &str) {
    let _ = anstream::stderr().write_all(safe.as_bytes());
}
