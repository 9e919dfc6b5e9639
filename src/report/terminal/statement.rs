//! Draws a problem's statement.

use colored::Colorize;

use super::Page;
use crate::model::{Example, Statement, Value};
use crate::report::grid_rows;
use crate::text::{clip, counted};

const MAX_BOARDS: usize = 4;
const MAX_CHARACTERS: usize = 300;

/// `folder` is the problem's own.
pub fn statement(page: &mut Page, statement: &Statement, folder: &str, language: &str) {
    let facts =
        [statement.id.as_str(), statement.difficulty.map_or("", |level| level.name()), &statement.tags.join(", ")];
    page.styled(0, &statement.title, |text| text.bold());
    page.styled(0, &facts.into_iter().filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join(" · "), |text| {
        text.dimmed()
    });
    page.gap();
    page.markdown(&statement.statement, folder);
    page.markdown(statement.order.unwrap_or_default(), folder);
    page.section("Function");
    page.styled(2, &statement.signature, |text| text.cyan());
    page.section("Constraints");
    for constraint in &statement.constraints {
        page.say(2, constraint);
    }
    for limits in statement.language_limits.iter().filter(|limits| limits.language == language) {
        page.say(2, &limits.describe());
    }
    for example in &statement.examples {
        page.section(&format!("Example {}", example.id));
        for (name, value) in &example.input {
            named_value(page, name, value);
        }
        named_value(page, "answer", &example.answer);
    }
    if let Some(example) = statement.examples.first() {
        as_program(page, example);
    }
}

fn named_value(page: &mut Page, name: &str, value: &Value) {
    let boards: Option<Vec<Vec<String>>> = match grid_rows(value) {
        Some(rows) => Some(vec![rows]),
        None => value.items().iter().map(grid_rows).collect(),
    };
    let Some(boards) = boards.filter(|boards| !boards.is_empty()) else {
        return page.say(2, &format!("{name} = {}", clip(&value.to_string(), MAX_CHARACTERS)));
    };
    let is_list = grid_rows(value).is_none();
    page.say(2, &format!("{name} = {}", if is_list { counted(boards.len(), "board") } else { String::new() }));
    let shown = &boards[..boards.len().min(MAX_BOARDS)];
    for row in 0..shown.iter().map(Vec::len).max().unwrap_or(0) {
        page.verbatim(
            4,
            &shown.iter().map(|board| board.get(row).map_or("", String::as_str)).collect::<Vec<_>>().join("    "),
        );
    }
    if boards.len() > shown.len() {
        page.say(4, &format!("and {} more", boards.len() - shown.len()));
    }
}

fn as_program(page: &mut Page, example: &Example) {
    page.section("As a program");
    page.say(2, "Instead of the function, you may write a program that reads stdin:");
    page.verbatim(4, &clip(&example.stdin, MAX_CHARACTERS));
    page.say(2, "and prints the answer:");
    page.say(4, &clip(&example.answer.to_string(), MAX_CHARACTERS));
}
