//! A TOML file being loaded, and the faults found in it.

use std::cell::RefCell;
use std::ops::Range;
use std::sync::Arc;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::spanned::Spanned;
use crate::error::{Error, Fault, Result};
use crate::model::FORMAT;
use crate::text;

pub struct TomlFile {
    path: String,
    text: Arc<str>,
    faults: RefCell<Vec<Fault>>,
}

impl TomlFile {
    pub fn new(path: String, text: &str) -> TomlFile {
        TomlFile { path, text: text.into(), faults: RefCell::default() }
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        #[derive(Deserialize)]
        struct Version {
            format: Option<Spanned<u32>>,
        }
        toml::from_str(&self.text).map_err(|error: toml::de::Error| {
            // A newer format explains an unknown key better than the key does.
            if let Ok(version) = toml::from_str::<Version>(&self.text) {
                self.check_format(&version.format);
            }
            if self.faults.borrow().is_empty() {
                self.fault(error.span().unwrap_or(0..0), self.reword(&error));
            }
            Error::Load(self.faults.take())
        })
    }

    pub fn check_format(&self, format: &Option<Spanned<u32>>) {
        match format.as_ref().map(|format| (*format.get_ref(), format.span())) {
            Some((0, span)) => self.fault(span, format!("there is no format 0; write `format = {FORMAT}`")),
            Some((newer, span)) if newer > FORMAT => self.fault(
                span,
                format!("this file has format {newer}, but this judge reads up to format {FORMAT}; upgrade the judge"),
            ),
            _ => {}
        }
    }

    pub fn fault(&self, span: Range<usize>, message: impl Into<String>) {
        let fault = Fault { path: self.path.clone(), text: self.text.clone(), span, message: message.into() };
        self.faults.borrow_mut().push(fault);
    }

    /// `loaded`, unless a fault was found.
    pub fn finish<T>(&self, loaded: T) -> Result<T> {
        let mut faults = self.faults.take();
        faults.sort_by_key(|fault| fault.span.start);
        if faults.is_empty() { Ok(loaded) } else { Err(Error::Load(faults)) }
    }

    /// Serde's message in an author's words, with the near name for an unknown one.
    fn reword(&self, error: &toml::de::Error) -> String {
        let message = error.message();
        let names: Vec<&str> = message.split('`').skip(1).step_by(2).collect();
        for (start, what) in [("unknown field", "key"), ("unknown variant", "value"), ("unknown type", "type")] {
            if let (true, [wrong, known @ ..]) = (message.starts_with(start), &names[..]) {
                return text::unknown(what, wrong, known.iter().copied());
            }
        }
        let rest = self.text.get(error.span().unwrap_or(0..0).start..).unwrap_or_default();
        if rest.lines().next().is_some_and(|line| line.contains(['“', '”', '‘', '’'])) {
            return format!("{message}; an editor has made these quotes curly, so type them again as \"");
        }
        [
            ("missing field", "missing key"),
            ("invalid type", "wrong type"),
            ("expected a sequence", "expected a list"),
            ("expected f64", "expected a number"),
            ("expected i64", "expected a whole number"),
            ("expected u32", "expected a whole number from 0"),
            ("expected u64", "expected a whole number from 0"),
            ("expected usize", "expected a whole number from 0"),
        ]
        .iter()
        .fold(message.to_owned(), |message, (serde, plain)| message.replace(serde, plain))
    }
}
