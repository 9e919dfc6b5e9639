//! The regular expressions of a manifest.

use std::collections::BTreeMap;
use std::ops::Deref;
use std::sync::OnceLock;

use regex_lite::{Captures, Regex};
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

impl Pattern {
    /// The text of each named group in one of this pattern's matches; empty for a group that took no part.
    pub(super) fn groups<'a>(&'a self, found: &Captures<'a>) -> BTreeMap<&'a str, &'a str> {
        let text = |name| found.name(name).map_or("", |group| group.as_str());
        self.capture_names().flatten().map(|name| (name, text(name))).collect()
    }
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
