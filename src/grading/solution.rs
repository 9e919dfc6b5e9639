//! Judges a source file: decides which kind of solution it is, builds it, and runs it on cases.

use std::io::Read;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use super::outcome::outcome;
use super::{CaseKey, Detail, Examiner, Keys, Target, parallel, score};
use crate::error::{Error, Result};
use crate::execution::{Allowance, Program, Source};
use crate::files::MIB;
use crate::language::Inspection;
use crate::model::{Case, CaseResult, Kind, ProblemReport, Signature, Submission, Verdict};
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
    lacks_function: Option<String>,
}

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
        let signature = problem.signature();
        let refusal = match source.text.len() as u64 {
            _ if source.text.trim().is_empty() => Some(format!("is empty; write a solution that defines {signature}")),
            size if size > MAX_SOURCE => {
                Some(format!("is larger than the limit of {} MiB; is it the right file?", MAX_SOURCE / MIB))
            }
            _ => None,
        };
        let inspection = language.inspect(if refusal.is_some() { "" } else { &source.text }, &signature);
        let lacks_function = inspection.entry.is_none().then(|| missing_function(source, &signature, &inspection));
        let allowance = Allowance::new(problem.limits, language);
        let isolation = examiner.runner.isolation()?.to_string();
        let build = |kind| {
            let cannot_start = kind == Kind::Program && !inspection.has_main && !inspection.functions.is_empty();
            let built = match (&refusal, &lacks_function) {
                (Some(refusal), _) => Err(format!("{} {refusal}", source.name)),
                (_, Some(missing)) if cannot_start => Err(missing.clone()),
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
            let lacks_function = lacks_function.clone().filter(|_| kind == Kind::Program);
            Ok::<_, Error>(Solution { examiner, built, allowance, submission, lacks_function })
        };
        let likely = if inspection.entry.is_some() || (!inspection.has_main && inspection.functions.is_empty()) {
            Kind::Function
        } else {
            Kind::Program
        };
        let solution = build(kind.unwrap_or(likely))?;
        let could_be_either =
            kind.is_none() && inspection.entry.is_some() && inspection.reads_stdin && inspection.has_main;
        let Some(trial) = problem.visible_cases().chain(&problem.cases).next().filter(|_| could_be_either) else {
            return Ok(solution);
        };
        let key = examiner.key(Target::Stored(trial));
        let passes = |solution: &Solution| solution.judge(&key, Detail::default()).0.verdict == Verdict::Accepted;
        if passes(&solution) {
            return Ok(solution);
        }
        Ok(Some(build(Kind::Program)?).filter(passes).unwrap_or(solution))
    }

    /// Runs every case. `on_case` hears of each as it finishes, with hidden ones already redacted.
    pub fn score(&self, keys: &Keys, options: RunOptions, on_case: &(dyn Fn(&CaseResult) + Sync)) -> ProblemReport {
        let problem = self.examiner.problem;
        let (has_failed, has_spoken) = (AtomicBool::new(false), AtomicBool::new(false));
        let judge = |case: &Case| {
            if options.stop_at_failure && has_failed.load(Ordering::Relaxed) {
                return CaseResult::with_message(Verdict::Skipped, "an earlier case failed");
            }
            let (result, is_silent) = self.judge(keys.of(case), options.detail);
            has_failed.fetch_or(result.verdict.is_failure(), Ordering::Relaxed);
            has_spoken.fetch_or(!is_silent && problem.examples().element_offset(case).is_some(), Ordering::Relaxed);
            on_case(&score::labelled(problem, case, result.clone(), options.detail));
            result
        };
        let judge_group =
            |group| Ok::<_, std::convert::Infallible>(parallel::map(problem.cases_in(group), options.jobs, judge));
        let Ok(report) = score::scored_report(problem, options.detail, |_| true, judge_group);
        match &self.lacks_function {
            Some(missing) if !has_spoken.into_inner() && self.is_silent_on_examples(options.detail) => {
                self.described(score::unjudged_report(problem, options.detail, Verdict::CompileError, missing.clone()))
            }
            _ => self.described(report),
        }
    }

    /// Runs one case, for a verdict with no score.
    pub fn try_case(&self, key: &CaseKey, detail: Detail) -> ProblemReport {
        let (mut result, is_silent) = self.judge(key, detail);
        let missing = self.lacks_function.clone().filter(|_| is_silent && self.is_silent_on_examples(detail));
        if missing.is_some() {
            result = CaseResult { verdict: Verdict::CompileError, ..CaseResult::default() };
        }
        self.described(ProblemReport {
            message: missing,
            ..score::single_case_report(self.examiner.problem, &key.target, result)
        })
    }

    /// Runs the statement's examples, for a verdict with no score. `on_case` hears of each as it finishes.
    pub fn try_examples(&self, options: RunOptions, on_case: &(dyn Fn(&CaseResult) + Sync)) -> ProblemReport {
        let (problem, detail) = (self.examiner.problem, options.detail);
        let judge = |case: &Case| {
            let (result, is_silent) = self.judge(&self.examiner.key(Target::Stored(case)), detail);
            let result = score::labelled(problem, case, result, detail);
            on_case(&result);
            (result, is_silent)
        };
        let judged = parallel::map(problem.examples(), options.jobs, judge);
        let missing = self
            .lacks_function
            .clone()
            .filter(|_| judged.iter().all(|(_, is_silent)| *is_silent) && self.is_silent_on_examples(detail));
        let mut report = score::unscored_report(problem, judged.into_iter().map(|(result, _)| result).collect());
        if missing.is_some() {
            report = ProblemReport { verdict: Verdict::CompileError, message: missing, cases: Vec::new(), ..report };
        }
        self.described(report)
    }

    /// Silence that is the right answer to every example does not count.
    fn is_silent_on_examples(&self, detail: Detail) -> bool {
        let mut is_wrong_once = false;
        let is_silent = |case| {
            let (result, is_silent) = self.judge(&self.examiner.key(Target::Stored(case)), detail);
            is_wrong_once |= result.verdict != Verdict::Accepted;
            is_silent
        };
        self.examiner.problem.examples().iter().all(is_silent) && is_wrong_once
    }

    fn described(&self, mut report: ProblemReport) -> ProblemReport {
        report.submission = Some(self.submission.clone());
        report.message = report.message.or(self.built.as_ref().err().cloned());
        if matches!(report.verdict, Verdict::RuntimeError | Verdict::WrongFormat) {
            report.notes.extend(self.lacks_function.clone().filter(|missing| missing.contains("nearest")));
        }
        report
    }

    /// The result, and whether the run ended well without giving anything.
    fn judge(&self, key: &CaseKey, detail: Detail) -> (CaseResult, bool) {
        let Ok(program) = &self.built else {
            return (CaseResult { verdict: Verdict::CompileError, ..CaseResult::default() }, false);
        };
        let judged = || -> Result<(CaseResult, bool)> {
            let finished =
                program.run(self.examiner.problem.stdin_text(key.target.input()).as_bytes(), self.allowance)?;
            let (outcome, facts) = outcome(program, &finished, &self.allowance)?;
            let is_silent = outcome.as_ref().is_ok_and(|(output, _)| output.trim_ascii().is_empty());
            let result = match outcome {
                Ok((output, origin)) => key.judge(&output, origin, detail, &|_| {})?,
                Err((verdict, message)) => CaseResult::with_message(verdict, message),
            };
            Ok((
                CaseResult {
                    time: facts.time,
                    memory: facts.memory,
                    prints: facts.prints,
                    errors: facts.errors,
                    ..result
                },
                is_silent,
            ))
        };
        judged().unwrap_or_else(|error| (error.into(), false))
    }
}

fn missing_function(source: &Source, signature: &Signature, inspection: &Inspection) -> String {
    let names = inspection.functions.iter().map(|function| function.name.as_str()).filter(|name| *name != "main");
    let likeness =
        |name: &&str| (strsim::jaro_winkler(&name.to_lowercase(), &signature.function.to_lowercase()) * 1000.0) as u32;
    let nearest =
        names.max_by_key(likeness).and_then(|name| inspection.functions.iter().find(|function| function.name == name));
    let found = nearest.map_or(String::new(), |function| {
        format!(
            " The nearest function is `{}`, with {}.",
            text::clip(&function.name, 60),
            text::counted(function.required_parameters, "parameter")
        )
    });
    format!(
        "{} does not define `{}` with {}.{found}\nDefine {signature}, or write a program that reads stdin and prints the answer.",
        source.name,
        signature.function,
        text::counted(inspection.expected_parameters, "parameter")
    )
}
