//! Small helpers for the wording of messages.

use std::borrow::Cow;

use unicode_normalization::char::is_combining_mark;

/// Bytes as text: UTF-8, or UTF-16 where a byte-order mark says so.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// As UTF-8, or else with each character as one byte.
pub fn encode(text: &str, as_utf8: bool) -> Cow<'_, [u8]> {
    if as_utf8 { text.as_bytes().into() } else { encoding_rs::mem::encode_latin1_lossy(text) }
}

/// Names with commas between, cut short if there are very many.
pub fn listed(names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let names: Vec<String> = names.into_iter().map(|name| name.as_ref().to_owned()).collect();
    clip(&names.join(", "), 1000).into_owned()
}

/// Every kind of line end made a line feed.
pub fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// `1 board`, `73,712 boards`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// A number with commas between the thousands.
pub fn grouped(number: usize) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// The name that `wrong` is most likely a slip for.
pub fn nearest<'a>(wrong: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let wrong = wrong.to_lowercase();
    names
        .into_iter()
        .map(|name| (strsim::jaro_winkler(&wrong, &name.to_lowercase()), name))
        .filter(|(likeness, _)| *likeness > 0.75)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| name)
}

/// The message for a name that is not among `names`: it offers the near one, or else lists them.
pub fn unknown<'a>(what: &str, wrong: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    const LISTED: usize = 24;
    let names: Vec<&str> = names.into_iter().collect();
    let advice = match nearest(wrong, names.iter().copied()) {
        Some(name) => format!("did you mean `{name}`?"),
        None if names.is_empty() => "there are none".to_owned(),
        None if names.len() > LISTED => {
            format!("choose from {} and {} more", names[..LISTED].join(", "), names.len() - LISTED)
        }
        None => format!("choose from {}", names.join(", ")),
    };
    format!("unknown {what} `{}`; {advice}", clip(wrong, 60))
}

/// At most `limit` characters of `text`. The cut is marked in words, since dots would read as empty squares.
pub fn clip(text: &str, limit: usize) -> Cow<'_, str> {
    match text.char_indices().nth(limit) {
        None => Cow::Borrowed(text),
        Some((end, _)) => Cow::Owned(format!("{} <cut>", &text[..end])),
    }
}

/// `text` with every character that a terminal would obey or hide spelled out. Line breaks stay.
pub fn visible(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n')) {
        return Cow::Borrowed(text);
    }
    let mut shown = String::with_capacity(text.len());
    let mut previous = ' ';
    for c in text.chars() {
        // Many scripts write their vowels as marks on a letter, and join or part letters with U+200C and U+200D.
        let is_on_a_letter = previous.is_alphabetic() || is_combining_mark(previous);
        let is_part_of_word =
            is_on_a_letter && (is_combining_mark(c) || (matches!(c, '\u{200c}' | '\u{200d}') && !previous.is_ascii()));
        if matches!(c, ' '..='~' | '\n' | '\u{3000}')
            || (!c.is_ascii() && c.escape_debug().len() == 1)
            || is_part_of_word
        {
            shown.push(c);
        } else {
            shown.extend(c.escape_debug());
        }
        previous = c;
    }
    Cow::Owned(shown)
}

/// Like [`visible`], for text that must stay on one line.
pub fn visible_line(text: &str) -> String {
    visible(text).replace('\n', "\\n")
}

/// A learner's text as a message quotes it.
pub fn quoted(text: &str) -> String {
    format!("`{}`", visible_line(&clip(text, 60)))
}

/// A word as a POSIX shell must be given it.
pub fn shell_word(word: &str) -> Cow<'_, str> {
    if !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "-_./=,:@+".contains(c)) {
        Cow::Borrowed(word)
    } else {
        Cow::Owned(format!("'{}'", word.replace('\'', r"'\''")))
    }
}
