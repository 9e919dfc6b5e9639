//! The learner's code, in the files that `start` and `run` use.
//!
//! A save names the version of the file that it builds on, and is refused if another editor has written since.

use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::Mutex;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};

use super::{Failure, Shared, Site, blocking, inputs};
use crate::error::{Error, Result};
use crate::files::{self, MIB};
use crate::model::digest_of_bytes;
use crate::text;

/// Keeps two tabs from both building on one version.
static SAVING: Mutex<()> = Mutex::new(());

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Draft {
    text: String,
    /// None while there is no file.
    version: Option<String>,
}

struct WorkFile {
    path: PathBuf,
    starter: String,
    bytes: Option<Vec<u8>>,
}

pub async fn load(State(site): Shared, Path((id, language)): Path<(String, String)>) -> Result<Json<Draft>, Failure> {
    blocking(move || Ok(Json(WorkFile::read(&site, &id, &language)?.draft()))).await
}

/// Answers with what the file now holds, which after a conflict is the other editor's text.
pub async fn save(
    State(site): Shared,
    Path((id, language)): Path<(String, String)>,
    Json(draft): Json<Draft>,
) -> Result<(StatusCode, Json<Draft>), Failure> {
    blocking(move || {
        let _alone = SAVING.lock();
        let mut file = WorkFile::read(&site, &id, &language)?;
        let present = file.draft();
        if present.version != draft.version {
            let status = if present.text == draft.text { StatusCode::OK } else { StatusCode::CONFLICT };
            return Ok((status, Json(present)));
        }
        file.write(&draft.text)?;
        Ok((StatusCode::OK, Json(file.draft())))
    })
    .await
}

impl WorkFile {
    /// The name is made from a known problem and a known language, never from a request's own words.
    fn read(site: &Site, id: &str, language: &str) -> Result<WorkFile> {
        let (problem, language) = (site.catalog.problem(id)?, inputs::language(language)?);
        let path = PathBuf::from(language.file_name(&problem.id));
        let bytes = match files::read_file_capped(&path, MIB) {
            Ok(bytes) => Some(bytes.ok_or_else(|| files::too_large(&path, MIB))?),
            Err(cause) if cause.kind() == ErrorKind::NotFound => None,
            Err(cause) => return Err(Error::unreadable(&path, cause)),
        };
        Ok(WorkFile { path, starter: language.starter(&problem.interface.signature()), bytes })
    }

    /// With the line ends that a browser's text box has.
    fn draft(&self) -> Draft {
        let text = self.bytes.as_deref().map(|bytes| text::with_line_feeds(&text::decode(bytes)));
        Draft {
            text: text.unwrap_or_else(|| self.starter.clone()),
            version: self.bytes.as_deref().map(digest_of_bytes),
        }
    }

    /// A file with Windows line ends keeps them.
    fn write(&mut self, text: &str) -> Result<()> {
        let is_windows = self.bytes.as_ref().is_some_and(|bytes| text::decode(bytes).contains("\r\n"));
        let bytes = if is_windows { text.replace('\n', "\r\n") } else { text.to_owned() }.into_bytes();
        files::replace(&self.path, &bytes)?;
        self.bytes = Some(bytes);
        Ok(())
    }
}
