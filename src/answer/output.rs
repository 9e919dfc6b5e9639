//! What a solution gave, before it is read.

use std::borrow::Cow;

use crate::text;

/// An output may be this large.
pub const MAX_OUTPUT: u64 = 256 << 20;

#[derive(Clone, Copy)]
pub struct Output<'a> {
    pub bytes: &'a [u8],
    pub delivery: Delivery,
}

/// Printing is read leniently; a function must return the declared type.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Delivery {
    Printed,
    /// As JSON, from a function's driver.
    Returned,
}

impl<'a> Output<'a> {
    pub fn printed(bytes: &'a [u8]) -> Output<'a> {
        Output { bytes, delivery: Delivery::Printed }
    }

    pub fn returned(json: &'a str) -> Output<'a> {
        Output { bytes: json.as_bytes(), delivery: Delivery::Returned }
    }

    pub fn is_blank(&self) -> bool {
        self.bytes.trim_ascii().is_empty()
            || (self.bytes.len() < 64 && self.text().is_ok_and(|text| text.trim().is_empty()))
    }

    pub fn text(&self) -> Result<Cow<'a, str>, String> {
        if is_binary(self.bytes) {
            return Err("the output is binary data, not text; hand in what the program prints".to_owned());
        }
        Ok(without_colour_codes(text::decode(self.bytes)))
    }
}

/// Judged on the start alone, so that a huge file is refused at once. NUL does not count: unfilled boards are full of it.
fn is_binary(bytes: &[u8]) -> bool {
    let start = text::decode(&bytes[..bytes.len().min(1024)]);
    // Bytes that are not UTF-8 do not count either: a prompt may be in any encoding.
    let noise = start.chars().filter(|&c| c.is_ascii_control() && !"\0\t\n\r\x1b".contains(c)).count();
    noise > 4 && noise * 15 > start.chars().filter(|&c| c != '\0').count()
}

/// Node and others colour what they print.
fn without_colour_codes(text: Cow<'_, str>) -> Cow<'_, str> {
    if memchr::memchr(0x1b, text.as_bytes()).is_none() {
        return text;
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
