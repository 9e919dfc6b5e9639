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
