//! Problems, cases and results as plain data. Nothing here reads or writes.

mod constraints;
mod mismatch;
mod points;
mod problem;
mod reference;
mod results;
mod statement;
mod types;
mod value;

pub use constraints::Constraints;
pub use mismatch::{DiffLine, Exhibit, Mismatch, Panel, Side, Span};
pub use points::Points;
pub use problem::{Case, Compare, Difficulty, Group, Input, Limits, Problem, Scoring};
pub use reference::{Goal, ProgramFile, Reference, SolverSpec};
pub use results::{CaseResult, FORMAT, GroupResult, Kind, ProblemReport, Submission, Verdict};
pub use statement::{Example, Statement};
pub use types::{Scalar, Signature, Type};
pub use value::{Answer, NamedInput, Value};
