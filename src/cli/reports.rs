//! Delivers results: to stdout, to report files, and to GitHub Actions.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};

use super::{Exit, Global, console};
use crate::error::{Error, Result};
use crate::model::{ClassReport, ProblemReport, StudentReport, Verdict};
use crate::report::{self, Format, github, markdown};
use crate::{class, files, text};

#[derive(Args)]
pub struct ReportOptions {
    /// Also write a report: json, junit, csv, gradescope, markdown or html
    #[arg(long = "report", value_name = "FORMAT=PATH", value_parser = report_file)]
    files: Vec<(Format, PathBuf)>,
}

/// What `grade` and `merge` do with a class's results.
#[derive(Args)]
pub struct ClassOptions {
    #[command(flatten)]
    reports: ReportOptions,
    /// Exit with 1 if anyone scores below this
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    min_score: Option<f64>,
    /// Write each student a file of their own in this folder
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    /// Show whose score moved since this JSON report
    #[arg(long, value_name = "OLD.json")]
    compare: Option<PathBuf>,
}

/// A command to end the page with.
pub struct NextStep {
    pub heading: &'static str,
    pub command: String,
}

fn report_file(word: &str) -> Result<(Format, PathBuf), String> {
    let (name, path) = word
        .split_once('=')
        .filter(|(_, path)| !path.is_empty())
        .ok_or("write FORMAT=PATH, such as html=results.html")?;
    let known: Vec<_> = Format::value_variants().iter().filter_map(Format::to_possible_value).collect();
    let format = Format::from_str(name, true)
        .map_err(|_| text::unknown("format", name, known.iter().map(|value| value.get_name())))?;
    Ok((format, path.into()))
}

pub fn percent(word: &str) -> Result<f64, &'static str> {
    word.trim_end_matches('%')
        .parse()
        .ok()
        .filter(|percent| (0.0..=100.0).contains(percent))
        .ok_or("give a number from 0 to 100")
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
        let render = |format: Format| {
            if format == Format::Json { report::json(&class.students[0].problems[0]) } else { format.render(&class) }
        };
        self.write(&class, render, global).and(printed).map(|()| exit)
    }

    /// One report that cannot be written does not keep the others from being written.
    fn write(&self, class: &ClassReport, render: impl Fn(Format) -> String, global: &Global) -> Result<()> {
        let written = self.files.iter().map(|(format, path)| files::replace(path, render(*format).as_bytes()));
        let failures: Vec<String> = written
            .chain([tell_github(class, global)])
            .filter_map(Result::err)
            .map(|error| error.to_string())
            .collect();
        if failures.is_empty() { Ok(()) } else { Err(Error::Judge(failures.join("\n"))) }
    }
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

impl ClassOptions {
    /// Whether a report or the feedback goes to `path`.
    pub fn writes_to(&self, path: &Path) -> bool {
        let mut outputs = self.reports.files.iter().map(|(_, output)| output).chain(&self.feedback);
        outputs.any(|output| same_file::is_same_file(output, path).unwrap_or(false))
    }

    /// Read before any work is done, and before a new report can take its place.
    pub fn earlier_report(&self) -> Result<Option<ClassReport>> {
        self.compare.as_deref().map(class::read_report).transpose()
    }

    pub fn deliver(&self, mut class: ClassReport, earlier: Option<ClassReport>, global: &Global) -> Result<Exit> {
        class.changes = earlier.map(|earlier| class::changes(&earlier, &class));
        let printed = if global.json {
            console::print_json(&class)
        } else {
            let mut page = console::page();
            page.class(&class);
            console::print(page)
        };
        let written = self.reports.write(&class, |format: Format| format.render(&class), global);
        let feedback = self.feedback.iter().try_for_each(|folder| {
            report::feedback(&class).try_for_each(|(name, text)| files::replace(&folder.join(name), text.as_bytes()))
        });
        written.and(feedback).and(printed)?;
        let ungraded =
            class.submissions().filter(|(_, report)| report.verdict == Verdict::JudgeError).collect::<Vec<_>>();
        if let Some((_, first)) = ungraded.first() {
            return Err(Error::Judge(format!(
                "{} left empty; the first because {}",
                text::counted(ungraded.len(), "grade"),
                first.cause()
            )));
        }
        // Not each student's own maximum, which a folder of outputs lowers by leaving out the hidden groups.
        let full_marks = class.problems.iter().map(|problem| problem.max_score).sum();
        let is_below = |student: &&StudentReport| {
            self.min_score.zip(student.score).is_some_and(|(least, score)| score.is_below_percent(least, full_marks))
        };
        let below: Vec<&str> = class.students.iter().filter(is_below).map(|student| student.student.as_str()).collect();
        if below.is_empty() {
            return Ok(Exit::Done);
        }
        console::note(&format!("below the pass mark: {}", text::clip(&below.join(", "), 1000)));
        Ok(Exit::NotAccepted)
    }
}
