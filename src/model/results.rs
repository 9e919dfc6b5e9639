//! Verdicts and scores, in the shape of the JSON reports.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Mismatch, NamedInput, Points, Scoring};

/// The version of the problem files and reports that this release reads and writes.
pub const FORMAT: u32 = 1;

/// The outcome of a case or of a whole submission.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// The answer is right.
    Accepted,
    /// The answer was read, and is wrong.
    WrongAnswer,
    /// No answer could be read.
    WrongFormat,
    /// Too much CPU time or wall time.
    TimeLimit,
    /// Too much memory.
    MemoryLimit,
    /// Too much output.
    OutputLimit,
    /// It crashed, or ended without an answer.
    RuntimeError,
    /// It does not build, or is no solution to this problem.
    CompileError,
    /// A group that it requires did not pass, or no right answer is known for a typed input.
    #[default]
    Skipped,
    /// Nothing was handed in for it.
    NotSubmitted,
    /// The judge or the problem is at fault. There is no score.
    JudgeError,
}

/// The result of one case.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct CaseResult {
    pub id: String,
    /// Absent for an input that was typed in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
    pub verdict: Verdict,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    /// The likely mistake, where one is recognised.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mismatch: Option<Mismatch>,
    /// What was in the output besides the answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub passed_over: Option<String>,
    #[serde(default, skip_serializing_if = "NamedInput::is_empty")]
    pub input: NamedInput,
    /// CPU seconds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time: Option<f64>,
    /// Peak resident MiB.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub memory: Option<f64>,
    /// What the solution printed besides its answer, clipped.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub prints: Option<String>,
    /// Its stderr, with the traceback of a crash.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub errors: Option<String>,
    /// Whether the output would be right under a reading that the judge is not sure of.
    #[serde(skip)]
    pub in_doubt: bool,
}

/// The result of one group of cases.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct GroupResult {
    pub name: String,
    pub scoring: Scoring,
    pub hidden: bool,
    pub passed: usize,
    pub cases: usize,
    pub score: Option<Points>,
    pub max_score: Points,
}

/// How a solution takes its input and gives its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// The problem's function is called
    Function,
    /// It reads stdin and prints its answer
    Program,
}

/// A source file, and how it was run.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Submission {
    pub file: String,
    /// The files that `file` reaches, and was built with.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub other_files: Vec<String>,
    pub language: String,
    pub kind: Kind,
    pub isolation: String,
    /// CPU seconds for one case: the problem's limit times `time_factor`, plus `startup_allowance`.
    pub time_limit: f64,
    pub time_factor: f64,
    pub startup_allowance: f64,
    /// MiB, with what the language's runtime needs for itself.
    pub memory_limit: u64,
}

/// The result of one submission to one problem.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct ProblemReport {
    pub format: u32,
    pub problem: String,
    pub catalogue: String,
    /// Identifies the problem as judged: its definition, groups and cases.
    pub digest: String,
    pub verdict: Verdict,
    /// Null after a judge error, and when a single case was judged.
    pub score: Option<Points>,
    pub max_score: Option<Points>,
    /// Why no case could be tried: the compiler's log, or what stopped the judge.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    #[serde(flatten)]
    pub submission: Option<Submission>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    pub groups: Vec<GroupResult>,
    pub cases: Vec<CaseResult>,
    /// In a class's report, the files that were graded.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub code: Vec<Code>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Code {
    pub file: String,
    pub text: String,
}

impl Verdict {
    /// The verdict in plain words.
    pub fn words(self) -> &'static str {
        match self {
            Verdict::Accepted => "accepted",
            Verdict::WrongAnswer => "wrong answer",
            Verdict::WrongFormat => "wrong format",
            Verdict::TimeLimit => "time limit",
            Verdict::MemoryLimit => "memory limit",
            Verdict::OutputLimit => "output limit",
            Verdict::RuntimeError => "runtime error",
            Verdict::CompileError => "compile error",
            Verdict::Skipped => "skipped",
            Verdict::NotSubmitted => "not submitted",
            Verdict::JudgeError => "judge error",
        }
    }

    /// A sign that tells verdicts apart without colour.
    pub fn mark(self) -> char {
        match self {
            Verdict::Accepted => '✓',
            Verdict::Skipped => '-',
            Verdict::JudgeError => '!',
            _ => '✗',
        }
    }

    /// Whether the case was tried and did not pass.
    pub fn is_failure(self) -> bool {
        !matches!(self, Verdict::Accepted | Verdict::Skipped)
    }
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Kind::Function => "function",
            Kind::Program => "program",
        }
    }
}

impl CaseResult {
    pub(crate) fn accepted() -> CaseResult {
        CaseResult { verdict: Verdict::Accepted, ..CaseResult::default() }
    }

    /// All that is said of the hidden case at `index` in its group. Even its id could give the input away.
    pub(crate) fn hidden(&self, group: &str, index: usize) -> CaseResult {
        let (verdict, in_doubt) = (self.verdict, self.in_doubt);
        CaseResult {
            id: hidden_name(group, index),
            group: Some(group.to_owned()),
            verdict,
            in_doubt,
            ..CaseResult::default()
        }
    }

    pub(crate) fn with_message(verdict: Verdict, message: impl Into<String>) -> CaseResult {
        CaseResult { verdict, message: Some(message.into()), ..CaseResult::default() }
    }
}

pub fn hidden_name(group: &str, index: usize) -> String {
    format!("{group}-{}", index + 1)
}

impl ProblemReport {
    pub(crate) fn hide_cases(&mut self) {
        for group in self.groups.iter().filter(|group| group.hidden) {
            for (index, case) in
                self.cases.iter_mut().filter(|case| case.group.as_ref() == Some(&group.name)).enumerate()
            {
                *case = case.hidden(&group.name, index);
            }
        }
    }

    /// With its points out of `from` made points out of `to`.
    pub fn scaled(mut self, from: Points, to: Points) -> ProblemReport {
        if from != to {
            let scale = |points: Points| points.scaled(from, to);
            for group in &mut self.groups {
                (group.score, group.max_score) = (group.score.map(scale), scale(group.max_score));
            }
            (self.score, self.max_score) = (self.score.map(scale), self.max_score.map(scale));
        }
        self
    }

    pub fn were_cases_tried(&self) -> bool {
        self.message.is_none() || self.cases.iter().any(|case| case.time.is_some())
    }

    /// The failed case to draw in full: the deciding one, or if that is hidden the first that is not.
    pub fn explained_case(&self) -> Option<&CaseResult> {
        self.deciding_case()
            .into_iter()
            .chain(&self.cases)
            .find(|case| case.verdict.is_failure() && case.message.is_some())
    }

    /// Why it is not accepted, as far as that may be said.
    pub fn cause(&self) -> &str {
        let of_case = || self.deciding_case()?.message.as_deref();
        self.message.as_deref().or_else(of_case).unwrap_or("it happened on a hidden case; --reveal shows it")
    }

    pub fn cases_in(&self, group: &GroupResult) -> impl Iterator<Item = &CaseResult> {
        self.cases.iter().filter(|case| case.group.as_ref() == Some(&group.name))
    }

    /// The case that gives the submission its verdict.
    pub fn deciding_case(&self) -> Option<&CaseResult> {
        self.cases.iter().find(|case| case.verdict.is_failure() && case.verdict == self.verdict)
    }
}
