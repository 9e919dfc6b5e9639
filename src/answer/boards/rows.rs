//! Finds the rows on a line, and the text before them.

use logos::Logos;

use crate::answer::tokens::{self, Token};
use crate::board::Row;

pub const MAX_HEADING_LENGTH: usize = 1000;

/// The text before the data on the first line of `text`, and the token that starts the data.
pub fn split_prose(text: &str) -> (&str, Option<Token>) {
    let mut lexer = Token::lexer(text);
    let (mut end, mut data) = (0, None);
    while let Some(token) = tokens::next(&mut lexer).filter(|&token| token != Token::Newline) {
        let content = tokens::content(token, lexer.slice());
        // Dots after words are punctuation, unless a label or a bracket came between. `Q = queen` is a legend.
        let rest = || lexer.remainder().trim_start_matches([' ', '.']);
        let follows_words = end > 0 && data.is_none() && !text[..end].ends_with([':', '=', '>', '?', ')']);
        let trails_off = follows_words
            && !content.contains('Q')
            && (content == "..." || rest().is_empty() || rest().starts_with(['\r', '\n']));
        let is_legend = content.len() == 1 && lexer.remainder().trim_start_matches(' ').starts_with('=');
        let is_call = content == ")" && text[end..].starts_with("()") && end > 0 && !text[..end].ends_with("set");
        match token {
            Token::Open => data = data.or(Some(token)),
            Token::Close if end == 0 => return ("", data),
            Token::Close if data.is_some() && !is_call => data = data.or(Some(token)),
            Token::Word | Token::Quoted
                if !trails_off && !is_legend && Row::parse(content).or_else(|| spaced_row(content)).is_some() =>
            {
                return (&text[..end], data.or(Some(token)));
            }
            _ => (end, data) = (lexer.span().end, None),
        }
        if lexer.span().end > MAX_HEADING_LENGTH {
            break;
        }
    }
    (&text[..end], data)
}

/// A row of the right size and then `end`, with the bytes that they take.
pub fn plain_row(text: &str, size: usize, end: u8) -> Option<(Row, usize)> {
    let row = text.get(..size).filter(|_| size > 1 && text.as_bytes().get(size) == Some(&end))?;
    Some((Row::parse(row)?, size + 1))
}

pub fn quoted_row(text: &str, size: usize) -> Option<(Row, usize)> {
    let (start, quote) = text.bytes().enumerate().take(3).find(|(_, byte)| !matches!(byte, b',' | b' '))?;
    let inside = text.get(start + 1..).filter(|_| matches!(quote, b'"' | b'\''))?;
    plain_row(inside, size, quote).map(|(row, length)| (row, start + 1 + length))
}

/// A row such as `". Q . ."`.
pub fn spaced_row(text: &str) -> Option<Row> {
    let square = |symbol: &str| Row::parse(symbol).filter(|row| row.length() == 1);
    text.trim_matches(' ')
        .split(' ')
        .try_fold(Row::EMPTY, |row, symbol| row.join(square(symbol)?))
        .filter(|row| row.length() > 1)
}
