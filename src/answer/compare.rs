//! Decides whether a reading is the right answer.

use super::board_diff::Listing;
use super::tally::Tally;
use super::{Instead, Reading, Unreadable, hints, value_diff};
use crate::board::{Boards, Flaw, MAX_ROW_LENGTH, Puzzle, Row, Square};
use crate::model::{Answer, CaseResult, Compare, Exhibit, Goal, Mismatch, Panel, Side, Value, Verdict};
use crate::text::counted;

/// One input's right answer, with all that helps to explain a wrong one.
pub struct Question<'a> {
    pub expected: &'a Answer,
    pub compare: Compare,
    pub puzzle: Option<(Goal, &'a Puzzle)>,
    /// How many differences of each kind to show.
    pub few: usize,
}

impl Question<'_> {
    pub fn judge(&self, reading: &Result<Reading, Unreadable>) -> CaseResult {
        let reading = match reading {
            Ok(reading) => reading,
            Err(unreadable) => return self.wrong_format(unreadable),
        };
        let mut result = match (self.expected, &reading.answer) {
            (Answer::Boards { size, boards }, Answer::Boards { boards: given, .. }) => {
                self.boards(*size, boards, given)
            }
            (Answer::Value(expected), Answer::Value(given)) => self.value(expected, given),
            (expected, given) => self.value(&expected.to_value(), &given.to_value()),
        };
        if let (Some(stated), Answer::Boards { boards, .. }) = (reading.wrong_count, &reading.answer) {
            let claim =
                format!("the output says that there are {stated}, but holds {}", counted(boards.len(), "board"));
            result.verdict = Verdict::WrongAnswer;
            result.message = Some(result.message.map_or(claim.clone(), |message| format!("{message}; also, {claim}")));
            result.mismatch.get_or_insert_default();
        }
        if reading.blank && result.verdict != Verdict::Accepted {
            result.message = Some(format!("nothing was printed; {}", result.message.unwrap_or_default()));
            result.hint = Some("Is the answer computed but never printed? Print it to stdout.".to_owned());
        }
        CaseResult { passed_over: reading.passed_over.clone(), ..result }
    }

    fn wrong_format(&self, unreadable: &Unreadable) -> CaseResult {
        let mut message = unreadable.message.clone();
        let mut hint = None;
        match (&unreadable.instead, self.expected) {
            (Some(Instead::OtherNotation(given)), Answer::Boards { boards, .. }) => {
                let tally = Tally::of(boards.iter(), given.iter());
                message += &match tally.agrees() {
                    true => ". Read that way, the boards are right".to_owned(),
                    false => format!(". Read that way, the boards are still wrong: {}", tally.summary("board")),
                };
            }
            (Some(Instead::Count(count)), Answer::Boards { boards, .. }) => {
                hint = Some(hints::count_for_boards(*count == boards.len() as u64));
            }
            (Some(Instead::Boards(count)), Answer::Value(expected))
                if matches!(self.puzzle, Some((Goal::Count, _))) =>
            {
                hint = Some(hints::boards_for_count(*expected == Value::Int(*count as i64)));
            }
            _ => {}
        }
        CaseResult { hint, ..CaseResult::with_message(Verdict::WrongFormat, message) }
    }

    fn boards(&self, size: usize, expected: &Boards, given: &Boards) -> CaseResult {
        if expected == given {
            return CaseResult::accepted();
        }
        let tally = Tally::of(expected.iter(), given.iter());
        let listing = Listing { size, puzzle: self.puzzle.map(|(_, puzzle)| puzzle), expected, given, tally: &tally };
        if !tally.agrees() {
            return CaseResult {
                hint: hints::for_listing(&listing),
                ..wrong((tally.summary("board"), listing.mismatch(self.few)))
            };
        }
        match (self.compare == Compare::Exact).then(|| listing.first_out_of_order()).flatten() {
            Some(mismatch) => {
                wrong(("the right boards in the wrong order; in this problem the order counts".to_owned(), mismatch))
            }
            None => CaseResult::accepted(),
        }
    }

    fn value(&self, expected: &Value, given: &Value) -> CaseResult {
        let (right, yours) = (expected.items(), given.items());
        match (expected, given, self.compare, self.puzzle) {
            _ if expected == given => CaseResult::accepted(),
            (Value::List(_), _, _, Some((goal @ (Goal::Any | Goal::First), puzzle))) => {
                self.placement(goal, puzzle, right, yours)
            }
            (Value::List(_), _, Compare::Unordered, _) => {
                self.unordered(right, yours, Tally::of(right.iter(), yours.iter()))
            }
            (Value::List(_), _, Compare::UnorderedNested, _) => {
                let (right_sets, your_sets) = (inner_sorted(right), inner_sorted(yours));
                self.unordered(right, yours, Tally::of(right_sets.iter(), your_sets.iter()))
            }
            (Value::List(_), ..) => wrong(value_diff::ordered(right, yours, self.few)),
            (_, Value::List(_), ..) => CaseResult::with_message(Verdict::WrongAnswer, format!("{expected} expected")),
            (_, _, _, puzzle) => {
                let hint = puzzle.and_then(|(goal, puzzle)| hints::for_scalar(goal, puzzle, expected, given));
                let (message, mut mismatch) = value_diff::scalars(expected, given);
                if let Some((Goal::Valid, puzzle)) = puzzle {
                    mismatch.exhibits.extend(drawn(
                        "the board",
                        Side::Both,
                        puzzle.size,
                        &puzzle.given,
                        puzzle.flaw(&puzzle.given),
                    ));
                }
                CaseResult { hint, ..wrong((message, mismatch)) }
            }
        }
    }

    fn unordered(&self, expected: &[Value], given: &[Value], tally: Tally) -> CaseResult {
        match tally.agrees() {
            true => CaseResult::accepted(),
            false => wrong((tally.summary("item"), value_diff::unordered(expected, given, &tally, self.few))),
        }
    }

    /// One solution, as each row's column, judged by the rules.
    fn placement(&self, goal: Goal, puzzle: &Puzzle, expected: &[Value], given: &[Value]) -> CaseResult {
        let size = puzzle.size;
        let square = |(row, column): (usize, &Value)| {
            let column = usize::try_from(column.as_int()?).ok().filter(|&column| column < size)?;
            Some(Square { row, column })
        };
        let pieces: Vec<Square> = given.iter().enumerate().map_while(square).collect();
        let message = if given.is_empty() {
            "the empty list says that there is no solution, but there is one".to_owned()
        } else if given.len() != size {
            format!("{} given; a solution has one for each of the {size} rows", counted(given.len(), "column"))
        } else if let Some(stray) = given.get(pieces.len()) {
            format!("row {} has column {stray}, but columns count from 0 to {}", pieces.len(), size - 1)
        } else if let Some(flaw) = puzzle.flaw(&pieces) {
            let message = if size > MAX_ROW_LENGTH { flaw.reason.clone() } else { "this is not a solution".to_owned() };
            let exhibits = drawn("your board", Side::Given, size, &pieces, Some(flaw)).into_iter().collect();
            return wrong((message, Mismatch { missing: 1, extra: 1, exhibits, ..Mismatch::default() }));
        } else if goal == Goal::Any {
            return CaseResult::accepted();
        } else {
            let (_, mismatch) = value_diff::ordered(expected, given, self.few);
            return wrong(("this is a solution, but not the first in dictionary order".to_owned(), mismatch));
        };
        let none_exists = if expected.is_empty() { "; this board has no solution, so the answer is []" } else { "" };
        wrong((message + none_exists, Mismatch { missing: 1, extra: 1, ..Mismatch::default() }))
    }
}

fn wrong((message, mismatch): (String, Mismatch)) -> CaseResult {
    CaseResult { mismatch: Some(mismatch), ..CaseResult::with_message(Verdict::WrongAnswer, message) }
}

fn inner_sorted(lists: &[Value]) -> Vec<Vec<&Value>> {
    fn sorted(list: &Value) -> Vec<&Value> {
        let mut items: Vec<&Value> = list.items().iter().collect();
        items.sort_unstable();
        items
    }
    lists.iter().map(sorted).collect()
}

/// A board with its flaw marked, unless it is too large to draw.
fn drawn(title: &str, side: Side, size: usize, pieces: &[Square], flaw: Option<Flaw>) -> Option<Exhibit> {
    let mask = |row| pieces.iter().filter(|piece| piece.row == row).fold(0, |mask, piece| mask | 1 << piece.column);
    let rows: Vec<Row> = (size <= MAX_ROW_LENGTH).then(|| (0..size).map(|row| Row::new(size, mask(row))).collect())?;
    let (marked, note) = flaw.map(|flaw| (flaw.squares, Some(flaw.reason))).unwrap_or_default();
    Some(Exhibit::Boards { panels: vec![Panel { marked, ..Panel::of(title.to_owned(), side, &rows) }], note })
}
