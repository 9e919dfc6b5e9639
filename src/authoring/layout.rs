//! Writes TOML the way a person would, and edits it without disturbing the rest.

use toml_edit::{DocumentMut, Item, TableLike};

use crate::error::{Error, Result};
use crate::model::{Case, Group, Problem, Scoring, Value};

const LINE: usize = 100;

/// A board or a row to a line; a long list of numbers is wrapped.
pub fn value(value: &Value) -> String {
    let inline = value.to_string();
    let is_nested = value.items().iter().any(|item| matches!(item, Value::List(_)));
    let holds_boards = value.items().iter().flat_map(Value::items).any(|row| row.as_text().is_some());
    let lines: Vec<String> = match value.items().first() {
        _ if inline.len() <= LINE - 20 && !holds_boards => return inline,
        None => return inline,
        Some(first) if is_nested || first.as_text().is_some() => {
            value.items().iter().map(|item| format!("{item},")).collect()
        }
        Some(_) => {
            textwrap::wrap(&format!("{},", &inline[1..inline.len() - 1]), LINE).into_iter().map(String::from).collect()
        }
    };
    format!("[\n  {}\n]", lines.join("\n  "))
}

pub fn case(problem: &Problem, case: &Case) -> String {
    let pairs: Vec<String> = problem
        .interface
        .named(case.input.values())
        .iter()
        .map(|(name, input)| format!("{name} = {}", value(input)))
        .collect();
    let input = match pairs.join(", ") {
        inline if inline.len() <= LINE && !inline.contains('\n') => format!("input = {{ {inline} }}\n"),
        _ => pairs.iter().map(|pair| format!("input.{pair}\n")).collect(),
    };
    let expected =
        case.expected.as_ref().map(|expected| format!("expected = {}\n", value(expected))).unwrap_or_default();
    format!(
        "\n[[case]]\nid = {}\ngroup = {}\n{input}{expected}",
        Value::text(&*case.id),
        Value::text(&*problem.groups[case.group].name)
    )
}

/// Without any requirement of a hidden group.
pub fn visible_group(problem: &Problem, group: &Group) -> String {
    let required = group.requires.iter().map(|&position| &problem.groups[position]).filter(|required| !required.hidden);
    let requires: Value = required.map(|required| Value::text(&*required.name)).collect();
    let scoring = if group.scoring == Scoring::All { "scoring = \"all\"\n" } else { "" };
    let requires = if requires.items().is_empty() { String::new() } else { format!("requires = {requires}\n") };
    format!("\n[[group]]\nname = {}\npoints = {}\n{scoring}{requires}", Value::text(&*group.name), group.points)
}

pub fn parse(text: &str) -> Result<DocumentMut> {
    text.parse().map_err(|cause| Error::Usage(format!("the file cannot be edited: {cause}")))
}

/// The tables of a list, whether it is written with `[[name]]` or inline.
pub fn tables<'a>(document: &'a mut DocumentMut, name: &str) -> Vec<&'a mut dyn TableLike> {
    match document.get_mut(name) {
        Some(Item::ArrayOfTables(tables)) => tables.iter_mut().map(|table| table as _).collect(),
        Some(Item::Value(toml_edit::Value::Array(tables))) => {
            tables.iter_mut().filter_map(|table| Some(table.as_inline_table_mut()? as _)).collect()
        }
        _ => Vec::new(),
    }
}

/// Changes the value of a key that is there, and keeps its comment.
pub fn change(table: &mut dyn TableLike, key: &str, new: &Value) {
    if let (Some(old), Ok(mut new)) =
        (table.get_mut(key).and_then(Item::as_value_mut), value(new).parse::<toml_edit::Value>())
    {
        *new.decor_mut() = old.decor().clone();
        *old = new;
    }
}
