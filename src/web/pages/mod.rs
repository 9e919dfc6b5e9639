//! The two pages, and the frame around them. The template macro escapes all text.

mod lessons;
mod list;
mod problem;
mod watch;
mod workbench;

use axum::response::Html;
use maud::{DOCTYPE, Markup, html};

use super::Site;
use crate::model::Problem;
pub use list::list;
pub use problem::problem;

/// `name` is that of the page's script and of its body's class.
fn page(site: &Site, name: &str, title: &str, header: Markup, main: Markup) -> Html<String> {
    let base = site.guard.base();
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) " · judge" }
                link rel="icon" href={ (base) "assets/icon.svg" };
                @for sheet in ["report", "page", "editor"] { link rel="stylesheet" href={ (base) "assets/" (sheet) ".css" }; }
                script type="module" src={ (base) "assets/" (name) ".js" } {}
            }
            body class=(name) {
                header { a.brand href=(base) { img src={ (base) "assets/icon.svg" } alt=""; "judge" } (header) }
                main { (main) }
            }
        }
    };
    Html(page.into())
}

fn difficulty(problem: &Problem) -> Markup {
    html! { @if let Some(level) = problem.difficulty { span class={ "level " (level.name()) } { (level.name()) } } }
}

fn tags(problem: &Problem) -> Markup {
    html! { @for tag in &problem.tags { span.tag { (tag) } } }
}

/// A box for each input, filled in from the largest example.
fn input_fields(problem: &Problem) -> Markup {
    let size = |values: &&[_]| problem.interface.stdin_text(values).len();
    let example =
        problem.examples().iter().map(|case| case.input.values()).max_by_key(|values| (size(values), *values));
    html! {
        @for (position, input) in problem.interface.inputs.iter().enumerate() {
            @let is_number = example.is_some_and(|values| values[position].as_int().is_some());
            label.field.wide[!is_number] {
                code { (input.name) " =" }
                input type=(if is_number { "number" } else { "text" }) required spellcheck="false" autocomplete="off"
                    value=[example.map(|values| &values[position])];
            }
        }
    }
}
