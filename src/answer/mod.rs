//! Reads an output, compares it with the right answer and names the likely mistake. Nothing here does I/O.

pub mod boards;
mod causes;
mod difference;
mod frame;
mod output;
mod phrases;
mod tally;
mod tokens;
pub mod values;
mod words;

pub use frame::{Frame, Printed, Stakes};
pub use output::{Delivery, MAX_OUTPUT, Output};
pub use words::Wording;
