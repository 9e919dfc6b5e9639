use std::io::IsTerminal;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use clap::Args;
use crossterm::cursor::MoveTo;
use crossterm::terminal::{Clear, ClearType};

use super::options::TargetOptions;
use super::progress::Progress;
use super::reports::ReportOptions;
use super::{Exit, Global, consent, console, watch};
use crate::error::{Error, Result};
use crate::grading::{self, Examiner, Keys, RunOptions, Solution, Target};
use crate::model::{Kind, ProblemReport, Verdict};
use crate::text::shell_word;

/// Build a solution, run it on every case, and score it
#[derive(Args)]
#[command(after_help = "Example:\n  judge run n-queens n-queens.py")]
pub struct Run {
    /// The problem's id, as `judge list` shows it
    problem: String,
    /// The solution; its extension tells the language
    #[arg(allow_hyphen_values = true)]
    source: PathBuf,
    #[command(flatten)]
    target: TargetOptions,
    /// Run the file as this kind of solution, instead of finding out
    #[arg(long = "as", value_name = "KIND")]
    kind: Option<Kind>,
    /// Judge again each time the file is saved
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    reports: ReportOptions,
}

impl Run {
    pub(super) fn run(self, global: &Global) -> Result<Exit> {
        let problem = global.judged_problem(&self.problem)?;
        let target = self.target.is_given().then(|| self.target.target(&problem, global)).transpose()?;
        if let Some(Target::Typed(input)) = &target {
            problem
                .check_constraints(input)
                .map_err(|broken| Error::Usage(format!("{broken}; a solution is run only within the constraints")))?;
        }
        let runner = global.runner_with(consent::ask_once, self.source.parent().map(PathBuf::from))?;
        let examiner = Examiner::new(&problem, &runner);
        let keys = examiner.keys();
        if !self.watch {
            return self.judge(&keys, target, global);
        }
        grading::read_source(&self.source, "")?;
        loop {
            // Taken before the run, so that a save during it is noticed afterwards.
            let judged = watch::version(&self.source);
            if std::io::stdout().is_terminal() && !global.json {
                console::finished(crossterm::execute!(std::io::stdout(), Clear(ClearType::All), MoveTo(0, 0)))?;
            }
            if let Err(error) = self.judge(&keys, target.clone(), global) {
                console::eprint(&crate::report::terminal::error(&error));
            }
            console::note(&format!("\nWatching {}; Ctrl-C stops.", self.source.display()));
            watch::until_saved(&self.source, &judged);
        }
    }

    fn judge(&self, keys: &Keys, target: Option<Target>, global: &Global) -> Result<Exit> {
        let source = grading::read_source(&self.source, &self.source.display().to_string())?;
        let solution = Solution::build(keys.examiner, &source, self.kind)?;
        let report = match target {
            Some(target) => solution.try_case(&keys.examiner.key(target), global.detail()),
            None => {
                let (progress, done) = (Progress::new("running"), AtomicUsize::new(1));
                let total = keys.examiner.problem.cases.len() as f64;
                let options = RunOptions { detail: global.detail(), jobs: global.jobs(), stop_at_failure: false };
                solution.score(keys, options, &|_| progress.set(done.fetch_add(1, Ordering::Relaxed) as f64 / total))
            }
        };
        let next_step = self.rerun_command(&report, global).map(|command| ("Run the failed case alone:", command));
        let following = || {
            let next = keys
                .examiner
                .problem
                .next
                .as_ref()
                .filter(|_| report.verdict == Verdict::Accepted && report.max_score.is_some())?;
            let next = global.catalog().ok()?.problem(next).ok()?;
            Some(("Next, on the same technique:", format!("judge show {}{}", next.id, global.repeated())))
        };
        let next_step = next_step.or_else(following);
        self.reports.deliver(crate::files::name_of(&self.source), report, next_step, global)
    }

    fn rerun_command(&self, report: &ProblemReport, global: &Global) -> Option<String> {
        let case = report.explained_case().filter(|_| report.max_score.is_some())?;
        let kind = self.kind.map_or("", |kind| if kind == Kind::Function { " --as function" } else { " --as program" });
        let source = self.source.display().to_string();
        Some(format!(
            "judge run {} {} --case {}{kind}{}",
            report.problem,
            shell_word(&source),
            case.id,
            global.repeated()
        ))
    }
}
