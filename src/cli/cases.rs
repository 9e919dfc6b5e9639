use std::path::PathBuf;

use clap::Args;
use colored::Colorize;
use serde_json::json;

use super::{Exit, Global, console};
use crate::error::Result;
use crate::model::{Case, Group, Problem, Scoring};
use crate::report::input_summary;
use crate::report::terminal::Page;
use crate::{files, text};

/// Show a problem's groups, points and visible cases
#[derive(Args)]
#[command(after_help = "Example:\n  judge cases n-queens --out inputs")]
pub struct Cases {
    /// The problem's id, as `judge list` shows it
    problem: String,
    /// Write each input to DIR/<case id>.in, as a program reads it
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

impl Cases {
    pub(super) fn run(self, global: &Global) -> Result<Exit> {
        let problem = global.catalog()?.problem(&self.problem)?;
        let shown: Vec<&Case> = problem.cases.iter().filter(|case| global.reveal || !problem.is_hidden(case)).collect();
        if let Some(folder) = &self.out {
            let file = |case: &&Case| {
                (folder.join(format!("{}.in", case.id)), problem.interface.stdin_text(case.input.values()).into_bytes())
            };
            files::create_all(&shown.iter().map(file).collect::<Vec<_>>())?;
            console::note(&format!("wrote {} to {}", text::counted(shown.len(), "input"), folder.display()));
        }
        if global.json {
            console::print_json(&as_json(&problem, &shown))?;
        } else {
            let mut page = console::page();
            for group in 0..problem.groups.len() {
                draw_group(&mut page, &problem, group, &shown);
            }
            console::print(page)?;
        }
        Ok(Exit::Done)
    }
}

fn required<'a>(problem: &'a Problem, group: &Group) -> Vec<&'a str> {
    group.requires.iter().map(|&position| problem.groups[position].name.as_str()).collect()
}

fn as_json(problem: &Problem, shown: &[&Case]) -> serde_json::Value {
    let group = |(position, group): (usize, &Group)| {
        json!({"name": group.name, "points": group.points, "scoring": group.scoring, "hidden": group.hidden,
               "requires": required(problem, group), "cases": problem.cases_in(position).len()})
    };
    let case = |case: &&Case| json!({"id": case.id, "group": problem.groups[case.group].name, "input": problem.interface.named(case.input.values())});
    json!({"problem": problem.id, "groups": Vec::from_iter(problem.groups.iter().enumerate().map(group)),
           "cases": Vec::from_iter(shown.iter().map(case))})
}

fn draw_group(page: &mut Page, problem: &Problem, position: usize, shown: &[&Case]) {
    let group = &problem.groups[position];
    let facts = [
        Some(format!("{} points", group.points)),
        Some(text::counted(problem.cases_in(position).len(), "case")),
        (group.scoring == Scoring::All).then(|| "all must pass".to_owned()),
        group.hidden.then(|| "hidden".to_owned()),
        (!group.requires.is_empty()).then(|| format!("requires {}", required(problem, group).join(" and "))),
    ];
    page.labelled(
        0,
        text::visible_line(&group.name).bold(),
        &format!(" {}", facts.into_iter().flatten().collect::<Vec<_>>().join(", ")),
    );
    let row =
        |case: &&Case| vec![case.id.cyan(), input_summary(&problem.interface.named(case.input.values())).normal()];
    page.table(2, &shown.iter().filter(|case| case.group == position).map(row).collect::<Vec<_>>());
}
