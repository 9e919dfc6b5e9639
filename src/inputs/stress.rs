//! Looks for a smallest input that a solution gets wrong.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::generate::Generator;
use super::shrink;
use crate::error::{Error, Result};
use crate::grading::{Detail, Examiner, Solution, Target, check_solvable};
use crate::model::{ProblemReport, Reference, Value, Verdict};

/// Inputs grow to their full size over this many draws, or over half of the time if that is sooner.
const RAMP: f64 = 300.0;
/// After this many draws in a row that give nothing new, every input is taken to have been tried.
const STALE_DRAWS: usize = 300;

pub struct Stress {
    pub tried: usize,
    pub failure: Option<ProblemReport>,
    /// False if the time ran out while the failure was still being made smaller.
    pub is_smallest: bool,
}

/// The search has `time`, and shrinking as much again.
pub fn stress(examiner: &Examiner, solution: &Solution, seed: u64, time: Duration, detail: Detail) -> Result<Stress> {
    let problem = examiner.problem;
    if matches!(problem.reference, Reference::Stored) {
        return Err(Error::Usage(format!(
            "{} has no reference to compare with; `judge run` tries its stored cases",
            problem.id
        )));
    }
    let mut seen = HashSet::new();
    // `None` for an input that was tried before.
    let mut attempt = |input: &Vec<Value>| -> Result<Option<ProblemReport>> {
        match seen
            .insert(input.clone())
            .then(|| solution.try_case(&examiner.expected(Target::Typed(input.clone().into())), detail))
        {
            Some(report) if report.verdict == Verdict::JudgeError => Err(Error::Judge(report.cause().to_owned())),
            report => Ok(report),
        }
    };
    let started = Instant::now();
    let mut generator = Generator::new(examiner, seed);
    let (mut draws, mut stale, mut failure) = (0.0, 0, None);
    while failure.is_none() && started.elapsed() < time && stale < STALE_DRAWS {
        let scale = f64::max(draws / RAMP, 2.0 * started.elapsed().as_secs_f64() / time.as_secs_f64() - 0.5).min(1.0);
        // Past the ramp, sizes take turns, so that small ones are not left behind.
        let input = generator.draw(if draws > RAMP { (draws % 10.0 + 1.0) / 10.0 } else { scale })?;
        let report = attempt(&input)?;
        stale = if report.is_none() && draws > RAMP { stale + 1 } else { 0 };
        failure = report.filter(|report| report.verdict != Verdict::Accepted).map(|report| (input, report));
        draws += 1.0;
    }
    let deadline = Instant::now() + time;
    let mut is_smallest = true;
    // A generator's inputs follow rules that the constraints do not state, and that shrinking could break.
    'shrinking: while let Some((input, _)) =
        failure.clone().filter(|(_, report)| problem.generator.is_none() && report.message.is_none())
    {
        for candidate in shrink::simpler(&problem.interface.inputs, &input)
            .filter(|candidate| check_solvable(problem, candidate).is_ok())
        {
            if Instant::now() > deadline {
                is_smallest = false;
                break 'shrinking;
            }
            if let Some(report) = attempt(&candidate)?.filter(|report| report.verdict != Verdict::Accepted) {
                failure = Some((candidate, report));
                continue 'shrinking;
            }
        }
        break;
    }
    Ok(Stress { tried: seen.len(), failure: failure.map(|(_, report)| report), is_smallest })
}
