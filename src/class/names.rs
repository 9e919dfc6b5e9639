//! What the names of handed-in files say.

/// A name from a learning platform's download, taken apart.
#[derive(Debug, PartialEq, Eq)]
pub struct Exported<'a> {
    pub student: &'a str,
    pub id: PlatformId,
    /// The name that the student gave the file; empty for a folder.
    pub file: &'a str,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum PlatformId {
    /// The gradebook's `ID`.
    Canvas(String),
    /// The number in the grading worksheet's `Identifier`.
    Moodle(String),
}

impl PlatformId {
    pub fn number(&self) -> &str {
        let (PlatformId::Canvas(number) | PlatformId::Moodle(number)) = self;
        number
    }
}

/// Letters and digits only, in lower case: `N_Queens` and `n-queens` are one name.
pub fn plain(name: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfkd(name)
        .filter(|c| c.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

pub fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// `name (1)` as browsers save a second copy, and `name-1` as Canvas stores a second upload.
pub fn without_copy_number(stem: &str, from_canvas: bool) -> &str {
    let in_brackets = stem.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    let numbered = in_brackets.or(stem.rsplit_once('-').filter(|_| from_canvas));
    numbered
        .filter(|(_, number)| is_number(number))
        .map_or(stem, |(name, _)| without_copy_number(name.trim_end(), false))
}

pub fn exported(name: &str) -> Option<Exported<'_>> {
    moodle(name).or_else(|| canvas(name))
}

/// `Full Name_ID_assignsubmission_PLUGIN`, then `_FILE` unless it is a folder.
fn moodle(name: &str) -> Option<Exported<'_>> {
    let (who, rest) = name.split_once("_assignsubmission_")?;
    let (student, id) = who.rsplit_once('_').filter(|(_, id)| is_number(id)).unwrap_or((who, ""));
    Some(Exported {
        student,
        id: PlatformId::Moodle(id.to_owned()),
        file: rest.split_once('_').map_or("", |(_, file)| file),
    })
}

/// `lastfirst[_LATE]_USER_ATTACHMENT_FILE`, or `[LATE_]anon_CODE_ATTACHMENT_FILE` under anonymous grading.
/// Typed text and links end in `_text.html` and `_link.html`, with no attachment number.
fn canvas(name: &str) -> Option<Exported<'_>> {
    let (student, id, rest) = match name.trim_start_matches("LATE_").strip_prefix("anon_") {
        Some(rest) => rest.split_once('_').map(|(code, rest)| ("anon", code, rest))?,
        None => name.match_indices('_').find_map(|(at, _)| {
            let (id, rest) = name[at + 1..].split_once('_').filter(|(id, _)| is_number(id))?;
            Some((name[..at].trim_end_matches("_LATE"), id, rest))
        })?,
    };
    let file = match rest.split_once('_') {
        Some((attachment, file)) if is_number(attachment) => file,
        _ if matches!(rest, "text.html" | "link.html") => rest,
        _ => return None,
    };
    Some(Exported { student, id: PlatformId::Canvas(id.to_owned()), file })
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && !text.starts_with('0') && text.bytes().all(|byte| byte.is_ascii_digit())
}
