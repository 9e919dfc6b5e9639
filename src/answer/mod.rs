//! Reads an output, compares it with the right answer and names the likely mistake. Nothing here does I/O.

mod board_diff;
mod compare;
mod hints;
mod mistakes;
mod notation;
mod prose;
mod read_boards;
mod read_value;
mod tally;
mod tokens;
mod value_diff;

use std::borrow::Cow;

use crate::board::Boards;
use crate::model::{Answer, Type};
use crate::text;
pub use compare::Question;

/// An output may be this large.
pub const MAX_OUTPUT: u64 = 256 << 20;

/// What kind of answer is due.
#[derive(Clone, Copy)]
pub enum Shape {
    Boards { size: usize },
    Value(Type),
}

/// Where an output came from. Printing is read leniently; a function must return the declared type.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Printed,
    Returned,
}

/// An answer found in an output.
pub struct Reading {
    pub answer: Answer,
    /// A number of boards that the output states and does not give.
    wrong_count: Option<u64>,
    passed_over: Option<String>,
    blank: bool,
}

/// Why an output holds no answer.
pub struct Unreadable {
    pub message: String,
    instead: Option<Instead>,
}

/// What an unreadable output seems to hold.
enum Instead {
    OtherNotation(Boards),
    Count(u64),
    Boards(usize),
}

impl Reading {
    pub fn of(answer: Answer) -> Reading {
        Reading { answer, wrong_count: None, passed_over: None, blank: false }
    }
}

impl From<String> for Unreadable {
    fn from(message: String) -> Unreadable {
        Unreadable { message, instead: None }
    }
}

pub fn read(bytes: &[u8], shape: Shape, origin: Origin) -> Result<Reading, Unreadable> {
    if is_binary(bytes) {
        return Err("the output is binary data, not text; hand in what the program prints".to_owned().into());
    }
    let decoded = text::decode(bytes);
    let text = without_colour_codes(&decoded);
    match shape {
        Shape::Boards { size } => read_boards::read(&text, size, origin),
        Shape::Value(ty) => read_value::read(&text, ty, origin),
    }
}

/// Judged on the start alone, so that a huge file is refused at once. NUL does not count: unfilled boards are full of it.
fn is_binary(bytes: &[u8]) -> bool {
    let start = text::decode(&bytes[..bytes.len().min(1024)]);
    let is_noise = |c: char| c == char::REPLACEMENT_CHARACTER || (c.is_control() && !"\0\t\n\r\x1b".contains(c));
    let noise = start.chars().filter(|&c| is_noise(c)).count();
    noise > 4 && noise * 5 > start.chars().filter(|&c| c != '\0').count()
}

/// Node and others colour what they print.
fn without_colour_codes(text: &str) -> Cow<'_, str> {
    if memchr::memchr(0x1b, text.as_bytes()).is_none() {
        return Cow::Borrowed(text);
    }
    let mut pieces = text.split("\x1b[");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').strip_prefix('m') {
            Some(rest) => plain.push_str(rest),
            None => plain.extend(["\x1b[", piece]),
        }
    }
    Cow::Owned(plain)
}
