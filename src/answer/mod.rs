//! Reads an output, compares it with the right answer and names the likely mistake. Nothing here does I/O.

pub mod boards;
mod causes;
mod difference;
mod output;
mod tally;
mod tokens;
pub mod values;

pub use output::{Delivery, MAX_OUTPUT, Output};
