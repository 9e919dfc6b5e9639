//! Values on the command line, which alone may name a file to read them from.

use std::path::Path;

use crate::catalog::MAX_FILE_SIZE;
use crate::error::Result;
use crate::model::{Problem, Type, Value};
use crate::{files, inputs};

/// A value, or `@FILE`.
pub fn value(typed: &str, ty: &Type) -> Result<Value, String> {
    let Some(path) = typed.strip_prefix('@') else { return inputs::parse_value(typed, ty) };
    let text = files::read_text(Path::new(path), MAX_FILE_SIZE).map_err(|error| error.to_string())?;
    inputs::parse_value(&text, ty)
}

pub fn input(problem: &Problem, words: &[String]) -> Result<Vec<Value>> {
    inputs::parse_inputs_with(problem, words, value)
}
