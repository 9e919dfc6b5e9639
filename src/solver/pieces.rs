//! Counts placements of k pieces, where a row may hold several or none.

use foldhash::HashMap;

use crate::board::{Puzzle, Square};

/// All squares fit one `u128`, and every count fits 64 bits.
pub const MAX_SIZE: usize = 10;
/// With fewer pieces left, searching again is cheaper than looking up.
const REMEMBER_FROM: u32 = 4;
const MAX_REMEMBERED: usize = 3 << 20;

struct Search {
    /// For each square, the squares that stay open when a piece stands there.
    safe: Vec<u128>,
    /// Short-range pieces reach the same open squares by many routes.
    known: HashMap<(u128, u32), u64>,
}

pub fn count(puzzle: &Puzzle, pieces: i64) -> u64 {
    let size = puzzle.size;
    let squares = || (0..size * size).map(|index| Square { row: index / size, column: index % size });
    let mask =
        |keep: &dyn Fn(Square) -> bool| squares().rev().fold(0, |mask, square| mask << 1 | u128::from(keep(square)));
    let apart = |a: Square, b: Square| a != b && puzzle.rules.attack(size, a, b).is_none();
    let Ok(left) = u32::try_from(pieces - puzzle.given.len() as i64) else { return 0 };
    if puzzle.rules.clashes(size, &puzzle.given).next().is_some() {
        return 0;
    }
    let open =
        mask(&|square| !puzzle.blocked.contains(&square) && puzzle.given.iter().all(|&given| apart(given, square)));
    let safe = squares().map(|from| mask(&|to| apart(from, to))).collect();
    Search { safe, known: HashMap::default() }.count(open, left)
}

impl Search {
    fn count(&mut self, open: u128, pieces: u32) -> u64 {
        if pieces <= 1 {
            return if pieces == 0 { 1 } else { open.count_ones().into() };
        }
        if pieces >= REMEMBER_FROM
            && let Some(&known) = self.known.get(&(open, pieces))
        {
            return known;
        }
        let (mut total, mut rest) = (0, open);
        for _ in pieces..=open.count_ones() {
            let square = rest.trailing_zeros() as usize;
            rest &= rest - 1;
            total += self.count(rest & self.safe[square], pieces - 1);
        }
        if pieces >= REMEMBER_FROM && self.known.len() < MAX_REMEMBERED {
            self.known.insert((open, pieces), total);
        }
        total
    }
}
