//! One board to solve: the rules, the size, and what already stands on it.

use super::{Rules, Square};

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub rules: Rules,
    pub size: usize,
    pub blocked: Vec<Square>,
    pub given: Vec<Square>,
}

/// Why a placement is no solution, and the squares that show it.
pub struct Flaw {
    pub squares: Vec<Square>,
    pub reason: String,
}

impl Puzzle {
    pub fn empty(rules: Rules, size: usize) -> Puzzle {
        Puzzle { rules, size, blocked: Vec::new(), given: Vec::new() }
    }

    /// From a square grid of `.` (free), `#` (blocked) and `Q` (given).
    pub fn from_rows(rules: Rules, rows: &[&str]) -> Result<Puzzle, String> {
        let mut puzzle = Puzzle::empty(rules, rows.len());
        for (row, text) in rows.iter().enumerate() {
            if text.chars().count() != rows.len() {
                return Err(format!("the board must be square: it has {} rows, but row {row} is `{text}`", rows.len()));
            }
            for (column, symbol) in text.chars().enumerate() {
                match symbol {
                    '.' => {}
                    '#' => puzzle.blocked.push(Square { row, column }),
                    'Q' => puzzle.given.push(Square { row, column }),
                    _ => return Err(format!("row {row} holds `{symbol}`; a square is `.`, `#` or `Q`")),
                }
            }
        }
        Ok(puzzle)
    }

    pub fn is_bare(&self) -> bool {
        self.blocked.is_empty() && self.given.is_empty()
    }

    /// For each row, the columns where its one piece may stand.
    pub fn open_columns(&self) -> Vec<u32> {
        let mut open = vec![(1u32 << self.size) - 1; self.size];
        for square in &self.blocked {
            open[square.row] &= !(1 << square.column);
        }
        for square in &self.given {
            open[square.row] &= 1 << square.column;
        }
        open
    }

    /// The first reason why `pieces` is not a solution with one piece in each row.
    pub fn flaw(&self, pieces: &[Square]) -> Option<Flaw> {
        let name = self.rules.piece_name();
        let flaw = |squares: &[Square], reason| Some(Flaw { squares: squares.to_vec(), reason });
        if let Some(clash) = self.rules.clashes(self.size, pieces).next() {
            return flaw(&[clash.first, clash.second], self.rules.describe(&clash));
        }
        if let Some(&square) = pieces.iter().find(|square| self.blocked.contains(square)) {
            return flaw(&[square], format!("the {name} at {square} stands on a blocked square"));
        }
        if let Some(&square) = self.given.iter().find(|square| !pieces.contains(square)) {
            return flaw(&[square], format!("the {name} given at {square} is gone"));
        }
        let bare_row = (0..self.size).find(|&row| pieces.iter().all(|square| square.row != row))?;
        flaw(&[], format!("row {bare_row} has no {name}"))
    }
}
