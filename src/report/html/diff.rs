//! Draws a mismatch, with boards as pictures.

use maud::{Markup, html};

use crate::model::{Exhibit, Mismatch, Panel, Side};
use crate::text::visible_line;

pub fn mismatch(mismatch: &Mismatch) -> Markup {
    html! {
        @for exhibit in &mismatch.exhibits {
            div.exhibit {
                @match exhibit {
                    Exhibit::Boards { panels, .. } => div.panels { @for panel in panels { (board(panel)) } },
                    Exhibit::Lines { lines, .. } => table.diff {
                        @for line in lines {
                            tr class=(side(line.side)) {
                                td { (line.side.sign()) " " (visible_line(&line.label)) }
                                td { @for span in &line.spans { @if span.changed { mark { (visible_line(&span.text)) } } @else { (visible_line(&span.text)) } } }
                            }
                        }
                    },
                }
                @if let Some(note) = exhibit.note() { p.note { (visible_line(note)) } }
            }
        }
        @if let Some(omitted) = &mismatch.omitted { p.quiet { "not shown: " (visible_line(omitted)) } }
    }
}

fn side(side: Side) -> &'static str {
    match side {
        Side::Given => "given",
        Side::Expected => "expected",
        Side::Both => "both",
    }
}

/// One unit is one square. An attacking pair is ringed and joined by a line; a changed row carries its sign.
pub fn board(panel: &Panel) -> Markup {
    let (rows, columns) = (panel.rows.len(), panel.rows.iter().map(|row| row.chars().count()).max().unwrap_or(0));
    let squares = || {
        panel
            .rows
            .iter()
            .enumerate()
            .flat_map(|(y, row)| row.chars().enumerate().map(move |(x, symbol)| (x, y, symbol)))
    };
    let light: String =
        panel.rows.iter().enumerate().map(|(y, row)| format!("M0 {y}h{}v1H0z", row.chars().count())).collect();
    let dark: String =
        squares().filter(|(x, y, _)| (x + y) % 2 == 1).map(|(x, y, _)| format!("M{x} {y}h1v1h-1z")).collect();
    let middle = |index: usize| format!("{index}.5");
    let scale = if columns > 12 { 18 } else { 28 };
    html! {
        figure class={ "board " (side(panel.side)) } {
            figcaption { (visible_line(&panel.title)) }
            svg role="img" aria-label=(visible_line(&panel.rows.join(" / "))) width=((columns + 2) * scale)
                viewBox=(format!("-0.8 -0.8 {} {}", columns + 2, rows + 1)) {
                path.light d=(light) {}
                path.dark d=(dark) {}
                @for x in 0..columns { text.index x=(middle(x)) y="-0.35" { (x) } }
                @for y in 0..rows { text.index x="-0.4" y=(middle(y)) { (y) } }
                @for &y in panel.changed_rows.iter().filter(|&&y| y < rows) {
                    rect.changed x="0" y=(y) width=(columns) height="1" {}
                    text.sign x=(middle(columns)) y=(middle(y)) { (panel.side.sign()) }
                }
                @if let [from, to] = panel.marked[..] {
                    line.attack x1=(middle(from.column)) y1=(middle(from.row)) x2=(middle(to.column)) y2=(middle(to.row)) {}
                }
                @for square in &panel.marked { circle.marked cx=(middle(square.column)) cy=(middle(square.row)) r="0.44" {} }
                @for (x, y, symbol) in squares().filter(|(.., symbol)| *symbol != '.') {
                    text.piece x=(middle(x)) y=(middle(y)) { @if symbol == 'Q' { "♛" } @else { (visible_line(&symbol.to_string())) } }
                }
            }
        }
    }
}
