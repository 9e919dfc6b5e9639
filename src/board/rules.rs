//! Whether one square attacks another, and why. Every search and explanation derives from this.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Piece {
    Queen,
    Rook,
    Bishop,
    Knight,
    King,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attack {
    Row,
    Column,
    /// Down and to the right: row - column is the same.
    Diagonal,
    /// Down and to the left: row + column is the same.
    AntiDiagonal,
    WrappedDiagonal,
    KnightMove,
    Touch,
}

/// Two pieces that attack each other. `first` comes earlier in reading order.
#[derive(Clone, Copy, Debug)]
pub struct Clash {
    pub first: Square,
    pub second: Square,
    pub attack: Attack,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Rules {
    /// The piece attacks as all of these do, and is named after the first.
    pub moves: Vec<Piece>,
    /// Whether the edges of the board join, as on a torus.
    pub wrap: bool,
}

impl Piece {
    pub fn name(self) -> &'static str {
        match self {
            Piece::Queen => "queen",
            Piece::Rook => "rook",
            Piece::Bishop => "bishop",
            Piece::Knight => "knight",
            Piece::King => "king",
        }
    }

    /// How this piece reaches a square `down` rows and `right` columns away, if it does.
    fn attack(self, down: isize, right: isize) -> Option<Attack> {
        let straight = matches!(self, Piece::Queen | Piece::Rook);
        let slanted = matches!(self, Piece::Queen | Piece::Bishop);
        match (down, right) {
            (0, _) if straight => Some(Attack::Row),
            (_, 0) if straight => Some(Attack::Column),
            _ if slanted && down == right => Some(Attack::Diagonal),
            _ if slanted && down == -right => Some(Attack::AntiDiagonal),
            _ if self == Piece::Knight && (down * right).abs() == 2 => Some(Attack::KnightMove),
            (-1..=1, -1..=1) if self == Piece::King => Some(Attack::Touch),
            _ => None,
        }
    }
}

impl Attack {
    /// Completes "the two queens ...".
    pub fn phrase(self) -> &'static str {
        match self {
            Attack::Row => "share a row",
            Attack::Column => "share a column",
            Attack::Diagonal | Attack::AntiDiagonal => "share a diagonal",
            Attack::WrappedDiagonal => "share a diagonal that wraps around the edge",
            Attack::KnightMove => "are a knight's move apart",
            Attack::Touch => "touch",
        }
    }
}

impl Rules {
    pub fn queens() -> Rules {
        Rules { moves: vec![Piece::Queen], wrap: false }
    }

    pub fn are_plain_queens(&self) -> bool {
        self.moves == [Piece::Queen] && !self.wrap
    }

    /// Whether n pieces on n rows must stand one in each row.
    pub fn attack_along_rows(&self) -> bool {
        self.moves.iter().any(|piece| matches!(piece, Piece::Queen | Piece::Rook))
    }

    pub fn piece_name(&self) -> &'static str {
        self.moves.first().map_or("piece", |piece| piece.name())
    }

    /// How pieces on two different squares of a board with `size` rows attack each other, if they do.
    pub fn attack(&self, size: usize, from: Square, to: Square) -> Option<Attack> {
        let down = to.row as isize - from.row as isize;
        let right = to.column as isize - from.column as isize;
        let reach = |down, right| self.moves.iter().find_map(|piece| piece.attack(down, right));
        let direct = reach(down, right);
        if direct.is_some() || !self.wrap {
            return direct;
        }
        let around = |distance: isize| [distance, distance - size as isize, distance + size as isize];
        let wrapped =
            around(down).into_iter().find_map(|down| around(right).into_iter().find_map(|right| reach(down, right)))?;
        Some(if matches!(wrapped, Attack::Diagonal | Attack::AntiDiagonal) { Attack::WrappedDiagonal } else { wrapped })
    }

    /// Every attacking pair among `pieces`, in the order in which placing them one by one meets the pairs.
    pub fn clashes<'a>(&'a self, size: usize, pieces: &'a [Square]) -> impl Iterator<Item = Clash> + 'a {
        pieces.iter().enumerate().flat_map(move |(index, &second)| {
            pieces[..index]
                .iter()
                .filter_map(move |&first| Some(Clash { first, second, attack: self.attack(size, first, second)? }))
        })
    }

    pub fn describe(&self, clash: &Clash) -> String {
        format!("the {}s at {} and {} {}", self.piece_name(), clash.first, clash.second, clash.attack.phrase())
    }
}
