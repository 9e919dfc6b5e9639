//! Inputs that no case stores: typed by a user, drawn at random, or shrunk to find a smallest failure.

mod generate;
mod parse;
mod shrink;
mod stress;

pub use generate::Generator;
pub use parse::{input_options, parse_inputs, parse_inputs_with, parse_value};
pub use stress::stress;
