//! Where a problem's right answers come from.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Type, Value};
use crate::board::{Puzzle, Rules};

#[derive(Clone, Debug, Serialize)]
pub enum Reference {
    /// Every case stores its answer.
    Stored,
    Solver(SolverSpec),
    Program(ProgramFile),
}

/// A program that a problem brings along.
#[derive(Clone, Debug, Serialize)]
pub struct ProgramFile {
    /// Relative to the problem's folder.
    pub path: String,
    pub text: String,
}

/// A puzzle for the built-in solver.
#[derive(Clone, Debug, Serialize)]
pub struct SolverSpec {
    pub rules: Rules,
    pub goal: Goal,
    /// The position of the input that gives the board: its size, its squares or their values.
    pub board_input: usize,
    /// The position of the input that says how many pieces to place. Without it, each row gets one.
    pub pieces_input: Option<usize>,
}

/// What the built-in solver is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    /// Every solution, as a board of `Q` and `.`.
    List,
    /// How many solutions there are.
    Count,
    /// How many solutions there are, up to rotation and reflection.
    CountDistinct,
    /// The first solution in dictionary order, as each row's column; `[]` if there is none.
    First,
    /// Any one solution, as each row's column; `[]` if there is none.
    Any,
    /// The largest sum of the values under a solution; -1 if there is none.
    MaxSum,
    /// Whether the pieces given on the board are a solution.
    Valid,
}

impl Goal {
    pub fn answer_types(self) -> Vec<Type> {
        match self {
            Goal::List => vec![Type::String.list().list()],
            Goal::Count | Goal::CountDistinct | Goal::MaxSum => vec![Type::Int, Type::Long],
            Goal::First | Goal::Any => vec![Type::Int.list()],
            Goal::Valid => vec![Type::Bool],
        }
    }

    pub fn board_types(self) -> Vec<Type> {
        match self {
            Goal::List | Goal::Count | Goal::First | Goal::Any => vec![Type::Int, Type::String.list()],
            Goal::CountDistinct => vec![Type::Int],
            Goal::MaxSum => vec![Type::Int.list().list()],
            Goal::Valid => vec![Type::String.list()],
        }
    }
}

impl SolverSpec {
    /// The board that `input` describes.
    pub fn puzzle(&self, input: &[Value]) -> Result<Puzzle, String> {
        let rules = self.rules.clone();
        let board = &input[self.board_input];
        let rows = board.items();
        let puzzle = match board {
            Value::Int(size) => Puzzle::empty(rules, usize::try_from(*size).unwrap_or(0)),
            _ if self.goal != Goal::MaxSum => {
                Puzzle::from_rows(rules, &rows.iter().filter_map(Value::as_text).collect::<Vec<_>>())?
            }
            _ if rows.iter().all(|row| row.items().len() == rows.len()) => Puzzle::empty(rules, rows.len()),
            _ => return Err("the grid of values must be square".to_owned()),
        };
        if puzzle.size == 0 { Err("a board needs at least one row".to_owned()) } else { Ok(puzzle) }
    }
}
