//! Draws a mismatch, with boards as pictures.

use maud::{Markup, html};

use super::{board, side};
use crate::model::{Exhibit, Mismatch};
use crate::text::visible_line;

pub fn mismatch(mismatch: &Mismatch) -> Markup {
    html! {
        div.exhibits {
            @for exhibit in &mismatch.exhibits {
                div.exhibit {
                    @match exhibit {
                        Exhibit::Boards { panels, .. } => div.panels { @for panel in panels { (board::panel(panel)) } },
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
        }
        @if let Some(omitted) = &mismatch.omitted { p.quiet { "not shown: " (visible_line(omitted)) } }
    }
}
