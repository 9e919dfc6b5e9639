//! From the sandbox's facts to a verdict.

use crate::execution::{Allowance, MAX_RUN_OUTPUT};
use crate::files::MIB;
use crate::language::Cause;
use crate::model::{CaseResult, Verdict};
use crate::sandbox::{End, Facts, Limit, signal_name};
use crate::text::clip;

/// Why a run failed before its answer matters.
#[derive(Debug)]
pub struct Failure {
    pub verdict: Verdict,
    pub message: String,
}

impl From<&Failure> for CaseResult {
    fn from(failure: &Failure) -> CaseResult {
        CaseResult::with_message(failure.verdict, failure.message.as_str())
    }
}

/// The run that counts: the first, unless its time is too close to call, and then a second.
pub fn settled<R, E>(
    mut run: impl FnMut() -> Result<R, E>,
    facts_of: impl Fn(&R) -> Facts,
    allowance: &Allowance,
) -> Result<R, E> {
    let first = run()?;
    let facts = facts_of(&first);
    let is_borderline = match facts.stopped_for {
        None => facts.cpu > allowance.cpu,
        Some(Limit::Wall) => facts.cpu > allowance.cpu / 2,
        Some(_) => false,
    };
    if is_borderline { run() } else { Ok(first) }
}

/// The first that holds decides: too much output, too many threads, stack overflow, too much memory, too much CPU
/// time, too much wall time, a crash, no result.
pub fn failure(facts: &Facts, cause: &Cause, allowance: &Allowance, lacks_result: bool) -> Option<Failure> {
    let fails = |verdict, message: &str| Some(Failure { verdict, message: message.to_owned() });
    let stopped_for = |limit| facts.stopped_for == Some(limit);
    if stopped_for(Limit::Output) || stopped_for(Limit::Disk) {
        let message = format!("it wrote more than {} MiB; is a loop printing without end?", MAX_RUN_OUTPUT / MIB);
        return fails(Verdict::OutputLimit, &message);
    }
    if stopped_for(Limit::Threads) {
        return fails(Verdict::RuntimeError, &format!("it started more than {} threads", allowance.threads()));
    }
    if *cause == Cause::StackOverflow {
        let message = "stack overflow: the recursion went too deep; does every path reach a base case?";
        return fails(Verdict::RuntimeError, message);
    }
    let over_memory = facts.memory.is_some_and(|bytes| bytes > allowance.memory_mib * MIB);
    if stopped_for(Limit::Memory) || over_memory || *cause == Cause::OutOfMemory {
        return fails(Verdict::MemoryLimit, &format!("it needed more than {} MiB of memory", allowance.memory_mib));
    }
    if stopped_for(Limit::Cpu) || facts.cpu > allowance.cpu {
        let message = format!("it needed more than {:.2} s of CPU time", allowance.cpu.as_secs_f64());
        return fails(Verdict::TimeLimit, &message);
    }
    if stopped_for(Limit::Wall) {
        let seconds = allowance.wall().as_secs_f64();
        let message = format!(
            "it passed the wall time limit of {seconds:.1} s with CPU time to spare; is it sleeping or waiting?"
        );
        return fails(Verdict::TimeLimit, &message);
    }
    let message = match (facts.end, cause) {
        (End::Exited(0), _) if lacks_result => {
            "it exited before the function returned; return the answer instead".to_owned()
        }
        (End::Exited(0), _) => return None,
        (_, Cause::Exception(summary)) => format!("it crashed: {}", clip(summary, 300)),
        (End::Signalled(signal), _) => format!("it crashed with {}", signal_name(signal)),
        (End::Exited(code), _) => format!("it exited with code {code}, not 0"),
    };
    fails(Verdict::RuntimeError, &message)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::language::Language;
    use crate::model::Limits;

    /// One second, and 104 MiB.
    fn allowance() -> Allowance {
        Allowance::new(Limits { time: 1.0, memory: 100 }, Language::named("c").unwrap())
    }

    fn facts(milliseconds: u64, mib: u64, stopped_for: Option<Limit>, code: i32) -> Facts {
        Facts { end: End::Exited(code), stopped_for, cpu: Duration::from_millis(milliseconds), memory: Some(mib * MIB) }
    }

    #[test]
    fn each_failure_outranks_all_that_come_after_it() {
        let (overflow, crash) = (Cause::StackOverflow, Cause::Exception("Boom".to_owned()));
        for (facts, cause, verdict, words) in [
            (facts(2000, 200, Some(Limit::Output), 1), &overflow, Verdict::OutputLimit, "wrote more"),
            (facts(2000, 200, Some(Limit::Threads), 1), &overflow, Verdict::RuntimeError, "threads"),
            (facts(2000, 200, Some(Limit::Wall), 1), &overflow, Verdict::RuntimeError, "stack overflow"),
            (facts(2000, 105, Some(Limit::Wall), 1), &crash, Verdict::MemoryLimit, "104 MiB"),
            (facts(2000, 1, Some(Limit::Wall), 1), &Cause::OutOfMemory, Verdict::MemoryLimit, "104 MiB"),
            (facts(1001, 104, Some(Limit::Wall), 1), &crash, Verdict::TimeLimit, "1.00 s of CPU"),
            (facts(1000, 104, Some(Limit::Wall), 1), &crash, Verdict::TimeLimit, "wall time"),
            (facts(1000, 104, None, 1), &crash, Verdict::RuntimeError, "Boom"),
            (facts(1000, 104, None, 7), &Cause::Unknown, Verdict::RuntimeError, "code 7"),
            (facts(1000, 104, None, 0), &Cause::Unknown, Verdict::RuntimeError, "before the function returned"),
        ] {
            let failure = failure(&facts, cause, &allowance(), true).unwrap();
            assert!(failure.verdict == verdict && failure.message.contains(words), "{words}: {failure:?}");
        }
        assert!(failure(&facts(1000, 104, None, 0), &Cause::Unknown, &allowance(), false).is_none());
    }

    #[test]
    fn only_a_borderline_time_runs_again_and_only_once() {
        for (first, counted) in [
            (facts(1000, 1, None, 0), 1000),
            (facts(1001, 1, None, 0), 1100),
            (facts(1200, 1, Some(Limit::Cpu), 1), 1200),
            (facts(500, 1, Some(Limit::Wall), 1), 500),
            (facts(501, 1, Some(Limit::Wall), 1), 1100),
            (facts(1050, 1, Some(Limit::Memory), 1), 1050),
        ] {
            let mut runs = [first, facts(1100, 1, None, 0)].into_iter();
            let run = settled(|| runs.next().ok_or("a third run"), |facts| *facts, &allowance()).unwrap();
            assert_eq!(run.cpu.as_millis(), counted, "{first:?}");
        }
    }
}
