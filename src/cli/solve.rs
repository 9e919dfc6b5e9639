use std::io::{self, BufWriter, IsTerminal, Write};
use std::ops::ControlFlow;

use clap::Args;

use super::options::TargetOptions;
use super::progress::Progress;
use super::{Exit, Global, console};
use crate::board::Row;
use crate::error::Result;
use crate::grading::Examiner;
use crate::model::Goal;
use crate::solver::Task;

/// Print the reference's answer
#[derive(Args)]
#[command(after_help = "Example:\n  judge solve n-queens -i n=6")]
pub struct Solve {
    /// The problem's id, as `judge list` shows it
    problem: String,
    #[command(flatten)]
    target: TargetOptions,
}

impl Solve {
    pub(super) fn run(self, global: &Global) -> Result<Exit> {
        let problem = global.catalog()?.problem(&self.problem)?;
        let runner = global.runner()?;
        let examiner = Examiner::new(&problem, &runner);
        let right = examiner.expected(self.target.target(&problem, global)?);
        let progress = Progress::new("solving");
        let written = match (problem.solver(), right.task()) {
            (Some(spec), Some(task)) if spec.goal == Goal::List => stream_boards(&task, global.json, &progress),
            (solver, _) => {
                let report = |fraction| progress.set(fraction);
                let answer = if solver.is_some() { right.computed(&report) } else { right.answer(&report) }?;
                drop(progress);
                writeln!(io::stdout(), "{}", answer.to_value())
            }
        };
        console::finished(written)?;
        Ok(Exit::Done)
    }
}

/// Prints each board as it is found: as a line of JSON, or as a grid.
fn stream_boards(task: &Task, json: bool, progress: &Progress) -> io::Result<()> {
    let [start, between, row_gap, end] =
        if json { ["[\n  [\"", "\"],\n  [\"", "\", \"", "\"]\n]\n"] } else { ["", "\n\n", "\n", "\n"] };
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut text = Vec::new();
    let mut is_first = true;
    let write = |board: &[Row]| {
        text.clear();
        for (index, row) in board.iter().enumerate() {
            text.extend_from_slice(
                if index > 0 {
                    row_gap
                } else if is_first {
                    start
                } else {
                    between
                }
                .as_bytes(),
            );
            text.extend(row.symbols());
        }
        is_first = false;
        out.write_all(&text).map_or_else(ControlFlow::Break, ControlFlow::Continue)
    };
    // A bar would be drawn into the boards.
    let shows_progress = !io::stdout().is_terminal();
    if let ControlFlow::Break(cause) = task.list(
        &|fraction| {
            if shows_progress {
                progress.set(fraction)
            }
        },
        write,
    ) {
        return Err(cause);
    }
    out.write_all(if is_first { "[]\n" } else { end }.as_bytes())?;
    out.flush()
}
