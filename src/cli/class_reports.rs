//! What `grade` and `merge` do with a class's results.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use clap::Args;

use super::reports::{self, ReportFile, ReportOptions};
use super::{Exit, Global, console};
use crate::class::{self, Roster};
use crate::error::{Error, Result};
use crate::model::{ClassReport, Gradebook};
use crate::report::{self, Format};
use crate::{files, scratch, text};

#[derive(Args)]
pub struct ClassOptions {
    #[command(flatten)]
    reports: ReportOptions,
    /// The assignment of a Canvas roster that gets the marks; its title is enough
    #[arg(long, value_name = "NAME")]
    column: Option<String>,
    /// Exit with 1 if anyone scores below this
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    min_score: Option<f64>,
    /// Write each student a file of their own in this folder
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    /// Show hidden cases to students too, in their feedback and on Gradescope
    #[arg(long)]
    reveal_to_students: bool,
    /// Show whose score moved since this JSON report
    #[arg(long, value_name = "OLD.json")]
    compare: Option<PathBuf>,
}

/// All that can be found out, and can fail, before any work is done.
pub struct Delivery<'a> {
    options: &'a ClassOptions,
    roster: Option<&'a Roster>,
    gradebook: Option<Gradebook>,
    earlier: Option<ClassReport>,
    /// Whether only some students are looked at.
    is_appeal: bool,
}

pub fn percent(word: &str) -> Result<f64, &'static str> {
    word.trim_end_matches('%')
        .parse()
        .ok()
        .filter(|percent| (0.0..=100.0).contains(percent))
        .ok_or("give a number from 0 to 100")
}

impl ClassOptions {
    pub fn reveals(&self, global: &Global) -> bool {
        global.reveal || self.reveal_to_students
    }

    /// The files and folders that are written.
    pub fn outputs(&self) -> impl Iterator<Item = &Path> {
        self.reports.files.iter().map(|file| file.path.as_path()).chain(self.feedback.as_deref())
    }

    /// Those, and the one that is read.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.outputs().chain(self.compare.as_deref())
    }

    pub fn prepare<'a>(&'a self, roster: Option<&'a Roster>, is_appeal: bool) -> Result<Delivery<'a>> {
        let needs_column =
            self.column.is_some() || self.reports.files.iter().any(|file| file.format == Format::Gradebook);
        let gradebook = match roster {
            Some(roster) if needs_column || roster.is_worksheet() => Some(roster.gradebook(self.column.as_deref())?),
            None if needs_column => {
                return Err(Error::Usage("a gradebook is made from the roster; grade with --roster and Canvas's gradebook export or Moodle's grading worksheet".to_owned()));
            }
            _ => None,
        };
        let earlier = self.compare.as_deref().map(class::read_report).transpose()?;
        Ok(Delivery { options: self, roster, gradebook, earlier, is_appeal })
    }
}

impl Delivery<'_> {
    pub fn deliver(mut self, mut class: ClassReport, global: &Global) -> Result<Exit> {
        if let Some(roster) = self.roster {
            class::heed_roster(&mut class, roster, self.gradebook.as_ref());
        }
        class.gradebook = self.gradebook.take();
        if let Some(earlier) = &self.earlier {
            class::compare(earlier, &mut class);
        }
        let printed = self.print(&class, global);
        self.write(&class, global).and(printed)?;
        if let Some((_, first)) = class.ungraded().next() {
            let count = text::counted(class.ungraded().count(), "grade");
            return Err(Error::Judge(format!("{count} left empty; the first because {}", first.cause())));
        }
        let below: Vec<&str> = self
            .options
            .min_score
            .iter()
            .flat_map(|&least| class.below_percent(least))
            .map(|student| &*student.student)
            .collect();
        if below.is_empty() {
            return Ok(Exit::Done);
        }
        console::note(&format!("below the pass mark: {}", text::listed(below)));
        Ok(Exit::NotAccepted)
    }

    fn print(&self, class: &ClassReport, global: &Global) -> Result<()> {
        if global.json {
            return console::print_json(class);
        }
        let mut page = console::page();
        if self.is_appeal {
            for student in &class.students {
                page.gap();
                page.feedback(student, true);
            }
        }
        page.class(class);
        console::print(page)
    }

    fn write(&self, class: &ClassReport, global: &Global) -> Result<()> {
        let for_students = || if self.options.reveal_to_students { Cow::Borrowed(class) } else { class.for_students() };
        let mut files: Vec<ReportFile> = self.options.reports.files.clone();
        for kept in files.extract_if(.., |file| self.is_appeal && file.path.is_file()) {
            console::note(&format!("{} is left as it is, since --student replaces no report", kept.path.display()));
        }
        let _hold = scratch::hold_interruptions();
        let render = |format: Format| {
            if format.is_for_students() { format.render(&for_students()) } else { format.render(class) }
        };
        let written = reports::write(&files, class, render, global);
        if let Some(folder) = &self.options.feedback {
            for (name, text) in report::feedback(&for_students()) {
                files::replace(&folder.join(name), text.as_bytes())?;
            }
        }
        written
    }
}
