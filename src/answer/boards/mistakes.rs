//! Mistakes in the safety check, each written as the rule that the faulty solver really follows.
//!
//! A mistake is named only when solving under its rule gives exactly the learner's boards, so a stray wrong board
//! never earns a confident hint.

use crate::board::{Puzzle, Square};
use crate::solver::RowSearch;

/// A queen in an earlier row and one in a later row.
pub struct Pair {
    size: isize,
    upper: (isize, isize),
    lower: (isize, isize),
}

/// Whether the faulty check rejects a pair.
pub type Rule = fn(&Pair) -> bool;

pub struct Mistake {
    pub hint: &'static str,
    /// The ways in which learners write it.
    pub rules: &'static [Rule],
}

impl Pair {
    fn column(&self) -> bool {
        self.upper.1 == self.lower.1
    }

    fn differences(&self) -> (isize, isize) {
        (self.upper.0 - self.upper.1, self.lower.0 - self.lower.1)
    }

    fn sums(&self) -> (isize, isize) {
        (self.upper.0 + self.upper.1, self.lower.0 + self.lower.1)
    }

    fn diagonal(&self) -> bool {
        self.differences().0 == self.differences().1
    }

    fn anti(&self) -> bool {
        self.sums().0 == self.sums().1
    }

    fn attack(&self) -> bool {
        self.column() || self.diagonal() || self.anti()
    }

    fn sum_meets_difference(&self) -> bool {
        self.sums().0 == self.differences().1 || self.sums().1 == self.differences().0
    }

    fn below_top(&self) -> bool {
        self.upper.0 > 0
    }

    /// Where the top queen stands: negative on the left, 0 in the middle. `None` for any other queen.
    fn top_offset(&self) -> Option<isize> {
        (self.upper.0 == 0).then_some(2 * self.upper.1 - (self.size - 1))
    }
}

pub const SKIPS_TOP_ROW: &str =
    "Every clash involves the top row. The diagonal scan likely stops before row 0: it needs >= 0, not > 0.";

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        hint: "The extra boards clash on columns only. The column check is likely missing.",
        rules: &[|p| p.diagonal() || p.anti()],
    },
    Mistake { hint: "Every permutation is there. The diagonals are likely never checked.", rules: &[Pair::column] },
    Mistake {
        hint: "Every clash leans the same way. Likely only one diagonal direction is checked; you need both row - col and row + col.",
        rules: &[|p| p.column() || p.diagonal(), |p| p.column() || p.anti()],
    },
    Mistake {
        hint: "Every clash is two or more rows apart. Diagonals are likely checked against the previous row only; check all earlier rows.",
        rules: &[|p| p.column() || (p.attack() && p.lower.0 - p.upper.0 == 1)],
    },
    Mistake {
        hint: SKIPS_TOP_ROW,
        rules: &[
            |p| p.column() || (p.attack() && p.below_top()),
            |p| p.column() || p.anti() || (p.diagonal() && p.below_top()),
            |p| p.column() || p.diagonal() || (p.anti() && p.below_top()),
        ],
    },
    Mistake {
        hint: "Every clash involves the first column. The diagonal scan likely stops before column 0: it needs >= 0, not > 0.",
        rules: &[|p| p.column() || p.anti() || (p.diagonal() && p.upper.1 > 0)],
    },
    Mistake {
        hint: "Every clash involves the last column. The diagonal scan likely stops one column early: it needs < n, not < n - 1.",
        rules: &[|p| p.column() || p.diagonal() || (p.anti() && p.upper.1 < p.size - 1)],
    },
    Mistake {
        hint: "Every clash touches the top or the left edge. The diagonal scan likely stops one square early: it needs >= 0, not > 0.",
        rules: &[
            |p| p.column() || (p.below_top() && (p.anti() || (p.diagonal() && p.upper.1 > 0))),
            |p| p.column() || p.anti() || (p.diagonal() && p.below_top() && p.upper.1 > 0),
        ],
    },
    Mistake {
        hint: "In each missing board two queens have the same abs(row - col). That is likely your diagonal's key, but it joins two \
               diagonals; use row - col, plus n - 1 to index an array.",
        rules: &[|p| p.attack() || p.differences().0 == -p.differences().1],
    },
    Mistake {
        hint: "In each missing board one queen's row + col equals another's row - col. Both diagonal directions likely share one \
               set; give each its own.",
        rules: &[|p| p.attack() || p.sum_meets_difference()],
    },
    Mistake {
        hint: "The clashes lean one way, and right boards are missing too. You likely store row - col but look up col - row.",
        rules: &[|p| p.column() || p.anti() || p.differences().0 == -p.differences().1],
    },
    Mistake {
        hint: "Every missing board mirrors one that you gave. The search likely covers half of the first row and never adds the \
               mirror images.",
        rules: &[
            |p| p.attack() || p.top_offset() > Some(0),
            |p| p.attack() || p.top_offset().is_some_and(|offset| offset < 0),
        ],
    },
    Mistake {
        hint: "Only the boards that start in the middle column are missing. A mirror shortcut likely skips that column when n is odd.",
        rules: &[|p| p.attack() || p.top_offset() == Some(0)],
    },
];

pub fn forbids(rule: Rule, size: usize, upper: Square, lower: Square) -> bool {
    let signed = |square: Square| (square.row as isize, square.column as isize);
    rule(&Pair { size: size as isize, upper: signed(upper), lower: signed(lower) })
}

pub fn search(rule: Rule, puzzle: &Puzzle) -> RowSearch {
    RowSearch::under(puzzle, |upper, lower| forbids(rule, puzzle.size, upper, lower))
}

/// Whether a solver that follows `rule` could place these queens, one in each row.
pub fn allows(rule: Rule, size: usize, queens: &[Square]) -> bool {
    queens
        .iter()
        .enumerate()
        .all(|(index, &lower)| queens[..index].iter().all(|&upper| !forbids(rule, size, upper, lower)))
}
