//! One problem: tabs to read, beside the editor.

use axum::extract::{Path, State};
use axum::response::Html;
use maud::{Markup, html};

use super::{difficulty, lessons, page, tags, watch, workbench};
use crate::error::Result;
use crate::grading::{self, Examiner};
use crate::model::Problem;
use crate::report::html::statement;
use crate::web::{Failure, Shared, Site, blocking, solved};

pub async fn problem(State(site): Shared, Path(id): Path<String>) -> Result<Html<String>, Failure> {
    blocking(move || draw(&site, &site.catalog.problem(&id)?)).await
}

fn draw(site: &Site, problem: &Problem) -> Result<Html<String>> {
    let tabs = [
        ("Problem", Some(description(site, problem))),
        ("Result", Some(result(site, problem))),
        ("Watch", watch::player(problem)),
        ("Hints", lessons::hints(problem)),
        ("Editorial", lessons::editorial(&site.catalog, problem)),
        ("Solutions", lessons::solutions(&site.catalog, problem)?),
    ];
    let tabs: Vec<_> = tabs.into_iter().filter_map(|(name, panel)| Some((name, name.to_lowercase(), panel?))).collect();
    let header = html! {
        nav { a href=(site.guard.base()) { "Problems" } span.quiet { " / " } (problem.title) }
        span #solved .good.badge hidden[!solved::all()?.contains(&problem.id)] { "✓ solved" }
    };
    let main = html! {
        div.pane.reading {
            div role="tablist" aria-label="About this problem" {
                @for (name, id, _) in &tabs { button role="tab" id={ (id) "-tab" } aria-controls=(id) { (name) } }
            }
            @for (position, (_, id, panel)) in tabs.iter().enumerate() {
                section role="tabpanel" id=(id) aria-labelledby={ (id) "-tab" } tabindex="0" hidden[position > 0] { (panel) }
            }
        }
        (workbench::workbench(problem))
    };
    Ok(page(site, "problem", &problem.title, header, main))
}

/// An example's answer may need a toolchain that is missing here. The rest of the page is still of use then.
fn description(site: &Site, problem: &Problem) -> Markup {
    html! {
        h1 { (problem.title) }
        p.tags { (difficulty(problem)) (tags(problem)) }
        @match grading::statement(&site.catalog, &Examiner::new(problem, &site.runner)) {
            Ok(found) => div.prose { (statement(&found)) },
            Err(error) => pre.bad { (error) },
        }
    }
}

fn result(site: &Site, problem: &Problem) -> Markup {
    let next = problem.next.as_ref().and_then(|id| site.catalog.problem(id).ok());
    html! {
        div #report { p.empty { "Run the examples, or submit for a score. The result appears here." } }
        p #next .hint hidden {
            @match next {
                Some(next) => { "Next, on the same technique: " a href=(next.id) { (next.title) } }
                None => a href=(site.guard.base()) { "Choose another problem" }
            }
        }
        p #announcement .unseen role="status" {}
    }
}
