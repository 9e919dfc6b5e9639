use clap::Args;
use colored::Colorize;
use serde::Serialize;

use super::{Exit, Global, console};
use crate::catalog::Query;
use crate::error::Result;
use crate::model::Difficulty;
use crate::report::terminal;

/// List or search the problems
#[derive(Args)]
#[command(after_help = "Example:\n  judge list queens --tag backtracking")]
pub struct List {
    /// Words that must all be in the title, aliases, tags or statement
    words: Vec<String>,
    /// Only problems with this tag
    #[arg(long)]
    tag: Vec<String>,
    /// Only problems of this difficulty
    #[arg(long)]
    difficulty: Option<Difficulty>,
}

#[derive(Serialize)]
struct Entry<'a> {
    id: &'a str,
    title: &'a str,
    difficulty: Option<Difficulty>,
    tags: &'a [String],
    cases: usize,
}

impl List {
    pub(super) fn run(self, global: &Global) -> Result<Exit> {
        let query = Query { words: self.words, tags: self.tag, difficulty: self.difficulty };
        let (problems, errors) = global.catalog()?.search(&query)?;
        let entries: Vec<Entry> = problems
            .iter()
            .map(|found| Entry {
                id: &found.id,
                title: &found.title,
                difficulty: found.difficulty,
                tags: &found.tags,
                cases: found.cases.len(),
            })
            .collect();
        if global.json {
            console::print_json(&entries)?;
        } else if entries.is_empty() {
            let (all, _) = global.catalog()?.search(&Query::default())?;
            let tags: std::collections::BTreeSet<&str> =
                all.iter().flat_map(|problem| &problem.tags).map(String::as_str).collect();
            console::note(&match query.tags.iter().find(|tag| !tags.contains(tag.as_str())) {
                Some(tag) => crate::text::unknown("tag", tag, tags),
                None => "no problem matches; `judge list` alone shows them all".to_owned(),
            });
        } else {
            let row = |entry: &Entry| {
                let difficulty = entry.difficulty.map_or("", Difficulty::name);
                vec![entry.id.cyan(), difficulty.normal(), format!("{:>5}", entry.cases).normal(), entry.title.normal()]
            };
            let heading = ["problem", "level", "cases", "title"].map(|name| name.bold()).to_vec();
            let mut page = console::page();
            page.table(0, &[heading].into_iter().chain(entries.iter().map(row)).collect::<Vec<_>>());
            console::print(page)?;
        }
        for error in errors.iter() {
            console::eprint(&terminal::error(error));
        }
        Ok(if errors.is_empty() { Exit::Done } else { Exit::BadCall })
    }
}
