//! Counts placements of n queens under row masks, with symmetry and SIMD.
//!
//! [`jobs`] splits a board by where the queens of its four edges stand. A [`Counter`] searches the rows that a job
//! leaves, one partial placement in each vector lane. The board's count is the sum over its jobs, in any order.

mod board;
mod job;
mod kernel;
mod stack;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use fearless_simd::{Level, dispatch};

use board::Board;
pub use job::{Job, jobs};
use kernel::Row;
use stack::Stack;

/// The board sizes that [`jobs`] accepts.
pub const SIZES: RangeInclusive<usize> = 7..=MAX_SIZE;
const MAX_SIZE: usize = 20;

/// Counts jobs at one SIMD level. It reuses its buffers, so keep one for each thread.
pub struct Counter {
    level: Level,
    rows: Vec<Row>,
    stacks: Vec<Stack>,
}

impl Counter {
    /// A counter at the best level that this CPU runs, or at the lower one that `JUDGE_SIMD` names.
    pub fn new() -> Self {
        let wanted = std::env::var("JUDGE_SIMD").unwrap_or_default();
        Self::every_level().into_iter().find(|counter| counter.level_name() == wanted).unwrap_or(Self::at(Level::new()))
    }

    /// A counter for each level that this CPU runs, best first.
    pub fn every_level() -> Vec<Self> {
        let best = Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let levels = [
            Some(best),
            best.as_avx2().map(Level::Avx2),
            best.as_sse4_2().map(Level::Sse4_2),
            best.as_sse2().map(Level::Sse2),
        ];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let levels = [Some(best)];
        let mut counters: Vec<Self> = levels.into_iter().flatten().map(Self::at).collect();
        counters.dedup_by_key(|counter| counter.level_name());
        counters
    }

    fn at(level: Level) -> Self {
        Self { level, rows: Vec::new(), stacks: Vec::new() }
    }

    /// The name of this counter's level: `avx512`, `avx2`, `sse4.2`, `sse2`, `neon` or `portable`.
    pub fn level_name(&self) -> &'static str {
        match self.level {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx512(_) => "avx512",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx2(_) => "avx2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse4_2(_) => "sse4.2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse2(_) => "sse2",
            #[cfg(target_arch = "aarch64")]
            Level::Neon(_) => "neon",
            _ => "portable",
        }
    }

    /// The placements that a job stands for, those of its symmetric images included.
    pub fn count(&mut self, job: &Job) -> u64 {
        job.board().map_or(0, |board| job.weight() * self.count_board(board))
    }

    fn count_board(&mut self, board: Board) -> u64 {
        let Some(board) = board.cheapest_image() else { return 0 };
        let free = board.free_columns();
        if free == 0 {
            return 1;
        }
        let (first, last) = (free.trailing_zeros() as usize, free.ilog2() as usize);
        self.rows.clear();
        self.rows.extend(board.undecided_rows().map(|(index, open)| Row { index, open: (open >> first) as u16 }));
        if !kernel::fits(last - first + 1, &self.rows) {
            // Narrow the board: try each queen of the free column nearest to an edge.
            let column = if first + last < board.size() { first } else { last };
            let narrower = (0..board.size()).filter_map(|row| board.with_queens(&[(row, column)]));
            return narrower.map(|board| self.count_board(board)).sum();
        }
        if self.stacks.len() < self.rows.len() {
            self.stacks.resize_with(self.rows.len(), Stack::new);
        }
        dispatch!(self.level, simd => kernel::count(simd, (free >> first) as u16, &self.rows, &mut self.stacks))
    }
}
