//! The code of a Jupyter notebook, as one source file.

use std::path::Path;

use serde_json::Value;

use crate::error::{Error, Result};
use crate::files::{self, MIB};
use crate::language::{Language, SourceFile};

const MAX_SIZE: u64 = 64 * MIB;

/// The code cells in order. What only IPython understands is made a comment.
pub fn read(path: &Path, name: &str) -> Result<SourceFile> {
    let unfit = |cause: &str| Error::Usage(format!("{name} {cause}; export its code as a source file"));
    let notebook: Value =
        serde_json::from_str(&files::read_text(path, MAX_SIZE)?).map_err(|_| unfit("is not a whole notebook"))?;
    let language = notebook.pointer("/metadata/kernelspec/language").and_then(Value::as_str).unwrap_or("python");
    let language = Language::named(language).ok_or_else(|| unfit("is in no language that the judge runs"))?;
    let mut text = String::new();
    for cell in notebook["cells"].as_array().ok_or_else(|| unfit("has no cells"))? {
        let code: String = match &cell["source"] {
            _ if cell["cell_type"] != "code" => continue,
            Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
            whole => whole.as_str().unwrap_or_default().to_owned(),
        };
        for line in code.lines() {
            let after_sign = line.trim_start_matches(['%', '!']);
            if language.has_hash_comments()
                && after_sign.len() < line.len()
                && after_sign.starts_with(char::is_alphabetic)
            {
                text += "# ";
            }
            text.extend([line, "\n"]);
        }
    }
    Ok(SourceFile::new(name, text, language))
}
