//! The page's scripts and styles, from inside the binary, and the problems' pictures.

use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use include_dir::{Dir, include_dir};

use super::{Failure, Shared, blocking};
use crate::prose;
use crate::report::html::STYLE;

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/web/assets");

pub async fn file(Path(name): Path<String>) -> Result<impl IntoResponse, StatusCode> {
    let contents = match name.as_str() {
        "report.css" => STYLE.as_bytes(),
        _ => ASSETS.get_file(&name).ok_or(StatusCode::NOT_FOUND)?.contents(),
    };
    let kind = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => return Err(StatusCode::NOT_FOUND),
    };
    Ok(([(header::CONTENT_TYPE, kind)], contents))
}

pub async fn picture(
    State(site): Shared,
    Path((id, path)): Path<(String, String)>,
) -> Result<impl IntoResponse, Failure> {
    let kind = prose::picture_type(&path);
    match (kind, blocking(move || site.catalog.picture(&id, &path)).await?) {
        (Some(kind), Some(contents)) => Ok(([(header::CONTENT_TYPE, kind)], contents)),
        _ => Err(Failure(StatusCode::NOT_FOUND, "The problem has no such picture.".to_owned())),
    }
}
