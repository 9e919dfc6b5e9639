//! Results go to stdout, notes to stderr.

use std::borrow::Cow;
use std::io::{self, ErrorKind, Write};

use std::path::PathBuf;

use serde::Serialize;

use crate::error::{Error, Result};
use crate::report::terminal::Page;
use crate::report::{self, github};
use crate::text;

/// An empty page as wide as the terminal.
pub fn page() -> Page {
    let asked = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    Page::new(asked.or_else(|| terminal_size::terminal_size().map(|(width, _)| width.0.into())))
}

pub fn is_github_job() -> bool {
    std::env::var_os("GITHUB_ACTIONS").is_some_and(|value| value == "true")
}

fn for_the_log(text: &str) -> Cow<'_, str> {
    if is_github_job() { github::guarded(text) } else { Cow::Borrowed(text) }
}

/// Stripping first lets the text go out in one write, and the guard see what the log will hold.
fn for_stream(stream: &impl anstream::stream::RawStream, text: &str) -> String {
    if anstream::AutoStream::choice(stream) == anstream::ColorChoice::Never {
        return for_the_log(&anstream::adapter::strip_str(text).to_string()).into_owned();
    }
    // Making this stream asks a Windows console to obey colour codes.
    let _ = anstream::AutoStream::always(io::stdout());
    for_the_log(text).into_owned()
}

pub fn for_stdout(page: Page) -> String {
    for_stream(&io::stdout(), &page.finish())
}

pub fn print(page: Page) -> Result<()> {
    finished(io::stdout().write_all(for_stdout(page).as_bytes()))
}

pub fn print_json(value: &impl Serialize) -> Result<()> {
    let json = report::json(value);
    finished(io::stdout().write_all(if is_github_job() { github::guarded_json(&json) } else { json }.as_bytes()))
}

/// Lists the files that a command made, and what to run next.
pub fn wrote(paths: &[PathBuf], next: &str, json: bool) -> Result<()> {
    const LISTED: usize = 20;
    let names: Vec<String> =
        paths.iter().map(|path| path.strip_prefix(".").unwrap_or(path).display().to_string()).collect();
    if json {
        return print_json(&serde_json::json!({"files": names, "next": next}));
    }
    let mut page = page();
    page.section(&format!("Wrote {}", text::counted(names.len(), "file")));
    if names.len() <= LISTED {
        for name in &names {
            page.verbatim(2, name);
        }
    }
    page.section("Next");
    page.verbatim(2, next);
    print(page)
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
    let _ = io::stderr().write_all(for_stream(&io::stderr(), safe).as_bytes());
}
