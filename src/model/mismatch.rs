//! How an answer differs from the right one, as data that any report can draw.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::board::{Row, Square};

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Mismatch {
    /// Expected items that were not given.
    pub missing: usize,
    /// Distinct given items that are not expected.
    pub extra: usize,
    /// Copies beyond the first of any item.
    pub repeated: usize,
    pub exhibits: Vec<Exhibit>,
    /// What the exhibits leave out, such as "40 more missing".
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub omitted: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Exhibit {
    /// Boards to draw side by side.
    Boards {
        panels: Vec<Panel>,
        note: Option<String>,
    },
    Lines {
        lines: Vec<DiffLine>,
        note: Option<String>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Given,
    Expected,
    Both,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Panel {
    pub title: String,
    pub side: Side,
    pub rows: Vec<String>,
    /// The squares that the note speaks of.
    pub marked: Vec<Square>,
    /// The rows that differ from the board beside it.
    pub changed_rows: Vec<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct DiffLine {
    pub side: Side,
    pub label: String,
    pub spans: Vec<Span>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Span {
    pub text: String,
    pub changed: bool,
}

impl Exhibit {
    pub fn note(&self) -> Option<&str> {
        let (Exhibit::Boards { note, .. } | Exhibit::Lines { note, .. }) = self;
        note.as_deref()
    }
}

impl Side {
    pub fn sign(self) -> char {
        match self {
            Side::Given => '-',
            Side::Expected => '+',
            Side::Both => ' ',
        }
    }
}

impl Panel {
    pub fn of(title: String, side: Side, board: &[Row]) -> Panel {
        let rows = board.iter().map(Row::to_string).collect();
        Panel { title, side, rows, marked: Vec::new(), changed_rows: Vec::new() }
    }
}

impl DiffLine {
    pub fn plain(side: Side, label: impl Into<String>, text: impl Into<String>) -> DiffLine {
        DiffLine { side, label: label.into(), spans: vec![Span { text: text.into(), changed: false }] }
    }
}
