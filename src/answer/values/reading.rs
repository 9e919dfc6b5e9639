//! What an output was read as, and how sure that is.

use crate::model::Value;

pub struct Reading {
    pub value: Value,
    pub certainty: Certainty,
    /// What else the same text could mean. None of these is ever accepted.
    pub rivals: Vec<Rival>,
    pub passed_over: Option<String>,
}

pub enum Certainty {
    Sure,
    /// The form is accepted, but a wrong value is likelier to be a slip in printing, which this message names.
    SureIfRight(String),
    /// A guess, and why.
    InDoubt(String),
}

pub struct Rival {
    pub value: Value,
    /// What is unclear, and how it could be read.
    pub doubt: String,
}

impl Reading {
    pub fn of(value: Value) -> Reading {
        Reading { value, certainty: Certainty::Sure, rivals: Vec::new(), passed_over: None }
    }

    pub fn or(mut self, value: Value, doubt: impl Into<String>) -> Reading {
        if value != self.value {
            self.rivals.push(Rival { value, doubt: doubt.into() });
        }
        self
    }
}
