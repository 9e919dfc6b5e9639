use std::io::{self, BufWriter, IsTerminal, Write};

use clap::Args;

use super::options::TargetOptions;
use super::{Exit, Global, console, player};
use crate::error::{Error, Result};
use crate::solver;

/// Watch the backtracking search, step by step
#[derive(Args)]
#[command(after_help = "Example:\n  judge trace n-queens -i n=4")]
pub struct Trace {
    /// The problem's id, as `judge list` shows it
    problem: String,
    #[command(flatten)]
    target: TargetOptions,
}

impl Trace {
    pub(super) fn run(self, global: &Global) -> Result<Exit> {
        let problem = global.catalog()?.problem(&self.problem)?;
        let trace =
            solver::Trace::new(problem.solver(), &self.target.input(&problem, global)?).map_err(Error::Usage)?;
        let is_watched = io::stdin().is_terminal() && io::stdout().is_terminal() && !global.json;
        console::finished(if is_watched {
            player::play(trace, &problem.title)
        } else {
            print_steps(trace, global.json)
        })?;
        Ok(Exit::Done)
    }
}

/// A line for each step, as it is taken. The JSON is one array.
fn print_steps(mut trace: solver::Trace, json: bool) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut before = "[\n";
    while trace.forward() {
        let step = trace.step();
        if json {
            out.write_all(std::mem::replace(&mut before, ",\n").as_bytes())?;
            serde_json::to_writer(&mut out, &step)?;
        } else {
            writeln!(out, "{:indent$}{}", "", step.message, indent = 2 * step.square.map_or(0, |square| square.row))?;
        }
    }
    out.write_all(if json { b"\n]\n" } else { b"" })?;
    out.flush()
}
