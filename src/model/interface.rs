//! What a solution is given and what it gives back.

use serde::Serialize;

use super::{Constraints, NamedInput, Signature, Type, Value};

/// The function that a solution defines. A program reads the same inputs from stdin and prints the same answer.
#[derive(Clone, Debug)]
pub struct Interface {
    pub function: String,
    pub inputs: Vec<Input>,
    pub returns: Type,
}

#[derive(Clone, Debug, Serialize)]
pub struct Input {
    pub name: String,
    #[serde(rename = "type")]
    pub ty: Type,
    pub constraints: Constraints,
}

impl Interface {
    pub fn signature(&self) -> Signature {
        let parameters = self.inputs.iter().map(|input| (input.name.clone(), input.ty.clone())).collect();
        Signature { function: self.function.clone(), parameters, returns: self.returns.clone() }
    }

    /// Says which constraint `input` breaks, if it breaks one.
    pub fn check_constraints(&self, input: &[Value]) -> Result<(), String> {
        for (declared, value) in self.inputs.iter().zip(input) {
            if let Some(violation) = declared.constraints.violations(&declared.name, value).into_iter().next() {
                return Err(violation.message);
            }
        }
        Ok(())
    }

    /// `input` as a program reads it.
    pub fn stdin_text(&self, input: &[Value]) -> String {
        let mut text = String::new();
        for (declared, value) in self.inputs.iter().zip(input) {
            value.write_stdin(&declared.ty, &mut text);
        }
        text
    }

    /// `input` with the name of each value.
    pub fn named(&self, input: &[Value]) -> NamedInput {
        self.inputs.iter().zip(input).map(|(declared, value)| (declared.name.clone(), value.clone())).collect()
    }
}
