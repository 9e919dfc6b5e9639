//! The reference: searches over the rules in `board`, chosen by the goal that a problem states.

mod construct;
mod pieces;
mod rows;
mod trace;
mod vector;

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use crate::board::{Boards, MAX_ROW_LENGTH, Puzzle, Row, Square};
use crate::model::{Answer, Goal, SolverSpec, Value};
pub use rows::RowSearch;
pub use trace::{Event, Step, Trace, View};

/// The largest board on which every solution is visited.
const MAX_SEARCH_SIZE: usize = 20;
/// A listing that is held in memory has at most this many squares: no output within the size limit could match more.
const MAX_LISTED_SQUARES: usize = 256 << 20;

/// Up to here a count is over before other threads could start.
const MAX_SIZE_FOR_ONE_THREAD: usize = 12;
const JOBS_IN_A_STRIDE: usize = 16;

/// Told the fraction of a long search that is done.
pub type Progress<'a> = &'a (dyn Fn(f64) + Sync);

/// One input of one problem, known to be within the solver's limits.
pub struct Task<'a> {
    spec: &'a SolverSpec,
    input: &'a [Value],
    pub puzzle: Puzzle,
}

impl<'a> Task<'a> {
    pub fn new(spec: &'a SolverSpec, input: &'a [Value]) -> Result<Task<'a>, String> {
        let puzzle = spec.puzzle(input)?;
        let limit = match spec.goal {
            _ if spec.pieces_input.is_some() => pieces::MAX_SIZE,
            Goal::Any if construct::applies(&puzzle) => construct::MAX_SIZE,
            Goal::Any | Goal::First | Goal::Valid => MAX_ROW_LENGTH,
            Goal::List | Goal::Count | Goal::CountDistinct | Goal::MaxSum => MAX_SEARCH_SIZE,
        };
        if puzzle.size > limit {
            return Err(format!(
                "the solver takes boards of at most {limit} rows for this problem, not {}",
                puzzle.size
            ));
        }
        Ok(Task { spec, input, puzzle })
    }

    pub fn goal(&self) -> Goal {
        self.spec.goal
    }

    pub fn solve(&self, progress: Progress) -> Result<Answer, String> {
        let number = |count: u64| Value::Int(count as i64);
        let columns = |found: Option<Vec<usize>>| found.into_iter().flatten().map(|c| Value::Int(c as i64)).collect();
        let puzzle = &self.puzzle;
        Ok(Answer::Value(match (self.spec.goal, self.spec.pieces_input) {
            (Goal::List, _) => return Ok(Answer::Boards { size: puzzle.size, boards: self.collect(progress)? }),
            (Goal::Count, Some(input)) => number(pieces::count(puzzle, self.input[input].as_int().unwrap_or(0))),
            (Goal::Count, None) => number(count(puzzle, progress)),
            (Goal::CountDistinct, _) => number(count_where(puzzle, is_least_of_its_images, progress)),
            (Goal::Any, _) if construct::applies(puzzle) => columns(Some(construct::queens(puzzle.size))),
            (Goal::First | Goal::Any, _) => columns(RowSearch::new(puzzle).first()),
            (Goal::MaxSum, _) => Value::Int(self.max_sum(progress).unwrap_or(-1)),
            (Goal::Valid, _) => Value::Bool(puzzle.flaw(&puzzle.given).is_none()),
        }))
    }

    /// Hands every solution to `sink` in dictionary order, holding only a few at a time.
    pub fn list<B>(&self, progress: Progress, mut sink: impl FnMut(&[Row]) -> ControlFlow<B>) -> ControlFlow<B> {
        let size = self.puzzle.size;
        let add = |rows: &mut Vec<Row>, columns: &[u8]| rows.extend(columns.iter().map(|&c| Row::new(size, 1 << c)));
        RowSearch::new(&self.puzzle).fold(add, |rows| rows.chunks(size).try_for_each(&mut sink), progress)
    }

    fn collect(&self, progress: Progress) -> Result<Boards, String> {
        let size = self.puzzle.size;
        // All rules are symmetric, so on a bare board the second half of the listing is the first half mirrored.
        let is_halved = self.puzzle.is_bare();
        let right_half = (size.div_ceil(2)..size).map(|column| Square { row: 0, column }).collect();
        let half = is_halved.then(|| Task { puzzle: Puzzle { blocked: right_half, ..self.puzzle.clone() }, ..*self });
        let most = MAX_LISTED_SQUARES / size.pow(2) / if is_halved { 2 } else { 1 };
        let mut boards = Boards::default();
        let listed = half.as_ref().unwrap_or(self).list(progress, |board| {
            boards.push(board);
            if boards.len() > most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        if listed.is_break() {
            return Err("the answer is too long to judge: printed, it passes 256 MiB; use a smaller board".to_owned());
        }
        let mut mirrored = Vec::new();
        if !is_halved {
            return Ok(boards);
        }
        for index in (0..boards.len()).rev() {
            mirrored.clear();
            mirrored.extend(boards.get(index).iter().map(|row| row.mirrored()));
            // A board that starts in the middle column has its image in the first half already.
            if mirrored[0].pieces() >> size.div_ceil(2) != 0 {
                boards.push(&mirrored);
            }
        }
        Ok(boards)
    }

    fn max_sum(&self, progress: Progress) -> Option<i64> {
        let numbers = |row: &Value| row.items().iter().filter_map(Value::as_int).collect();
        let values: Vec<Vec<i64>> = self.input[self.spec.board_input].items().iter().map(numbers).collect();
        let keep_best = |best: &mut Option<i64>, columns: &[u8]| {
            *best = (*best).max(Some(values.iter().zip(columns).map(|(row, &column)| row[usize::from(column)]).sum()));
        };
        RowSearch::new(&self.puzzle).reduce(keep_best, Option::max, progress)
    }
}

/// The number of solutions with one piece in each row.
fn count(puzzle: &Puzzle, progress: Progress) -> u64 {
    if !puzzle.rules.are_plain_queens() || !vector::SIZES.contains(&puzzle.size) {
        return count_where(puzzle, |_| true, progress);
    }
    let jobs = vector::jobs(&puzzle.open_columns());
    if puzzle.size <= MAX_SIZE_FOR_ONE_THREAD {
        let mut counter = vector::Counter::new();
        return jobs.iter().map(|job| counter.count(job)).sum();
    }
    // Jobs are dealt out in strides, so that those done so far are a fair sample of the time left.
    let strides = jobs.len().div_ceil(JOBS_IN_A_STRIDE).max(jobs.len().min(64));
    let done = AtomicUsize::new(1);
    let count_stride = |counter: &mut vector::Counter, first| {
        let count: u64 = jobs.iter().skip(first).step_by(strides).map(|job| counter.count(job)).sum();
        progress(done.fetch_add(1, Ordering::Relaxed) as f64 / strides as f64);
        count
    };
    (0..strides).into_par_iter().map_init(vector::Counter::new, count_stride).sum()
}

fn count_where(puzzle: &Puzzle, counts: impl Fn(&[u8]) -> bool + Sync, progress: Progress) -> u64 {
    RowSearch::new(puzzle).reduce(
        |total: &mut u64, columns| *total += u64::from(counts(columns)),
        |a, b| a + b,
        progress,
    )
}

/// True for exactly one solution of each family that rotation and reflection relate.
fn is_least_of_its_images(columns: &[u8]) -> bool {
    let last = columns.len() as u8 - 1;
    let mut transposed = [0; MAX_ROW_LENGTH];
    for (&column, row) in columns.iter().zip(0..) {
        transposed[usize::from(column)] = row;
    }
    [columns, &transposed[..columns.len()]].into_iter().all(|image| {
        let own = || columns.iter().copied();
        own().le(image.iter().copied())
            && own().le(image.iter().rev().copied())
            && own().le(image.iter().map(|column| last - column))
            && own().le(image.iter().rev().map(|column| last - column))
    })
}
