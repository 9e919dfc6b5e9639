//! Judges a source file: decides which kind of solution it is, builds it, and runs it on cases.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::check;
use super::expected::{AnswerSheet, Expected};
use super::input::Target;
use super::kind::{self, MissingFunction};
use super::programs::Examiner;
use super::run::Run;
use super::{Detail, parallel, prompts, score};
use crate::answer::{Frame, Output};
use crate::error::{Error, Result};
use crate::execution::{Allowance, Built, Program};
use crate::files::MIB;
use crate::language::{Inspection, MAX_SOURCE, Sources, Start};
use crate::model::{Case, CaseResult, Kind, ProblemReport, Submission, Verdict};

#[derive(Clone, Copy)]
pub struct RunOptions {
    pub detail: Detail,
    pub jobs: usize,
    /// Skip what comes after a failed case, where only the verdict matters.
    pub stop_at_failure: bool,
}

/// A solution's files and what came of building them.
pub struct Solution<'a> {
    examiner: &'a Examiner<'a>,
    built: Built<Program>,
    allowance: Allowance,
    submission: Submission,
    /// What to say if it turns out to be neither kind of solution.
    lacks_function: Option<MissingFunction>,
    /// Why a file that has the function is run as a program.
    uncallable: Option<String>,
    has_spoken: AtomicBool,
    /// By case id. The examples tell what kind of solution this is, and need not run again to be judged.
    example_runs: Mutex<HashMap<String, Arc<Run>>>,
    /// What a program prints around its answers, learnt when an output first needs it.
    frame: OnceLock<Result<Option<Frame>>>,
}

/// Hears of each case as it finishes.
type OnCase<'a> = &'a (dyn Fn(&CaseResult) + Sync);

/// How well one way of running a source does on the examples. Greater is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Trial {
    builds: bool,
    /// Before the first failure.
    passed: usize,
    passes_all: bool,
    /// Whether that failure is at least an answer.
    answers: bool,
    crashes: bool,
}

impl<'a> Solution<'a> {
    /// A source that could be run in several ways is run in the first that does best on the examples.
    pub fn build(examiner: &'a Examiner<'a>, sources: &Sources, kind: Option<Kind>) -> Result<Solution<'a>> {
        let inspection = sources.inspect(&examiner.problem.interface.signature());
        let starts = kind::starts(&inspection, kind);
        let mut best = Solution::build_as(examiner, sources, &inspection, &starts[0])?;
        // A `main` that reads nothing, beside a function that can be called, is a demonstration.
        let is_function = best.submission.kind == Kind::Function;
        if starts.len() == 1 || (is_function && best.built.is_ok() && !inspection.reads_stdin) {
            return Ok(best);
        }
        let uncallable = if is_function { best.built.as_ref().err().cloned() } else { None };
        let mut best_trial = best.trial();
        for start in &starts[1..] {
            if best_trial.passes_all {
                break;
            }
            let other = Solution::build_as(examiner, sources, &inspection, start)?;
            let trial = other.trial();
            // Top-level code that was kept from its input may be why the function fails, so a tie goes to the program.
            let is_better =
                trial > best_trial || (trial == best_trial && trial.crashes && best.submission.kind == Kind::Function);
            if is_better && (inspection.reads_stdin || trial.passes_all || !best_trial.builds) {
                (best, best_trial) = (Solution { uncallable: uncallable.clone(), ..other }, trial);
            }
        }
        Ok(best)
    }

    fn build_as(
        examiner: &'a Examiner<'a>,
        sources: &Sources,
        inspection: &Inspection,
        start: &Start,
    ) -> Result<Solution<'a>> {
        let (entry, language) = (&sources.entry, sources.entry.language);
        let signature = examiner.problem.interface.signature();
        let isolation = examiner.runner.isolation()?.to_string();
        let lacks_function = (start.kind == Kind::Program && inspection.entry.is_none())
            .then(|| kind::missing_function(entry, &signature, inspection));
        let built = if entry.text.trim().is_empty() {
            Err(format!("{} is empty; write a solution that defines {signature}", entry.name))
        } else if entry.is_too_large() {
            Err(format!("{} is larger than the limit of {} MiB; is it the right file?", entry.name, MAX_SOURCE / MIB))
        } else if let Some(missing) = &lacks_function
            && !inspection.can_start
            && !inspection.functions.is_empty()
        {
            Err(missing.message.clone())
        } else {
            examiner.runner.build(sources, &signature, start)?
        };
        let allowance = Allowance::new(examiner.problem.limits, language);
        let others = &built.as_ref().map_or(sources, |program| &program.sources).others;
        let submission = Submission {
            file: entry.name.clone(),
            other_files: others.iter().map(|file| file.name.clone()).collect(),
            language: language.name.clone(),
            kind: start.kind,
            isolation,
            time_limit: allowance.seconds(),
            time_factor: language.time_factor,
            startup_allowance: language.startup_seconds,
            memory_limit: allowance.memory_mib,
        };
        Ok(Solution {
            examiner,
            built,
            allowance,
            submission,
            lacks_function,
            uncallable: None,
            has_spoken: AtomicBool::new(false),
            example_runs: Mutex::default(),
            frame: OnceLock::new(),
        })
    }

    /// Runs every case. `on_case` hears of each as it finishes, with hidden ones already redacted.
    pub fn score(&self, sheet: &AnswerSheet, options: RunOptions, on_case: OnCase) -> ProblemReport {
        let (problem, detail) = (self.examiner.problem, options.detail);
        let has_failed = AtomicBool::new(false);
        let judge = |case: &Case| {
            if options.stop_at_failure && has_failed.load(Ordering::Relaxed) {
                return CaseResult::with_message(Verdict::Skipped, "an earlier case failed");
            }
            let result = self.judge(sheet.of(case), detail);
            has_failed.fetch_or(result.verdict.is_failure(), Ordering::Relaxed);
            on_case(&score::labelled(problem, case, result.clone(), detail));
            result
        };
        let judge_group =
            |group| Ok::<_, std::convert::Infallible>(parallel::map(problem.cases_in(group), options.jobs, judge));
        let Ok(report) = score::scored_report(problem, detail, |_| true, judge_group);
        match self.no_solution() {
            Some(message) => self.described(score::unjudged_report(problem, detail, Verdict::CompileError, message)),
            None => self.described(report),
        }
    }

    /// Runs one case, for a verdict with no score.
    pub fn try_case(&self, expected: &Expected, detail: Detail) -> ProblemReport {
        let mut result = self.judge(expected, detail);
        let message = self.no_solution();
        if message.is_some() {
            result = not_built();
        }
        let report = score::single_case_report(self.examiner.problem, &expected.target, result);
        self.described(ProblemReport { message, ..report })
    }

    /// Runs the statement's examples, for a verdict with no score. `on_case` hears of each as it finishes.
    pub fn try_examples(&self, options: RunOptions, on_case: OnCase) -> ProblemReport {
        let problem = self.examiner.problem;
        let judge = |case: &Case| {
            let result = self.judge(&self.examiner.expected(Target::Stored(case)), options.detail);
            let result = score::labelled(problem, case, result, options.detail);
            on_case(&result);
            result
        };
        let mut report = score::unscored_report(problem, parallel::map(problem.examples(), options.jobs, judge));
        if let Some(message) = self.no_solution() {
            report =
                ProblemReport { verdict: Verdict::CompileError, message: Some(message), cases: Vec::new(), ..report };
        }
        self.described(report)
    }

    /// The files that it was built from, if it builds.
    pub fn sources(&self) -> Option<&Sources> {
        self.built.as_ref().ok().map(|program| &program.sources)
    }

    pub fn passes_examples(&self) -> bool {
        self.trial().passes_all
    }

    fn trial(&self) -> Trial {
        let problem = self.examiner.problem;
        let cases = if problem.examples().is_empty() { &problem.cases[..1] } else { problem.examples() };
        let builds = self.built.is_ok();
        for (passed, case) in cases.iter().enumerate() {
            let verdict = self.verdict_on(case);
            if verdict != Verdict::Accepted {
                let answers = verdict == Verdict::WrongAnswer && self.has_spoken.load(Ordering::Relaxed);
                return Trial { builds, passed, passes_all: false, answers, crashes: verdict == Verdict::RuntimeError };
            }
        }
        Trial { builds, passed: cases.len(), passes_all: true, answers: true, crashes: false }
    }

    fn verdict_on(&self, case: &Case) -> Verdict {
        self.judge(&self.examiner.expected(Target::Stored(case)), Detail::default()).verdict
    }

    /// Why the file is neither kind of solution, if it is: it lacks the function, is not written as a program, and
    /// has printed nothing even on an example whose answer is not empty.
    fn no_solution(&self) -> Option<String> {
        let missing = self.lacks_function.as_ref().filter(|missing| !missing.is_meant_as_program)?;
        let is_silent = || !self.has_spoken.load(Ordering::Relaxed);
        let mut fails_once = false;
        for case in self.examiner.problem.examples() {
            fails_once |= is_silent() && self.verdict_on(case) != Verdict::Accepted;
        }
        (is_silent() && fails_once).then(|| missing.message.clone())
    }

    fn described(&self, mut report: ProblemReport) -> ProblemReport {
        report.submission = Some(self.submission.clone());
        report.message = report.message.or(self.built.as_ref().err().cloned());
        let gave_no_answer = match report.verdict {
            Verdict::RuntimeError | Verdict::WrongFormat => true,
            Verdict::WrongAnswer => !self.has_spoken.load(Ordering::Relaxed),
            _ => false,
        };
        if let Some(missing) = &self.lacks_function
            && missing.has_near_name
            && gave_no_answer
        {
            report.notes.push(missing.message.clone());
        }
        if let Some(log) = &self.uncallable
            && report.verdict != Verdict::Accepted
        {
            report.notes.push(format!("It was run as a program, since it does not build as a function:\n{log}"));
        }
        report
    }

    fn judge(&self, expected: &Expected, detail: Detail) -> CaseResult {
        let result = match &self.built {
            Ok(program) => self.run_and_check(program, expected, detail).unwrap_or_else(CaseResult::from),
            Err(_) => not_built(),
        };
        self.has_spoken.fetch_or(result.time.is_none(), Ordering::Relaxed);
        result
    }

    fn run_and_check(&self, program: &Program, expected: &Expected, detail: Detail) -> Result<CaseResult> {
        let run = self.run(program, &expected.target)?;
        let mut result = match run.output() {
            Ok(output) if !expected.is_known() => check::unchecked(output),
            Ok(output) => self.check(program, expected, output, detail)?,
            Err(failure) => failure.into(),
        };
        if let Some(crash) = &run.crashed_thread
            && matches!(result.verdict, Verdict::WrongAnswer | Verdict::WrongFormat)
        {
            result = crash.into();
        }
        Ok(run.describe(result))
    }

    fn check(&self, program: &Program, expected: &Expected, output: Output, detail: Detail) -> Result<CaseResult> {
        let plain = expected.check(output, detail, &|_| {});
        if program.kind == Kind::Function || !prompts::could_explain(self.examiner.problem, &plain) {
            return plain;
        }
        let frame = self.frame.get_or_init(|| prompts::learn(self.examiner, |target| self.run(program, target)));
        match frame.as_ref().map_err(Error::clone)? {
            Some(frame) => prompts::check_inside(frame, expected, output, detail)?.map_or(plain, Ok),
            None => plain,
        }
    }

    fn run(&self, program: &Program, target: &Target) -> Result<Arc<Run>> {
        let problem = self.examiner.problem;
        let example = match target {
            Target::Stored(case) if problem.examples().element_offset(case).is_some() => Some(&case.id),
            _ => None,
        };
        let kept = || self.example_runs.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(run) = example.and_then(|id| kept().get(id).cloned()) {
            return Ok(run);
        }
        let run = Arc::new(Run::of(program, &problem.interface.stdin_text(target.input()), self.allowance)?);
        self.has_spoken.fetch_or(!run.is_silent(), Ordering::Relaxed);
        if let Some(id) = example
            && run.is_small()
        {
            kept().insert(id.clone(), run.clone());
        }
        Ok(run)
    }
}

fn not_built() -> CaseResult {
    CaseResult { verdict: Verdict::CompileError, ..CaseResult::default() }
}
