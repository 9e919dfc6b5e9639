//! Which problems were set, what each is worth, and how a file's name points to one.

use std::collections::HashMap;
use std::fmt;
use std::path::Path;
use std::str::FromStr;

use heck::ToSnakeCase;

use super::names;
use crate::catalog::Catalog;
use crate::error::{Error, Result};
use crate::model::{GradedProblem, Points, Problem};

/// `ID`, or `ID=POINTS`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProblemChoice {
    pub id: String,
    points: Option<Points>,
}

pub struct SetProblem {
    pub problem: Problem,
    /// What full marks are scaled to.
    pub points: Points,
}

/// The ids of a catalogue, found by any spelling.
pub struct ProblemNames(HashMap<String, Vec<String>>);

impl FromStr for ProblemChoice {
    type Err = &'static str;

    fn from_str(word: &str) -> Result<ProblemChoice, Self::Err> {
        let Some((id, points)) = word.split_once('=') else {
            return Ok(ProblemChoice { id: word.to_owned(), points: None });
        };
        let points = points.parse().ok().and_then(Points::exactly);
        let points = points.ok_or("write ID or ID=POINTS, with at most two decimals, such as n-queens=7.5")?;
        Ok(ProblemChoice { id: id.to_owned(), points: Some(points) })
    }
}

impl fmt::Display for ProblemChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.points {
            Some(points) => write!(f, "{}={points}", self.id),
            None => f.write_str(&self.id),
        }
    }
}

/// The chosen problems, or with no choice all of a course's. `advice` ends the message that asks for a choice.
pub fn set_problems(
    catalog: &Catalog,
    choices: &[ProblemChoice],
    advice: impl FnOnce() -> String,
) -> Result<Vec<SetProblem>> {
    if choices.is_empty() && catalog.is_builtin() {
        return Err(Error::Usage(format!("which problems were set? Name each with --problem{}", advice())));
    }
    let mut choices = choices.to_vec();
    if choices.is_empty() {
        choices.extend(catalog.ids()?.into_iter().map(|id| ProblemChoice { id, points: None }));
    }
    let mut set: Vec<SetProblem> = Vec::new();
    for ProblemChoice { id, points } in choices {
        let problem = catalog.problem(&id)?;
        let points = points.unwrap_or(problem.max_score());
        if problem.max_score() == Points::ZERO && points > Points::ZERO {
            return Err(Error::Usage(format!("{id} has no points to scale; give its groups some")));
        }
        match set.iter().find(|earlier| earlier.problem.id == id) {
            None => set.push(SetProblem { problem, points }),
            Some(earlier) if earlier.points == points => {}
            Some(_) => return Err(Error::Usage(format!("{id} is given twice, with different points; keep one"))),
        }
    }
    if set.is_empty() {
        return Err(Error::Usage("the catalogue has no problem to grade; add one with `judge new`".to_owned()));
    }
    Ok(set)
}

impl SetProblem {
    pub fn graded(&self) -> GradedProblem {
        GradedProblem { id: self.problem.id.clone(), digest: self.problem.digest(), max_score: self.points }
    }
}

impl ProblemNames {
    pub fn new(ids: Vec<String>) -> ProblemNames {
        let mut by_plain_name: HashMap<String, Vec<String>> = HashMap::new();
        for id in ids {
            by_plain_name.entry(names::plain(&id)).or_default().push(id);
        }
        ProblemNames(by_plain_name)
    }

    /// The problem that a file or folder is named after: the one with the longest id among its words.
    pub(super) fn named(&self, name: &str) -> Option<&str> {
        let stem = names::stem(name);
        let words = names::words(&stem.to_snake_case());
        let ids = names::runs(&words).filter_map(|run| self.0.get_key_value(&run)).max_by_key(|(run, _)| run.len())?.1;
        ids.iter().find(|id| *id == stem).or(ids.first()).map(String::as_str)
    }

    /// The problem that the file at `place` is named after, or else the nearest folder around it.
    pub(super) fn of(&self, place: &Path) -> Option<&str> {
        place.iter().rev().find_map(|part| self.named(&part.to_string_lossy()))
    }
}
