//! Answers that are plain values, but that the rules of a board can explain.

use super::hints;
use crate::answer::difference::Difference;
use crate::answer::values::diff;
use crate::board::{Flaw, MAX_ROW_LENGTH, Puzzle, Row, Square};
use crate::model::{CaseResult, Exhibit, Goal, Mismatch, Panel, Side, Value};
use crate::text::counted;

/// One solution, as each row's column, judged by the rules.
pub fn compare_placement(goal: Goal, puzzle: &Puzzle, expected: &[Value], given: &[Value], few: usize) -> CaseResult {
    if expected == given {
        return CaseResult::accepted();
    }
    let size = puzzle.size;
    let square = |(row, column): (usize, &Value)| {
        let column = usize::try_from(column.as_int()?).ok().filter(|&column| column < size)?;
        Some(Square { row, column })
    };
    let pieces: Vec<Square> = given.iter().enumerate().map_while(square).collect();
    let one_for_another = Mismatch { missing: 1, extra: 1, ..Mismatch::default() };
    let message = if given.is_empty() {
        "the empty list says that there is no solution, but there is one".to_owned()
    } else if given.len() != size {
        format!("{} given; a solution has one for each of the {size} rows", counted(given.len(), "column"))
    } else if let Some(stray) = given.get(pieces.len()) {
        format!("row {} has column {stray}, but columns count from 0 to {}", pieces.len(), size - 1)
    } else if let Some(flaw) = puzzle.flaw(&pieces) {
        let message = if size > MAX_ROW_LENGTH { flaw.reason.clone() } else { "this is not a solution".to_owned() };
        let exhibits = drawn("your board", Side::Given, size, &pieces, Some(flaw)).into_iter().collect();
        return Difference { message, mismatch: Mismatch { exhibits, ..one_for_another } }.into();
    } else if goal == Goal::Any {
        return CaseResult::accepted();
    } else {
        let message = "this is a solution, but not the first in dictionary order".to_owned();
        return Difference { message, ..diff::ordered(expected, given, few) }.into();
    };
    let none_exists = if expected.is_empty() { "; this board has no solution, so the answer is []" } else { "" };
    Difference { message: message + none_exists, mismatch: one_for_another }.into()
}

/// Adds what the puzzle says about a wrong count or a wrong judgement of a board.
pub fn explain_value(goal: Goal, puzzle: &Puzzle, expected: &Value, given: &Value, result: &mut CaseResult) {
    let Some(mismatch) = &mut result.mismatch else { return };
    result.hint = hints::for_scalar(goal, puzzle, expected, given);
    if goal == Goal::Valid {
        let flaw = puzzle.flaw(&puzzle.given);
        mismatch.exhibits.extend(drawn("the board", Side::Both, puzzle.size, &puzzle.given, flaw));
    }
}

/// A board with its flaw marked, unless it is too large to draw.
fn drawn(title: &str, side: Side, size: usize, pieces: &[Square], flaw: Option<Flaw>) -> Option<Exhibit> {
    let mask = |row| pieces.iter().filter(|piece| piece.row == row).fold(0, |mask, piece| mask | 1 << piece.column);
    let rows: Vec<Row> = (size <= MAX_ROW_LENGTH).then(|| (0..size).map(|row| Row::new(size, mask(row))).collect())?;
    let (marked, note) = flaw.map(|flaw| (flaw.squares, Some(flaw.reason))).unwrap_or_default();
    Some(Exhibit::Boards { panels: vec![Panel { marked, ..Panel::of(title.to_owned(), side, &rows) }], note })
}
