//! The list of problems.

use std::collections::BTreeSet;

use axum::extract::{Query as UrlQuery, State};
use axum::response::Html;
use clap::ValueEnum;
use maud::{Markup, html};
use serde::Deserialize;

use super::{difficulty, page, tags};
use crate::catalog::Query;
use crate::error::Result;
use crate::model::{Difficulty, Problem};
use crate::text::counted;
use crate::web::{Failure, Shared, Site, blocking, solved};

/// An empty field asks for nothing.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Filter {
    words: String,
    tag: String,
    difficulty: String,
}

pub async fn list(State(site): Shared, UrlQuery(filter): UrlQuery<Filter>) -> Result<Html<String>, Failure> {
    blocking(move || draw(&site, &filter)).await
}

fn draw(site: &Site, filter: &Filter) -> Result<Html<String>> {
    let (all, errors) = site.catalog.search(&Query::default())?;
    let (mut found, _) = site.catalog.search(&Query {
        words: vec![filter.words.clone()],
        tags: Some(filter.tag.clone()).into_iter().filter(|tag| !tag.is_empty()).collect(),
        difficulty: Difficulty::from_str(&filter.difficulty, true).ok(),
    })?;
    if filter.words.trim().is_empty() {
        found.sort_by_key(|problem| problem.difficulty);
    }
    let solved = solved::all()?;
    let solved_here = all.iter().filter(|problem| solved.contains(&problem.id)).count();
    let all_tags: BTreeSet<&str> = all.iter().flat_map(|problem| &problem.tags).map(String::as_str).collect();
    let levels = Difficulty::value_variants().iter().map(|level| level.name());
    let main = html! {
        div.heading {
            h1 { "Problems" }
            label.quiet { (solved_here) " of " (all.len()) " solved " progress value=(solved_here) max=(all.len()) {} }
        }
        form #filter role="search" {
            input type="search" name="words" value=(filter.words) placeholder="Search" aria-label="Search" autocomplete="off";
            (choice("tag", all_tags, &filter.tag))
            (choice("difficulty", levels, &filter.difficulty))
        }
        div #found {
            @if found.is_empty() {
                p.empty { "No problem matches. " a href=(site.guard.base()) { "Show them all" } }
            } @else {
                ul.problems { @for problem in &found { (entry(problem, solved.contains(&problem.id))) } }
                p.quiet.small { (counted(found.len(), "problem")) }
            }
        }
        @for error in &errors { pre.bad { (error) } }
    };
    Ok(page(site, "list", "Problems", html! {}, main))
}

fn choice<'a>(name: &str, options: impl IntoIterator<Item = &'a str>, chosen: &str) -> Markup {
    html! {
        select name=(name) aria-label=(name) {
            option value="" { "Any " (name) }
            @for option in options { option selected[option == chosen] { (option) } }
        }
    }
}

fn entry(problem: &Problem, is_solved: bool) -> Markup {
    html! {
        li {
            a href={ "problems/" (problem.id) } {
                @if is_solved { span.tick.done role="img" aria-label="solved" { "✓" } } @else { span.tick {} }
                b { (problem.title) }
                span.tags { (tags(problem)) }
                (difficulty(problem))
            }
        }
    }
}
