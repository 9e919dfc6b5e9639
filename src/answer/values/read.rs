//! Reads every answer that is not a list of boards.

use logos::Logos;

use crate::answer::causes::known_cause;
use crate::answer::output::{Delivery, Output};
use crate::answer::tokens::{self, Lexer, Token};
use crate::model::{Type, Value};
use crate::text::{grouped, quoted};

const MAX_VALUES: usize = 8_000_000;

/// The value found in an output.
pub struct Reading {
    pub value: Value,
    pub passed_over: Option<String>,
    pub is_blank: bool,
}

pub fn read(output: Output, ty: &Type) -> Result<Reading, String> {
    let text = &*output.text()?;
    let trimmed = text.trim();
    if trimmed.len() > 2 * MAX_VALUES
        && ty.depth() > 0
        && tokens::contents(trimmed)
            .filter(|(token, _)| !matches!(token, Token::Close | Token::Newline))
            .nth(MAX_VALUES)
            .is_some()
    {
        return Err(format!(
            "the output holds more than {} values; is a loop adding without end?",
            grouped(MAX_VALUES)
        ));
    }
    let read = match (output.delivery, ty.depth(), ty) {
        (Delivery::Returned, ..) => returned(trimmed, ty),
        (_, 0, Type::String) => Ok((line(text), None)),
        (_, 0, _) if trimmed.is_empty() => Ok((Value::List([].into()), None)),
        (_, 0, Type::Bool) => only_word(trimmed, "true or false", |word| truth(word).is_some(), ty),
        (_, 0, _) => only_word(trimmed, "one whole number", |word| word.contains(|c: char| c.is_ascii_digit()), ty),
        _ => list(text, ty),
    };
    let (value, passed_over) = read.map_err(|message| known_cause(text).map_or(message, str::to_owned))?;
    Ok(Reading { value, passed_over, is_blank: trimmed.is_empty() })
}

type Found = Result<(Value, Option<String>), String>;

/// Drivers send what a function returned as JSON.
fn returned(json: &str, ty: &Type) -> Found {
    // A number too large for an int is a wrong number, not a wrong type.
    match serde_json::from_str::<Value>(json) {
        Ok(value) if value.check_type(&ty.widened()).is_ok() => Ok((value, None)),
        _ if json == "null" => Err(format!("the function returned nothing; it must return {ty}, not print it")),
        _ => Err(format!("the function must return {ty}, but it returned {}", quoted(json))),
    }
}

fn line(text: &str) -> Value {
    serde_json::from_str::<String>(text).map_or_else(|_| Value::text(text.trim_end_matches(['\r', '\n'])), Value::text)
}

/// The one word that `could_be_it`, with any words around it passed over.
fn only_word(text: &str, wanted: &str, could_be_it: impl Fn(&str) -> bool, ty: &Type) -> Found {
    let mut candidates = tokens::contents(text).filter(|(_, word)| could_be_it(word));
    let is_plain = !text.starts_with(['[', '(', '{'])
        && known_cause(text).is_none()
        && !text.split_whitespace().take(100).any(|word| word.eq_ignore_ascii_case("not"));
    match (candidates.next(), candidates.next()) {
        (Some((token, word)), None) if is_plain => {
            let value = scalar(token, word.trim_end_matches(['.', '!']), ty.innermost())?;
            let around = text.replacen(word, "", 1);
            Ok((value, (!around.trim().is_empty()).then(|| quoted(around.trim()))))
        }
        (Some((_, first)), Some((_, second))) => Err(format!(
            "the answer is {wanted}, but the output holds several ({} and {}); print the answer alone",
            quoted(first),
            quoted(second)
        )),
        _ => Err(format!("the answer is {wanted}, but the output is {}", quoted(text))),
    }
}

fn truth(word: &str) -> Option<bool> {
    let word = word.trim_end_matches(['.', '!']);
    [true, false].into_iter().find(|&truth| word.eq_ignore_ascii_case(if truth { "true" } else { "false" }))
}

fn scalar(token: Token, content: &str, scalar: &Type) -> Result<Value, String> {
    let value = match (scalar, token) {
        (Type::String, Token::Quoted) => unescape(content).map(Value::text),
        (Type::String, Token::Word) => Some(Value::text(content)),
        (Type::Bool, Token::Word) => truth(content).map(Value::Bool),
        // JavaScript prints a BigInt with an `n`.
        (_, Token::Word) => content.strip_suffix('n').unwrap_or(content).parse().ok().map(Value::Int),
        _ => None,
    };
    let wanted = match scalar {
        Type::Int | Type::Long => "a whole number of at most 64 bits",
        Type::Bool => "true or false",
        _ => "a string; print the answer as JSON",
    };
    value.ok_or_else(|| match token {
        Token::Quoted if *scalar != Type::String => {
            format!("{} is in quotes, which makes it a string; it must be {wanted}", quoted(content))
        }
        _ => format!("{} is not {wanted}", quoted(content)),
    })
}

/// JSON's escapes, and the quotes that other languages escape or leave bare.
fn unescape(content: &str) -> Option<String> {
    if !content.contains('\\') {
        return Some(content.to_owned());
    }
    let as_json =
        |piece: &str| piece.replace("\\'", "'").replace("\\\"", "\"").replace('"', "\\\"").replace("\\x", "\\u00");
    serde_json::from_str(&format!("\"{}\"", content.split("\\\\").map(as_json).collect::<Vec<_>>().join("\\\\"))).ok()
}

fn list(text: &str, ty: &Type) -> Found {
    // A prompt may come first. Among bare strings, though, a colon could be part of an item.
    let first_line = text.trim_start().lines().next().unwrap_or_default();
    let label = first_line.split(['[', '(', '{', '"', '\'']).next().unwrap_or_default();
    let prompt = label.rfind([':', '=', '>', '?']).map_or("", |end| &label[..=end]);
    let body = &text.trim_start()[prompt.len()..];
    let bracketed = body.trim_start().starts_with(['[', '(', '{']);
    if !bracketed && ty.depth() == 1 && *ty.innermost() == Type::String {
        return Ok((text.split_whitespace().map(Value::text).collect(), None));
    }
    if let Some(cause) = known_cause(prompt) {
        return Err(cause.to_owned());
    }
    let mut lexer = Token::lexer(body);
    let value = match bracketed {
        false if ty.depth() > 1 && !body.trim().is_empty() => {
            Err("print a list of lists with its brackets, as JSON".to_owned())
        }
        false => items(&mut lexer, ty, None),
        true => items(&mut lexer, &ty.clone().list(), None).and_then(|outer| match outer {
            Value::List(lists) if lists.len() == 1 => Ok(lists.into_vec().remove(0)),
            _ => Err(format!(
                "the answer is one {ty}, but the output holds several lists; put them in one pair of brackets"
            )),
        }),
    };
    let at = text.len() - body.len() + lexer.span().start;
    let value = value.map_err(|cause| format!("{}: {cause}", tokens::line_at(text, at)))?;
    Ok((value, (!prompt.is_empty()).then(|| quoted(prompt))))
}

/// The items of a list of type `ty`, up to the bracket that closes `open`. Nesting is bounded by the type.
fn items(lexer: &mut Lexer, ty: &Type, open: Option<&str>) -> Result<Value, String> {
    let item_type = ty.item().ok_or_else(|| format!("a list stands where one {ty} is due"))?;
    let mut found = Vec::new();
    while let Some(token) = tokens::next(lexer) {
        let slice = lexer.slice();
        match token {
            Token::Newline => {}
            Token::Open => found.push(items(lexer, item_type, Some(slice))?),
            Token::Close if open.is_some_and(|open| tokens::brackets_match(open, slice)) => {
                return Ok(Value::List(found.into()));
            }
            Token::Close => return Err(format!("`{slice}` closes no bracket")),
            _ if item_type.depth() > 0 => {
                return Err(format!("{} stands where a list ({item_type}) is due", quoted(slice)));
            }
            _ => found.push(scalar(token, tokens::content(token, slice), ty.innermost())?),
        }
    }
    if open.is_some() { Err(tokens::cut_off()) } else { Ok(Value::List(found.into())) }
}
