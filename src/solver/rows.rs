//! Bitmask backtracking for any rules that put one piece in each row.

use std::convert::Infallible;
use std::ops::ControlFlow;

use rayon::prelude::*;

use super::Progress;
use crate::board::{Puzzle, Square, columns_of};

const MAX_ROWS: usize = 32;
/// A branch with this many rows left is one thread's job: long enough to pay for handing it over, short enough
/// that its solutions fit in memory.
const ROWS_IN_A_JOB: usize = 10;
const JOBS_IN_A_BATCH: usize = 512;

/// The open columns of the rows still to fill, nearest row first. Entries past the last row keep their top bit,
/// which no piece attacks, so they never look full.
type OpenRows = [u32; MAX_ROWS + 1];

pub struct RowSearch {
    size: usize,
    open: OpenRows,
    /// `safe[s][d]`: the columns that a piece on square s leaves open d + 1 rows further down.
    safe: Vec<[u32; MAX_ROWS]>,
}

/// The first rows filled in.
#[derive(Clone)]
struct Branch {
    columns: [u8; MAX_ROWS],
    depth: usize,
    open: OpenRows,
}

impl RowSearch {
    pub fn new(puzzle: &Puzzle) -> RowSearch {
        RowSearch::under(puzzle, |upper, lower| puzzle.rules.attack(puzzle.size, upper, lower).is_some())
    }

    /// A search in which `forbids`, not the puzzle's rules, says which pairs of squares exclude each other.
    pub fn under(puzzle: &Puzzle, forbids: impl Fn(Square, Square) -> bool) -> RowSearch {
        let size = puzzle.size;
        let mut open = [u32::MAX; MAX_ROWS + 1];
        open[..size].copy_from_slice(&puzzle.open_columns());
        let squares = |from_row| (from_row..size).flat_map(|row| (0..size).map(move |column| Square { row, column }));
        let leaves_open = |upper: Square| {
            let mut masks = [u32::MAX; MAX_ROWS];
            for lower in squares(upper.row + 1).filter(|&lower| forbids(upper, lower)) {
                masks[lower.row - upper.row - 1] &= !(1 << lower.column);
            }
            masks
        };
        RowSearch { size, open, safe: squares(0).map(leaves_open).collect() }
    }

    /// Visits each solution's columns in dictionary order, on this thread.
    pub fn each<B>(&self, mut visit: impl FnMut(&[u8]) -> ControlFlow<B>) -> ControlFlow<B> {
        self.descend(self.root(), self.size, |columns, _| visit(columns))
    }

    pub fn first(&self) -> Option<Vec<usize>> {
        self.each(|columns| ControlFlow::Break(columns.iter().map(|&column| column.into()).collect())).break_value()
    }

    /// Folds the solutions of each job into a `T` on all cores, and hands the `T`s to `sink` in dictionary order.
    pub fn fold<T: Default + Send, B>(
        &self,
        add: impl Fn(&mut T, &[u8]) + Sync,
        mut sink: impl FnMut(T) -> ControlFlow<B>,
        progress: Progress,
    ) -> ControlFlow<B> {
        let work = |job: Branch| {
            let mut folded = T::default();
            let ControlFlow::<Infallible>::Continue(()) = self.descend(job, self.size, |columns, _| {
                add(&mut folded, columns);
                ControlFlow::Continue(())
            });
            folded
        };
        if self.size <= ROWS_IN_A_JOB {
            return sink(work(self.root()));
        }
        let mut finish = |batch: &mut Vec<Branch>| {
            batch.par_drain(..).map(work).collect::<Vec<T>>().into_iter().try_for_each(&mut sink)
        };
        let mut batch = Vec::new();
        self.descend(self.root(), self.size - ROWS_IN_A_JOB, |columns, open| {
            if batch.len() == JOBS_IN_A_BATCH {
                finish(&mut batch)?;
                progress(self.fraction_before(columns));
            }
            let mut job = Branch { columns: [0; MAX_ROWS], depth: columns.len(), open: *open };
            job.columns[..columns.len()].copy_from_slice(columns);
            batch.push(job);
            ControlFlow::Continue(())
        })?;
        finish(&mut batch)
    }

    /// Folds all solutions into one `T`.
    pub fn reduce<T: Default + Send + Copy>(
        &self,
        add: impl Fn(&mut T, &[u8]) + Sync,
        join: impl Fn(T, T) -> T,
        progress: Progress,
    ) -> T {
        let mut total = T::default();
        let sink = |part| {
            total = join(total, part);
            ControlFlow::Continue(())
        };
        let ControlFlow::<Infallible>::Continue(()) = self.fold(add, sink, progress);
        total
    }

    fn root(&self) -> Branch {
        Branch { columns: [0; MAX_ROWS], depth: 0, open: self.open }
    }

    /// Roughly how much of the search lies before a branch, taking all open columns of a row as equal work.
    fn fraction_before(&self, columns: &[u8]) -> f64 {
        columns.iter().zip(&self.open).rev().fold(0.0, |below, (&column, open)| {
            (f64::from((open & ((1 << column) - 1)).count_ones()) + below) / f64::from(open.count_ones())
        })
    }

    /// Calls `visit` for each way to fill `branch` down to row `end`.
    fn descend<B>(
        &self,
        mut branch: Branch,
        end: usize,
        mut visit: impl FnMut(&[u8], &OpenRows) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let Branch { columns, depth, open } = &mut branch;
        // A fixed width lets the compiler update all rows with a few vector instructions.
        if self.size - *depth <= 12 {
            self.place::<12, B>(columns, *depth, end, open, &mut visit)
        } else {
            self.place::<MAX_ROWS, B>(columns, *depth, end, open, &mut visit)
        }
    }

    fn place<const WIDTH: usize, B>(
        &self,
        columns: &mut [u8; MAX_ROWS],
        row: usize,
        end: usize,
        open: &OpenRows,
        visit: &mut impl FnMut(&[u8], &OpenRows) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let mut below = [u32::MAX; MAX_ROWS + 1];
        for column in columns_of(open[0]) {
            let safe = &self.safe[row * self.size + column];
            let mut some_row_is_full = false;
            for index in 0..WIDTH {
                below[index] = open[index + 1] & safe[index];
                some_row_is_full |= below[index] == 0;
            }
            if !some_row_is_full {
                columns[row] = column as u8;
                if row + 1 == end {
                    visit(&columns[..end], &below)?;
                } else {
                    self.place::<WIDTH, B>(columns, row + 1, end, &below, visit)?;
                }
            }
        }
        ControlFlow::Continue(())
    }
}
