//! From the sandbox's facts to a verdict.

use crate::execution::{Allowance, MAX_RUN_OUTPUT};
use crate::files::MIB;
use crate::language::Cause;
use crate::model::Verdict;
use crate::sandbox::{End, Facts, Limit, signal_name};
use crate::text::clip;

/// Why a run failed before its answer matters, if it did. The first that holds decides: too much output, too many
/// threads, stack overflow, too much memory, too much CPU time, too much wall time, a crash, no result.
pub fn failure(facts: &Facts, cause: &Cause, allowance: &Allowance, lacks_result: bool) -> Option<(Verdict, String)> {
    let stopped_for = |limit| facts.stopped_for == Some(limit);
    let over_memory = facts.memory.is_some_and(|bytes| bytes > allowance.memory_mib * MIB);
    Some(if stopped_for(Limit::Output) || stopped_for(Limit::Disk) {
        (
            Verdict::OutputLimit,
            format!("it wrote more than {} MiB; is a loop printing without end?", MAX_RUN_OUTPUT / MIB),
        )
    } else if stopped_for(Limit::Threads) {
        (Verdict::RuntimeError, format!("it started more than {} threads", allowance.threads()))
    } else if *cause == Cause::StackOverflow {
        (
            Verdict::RuntimeError,
            "stack overflow: the recursion went too deep; does every path reach a base case?".to_owned(),
        )
    } else if stopped_for(Limit::Memory) || over_memory || *cause == Cause::OutOfMemory {
        (Verdict::MemoryLimit, format!("it needed more than {} MiB of memory", allowance.memory_mib))
    } else if stopped_for(Limit::Cpu) || facts.cpu > allowance.cpu {
        (Verdict::TimeLimit, format!("it needed more than {:.2} s of CPU time", allowance.cpu.as_secs_f64()))
    } else if stopped_for(Limit::Wall) {
        let seconds = allowance.wall().as_secs_f64();
        (
            Verdict::TimeLimit,
            format!(
                "it passed the wall time limit of {seconds:.1} s with CPU time to spare; is it sleeping or waiting?"
            ),
        )
    } else {
        let message = match (facts.end, cause) {
            (End::Exited(0), _) if lacks_result => {
                "it exited before the function returned; return the answer instead".to_owned()
            }
            (End::Exited(0), _) => return None,
            (_, Cause::Exception(summary)) => format!("it crashed: {}", clip(summary, 300)),
            (End::Signalled(signal), _) => format!("it crashed with {}", signal_name(signal)),
            (End::Exited(code), _) => format!("it exited with code {code}, not 0"),
        };
        (Verdict::RuntimeError, message)
    })
}
