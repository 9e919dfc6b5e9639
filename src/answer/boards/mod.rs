//! Answers that are about boards: listings, single placements, and the counts that the solver knows.

mod claims;
mod compare;
mod diff;
mod grammar;
mod hints;
mod mistakes;
mod notation;
mod placement;
mod prose;
mod read;
mod rows;

pub use compare::{BoardQuestion, hint_for_listed_boards};
pub use placement::{compare_placement, explain_value};
pub use read::read;
