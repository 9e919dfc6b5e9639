//! The files under `definitions/`, as the binary holds them.

use include_dir::{Dir, include_dir};

static DEFINITIONS: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/src/language/definitions");

/// The name of each language's folder, sorted.
pub(super) fn folder_names() -> Vec<&'static str> {
    let mut names: Vec<&str> = DEFINITIONS.dirs().filter_map(|folder| folder.path().to_str()).collect();
    names.sort_unstable();
    names
}

pub(super) fn text(path: &str) -> Option<&'static str> {
    DEFINITIONS.get_file(path)?.contents_utf8()
}
