//! Boards, pieces, and who attacks whom.

mod boards;
mod puzzle;
mod rules;

pub use boards::{Boards, MAX_ROW_LENGTH, Row, Square, columns_of, pieces_on};
pub use puzzle::{Flaw, Puzzle};
pub use rules::{Piece, Rules};
