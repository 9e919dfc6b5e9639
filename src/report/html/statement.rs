//! Draws a problem's statement.

use maud::{Markup, html};

use super::board::named_value;
use super::markdown;
use crate::model::Statement;
use crate::text::{clip, visible};

const MAX_CHARACTERS: usize = 300;

pub fn statement(statement: &Statement) -> Markup {
    html! {
        (markdown(&statement.statement, &statement.id))
        @if let Some(order) = statement.order { p { (order) } }
        pre { (statement.signature) }
        h2 { "Examples" }
        @for example in &statement.examples {
            div.example {
                @for (name, value) in &example.input { (named_value(name, value)) }
                (named_value("answer", &example.answer))
            }
        }
        h2 { "Constraints" }
        ul {
            @for constraint in &statement.constraints { li { (constraint) } }
            @for limits in &statement.language_limits { li data-language=(limits.language) hidden { (limits.describe()) } }
        }
        @if let Some(example) = statement.examples.first() {
            h2 { "As a program" }
            p { "Instead of the function, you may write a program that reads stdin:" }
            pre { (visible(&clip(&example.stdin, MAX_CHARACTERS))) }
            p { "and prints the answer:" }
            pre { (visible(&clip(&example.answer.to_string(), MAX_CHARACTERS))) }
        }
    }
}
