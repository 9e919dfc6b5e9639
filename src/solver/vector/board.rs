//! A board as row masks, and its eight symmetries.

use super::MAX_SIZE;

/// A row and a column.
pub type Square = (usize, usize);

/// One of the eight symmetries of a square: an optional transposition, then optional flips.
#[derive(Clone, Copy)]
pub struct Symmetry {
    transpose: bool,
    flip_rows: bool,
    flip_columns: bool,
}

impl Symmetry {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self { transpose: bits & 4 != 0, flip_rows: bits & 2 != 0, flip_columns: bits & 1 != 0 })
    }

    pub fn apply(self, (row, column): Square, size: usize) -> Square {
        let (row, column) = if self.transpose { (column, row) } else { (row, column) };
        let flip = |wanted, index| if wanted { size - 1 - index } else { index };
        (flip(self.flip_rows, row), flip(self.flip_columns, column))
    }
}

/// The squares where a queen may stand. No row is empty, a row with one open square holds a queen, and no open
/// square is attacked by such a queen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Board {
    size: usize,
    open: [u32; MAX_SIZE],
}

impl Board {
    /// `None` if the masks plainly allow no placement.
    pub fn new(open: &[u32]) -> Option<Self> {
        let size = open.len();
        let mut board = Self { size, open: [0; MAX_SIZE] };
        for (row, mask) in board.open.iter_mut().zip(open) {
            *row = mask & ((1 << size) - 1);
        }
        // Treating rows and columns alike keeps every symmetry of the masks, and reveals those of given queens.
        loop {
            let settled = board.settled(0)?.transposed().settled(0)?.transposed();
            if settled == board {
                return Some(board);
            }
            board = settled;
        }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn is_open(&self, (row, column): Square) -> bool {
        self.open[row] >> column & 1 != 0
    }

    pub fn has_symmetry(&self, symmetry: Symmetry) -> bool {
        let mut squares = (0..self.size).flat_map(|row| (0..self.size).map(move |column| (row, column)));
        squares.all(|square| self.is_open(square) == self.is_open(symmetry.apply(square, self.size)))
    }

    /// The index and mask of each row that has no queen yet.
    pub fn undecided_rows(&self) -> impl Iterator<Item = (usize, u32)> {
        self.rows().iter().copied().enumerate().filter(|(_, open)| !open.is_power_of_two())
    }

    /// The columns that have no queen yet.
    pub fn free_columns(&self) -> u32 {
        self.rows().iter().filter(|open| open.is_power_of_two()).fold((1 << self.size) - 1, |free, queen| free & !queen)
    }

    /// This board with more queens, and those that they force. `None` if that plainly allows no placement.
    pub fn with_queens(mut self, queens: &[Square]) -> Option<Self> {
        let undecided = self.undecided_rows().fold(0, |rows, (row, _)| rows | 1 << row);
        for &(row, column) in queens {
            self.open[row] &= 1 << column;
        }
        self.settled(!undecided)
    }

    /// The image of this board that looks quickest to search from the top. Mirroring the columns would not change
    /// the work, so four images compete. `None` if a column plainly allows no placement.
    pub fn cheapest_image(self) -> Option<Self> {
        let transposed = self.transposed().settled(!self.free_columns())?;
        [self, self.upside_down(), transposed, transposed.upside_down()].into_iter().min_by_key(Self::search_cost)
    }

    /// A guess at the size of the search: the choices in its early rows multiply.
    fn search_cost(&self) -> u64 {
        self.undecided_rows().take(self.size / 2).map(|(_, open)| u64::from(open.count_ones())).product()
    }

    fn rows(&self) -> &[u32] {
        &self.open[..self.size]
    }

    /// Closes what the queens attack, until that forces no new queen. The rows in `done` need no such work.
    fn settled(mut self, mut done: u32) -> Option<Self> {
        while let Some(row) = (0..self.size).find(|&row| done >> row & 1 == 0 && self.open[row].is_power_of_two()) {
            let queen = self.open[row];
            for (other, open) in self.open[..self.size].iter_mut().enumerate() {
                let distance = other.abs_diff(row);
                *open &= !(queen | queen << distance | queen >> distance);
            }
            self.open[row] = queen;
            done |= 1 << row;
        }
        (!self.rows().contains(&0)).then_some(self)
    }

    fn upside_down(mut self) -> Self {
        self.open[..self.size].reverse();
        self
    }

    /// The result needs settling: a column may be empty, or have one open square.
    fn transposed(&self) -> Self {
        let mut open = [0; MAX_SIZE];
        for (row, mask) in self.rows().iter().enumerate() {
            for (column, transposed) in open.iter_mut().enumerate() {
                *transposed |= u32::from(mask & 1 << column != 0) << row;
            }
        }
        Self { size: self.size, open }
    }
}
