//! The regular expressions of a manifest.

use std::ops::Deref;
use std::sync::OnceLock;

use regex_lite::Regex;
use serde::Deserialize;

/// Pieces that most languages need. The bound on nested parentheses keeps a scan linear: a match that is still open
/// fails after a few more of them.
const SHORTHANDS: [(&str, &str); 2] =
    [("<NAME>", r"\b(?<name>\w+)"), ("<PARAMETERS>", r"\((?<parameters>(?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\)")];

/// Compiled on first use. `^` and `$` match at every line.
#[derive(Debug, Deserialize)]
#[serde(transparent)]
pub(super) struct Pattern {
    text: String,
    #[serde(skip)]
    compiled: OnceLock<Regex>,
}

impl Deref for Pattern {
    type Target = Regex;

    fn deref(&self) -> &Regex {
        self.compiled.get_or_init(|| {
            let expand = |text: String, (shorthand, meaning): &(&str, &str)| text.replace(shorthand, meaning);
            let text = SHORTHANDS.iter().fold(format!("(?m){}", self.text), expand);
            Regex::new(&text).unwrap_or_else(|error| panic!("a manifest has the bad pattern {text}: {error}"))
        })
    }
}
