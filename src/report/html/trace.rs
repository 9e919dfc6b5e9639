//! Draws one frame of the search.

use maud::{Markup, html};

use super::board::{middle, picture, piece, ringed, squares};
use crate::solver::{Event, Step, View};
use crate::text::{counted, grouped};

pub fn frame(step: &Step, view: &View, piece_name: &str) -> Markup {
    let tone = match step.event {
        Event::Reject => "bad",
        Event::Place | Event::Solution => "good",
        Event::Undo => "warn",
        Event::Start | Event::Try | Event::End => "plain",
    };
    let figure = if piece_name == "rook" { '♜' } else { 'Q' };
    let marks = html! {
        @if let Some(square) = step.square {
            rect class={ "current " (tone) } x={ (square.column) ".04" } y={ (square.row) ".04" } width="0.92" height="0.92" {}
            @if let Some(attacker) = step.attacker { (ringed(&[attacker, square])) }
        }
        @for (x, y, symbol) in squares(&view.rows) {
            @match symbol {
                'x' => text.attacked x=(middle(x)) y=(middle(y)) { "×" }
                'q' => g.unreached { (piece(x, y, figure)) }
                'Q' => (piece(x, y, figure)),
                _ => (piece(x, y, symbol)),
            }
        }
    };
    html! {
        figure.board { (picture(&view.rows, marks)) }
        p class={ "step " (tone) } { (step.message) }
        table.sets {
            @for (name, keys) in &view.sets {
                tr { th.quiet { (name) } td { @for key in keys { code { (key) } " " } } }
            }
        }
        p.quiet.small {
            "Step " (grouped(step.step as usize)) " · " (counted(step.tried as usize, "square")) " tried · "
            (counted(step.solutions as usize, "solution")) " · × marks an attacked square"
        }
    }
}
