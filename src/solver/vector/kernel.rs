//! The search, written once for every SIMD level. No branch depends on a lane.
//!
//! Everything here is inlined into the dispatched function, which is what compiles it for that function's level.

use fearless_simd::prelude::*;

use super::stack::{BATCH, Stack, States};

const LANE_BITS: usize = u16::BITS as usize;
/// The furthest that any sweep looks ahead, in rows that need a queen.
const MAX_LOOKAHEAD: usize = 5;

/// A row that needs a queen. Rows that have one are left out, so indices may skip.
#[derive(Clone, Copy)]
pub struct Row {
    pub index: usize,
    pub open: u16,
}

/// Whether a lane can hold this many adjacent columns, and be shifted from any row to those that it looks ahead to.
pub fn fits(width: usize, rows: &[Row]) -> bool {
    let mut windows = rows.windows(rows.len().min(MAX_LOOKAHEAD + 1));
    width <= LANE_BITS && windows.all(|window| window[window.len() - 1].index - window[0].index < LANE_BITS)
}

/// Counts the ways to give each of two or more `rows` one of as many `free` columns. Takes an empty stack for each
/// row, and leaves it empty.
#[inline(always)]
pub fn count<S: Simd>(simd: S, free: u16, rows: &[Row], stacks: &mut [Stack]) -> u64 {
    stacks[0].start(free, rows[0].open);
    let mut total = 0;
    // Deeper stacks wait for a full batch, so vectors stay full; only the shallowest one left is swept until empty.
    for shallowest in 0..rows.len() - 1 {
        let mut depth = shallowest;
        while depth > shallowest || stacks[depth].len > 0 {
            let (stack, deeper) = stacks[depth..].split_first_mut().expect("each row has a stack");
            if depth > shallowest && stack.len < BATCH {
                depth -= 1;
                continue;
            }
            let rows = &rows[depth..];
            // Looking at every later row pays near the bottom, where it also finds columns that no row can fill.
            match rows.len() - 1 {
                1 => {
                    total += finish(simd, rows, stack);
                    continue;
                }
                2 => sweep::<S, 2, true>(simd, rows, stack, &mut deeper[0]),
                3 => sweep::<S, 3, true>(simd, rows, stack, &mut deeper[0]),
                4 => sweep::<S, 4, true>(simd, rows, stack, &mut deeper[0]),
                MAX_LOOKAHEAD => sweep::<S, MAX_LOOKAHEAD, true>(simd, rows, stack, &mut deeper[0]),
                _ => sweep::<S, 3, false>(simd, rows, stack, &mut deeper[0]),
            }
            depth += 1;
        }
    }
    total
}

/// Tries one more square of `rows[0]` in each state of the top batch. States with squares left to try stay, and the
/// children go onto `next`, except those that leave one of the next `LOOKAHEAD` rows with no safe square or, if that
/// is `EVERY_ROW` left, a free column with none.
#[inline(always)]
fn sweep<S: Simd, const LOOKAHEAD: usize, const EVERY_ROW: bool>(
    simd: S,
    rows: &[Row],
    stack: &mut Stack,
    next: &mut Stack,
) {
    let mut ahead = [RowAhead::new(simd, rows[0], rows[1]); LOOKAHEAD];
    for step in 1..LOOKAHEAD {
        ahead[step] = RowAhead::new(simd, rows[0], rows[step + 1]);
    }
    stack.pad();
    let end = stack.len;
    // An aligned start keeps each load within one cache line.
    let mut at = end.saturating_sub(BATCH).next_multiple_of(S::u16s::LEN);
    let (mut len, mut next_len) = (at, next.len);
    let mut upcoming = stack.load(simd, at);
    while at < end {
        at += S::u16s::LEN;
        // Loading a turn early keeps the loads from waiting for this turn's stores.
        let parents = std::mem::replace(&mut upcoming, stack.load(simd, at.min(end)));
        let untried = parents.untried & (parents.untried - 1);
        let queen = parents.untried ^ untried;
        let (free, rising, falling) = (parents.free ^ queen, parents.rising | queen, parents.falling | queen);
        let children = ahead[0].reach(free, rising, falling);
        // The least of the masks is zero if any is.
        let (mut least, mut fillable) = (children.untried, children.untried);
        for row in &ahead[1..] {
            let safe = row.reach(free, rising, falling).untried;
            least = least.min(safe);
            fillable |= safe;
        }
        let viable = if EVERY_ROW { least.simd_ne(0) & fillable.simd_eq(free) } else { least.simd_ne(0) };
        len = stack.store(simd, len, States { untried, ..parents }, untried.simd_ne(0));
        next_len = next.store(simd, next_len, children, viable);
    }
    (stack.len, next.len) = (len, next_len);
}

/// Counts the completions of every state at the last two rows, where two free columns allow two arrangements.
#[inline(always)]
fn finish<S: Simd>(simd: S, rows: &[Row], stack: &mut Stack) -> u64 {
    let last = RowAhead::new(simd, rows[0], rows[1]);
    let mut counts = S::u16s::splat(simd, 0);
    stack.pad();
    for at in (0..stack.len).step_by(S::u16s::LEN) {
        let states = stack.load(simd, at);
        let higher = states.free & (states.free - 1);
        for column in [higher, states.free ^ higher] {
            let safe = last.reach(states.free ^ column, states.rising | column, states.falling | column).untried;
            counts += safe.min(states.untried & column).min(1);
        }
    }
    stack.len = 0;
    counts.reduce_sum().into()
}

/// A row as seen from an earlier one.
#[derive(Clone, Copy)]
struct RowAhead<S: Simd> {
    open: S::u16s,
    distance: u32,
}

impl<S: Simd> RowAhead<S> {
    #[inline(always)]
    fn new(simd: S, from: Row, row: Row) -> Self {
        let distance = row.index - from.index;
        debug_assert!(distance < LANE_BITS, "CPUs disagree about longer shifts");
        Self { open: S::u16s::splat(simd, row.open), distance: distance as u32 }
    }

    /// Carries the earlier row's diagonals down to this one.
    #[inline(always)]
    fn reach(&self, free: S::u16s, rising: S::u16s, falling: S::u16s) -> States<S> {
        let (rising, falling) = (rising << self.distance, falling >> self.distance);
        States { free, rising, falling, untried: free & self.open & !(rising | falling) }
    }
}
