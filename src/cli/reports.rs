//! Delivers results: to stdout, to report files, and to GitHub Actions.

use std::io::Write;
use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::{Exit, Global, console};
use crate::error::{Error, Result};
use crate::model::{ClassReport, ProblemReport};
use crate::report::{self, Format, github, markdown};
use crate::{files, text};

#[derive(Args)]
pub struct ReportOptions {
    /// Also write a report: json, junit, csv, gradebook, gradescope, markdown or html
    #[arg(long = "report", value_name = "FORMAT=PATH", value_parser = report_file)]
    pub files: Vec<ReportFile>,
}

#[derive(Clone)]
pub struct ReportFile {
    pub format: Format,
    pub path: PathBuf,
}

/// A command to end the page with.
pub struct NextStep {
    pub heading: &'static str,
    pub command: String,
}

fn report_file(word: &str) -> Result<ReportFile, String> {
    let (name, path) = word
        .split_once('=')
        .filter(|(_, path)| !path.is_empty())
        .ok_or("write FORMAT=PATH, such as html=results.html")?;
    let known: Vec<_> = Format::value_variants().iter().filter_map(Format::to_possible_value).collect();
    let format = Format::from_str(name, true)
        .map_err(|_| text::unknown("format", name, known.iter().map(|value| value.get_name())))?;
    Ok(ReportFile { format, path: path.into() })
}

impl ReportOptions {
    /// For `check` and `run`.
    pub fn deliver(
        &self,
        name: String,
        report: ProblemReport,
        next_step: Option<NextStep>,
        global: &Global,
    ) -> Result<Exit> {
        let printed = if global.json {
            console::print_json(&report)
        } else {
            let mut page = console::page();
            page.report(&report, global.all);
            if let Some(NextStep { heading, command }) = next_step {
                page.section(heading);
                page.verbatim(2, &command);
            }
            console::print(page)
        };
        let exit = Exit::from(report.verdict);
        let class = ClassReport::of_one(name, report, global.reveal);
        let render = |format: Format| match format {
            Format::Json => report::json(&class.students[0].problems[0]),
            _ if format.is_for_students() => format.render(&class.for_students()),
            _ => format.render(&class),
        };
        if self.files.iter().any(|file| file.format == Format::Gradebook) {
            return Err(Error::Usage("only `judge grade --roster` writes a gradebook".to_owned()));
        }
        write(&self.files, &class, render, global).and(printed).map(|()| exit)
    }
}

/// One report that cannot be written does not keep the others from being written.
pub fn write(
    files: &[ReportFile],
    class: &ClassReport,
    render: impl Fn(Format) -> String,
    global: &Global,
) -> Result<()> {
    let written = files.iter().map(|file| files::replace(&file.path, render(file.format).as_bytes()));
    let failures: Vec<String> =
        written.chain([tell_github(class, global)]).filter_map(Result::err).map(|error| error.to_string()).collect();
    if failures.is_empty() { Ok(()) } else { Err(Error::Judge(failures.join("\n"))) }
}

fn tell_github(class: &ClassReport, global: &Global) -> Result<()> {
    if !console::is_github_job() {
        return Ok(());
    }
    let annotations = github::annotations(class);
    console::finished(if global.json {
        std::io::stderr().write_all(annotations.as_bytes())
    } else {
        std::io::stdout().write_all(annotations.as_bytes())
    })?;
    let Some(path) = std::env::var_os("GITHUB_STEP_SUMMARY").filter(|path| !path.is_empty()).map(PathBuf::from) else {
        return Ok(());
    };
    let append = || {
        let mut file = std::fs::File::options().create(true).append(true).open(&path)?;
        let room = github::MAX_SUMMARY.saturating_sub(file.metadata()?.len() as usize);
        file.write_all(
            Some(markdown::render(class, room)).filter(|summary| summary.len() <= room).unwrap_or_default().as_bytes(),
        )
    };
    append().map_err(|cause| Error::unwritable(&path, cause))
}
