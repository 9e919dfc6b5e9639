//! Answers that are numbers, bools, strings and lists.

mod compare;
pub(super) mod diff;
mod items;
mod lists;
mod read;
mod reading;
mod scalars;
mod strings;

pub use compare::{ValueQuestion, compare};
pub use read::read;
pub use reading::Certainty;
