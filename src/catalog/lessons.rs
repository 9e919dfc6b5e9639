//! The files beside a problem's definition: prose, and example solutions.

use std::borrow::Cow;

use super::Catalog;
use crate::error::{Error, Result};
use crate::model::ProgramFile;
use crate::prose::{self, without_comments};
use crate::text;

impl Catalog {
    /// A file inside a problem's folder, such as `statement.md`, if it is there. Line ends become line feeds.
    pub(crate) fn problem_text(&self, id: &str, file: &str) -> Result<Option<String>> {
        Ok(self.problem_bytes(id, file)?.map(|bytes| text::decode(&bytes).replace("\r\n", "\n")))
    }

    /// Gives no file that is not a picture, since a page may ask for any path.
    pub(crate) fn picture(&self, id: &str, file: &str) -> Result<Option<Cow<'static, [u8]>>> {
        if super::is_id(id) && prose::picture_type(file).is_some() { self.problem_bytes(id, file) } else { Ok(None) }
    }

    fn problem_bytes(&self, id: &str, file: &str) -> Result<Option<Cow<'static, [u8]>>> {
        let is_inside = file.split('/').all(|part| !matches!(part, "" | "..") && !part.contains([':', '\\']));
        if is_inside { self.bytes(&format!("problems/{id}/{file}")) } else { Ok(None) }
    }

    pub(crate) fn statement(&self, id: &str) -> Result<Option<String>> {
        Ok(self.problem_text(id, "statement.md")?.as_deref().map(without_comments))
    }

    /// The files in one folder of `solutions/`, sorted by name.
    pub(crate) fn solutions(&self, id: &str, folder: &str) -> Result<Vec<ProgramFile>> {
        let read = |name: String| {
            let path = format!("solutions/{folder}/{name}");
            self.problem_text(id, &path).map(|text| Some(ProgramFile { path, text: text? })).transpose()
        };
        self.names_in(&format!("problems/{id}/solutions/{folder}"))?.into_iter().filter_map(read).collect()
    }

    /// The editorial, with each line `{{solutions/FOLDER/FILE}}` replaced by that file, so that all its code is verified.
    pub(crate) fn editorial(&self, id: &str) -> Result<Option<String>> {
        let expand = |line: &str| {
            let Some(path) = line.trim().strip_prefix("{{").and_then(|rest| rest.strip_suffix("}}")).map(str::trim)
            else {
                return Ok(format!("{line}\n"));
            };
            // A right solution moves to `time_limit` when larger cases are added to stop it.
            let moved = self.problem_text(id, &path.replacen("/accepted/", "/time_limit/", 1))?;
            let code = if path.starts_with("solutions/") { self.problem_text(id, path)?.or(moved) } else { None };
            let code = code.ok_or_else(|| {
                Error::Usage(format!("the editorial of {id} shows {path}, which is not among its solutions"))
            })?;
            Ok(format!("`````{}\n{}\n`````\n", path.rsplit('.').next().unwrap_or_default(), code.trim_end()))
        };
        self.problem_text(id, "editorial.md")?
            .map(|text| without_comments(&text).lines().map(expand).collect())
            .transpose()
    }
}
