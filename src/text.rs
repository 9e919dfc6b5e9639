//! Small helpers for the wording of messages.

use std::borrow::Cow;

/// Bytes as text: UTF-8, or UTF-16 where a byte-order mark says so.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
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
    let is_plain = |c: char| matches!(c, ' '..='~' | '\n') || (!c.is_ascii() && c.escape_debug().len() == 1);
    if text.chars().all(is_plain) {
        return Cow::Borrowed(text);
    }
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if is_plain(c) { shown.push(c) } else { shown.extend(c.escape_debug()) }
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
