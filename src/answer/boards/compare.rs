//! Decides whether a listing has the right boards.

use super::diff::Listing;
use super::grammar::Reading;
use super::hints;
use super::notation::{Instead, Unreadable};
use super::read;
use crate::answer::difference::{Difference, in_doubt, nothing_printed};
use crate::answer::output::Output;
use crate::answer::tally::Tally;
use crate::answer::words::Wording;
use crate::board::{Boards, Puzzle};
use crate::model::{CaseResult, Compare, Value, Verdict};
use crate::text::counted;

/// One input's right boards, with all that helps to explain wrong ones.
pub struct BoardQuestion<'a> {
    pub size: usize,
    pub expected: &'a Boards,
    pub compare: Compare,
    pub puzzle: Option<&'a Puzzle>,
    /// How many differences of each kind to show.
    pub few: usize,
}

impl BoardQuestion<'_> {
    pub fn judge(&self, reading: Result<Reading, Unreadable>) -> CaseResult {
        let reading = match reading {
            Ok(reading) => reading,
            Err(unreadable) => return self.wrong_format(unreadable),
        };
        if reading.size != self.size {
            let (given, due) = (reading.size, self.size);
            let message = format!("these boards are {given} by {given}, and this input asks for {due} by {due}");
            return CaseResult::with_message(Verdict::WrongAnswer, message);
        }
        let mut result = self.compare(&reading.boards);
        let is_right = result.verdict == Verdict::Accepted && reading.wrong_count.is_none();
        // Boards that are wrong are wrong whatever the text around them means.
        if let Some(doubt) = &reading.doubt
            && (is_right || reading.boards.is_empty())
        {
            return in_doubt(doubt, is_right);
        }
        if let Some(stated) = reading.wrong_count {
            let held = counted(reading.boards.len(), "board");
            let claim = format!("the output says that there are {stated}, but holds {held}");
            result.verdict = Verdict::WrongAnswer;
            result.message = Some(result.message.map_or(claim.clone(), |message| format!("{message}; also, {claim}")));
            result.mismatch.get_or_insert_default();
        }
        if reading.is_blank && result.verdict != Verdict::Accepted {
            result = nothing_printed(result);
        }
        CaseResult { passed_over: reading.passed_over, ..result }
    }

    fn wrong_format(&self, Unreadable { mut message, instead }: Unreadable) -> CaseResult {
        let mut hint = None;
        match instead {
            Some(Instead::OtherNotation(given)) => {
                let tally = Tally::of(self.expected.iter(), given.iter());
                if tally.agrees() {
                    message += ". Read that way, the boards are right";
                } else {
                    message += &format!(". Read that way, the boards are still wrong: {}", tally.summary("board"));
                }
            }
            Some(Instead::Count(count)) => hint = Some(hints::count_for_boards(count == self.expected.len() as u64)),
            None => {}
        }
        CaseResult { hint, ..CaseResult::with_message(Verdict::WrongFormat, message) }
    }

    fn compare(&self, given: &Boards) -> CaseResult {
        let BoardQuestion { size, expected, puzzle, .. } = *self;
        if expected == given {
            return CaseResult::accepted();
        }
        let tally = Tally::of(expected.iter(), given.iter());
        let listing = Listing { size, puzzle, expected, given, tally: &tally };
        if !tally.agrees() {
            let difference = Difference { message: tally.summary("board"), mismatch: listing.mismatch(self.few) };
            return CaseResult { hint: hints::for_listing(&listing), ..difference.into() };
        }
        if self.compare == Compare::Exact
            && let Some(mismatch) = listing.first_out_of_order()
        {
            let message = "the right boards in the wrong order; in this problem the order counts".to_owned();
            return Difference { message, mismatch }.into();
        }
        CaseResult::accepted()
    }
}

/// For an output that should have been a count, if it lists the boards instead.
pub fn hint_for_listed_boards(output: Output, expected: &Value, wording: &Wording) -> Option<String> {
    let size = read::apparent_size(&output.text().ok()?)?;
    let boards = read::read(Output::printed(output.bytes), size, wording).ok()?.boards;
    (!boards.is_empty()).then(|| hints::boards_for_count(*expected == Value::Int(boards.len() as i64)))
}
