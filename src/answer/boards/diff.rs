//! Chooses the boards that best show how a listing is wrong.

use crate::answer::tally::{Repeat, Tally};
use crate::board::{Boards, Flaw, Puzzle, Row, pieces_on};
use crate::model::{Exhibit, Mismatch, Panel, Side};
use crate::text::counted;

/// Each search for a near board reads all missing ones, so only this many extra boards get one.
const MAX_NEAR_SEARCHES: usize = 32;
/// Rows drawn of a board that has far too many.
const MAX_SURPLUS_ROWS: usize = 3;

pub struct Listing<'a> {
    pub size: usize,
    pub puzzle: Option<&'a Puzzle>,
    pub expected: &'a Boards,
    pub given: &'a Boards,
    pub tally: &'a Tally,
}

impl Listing<'_> {
    /// At most `few` boards of each kind.
    pub fn mismatch(&self, few: usize) -> Mismatch {
        let tally = self.tally;
        let mut exhibits = Vec::new();
        let mut paired = Vec::new();
        for (rank, &position) in tally.extra.iter().take(few).enumerate() {
            let board = self.given.get(position);
            let near = (rank < MAX_NEAR_SEARCHES).then(|| self.nearest_missing(board, &paired)).flatten();
            paired.extend(near);
            exhibits.push(self.extra(position, near.map(|near| (self.expected.get(near), "nearest missing board"))));
        }
        let unpaired = tally.missing.iter().filter(|position| !paired.contains(position));
        let missing: Vec<Panel> = unpaired
            .take(few.saturating_sub(paired.len()))
            .map(|&position| self.panel("missing board".to_owned(), Side::Expected, self.expected.get(position)))
            .collect();
        let repeat = |repeat: &Repeat| {
            let title = match repeat.surplus {
                1 => format!("your board {} repeats {}", repeat.again + 1, repeat.first + 1),
                surplus => format!("your board {}, given {} times", repeat.first + 1, surplus + 1),
            };
            self.panel(title, Side::Given, self.given.get(repeat.first))
        };
        let repeats: Vec<Panel> = tally.repeats.iter().take(few).map(repeat).collect();
        let shown = [paired.len() + missing.len(), exhibits.len(), repeats.len()];
        let rows = [missing, repeats].into_iter().filter(|panels| !panels.is_empty());
        exhibits.extend(rows.map(|panels| Exhibit::Boards { panels, note: None }));
        tally.mismatch(exhibits, shown)
    }

    /// For a listing that has the right boards in the wrong order.
    pub fn first_out_of_order(&self) -> Option<Mismatch> {
        let position = self.given.iter().zip(self.expected.iter()).position(|(given, expected)| given != expected)?;
        let exhibit = self.extra(position, Some((self.expected.get(position), "the board due there")));
        Some(Mismatch { exhibits: vec![exhibit], ..Mismatch::default() })
    }

    fn nearest_missing(&self, board: &[Row], taken: &[usize]) -> Option<usize> {
        let free = self.tally.missing.iter().copied().filter(|position| !taken.contains(position));
        let distances =
            free.map(|position| (self.differing_rows(board, self.expected.get(position)).count(), position));
        distances.min().filter(|&(distance, _)| distance <= self.size.div_ceil(2)).map(|(_, position)| position)
    }

    fn differing_rows<'a>(&self, a: &'a [Row], b: &'a [Row]) -> impl Iterator<Item = usize> + 'a {
        (0..a.len().max(b.len()).min(self.size + MAX_SURPLUS_ROWS)).filter(|&row| a.get(row) != b.get(row))
    }

    fn extra(&self, position: usize, beside: Option<(&[Row], &str)>) -> Exhibit {
        let board = self.given.get(position);
        let mut panels = vec![self.panel(format!("your board {}", position + 1), Side::Given, board)];
        if let Some((other, title)) = beside {
            panels.push(self.panel(title.to_owned(), Side::Expected, other));
            for panel in &mut panels {
                panel.changed_rows = self.differing_rows(board, other).collect();
            }
        }
        let flaw = self.flaw(board);
        panels[0].marked = flaw.iter().flat_map(|flaw| flaw.squares.clone()).collect();
        Exhibit::Boards { panels, note: flaw.map(|flaw| flaw.reason) }
    }

    fn flaw(&self, board: &[Row]) -> Option<Flaw> {
        let size = self.size;
        let reason = match board.iter().position(|row| row.length() != size) {
            _ if board.len() != size => format!("it has {}, not {size}", counted(board.len(), "row")),
            Some(row) => format!("row {row} has {}, not {size}", counted(board[row].length(), "square")),
            None => return self.puzzle?.flaw(&pieces_on(board)),
        };
        Some(Flaw { squares: Vec::new(), reason })
    }

    fn panel(&self, title: String, side: Side, board: &[Row]) -> Panel {
        Panel::of(title, side, &board[..board.len().min(self.size + MAX_SURPLUS_ROWS)])
    }
}
