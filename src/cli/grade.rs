use std::path::PathBuf;

use clap::Args;

use super::class_reports::ClassOptions;
use super::progress::Progress;
use super::{Exit, Global};
use crate::class::{self, Grading, Handins, Layout, ProblemChoice, ProblemNames, Roster, Search};
use crate::error::{Error, Result};
use crate::grading::{Detail, Examiner, RunOptions};
use crate::model::Kind;
use crate::scratch;

/// Grade a folder or zip of submissions
#[derive(Args)]
#[command(after_help = "Example:\n  judge grade submissions --problem n-queens --report html=results.html")]
pub struct Grade {
    /// A folder for each student; one file for each; or the zip from Canvas or Moodle
    #[arg(value_name = "DIR")]
    submissions: PathBuf,
    /// A problem to grade, scaled to POINTS if given [default: all of a course's catalogue]
    #[arg(long = "problem", value_name = "ID[=POINTS]")]
    problems: Vec<ProblemChoice>,
    /// Show this student's results in full, by any name or id, and replace no report that exists
    #[arg(long = "student", value_name = "NAME", allow_hyphen_values = true)]
    students: Vec<String>,
    /// Canvas's gradebook export, Moodle's grading worksheet, or any list of students
    #[arg(long, value_name = "CSV")]
    roster: Option<PathBuf>,
    /// Grade the I-th of N parts of the class, counting from 1
    #[arg(long, value_name = "I/N", value_parser = shard)]
    shard: Option<(usize, usize)>,
    /// Run every file as this kind of solution, instead of finding out
    #[arg(long = "as", value_name = "KIND")]
    kind: Option<Kind>,
    /// Let a folder of outputs stand in for code
    #[arg(long)]
    outputs: bool,
    /// Write the files that were graded here, a folder for each student, for JPlag or MOSS
    #[arg(long, value_name = "DIR")]
    sources: Option<PathBuf>,
    /// Take each folder in DIR for one student's, even if it looks like a folder of students
    #[arg(long)]
    no_wrapper: bool,
    #[command(flatten)]
    results: ClassOptions,
}

fn shard(word: &str) -> Result<(usize, usize), &'static str> {
    let numbers = word.split_once('/').and_then(|(index, count)| index.parse().ok().zip(count.parse().ok()));
    numbers.filter(|&(index, count)| (1..=count).contains(&index)).ok_or("write I/N with I from 1 to N, such as 2/8")
}

impl Grade {
    pub(super) fn run(self, global: &Global) -> Result<Exit> {
        scratch::tidy_up_when_interrupted()?;
        let catalog = global.catalog()?;
        let names = ProblemNames::new(catalog.ids()?);
        self.refuse_to_overwrite_inputs()?;
        let roster = self.roster.as_deref().map(Roster::read).transpose()?;
        let delivery = self.results.prepare(roster.as_ref(), !self.students.is_empty())?;
        let own = [catalog.folder(), self.roster.as_deref(), self.sources.as_deref()]
            .into_iter()
            .flatten()
            .chain(self.results.paths());
        let own: Vec<PathBuf> = own.map(PathBuf::from).chain(catalog.folders()).collect();
        let layout = Layout { problems: &names, roster: roster.as_ref(), may_be_wrapped: !self.no_wrapper, own: &own };
        let handins = Handins::open(&self.submissions, &layout)?;
        let problems = class::set_problems(&catalog, &self.problems, || {
            let found: String =
                class::problems_named(&handins, &names).iter().map(|id| format!(" --problem {id}")).collect();
            if found.is_empty() {
                "; no file is named after one".to_owned()
            } else {
                format!("; the files suggest:{found}")
            }
        })?;
        for set in &problems {
            catalog.ensure_trusted(&set.problem)?;
        }
        let place = self.submissions.display();
        if handins.all.is_empty() {
            return Err(Error::Usage(format!("{place} holds no student's folder or source file")));
        } else if problems.len() > 1 && handins.look_like_one_students(&names) {
            return Err(Error::Usage(format!("{place} looks like one student's folder; grade the folder around it")));
        }
        // Other people's code never runs unconfined on the strength of a remembered yes.
        let runner = global.runner_with(|_| false, Some(self.submissions.clone()))?;
        let students = if self.students.is_empty() { handins.all.len() } else { self.students.len() };
        let runner = runner.for_class(students, handins.scratch.as_ref().ok().map(|folder| folder.path()));
        let examiners: Vec<Examiner> = problems.iter().map(|set| Examiner::new(&set.problem, &runner)).collect();
        let sheets: Vec<_> = examiners.iter().map(Examiner::answer_sheet).collect();
        let detail = Detail { reveal: self.results.reveals(global), ..global.detail() };
        let run = RunOptions { detail, jobs: global.jobs(), stop_at_failure: false };
        let progress = Progress::new("grading");
        let grading = Grading {
            handins: &handins,
            problems: &problems,
            search: Search { sheets: &sheets, names: &names, run, kind: self.kind, takes_outputs: self.outputs },
            roster: roster.as_ref(),
            only: &self.students,
            shard: self.shard,
            copies: self.sources.as_deref(),
            progress: &|fraction| progress.set(fraction),
        };
        let class = grading.grade()?;
        drop(progress);
        delivery.deliver(class, global)
    }

    fn refuse_to_overwrite_inputs(&self) -> Result<()> {
        let is_written = |input: &PathBuf| {
            self.results
                .outputs()
                .chain(self.sources.as_deref())
                .any(|output| same_file::is_same_file(output, input).unwrap_or(false))
        };
        for (what, input) in [("the roster", self.roster.as_ref()), ("files in", Some(&self.submissions))] {
            if let Some(input) = input.filter(|input| is_written(input)) {
                return Err(Error::Usage(format!(
                    "a report would replace {what} {}; give it another name",
                    input.display()
                )));
            }
        }
        Ok(())
    }
}
