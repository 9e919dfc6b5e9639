//! A problem as a learner reads it.

use serde::Serialize;

use super::{Compare, Difficulty, Limits, NamedInput, Value};

#[derive(Serialize)]
pub struct Statement {
    pub id: String,
    pub title: String,
    pub difficulty: Option<Difficulty>,
    pub tags: Vec<String>,
    /// The author's prose, in Markdown.
    pub statement: String,
    pub signature: String,
    pub constraints: Vec<String>,
    pub compare: Compare,
    /// What `compare` means for a learner.
    pub order: Option<&'static str>,
    pub limits: Limits,
    /// What those limits come to in each language.
    pub language_limits: Vec<LanguageLimits>,
    pub examples: Vec<Example>,
}

#[derive(Serialize)]
pub struct Example {
    pub id: String,
    pub input: NamedInput,
    /// The input as a program reads it.
    pub stdin: String,
    pub answer: Value,
}

#[derive(Serialize)]
pub struct LanguageLimits {
    pub language: &'static str,
    #[serde(skip)]
    pub title: &'static str,
    #[serde(flatten)]
    pub limits: Limits,
}

impl LanguageLimits {
    pub fn describe(&self) -> String {
        format!("{} s of CPU time and {} MiB for each case, in {}", self.limits.time, self.limits.memory, self.title)
    }
}
