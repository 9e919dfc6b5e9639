//! Turns a request's words into the engine's values.

use crate::error::{Error, Result};
use crate::inputs;
use crate::language::Language;
use crate::model::{Problem, Value};

pub fn language(name: &str) -> Result<&'static Language> {
    Language::parse(name).map_err(Error::Usage)
}

/// `typed` is in the order of the problem's inputs. The command line's `@FILE` is refused.
pub fn values(problem: &Problem, typed: &[String]) -> Result<Vec<Value>> {
    if typed.iter().any(|value| value.starts_with('@')) {
        return Err(Error::Usage("the page reads no input from a file; put text that starts with @ in quotes".into()));
    }
    let words: Vec<String> =
        problem.interface.inputs.iter().zip(typed).map(|(input, value)| format!("{}={value}", input.name)).collect();
    inputs::parse_inputs(problem, &words)
}
