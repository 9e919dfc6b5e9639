use std::path::PathBuf;

use clap::Args;

use super::progress::Progress;
use super::reports::ClassOptions;
use super::{Exit, Global};
use crate::class::{self, GradeOptions, Handins, ProblemNames, Roster};
use crate::error::{Error, Result};
use crate::grading::{Examiner, RunOptions};
use crate::model::{Kind, Problem};

/// Grade a folder or zip of submissions
#[derive(Args)]
#[command(after_help = "Example:\n  judge grade submissions --problem n-queens --report html=results.html")]
pub struct Grade {
    /// A folder for each student; one file for each, with one --problem; or the zip from Canvas or Moodle
    #[arg(value_name = "DIR")]
    submissions: PathBuf,
    /// A problem to grade [default: all of a course's catalogue]
    #[arg(long = "problem", value_name = "ID")]
    problems: Vec<String>,
    /// Grade only this student
    #[arg(long = "student", value_name = "NAME", allow_hyphen_values = true)]
    students: Vec<String>,
    /// The gradebook's export, whose id columns go into the CSV report
    #[arg(long, value_name = "CSV")]
    roster: Option<PathBuf>,
    /// Grade the I-th of N parts of the class, counting from 1
    #[arg(long, value_name = "I/N", value_parser = shard)]
    shard: Option<(usize, usize)>,
    /// Run every file as this kind of solution, instead of finding out
    #[arg(long = "as", value_name = "KIND")]
    kind: Option<Kind>,
    #[command(flatten)]
    results: ClassOptions,
}

fn shard(word: &str) -> Result<(usize, usize), &'static str> {
    let numbers = word.split_once('/').and_then(|(index, count)| index.parse().ok().zip(count.parse().ok()));
    numbers.filter(|&(index, count)| (1..=count).contains(&index)).ok_or("write I/N with I from 1 to N, such as 2/8")
}

impl Grade {
    pub(super) fn run(self, global: &Global) -> Result<Exit> {
        let catalog = global.catalog()?;
        let names = ProblemNames::new(catalog.ids()?);
        let earlier = self.results.earlier_report()?;
        if let Some(roster) = self.roster.as_ref().filter(|roster| self.results.writes_to(roster)) {
            return Err(Error::Usage(format!(
                "a report would replace the roster {}; give it another name",
                roster.display()
            )));
        }
        let roster = self.roster.as_deref().map(Roster::read).transpose()?;
        let mut handins = Handins::open(&self.submissions, &names)?;
        handins.students.retain(|student| !self.results.writes_to(&self.submissions.join(&student.name)));
        if self.problems.is_empty() && catalog.is_builtin() {
            let found: String = handins.problems_named(&names).iter().map(|id| format!(" --problem {id}")).collect();
            let advice = if found.is_empty() {
                "no file is named after one".to_owned()
            } else {
                format!("the files suggest:{found}")
            };
            return Err(Error::Usage(format!("which problems were set? Name each with --problem; {advice}")));
        }
        let ids: indexmap::IndexSet<String> =
            if self.problems.is_empty() { catalog.ids()? } else { self.problems.clone() }.into_iter().collect();
        let problems: Vec<Problem> = ids.iter().map(|id| catalog.problem(id)).collect::<Result<_>>()?;
        problems.iter().try_for_each(|problem| catalog.ensure_trusted(problem))?;
        let place = self.submissions.display();
        if problems.is_empty() {
            return Err(Error::Usage("the catalogue has no problem to grade; add one with `judge new`".to_owned()));
        } else if handins.students.is_empty() && roster.is_none() {
            return Err(Error::Usage(format!("{place} holds no student's folder or source file")));
        } else if problems.len() > 1
            && !handins.students.is_empty()
            && handins.students.iter().all(|student| student.is_flat)
        {
            return Err(Error::Usage(format!(
                "{place} holds one file for each student, so name the one problem with --problem"
            )));
        }
        // Other people's code never runs unconfined on the strength of a remembered yes.
        let runner = global.runner_with(|_| false, Some(self.submissions.clone()))?;
        let runner = runner.for_class(
            if self.students.is_empty() { handins.students.len() } else { self.students.len() },
            handins.temporary_folder(),
        );
        let examiners: Vec<Examiner> = problems.iter().map(|problem| Examiner::new(problem, &runner)).collect();
        let progress = Progress::new("grading");
        let options = GradeOptions {
            run: RunOptions { detail: global.detail(), jobs: global.jobs(), stop_at_failure: false },
            kind: self.kind,
            names: &names,
            roster: roster.as_ref(),
            only: &self.students,
            shard: self.shard,
            progress: &|fraction| progress.set(fraction),
        };
        let class =
            class::grade(&handins, &examiners.iter().map(Examiner::answer_sheet).collect::<Vec<_>>(), &options)?;
        drop(progress);
        self.results.deliver(class, earlier, global)
    }
}
