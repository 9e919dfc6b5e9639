//! The plain row-by-row search, one step at a time in either direction, for watching.
//!
//! A step follows from the pieces placed and the last event alone, so going back needs no history.

use serde::Serialize;

use crate::board::{MAX_ROW_LENGTH, Piece, Puzzle, Square};
use crate::model::{Goal, SolverSpec, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Event {
    Start,
    Try,
    Reject,
    Place,
    Solution,
    Undo,
    End,
}

#[derive(Clone)]
pub struct Trace {
    puzzle: Puzzle,
    stops_at_first: bool,
    /// The column of the piece in each filled row.
    placed: Vec<usize>,
    event: Event,
    /// The column of the square that the event is about.
    column: usize,
    steps: u64,
    tried: u64,
    solutions: u64,
}

#[derive(Serialize)]
pub struct Step {
    pub step: u64,
    pub event: Event,
    #[serde(flatten)]
    pub square: Option<Square>,
    /// The piece that attacks a rejected square.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attacker: Option<Square>,
    pub message: String,
    /// The column of the piece in each filled row.
    pub placed: Vec<usize>,
    /// Squares tried so far.
    pub tried: u64,
    pub solutions: u64,
}

/// The board at one step.
#[derive(Serialize)]
pub struct View {
    /// `Q` is a piece, `q` a given one that the search has not reached, `x` attacked, `#` blocked and `.` free.
    pub rows: Vec<String>,
    /// What a solver's sets would hold, each with its name.
    pub sets: Vec<(&'static str, Vec<isize>)>,
}

impl Trace {
    pub fn new(spec: Option<&SolverSpec>, input: &[Value]) -> Result<Trace, String> {
        let spec = spec.filter(|spec| spec.pieces_input.is_none() && spec.goal != Goal::Valid);
        let spec =
            spec.ok_or("only problems that the built-in solver fills row by row can be traced, such as n-queens")?;
        let puzzle = spec.puzzle(input)?;
        if puzzle.size > MAX_ROW_LENGTH {
            return Err(format!("a trace takes boards of at most {MAX_ROW_LENGTH} rows"));
        }
        let stops_at_first = matches!(spec.goal, Goal::First | Goal::Any);
        Ok(Trace {
            puzzle,
            stops_at_first,
            placed: Vec::new(),
            event: Event::Start,
            column: 0,
            steps: 0,
            tried: 0,
            solutions: 0,
        })
    }

    pub fn event(&self) -> Event {
        self.event
    }

    /// False at the end.
    pub fn forward(&mut self) -> bool {
        let size = self.puzzle.size;
        (self.event, self.column) = match self.event {
            Event::End => return false,
            Event::Place if self.placed.len() == size => (Event::Solution, self.column),
            Event::Start | Event::Place => (Event::Try, 0),
            Event::Try if self.obstacle(self.column).is_some() => (Event::Reject, self.column),
            Event::Try => {
                self.placed.push(self.column);
                (Event::Place, self.column)
            }
            Event::Reject | Event::Undo if self.column + 1 < size => (Event::Try, self.column + 1),
            Event::Solution if self.stops_at_first => (Event::End, self.column),
            Event::Reject | Event::Undo | Event::Solution => {
                self.placed.pop().map_or((Event::End, 0), |column| (Event::Undo, column))
            }
        };
        self.steps += 1;
        self.tried += u64::from(self.event == Event::Try);
        self.solutions += u64::from(self.event == Event::Solution);
        true
    }

    /// False at the start.
    pub fn back(&mut self) -> bool {
        let left = self.event;
        if left == Event::Undo {
            self.placed.push(self.column);
        }
        let finished_with =
            |column| (if self.obstacle(column).is_some() { Event::Reject } else { Event::Undo }, column);
        (self.event, self.column) = match left {
            Event::Start => return false,
            Event::Try if self.column > 0 => finished_with(self.column - 1),
            Event::Try => self.placed.last().map_or((Event::Start, 0), |&column| (Event::Place, column)),
            Event::Reject | Event::Place => (Event::Try, self.column),
            Event::Solution => (Event::Place, self.column),
            Event::Undo | Event::End if self.placed.len() == self.puzzle.size => (Event::Solution, self.column),
            Event::Undo | Event::End => finished_with(self.puzzle.size - 1),
        };
        if left == Event::Place {
            self.placed.pop();
        }
        self.steps -= 1;
        self.tried -= u64::from(left == Event::Try);
        self.solutions -= u64::from(left == Event::Solution);
        true
    }

    /// Goes on until the next solution or the end, but at most `budget` steps. True if it got there.
    pub fn seek_solution(&mut self, budget: usize) -> bool {
        (0..budget).any(|_| !self.forward() || self.event == Event::Solution)
    }

    pub fn step(&self) -> Step {
        let name = self.puzzle.rules.piece_name();
        let row = self.placed.len() - usize::from(self.event == Event::Place);
        let square = Square { row, column: self.column };
        let obstacle = if self.event == Event::Reject { self.obstacle(self.column) } else { None };
        let message = match self.event {
            Event::Start => format!("start: each of the {} rows needs a {name}", self.puzzle.size),
            Event::Try => format!("try {square}"),
            Event::Reject => {
                format!("reject {square}: {}", obstacle.map(|obstacle| self.explain(obstacle)).unwrap_or_default())
            }
            Event::Place => format!("place a {name} at {square}"),
            Event::Solution => format!("solution {}: columns {:?}", self.solutions, self.placed),
            Event::Undo => format!("undo: take the {name} off {square}"),
            Event::End => format!(
                "done: {} after trying {} squares",
                crate::text::counted(self.solutions as usize, "solution"),
                self.tried
            ),
        };
        Step {
            step: self.steps,
            event: self.event,
            square: matches!(self.event, Event::Try | Event::Reject | Event::Place | Event::Undo).then_some(square),
            attacker: if let Some(Obstacle::Attacker(attacker, _)) = obstacle { Some(attacker) } else { None },
            message,
            placed: self.placed.clone(),
            tried: self.tried,
            solutions: self.solutions,
        }
    }

    pub fn view(&self) -> View {
        let Puzzle { rules, size, blocked, given } = &self.puzzle;
        let symbol = |square: Square| match self.placed.get(square.row) {
            Some(&column) if column == square.column => 'Q',
            _ if blocked.contains(&square) => '#',
            _ if given.contains(&square) => 'q',
            None if self.pieces().any(|piece| rules.attack(*size, piece, square).is_some()) => 'x',
            _ => '.',
        };
        let keys = |sign: isize, rows: isize| {
            let key = |piece: Square| rows * piece.row as isize + sign * piece.column as isize;
            self.pieces().map(key).map(|key| if rules.wrap { key.rem_euclid(*size as isize) } else { key }).collect()
        };
        let has_diagonals = rules.moves.iter().any(|piece| matches!(piece, Piece::Queen | Piece::Bishop));
        let names = if rules.wrap {
            ["(row - column) mod n", "(row + column) mod n"]
        } else {
            ["row - column", "row + column"]
        };
        let diagonals = has_diagonals.then(|| [(names[0], keys(-1, 1)), (names[1], keys(1, 1))]);
        View {
            rows: (0..*size).map(|row| (0..*size).map(|column| symbol(Square { row, column })).collect()).collect(),
            sets: [("columns", keys(1, 0))].into_iter().chain(diagonals.into_iter().flatten()).collect(),
        }
    }

    fn pieces(&self) -> impl Iterator<Item = Square> {
        self.placed.iter().enumerate().map(|(row, &column)| Square { row, column })
    }

    /// What keeps a piece off `column` in the first empty row.
    fn obstacle(&self, column: usize) -> Option<Obstacle> {
        let Puzzle { rules, size, blocked, given } = &self.puzzle;
        let square = Square { row: self.placed.len(), column };
        if blocked.contains(&square) {
            return Some(Obstacle::Blocked);
        }
        let others = given.iter().copied().filter(|&given| given != square && given.row >= square.row);
        self.pieces()
            .chain(others)
            .find_map(|piece| Some(Obstacle::Attacker(piece, rules.attack(*size, piece, square)?.phrase())))
    }

    fn explain(&self, obstacle: Obstacle) -> String {
        match obstacle {
            Obstacle::Blocked => "it is blocked".to_owned(),
            Obstacle::Attacker(piece, phrase) => {
                format!("it and the {} at {piece} {phrase}", self.puzzle.rules.piece_name())
            }
        }
    }
}

#[derive(Clone, Copy)]
enum Obstacle {
    Blocked,
    Attacker(Square, &'static str),
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Rules;

    #[test]
    fn going_back_retraces_every_step() {
        let board: Value = [".#...", ".....", "...Q.", ".....", "#...."].map(Value::text).into_iter().collect();
        for (goal, input) in [
            (Goal::List, Value::Int(5)),
            (Goal::First, Value::Int(6)),
            (Goal::First, Value::Int(3)),
            (Goal::List, Value::Int(1)),
            (Goal::List, board),
        ] {
            let spec = SolverSpec { rules: Rules::queens(), goal, board_input: 0, pieces_input: None };
            let mut trace = Trace::new(Some(&spec), &[input]).unwrap();
            let state = |trace: &Trace| serde_json::to_string(&trace.step()).unwrap();
            let mut seen = vec![state(&trace)];
            while trace.forward() {
                seen.push(state(&trace));
            }
            while let Some(expected) = seen.pop() {
                assert_eq!(state(&trace), expected);
                assert_eq!(trace.back(), !seen.is_empty());
            }
        }
    }
}
