//! Text for a terminal. It is always drawn in colour, and reads the same once the colour is stripped.

mod class;
mod diff;
mod faults;
mod inline;
mod markdown;
mod page;
mod results;
mod statement;
mod trace;

pub use faults::error;
pub use page::Page;
pub use results::{badge, score_text};
pub use statement::statement;
