//! The self-contained class report, and the pieces that the practice page shares with it.
//! The template macro escapes all text; control characters are spelled out first.

mod board;
mod class;
mod diff;
mod markdown;
mod result;
mod statement;
mod trace;

use crate::model::{Side, Verdict};
pub use class::render;
pub use markdown::markdown;
pub use result::{case_row, problem_report};
pub use statement::statement;
pub use trace::frame;

pub const STYLE: &str = include_str!("report.css");

fn tone(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "good",
        Verdict::Skipped | Verdict::NotSubmitted => "quiet",
        Verdict::JudgeError => "warn",
        _ => "bad",
    }
}

fn side(side: Side) -> &'static str {
    match side {
        Side::Given => "given",
        Side::Expected => "expected",
        Side::Both => "both",
    }
}
