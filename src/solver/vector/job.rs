//! Splits a board into independent jobs.

use std::sync::Arc;

use super::SIZES;
use super::board::{Board, Square, Symmetry};

/// The placements that share the queens of the four edges.
#[derive(Clone, Debug)]
pub struct Job {
    board: Arc<Board>,
    edges: Edges,
    weight: u8,
}

impl Job {
    /// The board with the edge queens on it, or `None` if they plainly allow no placement.
    pub(super) fn board(&self) -> Option<Board> {
        self.board.with_queens(&self.edges.squares(self.board.size()))
    }

    /// How many choices of edge queens this one stands for, by symmetry.
    pub(super) fn weight(&self) -> u64 {
        self.weight.into()
    }
}

/// Splits the count of a board into jobs. Bit `c` of `open[r]` says that a queen may stand in row `r`, column `c`;
/// bits beyond the board are ignored.
///
/// # Panics
///
/// If `open.len()` is outside [`SIZES`].
pub fn jobs(open: &[u32]) -> Vec<Job> {
    let size = open.len();
    assert!(SIZES.contains(&size), "the vector solver takes sizes {SIZES:?}, not {size}");
    let Some(board) = Board::new(open).map(Arc::new) else { return Vec::new() };
    let symmetries: Vec<Symmetry> = Symmetry::all().filter(|&symmetry| board.has_symmetry(symmetry)).collect();
    let mut jobs = Vec::new();
    visit_edges(&board, Edges::default(), 0, &mut |edges| {
        if let Some(weight) = edges.orbit_size(&symmetries, size) {
            jobs.push(Job { board: Arc::clone(&board), edges, weight });
        }
    });
    jobs
}

/// Visits every way to give a queen to the edges from `side` on, after those already in `edges`.
fn visit_edges(board: &Board, mut edges: Edges, side: usize, visit: &mut impl FnMut(Edges)) {
    if side == edges.0.len() {
        return visit(edges);
    }
    for position in 0..board.size() as u8 {
        edges.0[side] = position;
        let squares = edges.squares(board.size());
        let queen = squares[side];
        if board.is_open(queen) && squares[..side].iter().all(|&other| compatible(queen, other)) {
            visit_edges(board, edges, side + 1, visit);
        }
    }
}

/// A queen in a corner serves two edges, so a square is compatible with itself.
fn compatible(a: Square, b: Square) -> bool {
    let (rows, columns) = (a.0.abs_diff(b.0), a.1.abs_diff(b.1));
    a == b || (rows != 0 && columns != 0 && rows != columns)
}

/// How far along the top, bottom, left and right edge its queen stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
struct Edges([u8; 4]);

impl Edges {
    fn squares(self, size: usize) -> [Square; 4] {
        let [top, bottom, left, right] = self.0.map(usize::from);
        [(0, top), (size - 1, bottom), (left, 0), (right, size - 1)]
    }

    fn image(self, symmetry: Symmetry, size: usize) -> Self {
        let mut image = Self::default();
        for square in self.squares(size) {
            let (row, column) = symmetry.apply(square, size);
            if row == 0 || row == size - 1 {
                image.0[usize::from(row != 0)] = column as u8;
            }
            if column == 0 || column == size - 1 {
                image.0[2 + usize::from(column != 0)] = row as u8;
            }
        }
        image
    }

    /// The number of distinct images under a group of symmetries, if this is the least of them.
    fn orbit_size(self, group: &[Symmetry], size: usize) -> Option<u8> {
        let mut unmoved = 0;
        for &symmetry in group {
            let image = self.image(symmetry, size);
            if image < self {
                return None;
            }
            unmoved += u8::from(image == self);
        }
        Some(group.len() as u8 / unmoved)
    }
}
