use clap::Args;
use serde_json::json;

use super::{Exit, Global, console};
use crate::catalog::Catalog;
use crate::error::{Error, Result};
use crate::grading::{self, Examiner};
use crate::language::Language;
use crate::model::{Problem, ProgramFile};
use crate::report::terminal;
use crate::text::counted;

/// Show a problem's statement, or its hints, editorial or a solution
#[derive(Args)]
#[command(after_help = "Example:\n  judge show n-queens --hint 1")]
pub struct Show {
    /// The problem's id, as `judge list` shows it
    problem: String,
    /// Show the K-th hint; each gives away more than the one before
    #[arg(long, value_name = "K")]
    hint: Option<usize>,
    /// Show how to solve it
    #[arg(long)]
    editorial: bool,
    /// Show a solution in this language
    #[arg(long, value_name = "LANG", value_parser = Language::parse)]
    solution: Option<&'static Language>,
    /// Show the limits in this language [default: that of your solution here, or python]
    #[arg(long, value_parser = Language::parse)]
    lang: Option<&'static Language>,
}

impl Show {
    pub(super) fn run(self, global: &Global) -> Result<Exit> {
        let catalog = global.catalog()?;
        let problem = catalog.problem(&self.problem)?;
        let (mut page, mut json) = (console::page(), json!({"id": problem.id}));
        let folder = catalog.shown(&format!("problems/{}", problem.id));
        if let Some(number) = self.hint {
            let missing =
                || Error::Usage(format!("{} has {}, counted from 1", problem.id, counted(problem.hints.len(), "hint")));
            let hint = number.checked_sub(1).and_then(|index| problem.hints.get(index)).ok_or_else(missing)?;
            page.section(&format!("Hint {number} of {}", problem.hints.len()));
            page.markdown(hint, &folder);
            json["hint"] = json!(hint);
        }
        if self.editorial {
            let editorial = catalog
                .editorial(&problem.id)?
                .ok_or_else(|| Error::Usage(format!("{} has no editorial here", problem.id)))?;
            page.markdown(&editorial, &folder);
            json["editorial"] = json!(editorial);
        }
        if let Some(language) = self.solution {
            let file = solution(&catalog, &problem, language)?;
            page.verbatim(0, &file.text);
            json["solution"] = json!(file.text);
        }
        if self.hint.is_none() && !self.editorial && self.solution.is_none() {
            let statement = grading::statement(&catalog, &Examiner::new(&problem, &global.runner()?))?;
            let language =
                self.lang.or_else(|| Language::last_written(&problem.id)).map_or("python", |language| &language.name);
            terminal::statement(&mut page, &statement, &folder, language);
            page.section("Next");
            page.verbatim(2, &format!("judge start {} --lang {language}{}", problem.id, global.repeated()));
            if !problem.hints.is_empty() {
                page.verbatim(2, &format!("judge show {} --hint 1{}", problem.id, global.repeated()));
            }
            json = json!(statement);
        }
        if global.json { console::print_json(&json) } else { console::print(page) }?;
        Ok(Exit::Done)
    }
}

fn solution(catalog: &Catalog, problem: &Problem, language: &Language) -> Result<ProgramFile> {
    let files = catalog.solutions(&problem.id, "accepted")?;
    let language_of =
        |file: &ProgramFile| Language::of_file(file.path.as_ref()).ok().map(|language| language.name.as_str());
    let others: std::collections::BTreeSet<&str> = files.iter().filter_map(language_of).collect();
    let advice = if others.is_empty() {
        String::new()
    } else {
        format!("; there is one in {}", Vec::from_iter(others).join(", "))
    };
    let found = files.into_iter().find(|file| language_of(file) == Some(&language.name));
    found.ok_or_else(|| Error::Usage(format!("{} has no solution in {} here{advice}", problem.id, language.title)))
}
