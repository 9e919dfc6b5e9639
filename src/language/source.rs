//! One file of a solution.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::manifest::Language;
use crate::error::{Error, Result};
use crate::files::{self, MIB};
use crate::text;

pub const MAX_SOURCE: u64 = MIB;

#[derive(Clone)]
pub struct SourceFile {
    /// What messages call the file.
    pub name: String,
    /// Where the solution's other files find it, below the folder that holds them all.
    pub place: PathBuf,
    /// With plain line feeds.
    pub text: String,
    /// If not, each character of `text` is one byte of the file, and the toolchain gets those bytes back.
    pub is_utf8: bool,
    pub language: &'static Language,
}

impl SourceFile {
    pub fn new(name: &str, text: String, language: &'static Language) -> SourceFile {
        SourceFile {
            name: name.to_owned(),
            place: files::name_of(Path::new(name)).into(),
            text,
            is_utf8: true,
            language,
        }
    }

    /// Fails if the name's extension belongs to no language.
    pub fn named(name: &str, text: String) -> Result<SourceFile> {
        Ok(SourceFile::new(name, text, Language::of_file(Path::new(name))?))
    }

    /// An oversized file is read only far enough to be refused.
    pub fn read(path: &Path, name: &str, language: &'static Language) -> Result<SourceFile> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(2 * MAX_SOURCE + 4).read_to_end(&mut bytes))
            .map_err(|cause| Error::unreadable(path, cause))?;
        let (decoded, _, has_stray_bytes) = encoding_rs::UTF_8.decode(&bytes);
        let keeps_bytes =
            has_stray_bytes && language.source.keeps_bytes && encoding_rs::Encoding::for_bom(&bytes).is_none();
        let text = if keeps_bytes { encoding_rs::mem::decode_latin1(&bytes) } else { decoded };
        Ok(SourceFile { is_utf8: !keeps_bytes, ..SourceFile::new(name, text::with_line_feeds(&text), language) })
    }

    pub fn bytes(&self) -> Cow<'_, [u8]> {
        text::encode(&self.text, self.is_utf8)
    }

    pub fn is_too_large(&self) -> bool {
        self.text.len() as u64 > MAX_SOURCE
    }
}
