//! A judge for graded practice problems that explains wrong answers.
//!
//! The product is the `judge` command. The library offers its checker to other programs:
//!
//! ```
//! use judge::{Catalog, Verdict};
//!
//! let checked = judge::check(&Catalog::builtin(), "n-queens", &["n=4"], b"['.Q..', '...Q', 'Q...', '..Q.']")?;
//! assert_eq!(checked.verdict, Verdict::WrongAnswer);
//! assert!(checked.explanation.contains("1 right, 1 missing"));
//! # Ok::<(), judge::Error>(())
//! ```

#![warn(missing_docs)]

mod answer;
mod authoring;
mod board;
mod catalog;
mod ci;
mod class;
#[doc(hidden)]
pub mod cli;
mod error;
mod execution;
mod files;
mod grading;
mod inputs;
mod language;
mod model;
mod prose;
mod report;
mod sandbox;
mod scratch;
mod solver;
mod text;
mod web;

pub use catalog::Catalog;
pub use error::{Error, Fault};
pub use model::Verdict;

/// What [`check`] found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Checked {
    /// Whether the output is accepted, and if not, why not.
    pub verdict: Verdict,
    /// The counts, the diff and the hint as plain text.
    pub explanation: String,
    /// The same as `judge check --json` prints.
    pub json: String,
}

/// Judges one output against a problem, for an input given as `NAME=VALUE` words.
///
/// It starts no other program, so it fails for a problem that needs its reference or checker program to answer.
pub fn check(catalog: &Catalog, problem: &str, input: &[&str], output: &[u8]) -> Result<Checked, Error> {
    let problem = catalog.problem(problem)?;
    let runner = execution::Runner::new(execution::Confinement::RunNothing, Vec::new());
    let examiner = grading::Examiner::new(&problem, &runner);
    let right = examiner.expected(grading::Target::typed(&problem, inputs::parse_inputs(&problem, input)?)?);
    let result = right.check(answer::Output::printed(output), grading::Detail::default(), &|_| {})?;
    let report = grading::single_case_report(&problem, &right.target, result);
    let explanation = report::terminal::Page::plain(|page| page.report(&report, false));
    Ok(Checked { verdict: report.verdict, explanation, json: report::json(&report) })
}
