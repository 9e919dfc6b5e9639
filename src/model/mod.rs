//! Problems, cases and results as plain data. Nothing here reads or writes.

mod class;
mod constraints;
mod mismatch;
mod points;
mod problem;
mod reference;
mod results;
mod statement;
mod types;
mod value;

pub use class::{Change, ClassReport, GradedProblem, Shard, StudentReport};
pub use constraints::Constraints;
pub use mismatch::{DiffLine, Exhibit, Mismatch, Panel, Side, Span};
pub use points::Points;
pub use problem::{Case, Compare, Difficulty, Group, Input, Limits, Problem, Scoring};
pub use reference::{Goal, ProgramFile, Reference, SolverSpec};
pub use results::{CaseResult, FORMAT, GroupResult, Kind, ProblemReport, Submission, Verdict};
pub use statement::{Example, Statement};
pub use types::{Scalar, Signature, Type};
pub use value::{Answer, NamedInput, Value};

/// A short name for `value`, which no other value will have.
pub fn digest(value: &impl serde::Serialize) -> String {
    use sha2::{Digest, Sha256};
    Sha256::digest(serde_json::to_vec(value).unwrap_or_default())[..16]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}
