//! Reads strings that are printed with no quotes, where only the layout tells where each ends.

use super::reading::Reading;
use crate::answer::tokens::{self, Token};
use crate::answer::words::MARKS;
use crate::model::Value;

const AS_JSON: &str = "print the answer as JSON, to leave no doubt";

/// One string: as JSON, or the whole output.
pub fn read(text: &str) -> Reading {
    let text = &text.replace("\r\n", "\n");
    let line = text.trim_end_matches(['\r', '\n']);
    if let Ok(string) = serde_json::from_str::<String>(text) {
        return Reading::of(Value::text(string))
            .or(Value::text(line), format!("the quotes may be part of the string; {AS_JSON}"));
    }
    let spaces =
        "the output starts or ends with white space, which counts in a string but may not be meant; leave it out";
    let mut reading = Reading::of(Value::text(line)).or(Value::text(line.trim()), spaces);
    if let [(Token::Quoted, content)] = tokens::contents(line).take(2).collect::<Vec<_>>()[..]
        && let Some(string) = unescape(content)
    {
        reading = reading.or(Value::text(string), format!("the quotes may not be part of the string; {AS_JSON}"));
    }
    for rest in after_labels(line) {
        reading =
            reading.or(Value::text(rest), "the output may start with a prompt or a label; print the string alone");
    }
    if let (Some(first), Some((_, last))) = (line.lines().next(), line.rsplit_once('\n')) {
        for one in [first, last].into_iter().chain(after_labels(first)) {
            reading = reading.or(Value::text(one), "only one of the lines may be the answer; print the string alone");
        }
    }
    reading
}

/// A list of strings in no brackets: its words if it is one line, else its lines.
pub fn read_bare_list(text: &str) -> Reading {
    let mut reading = Reading::of(bare_items(text));
    let lines = text.trim_end_matches(['\r', '\n']).lines();
    reading =
        reading.or(lines.map(Value::text).collect(), format!("each line, as it stands, may be one string; {AS_JSON}"));
    reading = reading
        .or(text.split_whitespace().map(Value::text).collect(), format!("each word may be one string; {AS_JSON}"));
    if text.contains(',') {
        reading = reading.or(between_commas(text), format!("the commas may stand between the strings; {AS_JSON}"));
    }
    if matches!(text.trim(), "()" | "{}") {
        reading = reading.or(Value::List([].into()), "this is one string, or else an empty list; print [] for that");
    }
    let is_quoted = |(token, _): (Token, &str)| matches!(token, Token::Quoted | Token::Newline);
    if tokens::contents(text).all(is_quoted) {
        let quoted = tokens::contents(text).filter(|(token, _)| *token == Token::Quoted);
        let strings = quoted.filter_map(|(_, content)| unescape(content)).map(Value::text).collect();
        reading = reading.or(strings, format!("the quotes may not be part of the strings; {AS_JSON}"));
    }
    if let Some((first, rest)) = text.split_once('\n')
        && first.trim().parse() == Ok(bare_items(rest).items().len())
    {
        reading =
            reading.or(bare_items(rest), "the first line may be the length of the list, which is not to be printed");
    }
    for rest in after_labels(text) {
        reading =
            reading.or(bare_items(rest), "the output may start with a prompt or a label; print the strings alone");
        if rest.trim() == "0" {
            reading = reading.or(Value::List([].into()), "0 may be the number of strings; print [] for none");
        }
    }
    reading
}

/// What lies between the brackets of a list whose strings have no quotes, as Java and Go print it.
pub fn read_unquoted_list(inside: &str) -> Reading {
    let words: Value = inside.split_whitespace().map(Value::text).collect();
    if inside.contains(',') {
        return Reading::of(between_commas(inside));
    }
    Reading::of(words)
        .or([Value::text(inside)].into_iter().collect(), format!("the brackets may hold one string; {AS_JSON}"))
}

fn bare_items(text: &str) -> Value {
    let lines: Vec<&str> = text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty()).collect();
    match lines[..] {
        [line] => line.split_whitespace().map(Value::text).collect(),
        _ => lines.into_iter().map(Value::text).collect(),
    }
}

fn between_commas(text: &str) -> Value {
    let text = text.trim();
    text.strip_suffix(',').unwrap_or(text).split(',').map(|item| Value::text(item.trim())).collect()
}

/// What follows each of the first few marks, or an "is".
fn after_labels(text: &str) -> impl Iterator<Item = &str> {
    text.match_indices(MARKS)
        .take(3)
        .chain(text.match_indices(" is ").take(1))
        .map(|(at, mark)| text[at + mark.len()..].trim_start())
}

/// JSON's escapes, and the quotes that other languages escape or leave bare.
pub fn unescape(content: &str) -> Option<String> {
    if !content.contains('\\') {
        return Some(content.to_owned());
    }
    let as_json =
        |piece: &str| piece.replace("\\'", "'").replace("\\\"", "\"").replace('"', "\\\"").replace("\\x", "\\u00");
    serde_json::from_str(&format!("\"{}\"", content.split("\\\\").map(as_json).collect::<Vec<_>>().join("\\\\"))).ok()
}
