//! One run of a program: its answer or its failure, and what it printed besides.

use super::verdict::{self, Failure};
use crate::answer::{Delivery, Output};
use crate::error::Result;
use crate::execution::{Allowance, Program, could_not_run};
use crate::files::MIB;
use crate::language::Cause;
use crate::model::{CaseResult, Kind};
use crate::sandbox::{End, Facts, Finished};
use crate::text;

/// Of what a solution prints besides its answer, this much of each end is read.
const STREAM_BYTES: u64 = 10_000;
const SHOWN_LINES: usize = 12;

/// All that a verdict needs of a run. It says nothing of whether the answer is right.
pub struct Run {
    answer: Result<Vec<u8>, Failure>,
    delivery: Delivery,
    /// What to blame if the answer is not right, in a run that ended well although one of its threads did not.
    pub crashed_thread: Option<Failure>,
    /// CPU seconds.
    time: f64,
    /// Peak MiB.
    memory: Option<f64>,
    prints: Option<String>,
    pub errors: Option<String>,
}

impl Run {
    /// Runs `program` in a fresh process.
    pub fn of(program: &Program, stdin: &str, allowance: Allowance) -> Result<Run> {
        let run = || program.run(stdin.as_bytes(), allowance);
        Run::read(program, &verdict::settled(run, |finished| finished.facts, &allowance)?, &allowance)
    }

    pub fn read(program: &Program, finished: &Finished, allowance: &Allowance) -> Result<Run> {
        let (answer, delivery) = match program.kind {
            Kind::Function => (&finished.appended, Delivery::Returned),
            Kind::Program => (&finished.stdout, Delivery::Printed),
        };
        let facts = &finished.facts;
        let mut errors = finished.stderr.ends(STREAM_BYTES).map_err(could_not_run)?;
        let mut cause = Cause::Unknown;
        let mut crashed_thread = None;
        let language = program.language;
        if !errors.is_empty() && facts.end != End::Exited(0) {
            let crash = language.crash.explain(&errors);
            cause = language.missing_library(&errors).map_or(crash.cause, Cause::Exception);
            errors = crash.trace;
        } else if !errors.is_empty() && language.crash.shows_crashed_thread(&errors) {
            let crash = language.crash.explain(&errors);
            crashed_thread = verdict::failure(&Facts { end: End::Exited(1), ..*facts }, &crash.cause, allowance, false);
            errors = crash.trace;
        }
        if let Cause::Exception(summary) = &mut cause {
            *summary = program.with_own_name(summary);
        }
        let lacks_result = delivery == Delivery::Returned && answer.size() == 0;
        let answer = match verdict::failure(facts, &cause, allowance, lacks_result) {
            Some(failure) => Err(failure),
            None => Ok(answer.bytes().map_err(could_not_run)?),
        };
        let mut prints = None;
        if delivery == Delivery::Returned || answer.is_err() {
            prints = shortened(&finished.stdout.ends(STREAM_BYTES).map_err(could_not_run)?);
        }
        Ok(Run {
            answer,
            delivery,
            crashed_thread,
            time: facts.cpu.as_micros() as f64 / 1e6,
            memory: facts.memory.map(|bytes| (bytes * 10 / MIB) as f64 / 10.0),
            prints,
            errors: shortened(&program.with_own_name(&errors)),
        })
    }

    pub fn output(&self) -> Result<Output<'_>, &Failure> {
        self.answer.as_ref().map(|bytes| Output { bytes, delivery: self.delivery })
    }

    /// Whether it ended well without giving anything.
    pub fn is_silent(&self) -> bool {
        self.output().is_ok_and(|output| output.bytes.trim_ascii().is_empty()) && self.crashed_thread.is_none()
    }

    pub fn is_small(&self) -> bool {
        self.output().map_or(0, |output| output.bytes.len() as u64) <= MIB
    }

    /// `result` with this run's time, memory and prints.
    pub fn describe(&self, result: CaseResult) -> CaseResult {
        CaseResult {
            time: Some(self.time),
            memory: self.memory,
            prints: self.prints.clone(),
            errors: self.errors.clone(),
            ..result
        }
    }
}

/// The first and last few lines.
fn shortened(stream: &str) -> Option<String> {
    let stream = stream.replace('\t', "    ");
    let mut lines: Vec<_> = stream.trim_end().lines().map(|line| text::clip(line, 160)).collect();
    if lines.len() > 2 * SHOWN_LINES + 1 {
        lines.splice(SHOWN_LINES..lines.len() - SHOWN_LINES, ["<lines cut>".into()]);
    }
    (!lines.is_empty()).then(|| lines.join("\n"))
}
