//! A problem with its groups and cases.

use std::sync::OnceLock;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Case, Checker, Compare, Group, Interface, Points, ProgramFile, Reference, SolverSpec};

/// A problem as it is judged, with its cases.
#[derive(Clone, Debug)]
pub struct Problem {
    pub id: String,
    /// The name of the catalogue that it came from.
    pub catalogue: String,
    pub title: String,
    pub difficulty: Option<Difficulty>,
    pub tags: Vec<String>,
    pub aliases: Vec<String>,
    /// Each gives away more than the one before.
    pub hints: Vec<String>,
    /// The id of the problem to try after this one.
    pub next: Option<String>,
    pub interface: Interface,
    pub compare: Compare,
    pub limits: Limits,
    pub reference: Reference,
    pub checker: Checker,
    pub generator: Option<ProgramFile>,
    pub groups: Vec<Group>,
    /// In the order of their groups.
    pub cases: Vec<Case>,
    pub(crate) digest: OnceLock<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Limits {
    /// CPU seconds for one case.
    pub time: f64,
    /// MiB.
    pub memory: u64,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits { time: 2.0, memory: 256 }
    }
}

impl Difficulty {
    pub fn name(self) -> &'static str {
        match self {
            Difficulty::Easy => "easy",
            Difficulty::Medium => "medium",
            Difficulty::Hard => "hard",
        }
    }
}

impl Problem {
    pub fn solver(&self) -> Option<&SolverSpec> {
        if let Reference::Solver(spec) = &self.reference { Some(spec) } else { None }
    }

    pub fn max_score(&self) -> Points {
        self.groups.iter().map(|group| group.points).sum()
    }

    pub fn is_hidden(&self, case: &Case) -> bool {
        self.groups[case.group].hidden
    }

    pub fn cases_in(&self, group: usize) -> &[Case] {
        let start = self.cases.partition_point(|case| case.group < group);
        &self.cases[start..self.cases.partition_point(|case| case.group <= group)]
    }

    pub fn index_in_group(&self, case: &Case) -> usize {
        self.cases_in(case.group).element_offset(case).unwrap_or(0)
    }

    pub fn visible_cases(&self) -> impl Iterator<Item = &Case> {
        self.cases.iter().filter(|case| !self.is_hidden(case))
    }

    /// The cases that a statement shows: the first few of the first visible group.
    pub fn examples(&self) -> &[Case] {
        let cases = self.visible_cases().next().map_or(&[][..], |case| self.cases_in(case.group));
        &cases[..cases.len().min(5)]
    }

    /// Identifies all that decides a score. Comments, layout and prose do not change it.
    pub fn digest(&self) -> String {
        let Interface { function, inputs, returns } = &self.interface;
        let judged = (function, inputs, returns, self.compare, self.limits, &self.reference);
        let whole = (judged, self.checker.program(), &self.groups, &self.cases);
        let digest = || match self.checker {
            Checker::ParsedProgram(_) => super::digest(&(whole, "parsed")),
            _ => super::digest(&whole),
        };
        self.digest.get_or_init(|| digest().expect("a problem holds only text and numbers")).clone()
    }
}
