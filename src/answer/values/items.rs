//! The items of a printed list, in any language's brackets and quotes.

use logos::Logos;

use super::strings;
use crate::answer::tokens::{self, Lexer, Token};
use crate::model::{Type, Value};
use crate::text::quoted;

pub struct Fault {
    pub offset: usize,
    pub cause: String,
}

/// All of `text` as the items of a list of type `ty`.
pub fn all_items(text: &str, ty: &Type) -> Result<Value, Fault> {
    let mut lexer = Token::lexer(text);
    items(&mut lexer, ty, None).map_err(|cause| Fault { offset: lexer.span().start, cause })
}

/// The items of a list of type `ty`, up to the bracket that closes `open`. Nesting is bounded by the type.
fn items(lexer: &mut Lexer, ty: &Type, open: Option<&str>) -> Result<Value, String> {
    let item_type = ty.item().ok_or_else(|| format!("a list stands where one {ty} is due"))?;
    let mut found = Vec::new();
    let mut has_commas = false;
    let mut last_word: Option<std::ops::Range<usize>> = None;
    while let Some(token) = tokens::next(lexer) {
        let slice = lexer.slice();
        let is_bare_string = token == Token::Word && *item_type == Type::String;
        if is_bare_string && let Some(last) = last_word {
            let gap = &lexer.source()[last.end..lexer.span().start];
            has_commas |= gap.contains(',') || lexer.remainder().starts_with(',');
            if has_commas && !gap.contains(',') {
                return Err("these strings have spaces and no quotes; print the answer as JSON".to_owned());
            }
        }
        last_word = is_bare_string.then(|| lexer.span());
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
            _ => found.push(scalar(token, tokens::content(token, slice), item_type)?),
        }
    }
    if open.is_some() { Err(tokens::cut_off()) } else { Ok(Value::List(found.into())) }
}

fn scalar(token: Token, content: &str, ty: &Type) -> Result<Value, String> {
    let value = match (ty, token) {
        (Type::String, Token::Quoted) => strings::unescape(content).map(Value::text),
        (Type::String, Token::Word) => Some(Value::text(content)),
        (Type::Bool, Token::Word) => content.to_ascii_lowercase().parse().ok().map(Value::Bool),
        // JavaScript prints a BigInt with an `n`.
        (_, Token::Word) => content.strip_suffix('n').unwrap_or(content).parse().ok().map(Value::Int),
        _ => None,
    };
    let wanted = match ty {
        Type::Int | Type::Long => "a whole number of at most 64 bits",
        Type::Bool => "true or false",
        _ => "a string; print the answer as JSON",
    };
    value.ok_or_else(|| match token {
        Token::Quoted if *ty != Type::String => {
            format!("{} is in quotes, which makes it a string; it must be {wanted}", quoted(content))
        }
        _ => format!("{} is not {wanted}", quoted(content)),
    })
}
