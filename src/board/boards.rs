//! Boards packed a word to a row, so that a listing of millions stays small and compares quickly.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub const MAX_ROW_LENGTH: usize = 31;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Square {
    pub row: usize,
    pub column: usize,
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row, self.column)
    }
}

/// A row of `Q` and `.`. Bit c is a piece in column c; one more bit above the last column marks the length,
/// because learners hand in rows of any length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Row(u32);

impl Row {
    pub const EMPTY: Row = Row(1);

    pub fn new(length: usize, pieces: u32) -> Row {
        Row(1 << length | pieces)
    }

    /// `None` unless `text` is at most [`MAX_ROW_LENGTH`] of `Q` and `.`.
    pub fn parse(text: &str) -> Option<Row> {
        if text.len() > MAX_ROW_LENGTH {
            return None;
        }
        // Eight squares at a time. Against `.`, a `Q` differs in its seven low bits; one multiplication gathers them.
        const ONES: u64 = u64::from_le_bytes([1; 8]);
        let eight = |squares: [u8; 8]| {
            let differences = u64::from_le_bytes(squares) ^ (ONES * u64::from(b'.'));
            let queens = differences & ONES;
            (differences == queens * u64::from(b'Q' ^ b'.'))
                .then_some((queens.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32)
        };
        let bytes = text.as_bytes();
        let mut pieces = match bytes.last_chunk() {
            Some(last) => eight(*last)? << (bytes.len() - 8),
            None => eight(std::array::from_fn(|column| bytes.get(column).copied().unwrap_or(b'.')))?,
        };
        for (index, chunk) in bytes.as_chunks().0.iter().enumerate() {
            pieces |= eight(*chunk)? << (8 * index);
        }
        Some(Row::new(bytes.len(), pieces))
    }

    pub fn length(self) -> usize {
        self.0.ilog2() as usize
    }

    pub fn pieces(self) -> u32 {
        self.0 ^ 1 << self.length()
    }

    /// This row followed by `rest`, unless that is too long.
    pub fn join(self, rest: Row) -> Option<Row> {
        (self.length() + rest.length() <= MAX_ROW_LENGTH).then(|| Row(self.pieces() | rest.0 << self.length()))
    }

    pub fn mirrored(self) -> Row {
        Row::new(self.length(), self.pieces().reverse_bits().unbounded_shr(32 - self.length() as u32))
    }

    pub fn symbols(self) -> impl Iterator<Item = u8> {
        (0..self.length()).map(move |column| if self.0 >> column & 1 == 1 { b'Q' } else { b'.' })
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.symbols().map(char::from).collect::<String>())
    }
}

/// The columns whose bits are set in `mask`, from the left.
pub fn columns_of(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let column = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        column
    })
}

/// The squares that hold a piece, in reading order.
pub fn pieces_on(board: &[Row]) -> Vec<Square> {
    let squares = |(row, cells): (usize, &Row)| columns_of(cells.pieces()).map(move |column| Square { row, column });
    board.iter().enumerate().flat_map(squares).collect()
}

/// A list of boards, each with any number of rows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Boards {
    rows: Vec<Row>,
    ends: Vec<u32>,
}

impl Boards {
    pub fn push(&mut self, board: &[Row]) {
        self.rows.extend_from_slice(board);
        self.ends.push(self.rows.len() as u32);
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    pub fn get(&self, index: usize) -> &[Row] {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.rows[start as usize..self.ends[index] as usize]
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[Row]> + Clone {
        (0..self.len()).map(|index| self.get(index))
    }
}

impl<B: AsRef<[Row]>> FromIterator<B> for Boards {
    fn from_iter<I: IntoIterator<Item = B>>(boards: I) -> Boards {
        let mut list = Boards::default();
        for board in boards {
            list.push(board.as_ref());
        }
        list
    }
}
