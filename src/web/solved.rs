//! The problems that have had full marks: one id a line, in the current folder.

use std::collections::BTreeSet;
use std::path::Path;

use crate::error::Result;
use crate::files::{self, MIB};

const FILE: &str = ".judge-solved";

pub fn all() -> Result<BTreeSet<String>> {
    let path = Path::new(FILE);
    let text = if path.exists() { files::read_text(path, MIB)? } else { String::new() };
    Ok(text.split_whitespace().map(str::to_owned).collect())
}

pub fn add(id: &str) -> Result<()> {
    let mut ids = all()?;
    ids.insert(id.to_owned());
    files::replace(Path::new(FILE), ids.into_iter().map(|id| id + "\n").collect::<String>().as_bytes())
}
