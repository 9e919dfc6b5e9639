//! Boards as pictures. One unit is one square.

use maud::{Markup, html};

use super::side;
use crate::board::Square;
use crate::model::{Panel, Value};
use crate::report::grid_rows;
use crate::text::{clip, counted, visible, visible_line};

const MAX_BOARDS: usize = 4;
const MAX_CHARACTERS: usize = 300;
/// A grid with more rows than this is shown as text.
const MAX_DRAWN_ROWS: usize = 32;

/// One side of a diff. A changed row carries its sign.
pub fn panel(panel: &Panel) -> Markup {
    let columns = width(&panel.rows);
    let marks = html! {
        @for &y in panel.changed_rows.iter().filter(|&&y| y < panel.rows.len()) {
            rect.changed x="0" y=(y) width=(columns) height="1" {}
            text.sign x=(middle(columns)) y=(middle(y)) { (panel.side.sign()) }
        }
        (ringed(&panel.marked))
        (pieces(&panel.rows))
    };
    html! {
        figure class={ "board " (side(panel.side)) } {
            figcaption { (visible_line(&panel.title)) }
            (picture(&panel.rows, marks))
        }
    }
}

/// An input or an answer: drawn if it is a board or a list of them, else written out.
pub fn named_value(name: &str, value: &Value) -> Markup {
    let name = visible_line(name);
    let as_board = |value: &Value| {
        grid_rows(value).filter(|rows| rows.len() <= MAX_DRAWN_ROWS && value.items()[0].as_text().is_some())
    };
    let drawn = |rows: &[String]| html! { figure.board { (picture(rows, pieces(rows))) } };
    let boards: Option<Vec<_>> = value.items().iter().map(as_board).collect();
    html! {
        @if let Some(rows) = as_board(value) {
            p { code { (name) " =" } } (drawn(&rows))
        } @else if let Some(rows) = grid_rows(value) {
            p { code { (name) " =" } } pre { (visible(&rows.join("\n"))) }
        } @else if let Some(boards) = boards.filter(|boards| !boards.is_empty()) {
            p { code { (name) " = " (counted(boards.len(), "board")) } }
            div.panels { @for rows in boards.iter().take(MAX_BOARDS) { (drawn(rows)) } }
            @if boards.len() > MAX_BOARDS { p.quiet { "and " (boards.len() - MAX_BOARDS) " more" } }
        } @else {
            p { code { (name) " = " (visible_line(&clip(&value.to_string(), MAX_CHARACTERS))) } }
        }
    }
}

/// The empty board with its row and column numbers, under `marks`.
pub fn picture(rows: &[String], marks: Markup) -> Markup {
    let columns = width(rows);
    let light: String =
        rows.iter().enumerate().map(|(y, row)| format!("M0 {y}h{}v1H0z", row.chars().count())).collect();
    let dark: String =
        squares(rows).filter(|(x, y, _)| (x + y) % 2 == 1).map(|(x, y, _)| format!("M{x} {y}h1v1h-1z")).collect();
    let scale = if columns > 12 { 18 } else { 30 };
    html! {
        svg role="img" aria-label=(visible_line(&rows.join(" / "))) width=((columns + 2) * scale)
            viewBox=(format!("-0.8 -0.8 {} {}", columns + 2, rows.len() + 1)) {
            path.light d=(light) {}
            path.dark d=(dark) {}
            @for x in 0..columns { text.index x=(middle(x)) y="-0.35" { (x) } }
            @for y in 0..rows.len() { text.index x="-0.4" y=(middle(y)) { (y) } }
            (marks)
        }
    }
}

/// A ring on each square. Two of them are an attacking pair, and are joined by a line.
pub fn ringed(marked: &[Square]) -> Markup {
    html! {
        @if let [from, to] = marked {
            line.attack x1=(middle(from.column)) y1=(middle(from.row)) x2=(middle(to.column)) y2=(middle(to.row)) {}
        }
        @for square in marked { circle.marked cx=(middle(square.column)) cy=(middle(square.row)) r="0.44" {} }
    }
}

pub fn piece(x: usize, y: usize, symbol: char) -> Markup {
    html! {
        @match symbol {
            '.' => {}
            '#' => rect.blocked x={ (x) ".15" } y={ (y) ".15" } width="0.7" height="0.7" rx="0.1" {}
            'Q' => text.piece x=(middle(x)) y=(middle(y)) { "♛" }
            _ => text.piece.letter[symbol.is_alphanumeric()] x=(middle(x)) y=(middle(y)) { (visible_line(&symbol.to_string())) }
        }
    }
}

fn pieces(rows: &[String]) -> Markup {
    html! { @for (x, y, symbol) in squares(rows) { (piece(x, y, symbol)) } }
}

/// The column, row and symbol of each square.
pub fn squares(rows: &[String]) -> impl Iterator<Item = (usize, usize, char)> {
    rows.iter().enumerate().flat_map(|(y, row)| row.chars().enumerate().map(move |(x, symbol)| (x, y, symbol)))
}

pub fn middle(index: usize) -> String {
    format!("{index}.5")
}

fn width(rows: &[String]) -> usize {
    rows.iter().map(|row| row.chars().count()).max().unwrap_or(0)
}
