//! Judges a source file: decides which kind of solution it is, builds it, and runs it on cases.

use std::io::Read;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use super::expected::{AnswerSheet, Expected};
use super::input::Target;
use super::kind::{self, MissingFunction};
use super::programs::Examiner;
use super::run::Run;
use super::{Detail, parallel, score};
use crate::error::{Error, Result};
use crate::execution::{Allowance, Program, Source};
use crate::files::MIB;
use crate::model::{Case, CaseResult, Kind, ProblemReport, Submission, Verdict};
use crate::text;

const MAX_SOURCE: u64 = MIB;

#[derive(Clone, Copy)]
pub struct RunOptions {
    pub detail: Detail,
    pub jobs: usize,
    /// Skip what comes after a failed case, where only the verdict matters.
    pub stop_at_failure: bool,
}

/// A source file and what came of building it.
pub struct Solution<'a> {
    examiner: &'a Examiner<'a>,
    /// The program, or why there is none.
    built: Result<Program, String>,
    allowance: Allowance,
    submission: Submission,
    /// What to say if it turns out to be neither kind of solution.
    lacks_function: Option<MissingFunction>,
    has_spoken: AtomicBool,
}

/// Hears of each case as it finishes.
type OnCase<'a> = &'a (dyn Fn(&CaseResult) + Sync);

/// An oversized file is read only far enough to be refused.
pub fn read_source(path: &Path, name: &str) -> Result<Source> {
    let language = Source::language_of(path)?;
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(2 * MAX_SOURCE + 4).read_to_end(&mut bytes))
        .map_err(|cause| Error::unreadable(path, cause))?;
    Ok(Source { name: name.to_owned(), text: text::decode_source(&bytes), language })
}

impl<'a> Solution<'a> {
    pub fn build(examiner: &'a Examiner<'a>, source: &Source, kind: Option<Kind>) -> Result<Solution<'a>> {
        let (problem, language) = (examiner.problem, source.language);
        let signature = problem.interface.signature();
        let refusal = match source.text.len() as u64 {
            _ if source.text.trim().is_empty() => Some(format!("is empty; write a solution that defines {signature}")),
            size if size > MAX_SOURCE => {
                Some(format!("is larger than the limit of {} MiB; is it the right file?", MAX_SOURCE / MIB))
            }
            _ => None,
        };
        let inspection = language.inspect(if refusal.is_some() { "" } else { &source.text }, &signature);
        let lacks_function =
            inspection.entry.is_none().then(|| kind::missing_function(source, &signature, &inspection));
        let allowance = Allowance::new(problem.limits, language);
        let isolation = examiner.runner.isolation()?.to_string();
        let build = |kind| {
            let cannot_start = kind == Kind::Program && !inspection.has_main && !inspection.functions.is_empty();
            let built = match (&refusal, &lacks_function) {
                (Some(refusal), _) => Err(format!("{} {refusal}", source.name)),
                (_, Some(missing)) if cannot_start => Err(missing.message.clone()),
                _ => examiner.runner.build(source, &signature, &inspection, kind)?,
            };
            let submission = Submission {
                file: source.name.clone(),
                language: language.name.clone(),
                kind,
                isolation: isolation.clone(),
                time_limit: allowance.cpu.as_millis() as f64 / 1000.0,
                time_factor: language.time_factor,
                startup_allowance: language.startup_seconds,
                memory_limit: allowance.memory_mib,
            };
            let lacks_function = if kind == Kind::Program { lacks_function.clone() } else { None };
            Ok::<_, Error>(Solution {
                examiner,
                built,
                allowance,
                submission,
                lacks_function,
                has_spoken: AtomicBool::new(false),
            })
        };
        let solution = build(kind.unwrap_or(kind::likely(&inspection)))?;
        if kind.is_some() || !kind::could_be_either(&inspection) || solution.passes_first_case() {
            return Ok(solution);
        }
        let as_program = build(Kind::Program)?;
        Ok(if as_program.passes_first_case() { as_program } else { solution })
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

    fn passes_first_case(&self) -> bool {
        let problem = self.examiner.problem;
        problem.visible_cases().chain(&problem.cases).next().is_some_and(|case| self.passes(case))
    }

    fn passes(&self, case: &Case) -> bool {
        self.judge(&self.examiner.expected(Target::Stored(case)), Detail::default()).verdict == Verdict::Accepted
    }

    /// Why the file is neither kind of solution, if it is: it lacks the function, and has printed nothing even on an
    /// example whose answer is not empty.
    fn no_solution(&self) -> Option<String> {
        let missing = self.lacks_function.as_ref()?;
        let is_silent = || !self.has_spoken.load(Ordering::Relaxed);
        let mut fails_once = false;
        for case in self.examiner.problem.examples() {
            fails_once |= is_silent() && !self.passes(case);
        }
        (is_silent() && fails_once).then(|| missing.message.clone())
    }

    fn described(&self, mut report: ProblemReport) -> ProblemReport {
        report.submission = Some(self.submission.clone());
        report.message = report.message.or(self.built.as_ref().err().cloned());
        if let Some(missing) = &self.lacks_function
            && missing.has_near_name
            && matches!(report.verdict, Verdict::RuntimeError | Verdict::WrongFormat)
        {
            report.notes.push(missing.message.clone());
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
        let stdin = self.examiner.problem.interface.stdin_text(expected.target.input());
        let run = Run::of(program, &stdin, self.allowance)?;
        self.has_spoken.fetch_or(!run.is_silent(), Ordering::Relaxed);
        let result = match run.output() {
            Ok(output) => expected.check(output, detail, &|_| {})?,
            Err(failure) => failure.into(),
        };
        Ok(run.describe(result))
    }
}

fn not_built() -> CaseResult {
    CaseResult { verdict: Verdict::CompileError, ..CaseResult::default() }
}
