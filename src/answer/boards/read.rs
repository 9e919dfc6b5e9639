//! Reads a listing of boards, and notices when they are not in the shape that was asked for.

use super::grammar::{Reading, read_at};
use super::notation::Unreadable;
use super::rows::MAX_HEADING_LENGTH;
use crate::answer::output::Output;
use crate::answer::tokens;
use crate::answer::words::Wording;
use crate::board::{Boards, Row};

pub fn read(output: Output, size: usize, wording: &Wording) -> Result<Reading, Unreadable> {
    let text = &*output.text()?;
    let reading = read_at(size, text, output.delivery, wording);
    if reading.as_ref().is_ok_and(|reading| reading.boards.iter().all(|board| is_square(board, size)))
        && (size > 1 || text.matches(['Q', '.']).nth(1).is_none())
    {
        return reading;
    }
    if let Some(other) = apparent_size(text).filter(|&other| other != size && other > 1)
        && let Ok(reading) = read_at(other, text, output.delivery, wording)
        && !reading.boards.is_empty()
        && reading.boards.iter().all(|board| is_square(board, other))
    {
        return Ok(Reading { size: other, ..reading });
    }
    let has_only_queens =
        |boards: &Boards| boards.iter().flatten().all(|row| row.pieces().count_ones() as usize == row.length());
    let has_short_row = |boards: &Boards| boards.iter().flatten().any(|row| row.length() < size);
    if reading.as_ref().is_ok_and(|reading| has_only_queens(&reading.boards) && has_short_row(&reading.boards))
        && (text.contains(" Q") || text.contains("Q "))
    {
        return Err("the empty squares seem to be blanks; print `.` for each".to_owned().into());
    }
    reading
}

fn is_square(board: &[Row], size: usize) -> bool {
    board.len() == size && board.iter().all(|row| row.length() == size)
}

/// The length of the first rows in `text`.
pub fn apparent_size(text: &str) -> Option<usize> {
    let start = &text[..text.floor_char_boundary(MAX_HEADING_LENGTH * 4)];
    let rows = tokens::contents(start).filter_map(|(_, word)| Row::parse(word)).filter(|row| row.pieces() != 0);
    match rows.map(Row::length).max()? {
        1 => start
            .split(['\n', ']'])
            .filter(|line| line.contains('Q'))
            .map(|line| line.matches(['Q', '.']).count())
            .max(),
        widest => Some(widest),
    }
}
