//! A problem with its groups and cases.

use std::sync::OnceLock;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Constraints, NamedInput, Points, ProgramFile, Reference, Signature, SolverSpec, Type, Value};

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
    pub function: String,
    pub inputs: Vec<Input>,
    pub returns: Type,
    pub compare: Compare,
    pub limits: Limits,
    pub reference: Reference,
    pub checker: Option<ProgramFile>,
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

/// How an answer is compared with the right one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Compare {
    /// The same value, in the same order.
    #[default]
    Exact,
    /// The outer list may come in any order.
    Unordered,
    /// The outer and the inner lists may come in any order.
    UnorderedNested,
    /// Every answer that the rules or the checker program accept.
    Any,
}

#[derive(Clone, Debug, Serialize)]
pub struct Input {
    pub name: String,
    #[serde(rename = "type")]
    pub ty: Type,
    pub constraints: Constraints,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Limits {
    /// CPU seconds for one case.
    pub time: f64,
    /// MiB.
    pub memory: u64,
}

#[derive(Clone, Debug, Serialize)]
pub struct Group {
    pub name: String,
    pub points: Points,
    pub scoring: Scoring,
    pub hidden: bool,
    /// Positions of earlier groups.
    pub requires: Vec<usize>,
}

/// How a group's points are earned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Scoring {
    /// The cases share the points.
    #[default]
    Each,
    /// Every case must pass.
    All,
}

#[derive(Clone, Debug, Serialize)]
pub struct Case {
    pub id: String,
    /// The position of its group.
    pub group: usize,
    /// In the order of the problem's inputs.
    pub input: Vec<Value>,
    pub expected: Option<Value>,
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
    pub fn signature(&self) -> Signature {
        let parameters = self.inputs.iter().map(|input| (input.name.clone(), input.ty)).collect();
        Signature { function: self.function.clone(), parameters, returns: self.returns }
    }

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

    pub fn visible_cases(&self) -> impl Iterator<Item = &Case> {
        self.cases.iter().filter(|case| !self.is_hidden(case))
    }

    /// The cases that a statement shows: the first few of the first visible group.
    pub fn examples(&self) -> &[Case] {
        let cases = self.visible_cases().next().map_or(&[][..], |case| self.cases_in(case.group));
        &cases[..cases.len().min(5)]
    }

    /// Says which constraint `input` breaks, if it breaks one.
    pub fn check_constraints(&self, input: &[Value]) -> Result<(), String> {
        let mut broken = self
            .inputs
            .iter()
            .zip(input)
            .flat_map(|(declared, value)| declared.constraints.violations(&declared.name, value));
        broken.next().map_or(Ok(()), |violation| Err(violation.message))
    }

    /// `input` as a program reads it.
    pub fn stdin_text(&self, input: &[Value]) -> String {
        let mut text = String::new();
        self.inputs.iter().zip(input).for_each(|(declared, value)| value.write_stdin(declared.ty, &mut text));
        text
    }

    /// `input` with the name of each value.
    pub fn named(&self, input: &[Value]) -> NamedInput {
        self.inputs.iter().zip(input).map(|(declared, value)| (declared.name.clone(), value.clone())).collect()
    }

    /// Identifies all that decides a score. Comments, layout and prose do not change it.
    pub fn digest(&self) -> String {
        let judged = (&self.function, &self.inputs, self.returns, self.compare, self.limits, &self.reference);
        self.digest.get_or_init(|| super::digest(&(judged, &self.checker, &self.groups, &self.cases))).clone()
    }
}
