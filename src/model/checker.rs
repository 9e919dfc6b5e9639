//! What decides whether an answer is right.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Goal, ProgramFile, Type};

/// Chosen once, when the problem loads.
#[derive(Clone, Debug)]
pub enum Checker {
    /// The answer is compared with the right one.
    Values,
    /// The same for a list of boards, which has its own reader, diff and hints. A right answer of this type that is
    /// not made of boards is compared as values.
    Boards,
    /// One solution, as each row's column, judged by the rules of the board.
    Placement,
    /// The author's own program decides, from the output's text.
    Program(ProgramFile),
    /// The author's own program decides, from the value that the judge read.
    ParsedProgram(ProgramFile),
}

/// How an answer is compared with the right one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Compare {
    /// The same value, in the same order.
    #[default]
    Exact,
    /// The outer list may come in any order.
    Unordered,
    /// The outer and the inner lists may come in any order.
    UnorderedNested,
    /// Every answer that the rules or the checker program accept.
    Any,
}

impl Checker {
    /// For a problem that brings no checker program.
    pub fn built_in(goal: Option<Goal>, returns: &Type, compare: Compare) -> Checker {
        if matches!(goal, Some(Goal::First | Goal::Any)) {
            Checker::Placement
        } else if Goal::List.answer_types().contains(returns) && compare != Compare::UnorderedNested {
            Checker::Boards
        } else {
            Checker::Values
        }
    }

    pub fn program(&self) -> Option<&ProgramFile> {
        if let Checker::Program(file) | Checker::ParsedProgram(file) = self { Some(file) } else { None }
    }
}
