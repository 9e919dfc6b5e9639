//! Answers that are numbers, bools, strings and lists.

mod compare;
pub(super) mod diff;
mod read;

pub use compare::{compare, judge};
pub use read::read;
