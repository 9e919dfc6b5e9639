//! Problems, cases and results as plain data. Nothing here reads or writes.

mod case;
mod checker;
mod class;
mod constraints;
mod digest;
mod gradebook;
mod interface;
mod mismatch;
mod points;
mod problem;
mod reference;
mod results;
mod statement;
mod types;
mod value;

pub use case::{Case, CaseInput, Group, Scoring};
pub use checker::{Checker, Compare};
pub use class::{Change, ClassReport, GradedProblem, Shard, StudentReport};
pub use constraints::Constraints;
pub use digest::{digest, digest_of_bytes};
pub use gradebook::{Gradebook, GradebookRow};
pub use interface::{Input, Interface};
pub use mismatch::{DiffLine, Exhibit, Mismatch, Panel, Side, Span};
pub use points::{Points, Share};
pub use problem::{Difficulty, Limits, Problem};
pub use reference::{Goal, ProgramFile, Reference, SolverSpec};
pub use results::{CaseResult, Code, FORMAT, GroupResult, Kind, ProblemReport, Submission, Verdict, hidden_name};
pub use statement::{Example, LanguageLimits, Statement};
pub use types::{Signature, Type};
pub use value::{Answer, NamedInput, Value};
