//! One solution for a board far too large to search.

use crate::board::Puzzle;

/// Checking an answer compares every pair of queens, which stays quick up to here.
pub const MAX_SIZE: usize = 5000;

pub fn applies(puzzle: &Puzzle) -> bool {
    puzzle.rules.are_plain_queens() && puzzle.is_bare() && puzzle.size >= 4
}

/// Two staircases of knight's moves, over the odd columns and then the even ones. When the size leaves 2 or 3
/// on division by 6 they would share diagonals, and a few steps change places.
pub fn queens(size: usize) -> Vec<usize> {
    let mut odd: Vec<usize> = (1..size).step_by(2).collect();
    let mut even: Vec<usize> = (0..size).step_by(2).collect();
    match size % 6 {
        2 => {
            even.swap(0, 1);
            even[2..].rotate_left(1);
        }
        3 => {
            odd.rotate_left(1);
            even.rotate_left(2);
        }
        _ => {}
    }
    odd.extend(even);
    odd
}
