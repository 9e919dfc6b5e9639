use std::io::IsTerminal;
use std::sync::atomic::{AtomicUsize, Ordering};

use clap::Args;
use crossterm::cursor::MoveTo;
use crossterm::terminal::{Clear, ClearType};

use super::options::TargetOptions;
use super::progress::Progress;
use super::reports::{NextStep, ReportOptions};
use super::source::SourceOptions;
use super::{Exit, Global, console, saves};
use crate::error::Result;
use crate::grading::{AnswerSheet, Examiner, RunOptions, Target};
use crate::model::{Problem, ProblemReport, Verdict};

/// Build a solution, run it on every case, and score it
#[derive(Args)]
#[command(after_help = "Example:\n  judge run n-queens n-queens.py")]
pub struct Run {
    /// The problem's id, as `judge list` shows it
    problem: String,
    #[command(flatten)]
    source: SourceOptions,
    #[command(flatten)]
    target: TargetOptions,
    /// Judge again each time the file is saved
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    reports: ReportOptions,
}

impl Run {
    pub(super) fn run(self, global: &Global) -> Result<Exit> {
        let problem = global.judged_problem(&self.problem)?;
        let target = self.target.runnable(&problem, global)?;
        let runner = self.source.runner(global)?;
        let examiner = Examiner::new(&problem, &runner);
        let sheet = examiner.answer_sheet();
        if !self.watch {
            return self.judge(&sheet, target, global);
        }
        self.source.read()?;
        loop {
            // Taken before the run, so that a save during it is noticed afterwards.
            let judged = saves::version(&self.source.path);
            if std::io::stdout().is_terminal() && !global.json {
                console::finished(crossterm::execute!(std::io::stdout(), Clear(ClearType::All), MoveTo(0, 0)))?;
            }
            if let Err(error) = self.judge(&sheet, target.clone(), global) {
                console::eprint(&crate::report::terminal::error(&error));
            }
            console::note(&format!("\nWatching {}; Ctrl-C stops.", self.source.path.display()));
            saves::until_saved(&self.source.path, &judged);
        }
    }

    fn judge(&self, sheet: &AnswerSheet, target: Option<Target>, global: &Global) -> Result<Exit> {
        let solution = self.source.build(sheet.examiner, global)?;
        let report = match target {
            Some(target) => solution.try_case(&sheet.examiner.expected(target), global.detail()),
            None => {
                let (progress, done) = (Progress::new("running"), AtomicUsize::new(1));
                let total = sheet.examiner.problem.cases.len() as f64;
                let options = RunOptions { detail: global.detail(), jobs: global.jobs(), stop_at_failure: false };
                solution.score(sheet, options, &|_| progress.set(done.fetch_add(1, Ordering::Relaxed) as f64 / total))
            }
        };
        let next_step = match report.max_score {
            None => None,
            Some(_) if report.verdict == Verdict::Accepted => next_problem(sheet.examiner.problem, global),
            Some(_) => self.rerun(&report, global),
        };
        self.reports.deliver(crate::files::name_of(&self.source.path), report, next_step, global)
    }

    fn rerun(&self, report: &ProblemReport, global: &Global) -> Option<NextStep> {
        let case = report.explained_case()?;
        let command = format!("{} --case {}{}", self.source.run_command(&report.problem), case.id, global.repeated());
        Some(NextStep { heading: "Run the failed case alone:", command })
    }
}

fn next_problem(problem: &Problem, global: &Global) -> Option<NextStep> {
    let next = global.catalog().ok()?.problem(problem.next.as_ref()?).ok()?;
    let command = format!("judge show {}{}", next.id, global.repeated());
    Some(NextStep { heading: "Next, on the same technique:", command })
}
