//! What a finished run gave: its answer or its failure, and what it printed besides.

use super::verdict;
use crate::answer::Origin;
use crate::error::Result;
use crate::execution::{Allowance, Program, could_not_run};
use crate::files::MIB;
use crate::language::Cause;
use crate::model::{CaseResult, Kind, Verdict};
use crate::sandbox::{End, Finished};
use crate::text;

/// Of what a solution prints besides its answer, this much of each end is read.
const STREAM_BYTES: u64 = 10_000;
const SHOWN_LINES: usize = 12;

type Outcome = Result<(Vec<u8>, Origin), (Verdict, String)>;

/// A run's answer or its failure, and a result that holds only its time, memory and prints.
pub fn outcome(program: &Program, finished: &Finished, allowance: &Allowance) -> Result<(Outcome, CaseResult)> {
    let (answer, origin) = match program.kind {
        Kind::Function => (&finished.appended, Origin::Returned),
        Kind::Program => (&finished.stdout, Origin::Printed),
    };
    let facts = &finished.facts;
    let mut errors = finished.stderr.ends(STREAM_BYTES).map_err(could_not_run)?;
    let mut cause = Cause::Unknown;
    if facts.end != End::Exited(0) && !errors.is_empty() {
        let crash = program.language.explain_crash(&errors);
        (cause, errors) = (crash.cause, crash.trace);
    }
    let outcome = match verdict::failure(facts, &cause, allowance, origin == Origin::Returned && answer.size() == 0) {
        Some(failure) => Err(failure),
        None => Ok((answer.bytes().map_err(could_not_run)?, origin)),
    };
    let shows_stdout = origin == Origin::Returned || outcome.is_err();
    let result = CaseResult {
        time: Some(facts.cpu.as_micros() as f64 / 1e6),
        memory: facts.memory.map(|bytes| (bytes * 10 / MIB) as f64 / 10.0),
        prints: if shows_stdout {
            shortened(&finished.stdout.ends(STREAM_BYTES).map_err(could_not_run)?)
        } else {
            None
        },
        errors: shortened(&program.with_own_name(&errors)),
        ..CaseResult::default()
    };
    Ok((outcome, result))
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
