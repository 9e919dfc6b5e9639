use std::time::Duration;

use clap::Args;
use serde_json::json;

use super::source::SourceOptions;
use super::{Exit, Global, console};
use crate::catalog::Catalog;
use crate::error::Result;
use crate::grading::Examiner;
use crate::inputs;
use crate::model::{NamedInput, Problem};
use crate::text::{counted, shell_word};

/// Find a smallest input that a solution gets wrong
#[derive(Args)]
#[command(after_help = "Example:\n  judge stress n-queens n-queens.py")]
pub struct Stress {
    /// The problem's id, as `judge list` shows it
    problem: String,
    #[command(flatten)]
    source: SourceOptions,
    /// The same seed gives the same inputs
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// How long to search; shrinking a failure may take as long again
    #[arg(long, value_name = "SECONDS", default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..=86_400))]
    time: u64,
}

impl Stress {
    pub(super) fn run(self, global: &Global) -> Result<Exit> {
        let catalog = global.catalog()?;
        let problem = catalog.problem(&self.problem)?;
        let runner = self.source.runner(global)?;
        let examiner = Examiner::new(&problem, &runner);
        let solution = self.source.build(&examiner, global)?;
        let found = inputs::stress(&examiner, &solution, self.seed, Duration::from_secs(self.time), global.detail())?;
        // A file that does not build fails on no input in particular.
        let input = found
            .failure
            .as_ref()
            .filter(|report| report.message.is_none())
            .and_then(|report| Some(&report.cases.first()?.input));
        if global.json {
            console::print_json(
                &json!({"input": input, "tried": found.tried, "seed": self.seed, "smallest": found.is_smallest, "report": found.failure}),
            )?;
        } else {
            let mut page = console::page();
            let tried = format!("{} tried with seed {}", counted(found.tried, "input"), self.seed);
            match &found.failure {
                None => page.say(0, &format!("✓ no wrong answer in {tried}")),
                Some(report) => page.report(report, global.all),
            }
            if let Some(input) = input {
                page.gap();
                page.say(
                    0,
                    &format!(
                        "{tried}; {}.",
                        if found.is_smallest {
                            "this is the simplest that fails"
                        } else {
                            "time ran out while shrinking this one"
                        }
                    ),
                );
                page.section("Run it again:");
                page.verbatim(
                    2,
                    &format!(
                        "{} {}{}",
                        self.source.run_command(&problem.id),
                        inputs::input_options(input),
                        global.repeated()
                    ),
                );
                if let Some(commands) = keeping(&catalog, &problem, input, global) {
                    page.section("Keep it as a case:");
                    page.verbatim(2, &commands);
                }
            }
            console::print(page)?;
        }
        Ok(if found.failure.is_some() { Exit::NotAccepted } else { Exit::Done })
    }
}

/// Nothing, if a visible case has this input already.
fn keeping(catalog: &Catalog, problem: &Problem, input: &NamedInput, global: &Global) -> Option<String> {
    if problem.visible_cases().any(|case| problem.interface.named(case.input.values()) == *input) {
        return None;
    }
    let group = problem.groups.iter().rfind(|group| !group.hidden).or(problem.groups.last())?;
    let add = format!("judge add {} {} --group {}", problem.id, inputs::input_options(input), shell_word(&group.name));
    Some(if catalog.is_builtin() {
        format!("judge init --with {}\n{add}", problem.id)
    } else {
        add + &global.repeated()
    })
}
