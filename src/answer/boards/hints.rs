//! Names the likely mistake behind a wrong answer. A wrong hint is worse than none.

use std::cell::LazyCell;
use std::ops::ControlFlow;

use foldhash::HashSet;

use super::diff::Listing;
use super::mistakes::{self, MISTAKES, Mistake, Rule, SKIPS_TOP_ROW};
use crate::board::{Puzzle, Row, Rules, Square, pieces_on};
use crate::model::{Goal, Value};

/// Faulty solvers are run again only on boards up to this size.
const MAX_REPLAYED_SIZE: usize = 14;
/// Many mistakes give a small count by chance, and a large one takes long to reach.
const TELLING_COUNTS: std::ops::Range<i64> = 20..1_000_000;

type Turn = fn(&[Row]) -> Vec<Row>;

pub fn count_for_boards(is_right: bool) -> String {
    let verdict = if is_right { "That is the right number of boards" } else { "That is a count" };
    format!("{verdict}, which answers the counting problem. This one asks for the boards themselves.")
}

pub fn boards_for_count(is_right: bool) -> String {
    let verdict = if is_right { ", and yours has the right length" } else { "" };
    format!(
        "These boards answer the listing problem. This one asks only for the count: the length of the list{verdict}."
    )
}

pub fn for_listing(listing: &Listing) -> Option<String> {
    let puzzle = listing.puzzle?;
    if puzzle.size == 1 {
        return is_classic(puzzle).then(|| "One square shows little of what went wrong; n = 4 shows more.".to_owned());
    }
    if listing.given.is_empty() {
        return Some(nothing_found(puzzle));
    }
    let by_shape = stored_wrongly(listing, puzzle).or_else(|| repeats(listing)).or_else(|| misplaced(listing, puzzle));
    by_shape.map(str::to_owned).or_else(|| only_one(listing, puzzle)).or_else(|| faulty_check(listing, puzzle))
}

pub fn for_scalar(goal: Goal, puzzle: &Puzzle, expected: &Value, given: &Value) -> Option<String> {
    let (expected, given) = (expected.as_int()?, given.as_int()?);
    if goal != Goal::Count || !is_classic(puzzle) {
        return None;
    }
    if given == 0 && expected > 1 {
        return Some(nothing_found(puzzle));
    }
    if !TELLING_COUNTS.contains(&given) || puzzle.size > 10 {
        return None;
    }
    let gives_the_count = |mistake: &&Mistake| count(mistake.rules[0], puzzle, given + 1) == given;
    let [mistake] = MISTAKES.iter().filter(gives_the_count).collect::<Vec<_>>()[..] else { return None };
    Some(match mistake.hint {
        SKIPS_TOP_ROW => {
            "One row likely escapes the diagonal check: a base case one row early gives this count, and so does a \
                          scan that stops before row 0. Listing the boards for n = 4 tells them apart."
                .to_owned()
        }
        hint => format!(
            "A common mistake gives exactly this count. If you listed the boards you would likely see this: {hint}"
        ),
    })
}

fn is_classic(puzzle: &Puzzle) -> bool {
    puzzle.rules.are_plain_queens() && puzzle.is_bare()
}

fn nothing_found(puzzle: &Puzzle) -> String {
    let shared =
        "No solution was found, so safe squares are likely being rejected, or finished boards are never recorded.";
    let next =
        if is_classic(puzzle) && puzzle.size != 5 { " Several mistakes do that; n = 5 tells them apart." } else { "" };
    format!("{shared}{next}")
}

/// Mistakes in how boards are stored, which leave their mark on every board.
fn stored_wrongly(listing: &Listing, puzzle: &Puzzle) -> Option<&'static str> {
    let (size, given, tally) = (listing.size, listing.given, listing.tally);
    let first = given.get(0);
    let one_each = |rows: &[Row]| rows.iter().all(|row| row.pieces().count_ones() == 1);
    let full_size = given.iter().all(|board| board.len() == size);
    let all_equal = given.len() == tally.expected && given.iter().all(|board| board == first);
    let holds =
        |(before, after): (&[Row], &[Row])| before.iter().zip(after).all(|(a, b)| a.pieces() & !b.pieces() == 0);
    let is_crowded = |board: &[Row]| board.iter().map(|row| row.pieces().count_ones() as usize).sum::<usize>() > size;
    let stops_short = |board: &[Row]| {
        (size - 1..=size).contains(&board.len())
            && one_each(&board[..size - 1])
            && board[size - 1..].iter().all(|row| row.pieces() == 0)
    };
    Some(if all_equal && full_size && pieces_on(first) == puzzle.given {
        "No queen that you placed is left on any board. You likely stored the live board, which backtracking then emptied; store a copy."
    } else if all_equal && full_size && given.len() > 1 && one_each(first) {
        "One and the same board is given every time. You likely stored the live array of columns, which the search went on changing; store a copy."
    } else if full_size
        && given.iter().all(|board| board[0].pieces().count_ones() > 1 && board.iter().all(|row| *row == board[0]))
    {
        "All rows of a board are equal. They are likely one object, as with [['.'] * n] * n; build each row separately."
    } else if given.len() > 1
        && is_crowded(given.get(given.len() - 1))
        && given.iter().zip(given.iter().skip(1)).all(holds)
    {
        "There are too many queens, and each board holds the one before. The square is likely not cleared when you undo a move."
    } else if given.iter().all(stops_short) {
        "The last row is never filled. The base case likely comes one row early: stop at row == n, not n - 1."
    } else {
        return None;
    })
}

fn repeats(listing: &Listing) -> Option<&'static str> {
    let tally = listing.tally;
    if !tally.missing.is_empty() || !tally.extra.is_empty() || tally.repeats.iter().any(|repeat| repeat.surplus != 1) {
        return None;
    }
    let starts_in_middle = |board: &[Row]| listing.size % 2 == 1 && board[0].pieces() == 1 << (listing.size / 2);
    let in_middle = listing.expected.iter().filter(|board| starts_in_middle(board)).count();
    if tally.repeats.len() == tally.expected {
        Some(
            "Every board is given twice. The answer is likely printed twice, or kept from an earlier call, or mirrored after a full search.",
        )
    } else if tally.repeats.len() == in_middle
        && tally.repeats.iter().all(|repeat| starts_in_middle(listing.given.get(repeat.first)))
    {
        Some(
            "The repeated boards all start in the middle column. A mirror shortcut likely doubles that column; when n is odd, search it once.",
        )
    } else {
        None
    }
}

/// Right boards, turned over or made without regard to the queens given.
fn misplaced(listing: &Listing, puzzle: &Puzzle) -> Option<&'static str> {
    if puzzle.is_bare() || listing.tally.extra.is_empty() || !is_well_formed(listing) {
        return None;
    }
    let expected: HashSet<&[Row]> = listing.expected.iter().collect();
    let becomes_right = |turn: Turn| {
        listing.given.len() == expected.len() && listing.given.iter().all(|board| expected.contains(&turn(board)[..]))
    };
    let is_legal = |board: &[Row]| Puzzle::empty(puzzle.rules.clone(), puzzle.size).flaw(&pieces_on(board)).is_none();
    let turns: [(Turn, &str); 3] = [
        (transposed, "Your boards are the right ones transposed. Rows and columns are likely swapped somewhere."),
        (
            |board| board.iter().map(|row| row.mirrored()).collect(),
            "Your boards are the right ones mirrored. Columns are likely counted from the right, as bits are.",
        ),
        (
            |board| board.iter().rev().copied().collect(),
            "Your boards are the right ones upside down. The rows are likely collected in reverse.",
        ),
    ];
    let mut fitting = turns.into_iter().filter(|(turn, _)| becomes_right(*turn));
    if let Some((_, hint)) = fitting.next() {
        Some(fitting.next().map_or(
            hint,
            |_| "Your boards are the right ones turned over. Check which index is the row, and where each starts.",
        ))
    } else if listing.tally.missing.is_empty() && listing.given.iter().all(is_legal) {
        Some("The extra boards are legal on an empty board. What stands on the input board is likely being ignored.")
    } else {
        None
    }
}

fn only_one(listing: &Listing, puzzle: &Puzzle) -> Option<String> {
    if listing.given.len() != 1 || !listing.tally.extra.is_empty() {
        return None;
    }
    Some(match puzzle.size {
        5 if is_classic(puzzle) => {
            "Your one board is right, but part of the search likely never happens. Several mistakes do that; n = 6 tells them \
             apart: one board again means that the search stops early, and none that it does not undo what it marks as taken."
        }
        4 if is_classic(puzzle) => {
            "Your one board is right, but part of the search likely never happens. Several mistakes do that; n = 6 tells them apart."
        }
        _ => "Your one board is right. The search likely stops at the first solution; record it and keep going.",
    }
    .to_owned())
}

/// The mistake in the safety check that gives exactly these boards.
fn faulty_check(listing: &Listing, puzzle: &Puzzle) -> Option<String> {
    if !puzzle.rules.are_plain_queens()
        || puzzle.size > MAX_REPLAYED_SIZE
        || !listing.tally.repeats.is_empty()
        || !is_well_formed(listing)
    {
        return None;
    }
    let given: LazyCell<HashSet<&[Row]>, _> = LazyCell::new(|| listing.given.iter().collect());
    // A solver that fills columns, not rows, makes the same mistakes transposed.
    [false, true].into_iter().filter(|&by_column| !by_column || puzzle.is_bare()).find_map(|by_column| {
        let turn = |board: &[Row]| if by_column { transposed(board) } else { board.to_vec() };
        let explains = |&rule: &Rule| {
            let allows = |board: &[Row]| mistakes::allows(rule, puzzle.size, &pieces_on(&turn(board)));
            let tally = listing.tally;
            let plausible = allows(listing.given.get(0))
                && tally.extra.iter().take(8).all(|&position| allows(listing.given.get(position)))
                && tally.missing.iter().take(8).all(|&position| !allows(listing.expected.get(position)));
            let mut found = 0;
            let mut is_given = |columns: &[u8]| {
                found += 1;
                let board: Vec<Row> = columns.iter().map(|column| Row::new(puzzle.size, 1 << column)).collect();
                if given.contains(&turn(&board)[..]) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            };
            plausible
                && mistakes::search(rule, puzzle).each(&mut is_given).is_continue()
                && found == listing.given.len()
        };
        let matches: Vec<(&Mistake, Rule)> = MISTAKES
            .iter()
            .filter_map(|mistake| Some((mistake, mistake.rules.iter().copied().find(explains)?)))
            .collect();
        match matches[..] {
            [] => None,
            [(mistake, _)] if by_column => Some(format!(
                "You seem to fill the board column by column, so read rows as columns here. {}",
                mistake.hint
            )),
            [(mistake, _)] => Some(mistake.hint.to_owned()),
            _ => Some(several(&matches, listing)),
        }
    })
}

/// What several mistakes with the same output share, and the first size at which they part.
fn several(matches: &[(&Mistake, Rule)], listing: &Listing) -> String {
    let shared = if listing.tally.extra.is_empty() { "rejects safe squares" } else { "lets some attacks through" };
    let all_differ = |&size: &usize| {
        let puzzle = Puzzle::empty(Rules::queens(), size);
        matches.iter().map(|&(_, rule)| count(rule, &puzzle, i64::MAX)).collect::<HashSet<_>>().len() == matches.len()
    };
    let next = (4..=8)
        .find(all_differ)
        .map(|size| format!(" Several mistakes give these boards; n = {size} tells them apart."));
    format!("The safety check likely {shared}.{}", next.unwrap_or_default())
}

fn count(rule: Rule, puzzle: &Puzzle, most: i64) -> i64 {
    let mut found = 0;
    let _ = mistakes::search(rule, puzzle).each(|_| {
        found += 1;
        if found < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    found
}

fn is_well_formed(listing: &Listing) -> bool {
    let is_square = |board: &[Row]| board.len() == listing.size && board.iter().all(|row| row.length() == listing.size);
    listing.tally.extra.iter().all(|&position| is_square(listing.given.get(position)))
}

fn transposed(board: &[Row]) -> Vec<Row> {
    let mut masks = vec![0; board.len()];
    for Square { row, column } in pieces_on(board) {
        masks[column] |= 1 << row;
    }
    masks.into_iter().map(|mask| Row::new(board.len(), mask)).collect()
}
