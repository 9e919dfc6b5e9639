//! The tokens of printed values, in any language's brackets, quotes and separators.

use logos::Logos;

pub type Lexer<'a> = logos::Lexer<'a, Token>;

/// Brackets may nest this deep.
pub const MAX_NESTING: usize = 16;

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(skip r"[ \t,;|\u{a0}\u{feff}\u{200b}]+")]
pub enum Token {
    #[regex(r"[\[({]")]
    Open,
    #[regex(r"[\])}]")]
    Close,
    #[regex(r"\r*\n|\r+")]
    Newline,
    #[regex(r#""([^"\\\r\n]|\\[^\r\n])*""#)]
    #[regex(r"'([^'\\\r\n]|\\[^\r\n])*'")]
    #[regex(r"[“‘][^“”‘’\r\n]*[”’]")]
    Quoted,
    /// Ends a prompt or a label.
    #[regex(r"[:=>?]")]
    Mark,
    #[regex(r#"[^ \t,;|\u{a0}\u{feff}\u{200b}\[\](){}\r\n:=>?"'“‘][^ \t,;|\u{a0}\u{feff}\u{200b}\[\](){}\r\n:=>?]*"#)]
    Word,
    #[regex(r#"["'“‘]"#)]
    LoneQuote,
}

pub fn next(lexer: &mut Lexer) -> Option<Token> {
    // What the lexer gives up on is a quote that its line never closes.
    Some(lexer.next()?.unwrap_or(Token::LoneQuote))
}

/// Each token of `text` with its content, which for a quoted one is what lies between the quotes.
pub fn contents(text: &str) -> impl Iterator<Item = (Token, &str)> {
    let mut lexer = Token::lexer(text);
    std::iter::from_fn(move || next(&mut lexer).map(|token| (token, content(token, lexer.slice()))))
}

pub fn content(token: Token, slice: &str) -> &str {
    let mut chars = slice.chars();
    if token == Token::Quoted {
        chars.next();
        chars.next_back();
    }
    chars.as_str()
}

pub fn brackets_match(open: &str, close: &str) -> bool {
    matches!((open, close), ("[", "]") | ("(", ")") | ("{", "}"))
}

/// Names the line of `text` that holds `offset`.
pub fn line_at(text: &str, offset: usize) -> String {
    format!("line {}", memchr::memchr_iter(b'\n', &text.as_bytes()[..offset]).count() + 1)
}

pub fn cut_off() -> String {
    "the output stops before its brackets close; it may have been cut off, so check that all of it was saved".to_owned()
}

pub fn too_deep() -> String {
    format!("brackets nest more than {MAX_NESTING} deep, far deeper than the answer's lists")
}
