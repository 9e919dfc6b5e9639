//! The controls of the search's animation.

use maud::{Markup, html};

use super::input_fields;
use crate::model::Problem;
use crate::solver::Trace;

const STEPS_A_SECOND: [u32; 6] = [1, 2, 4, 10, 40, 200];
const USUAL_SPEED: u32 = 4;

/// `None` where the problem's search cannot be traced.
pub fn player(problem: &Problem) -> Option<Markup> {
    problem.examples().iter().find(|case| Trace::new(problem.solver(), case.input.values()).is_ok())?;
    Some(html! {
        form #trace-input .controls {
            (input_fields(problem))
            select #speed aria-label="Speed" {
                @for speed in STEPS_A_SECOND {
                    option value=(speed) selected[speed == USUAL_SPEED] { (crate::text::counted(speed as usize, "step")) " / s" }
                }
            }
            button #restart { "Restart" }
        }
        div.controls {
            button #play .primary { "Play" }
            button #back { "Back" }
            button #step { "Step" }
            button #seek { "Next solution" }
        }
        div #frame {}
    })
}
