//! What the names of people and of handed-in files say.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A name from a learning platform's download, taken apart.
#[derive(Debug, PartialEq, Eq)]
pub struct Exported<'a> {
    /// A student's or a group's.
    pub owner: &'a str,
    pub id: PlatformId,
    pub is_late: bool,
    /// Canvas gives each file a number of its own.
    pub attachment: Option<&'a str>,
    /// The name that the student gave the file; empty for a folder.
    pub file: &'a str,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum PlatformId {
    /// The gradebook's `ID`. For a group, that of one member.
    Canvas(String),
    /// Stands for the student while Canvas grades anonymously.
    Anonymous(String),
    /// The number in the grading worksheet's `Identifier`, or else a group's own.
    Moodle(String),
}

impl PlatformId {
    pub fn number(&self) -> &str {
        let (PlatformId::Canvas(number) | PlatformId::Anonymous(number) | PlatformId::Moodle(number)) = self;
        number
    }
}

/// The words of a name, in lower case and without Latin accents. Other scripts keep their marks.
pub fn words(name: &str) -> Vec<String> {
    let folded: String =
        name.nfkd().filter(|c| !('\u{300}'..='\u{36f}').contains(c)).flat_map(char::to_lowercase).collect();
    let words = folded.split(|c: char| !c.is_alphanumeric() && !is_combining_mark(c));
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// `N_Queens` and `n-queens` are one name.
pub fn plain(name: &str) -> String {
    words(name).concat()
}

/// Each run of neighbouring words, joined.
pub fn runs(words: &[String]) -> impl Iterator<Item = String> {
    const MAX_WORDS: usize = 16;
    let words = &words[..words.len().min(MAX_WORDS)];
    (1..=words.len()).rev().flat_map(|length| words.windows(length).map(<[String]>::concat))
}

/// Without its ending, or both of `.tar.gz` and `.py.txt`.
pub fn stem(name: &str) -> &str {
    let Some((stem, ending)) = name.rsplit_once('.') else { return name };
    match stem.rsplit_once('.') {
        Some((inner, second)) if second.eq_ignore_ascii_case("tar") => inner,
        Some((inner, second)) if ending.eq_ignore_ascii_case("txt") && is_source_ending(second) => inner,
        _ => stem,
    }
}

fn is_source_ending(ending: &str) -> bool {
    crate::language::Language::for_extension(ending).is_some()
}

/// Without what a browser, a file manager or its author adds to a second version: ` (1)`, ` copy`, `_v2`, `_final`.
pub fn without_version(stem: &str) -> &str {
    let Some((name, last)) = stem.rsplit_once([' ', '_', '-', '(']) else { return stem };
    let number = last.strip_suffix(')').or(last.strip_prefix(['v', 'V']));
    let is_version = number.is_some_and(is_number) || is_version_word(last);
    let name = name.trim_end_matches([' ', '-', '_']);
    if is_version && !name.is_empty() { without_version(name) } else { stem }
}

pub fn is_version_word(word: &str) -> bool {
    ["copy", "final", "new", "old", "fixed", "draft", "backup"].contains(&&*word.to_lowercase())
}

/// Without what Canvas adds to a name that was uploaded before: `-1` to `-7`, and then a UUID.
pub fn without_upload_number(stem: &str) -> &str {
    const UUID: usize = 36;
    let start = stem.floor_char_boundary(stem.len().saturating_sub(UUID + 1));
    let is_uuid = |text: &str| text.len() == UUID && text.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-');
    if stem[start..].strip_prefix('-').is_some_and(is_uuid) {
        return without_upload_number(&stem[..start]);
    }
    stem.rsplit_once('-').filter(|(_, number)| is_number(number)).map_or(stem, |(name, _)| without_upload_number(name))
}

pub fn exported(name: &str) -> Option<Exported<'_>> {
    moodle(name).or_else(|| canvas(name).into_iter().next())
}

/// `Full Name_ID_assignsubmission_PLUGIN`, then `_FILE` unless it is a folder.
pub fn moodle(name: &str) -> Option<Exported<'_>> {
    let (who, rest) = name.split_once("_assignsubmission_")?;
    let (owner, id) = who.rsplit_once('_').filter(|(_, id)| is_number(id)).unwrap_or((who, ""));
    let file = rest.split_once('_').map_or("", |(_, file)| file);
    Some(Exported { owner, id: PlatformId::Moodle(id.to_owned()), is_late: false, attachment: None, file })
}

/// `lastfirst[_LATE]_USER_ATTACHMENT_FILE`, or `[LATE_]anon_CODE_ATTACHMENT_FILE` under anonymous grading.
/// Typed text and links end in `_text.html` and `_link.html`, with no attachment number.
/// A group's name may end in `_12` and a file's may start so, which leaves up to two readings.
pub fn canvas(name: &str) -> Vec<Exported<'_>> {
    if let Some(rest) = name.trim_start_matches("LATE_").strip_prefix("anon_") {
        let read = |(code, rest): (&str, _)| canvas_reading(name, "anon", PlatformId::Anonymous(code.to_owned()), rest);
        return Vec::from_iter(rest.split_once('_').and_then(read));
    }
    let mut readings = Vec::new();
    for (at, _) in name.match_indices('_') {
        let owner = &name[..at];
        // Canvas takes the underscores from around a number inside a name.
        let parts: Vec<&str> = owner.trim_end_matches("_LATE").split('_').collect();
        if parts.windows(3).any(|three| is_number(three[1])) {
            break;
        }
        if let Some((id, rest)) = name[at + 1..].split_once('_').filter(|(id, _)| is_number(id)) {
            readings.extend(canvas_reading(name, owner, PlatformId::Canvas(id.to_owned()), rest));
        }
    }
    readings
}

fn canvas_reading<'a>(name: &str, owner: &'a str, id: PlatformId, rest: &'a str) -> Option<Exported<'a>> {
    let (attachment, file) = match rest.split_once('_') {
        Some((attachment, file)) if is_number(attachment) => (Some(attachment), file),
        _ if matches!(rest, "text.html" | "link.html") => (None, rest),
        _ => return None,
    };
    let is_late = name.starts_with("LATE_") || owner.ends_with("_LATE");
    Some(Exported { owner: owner.trim_end_matches("_LATE"), id, is_late, attachment, file })
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && !text.starts_with('0') && text.bytes().all(|byte| byte.is_ascii_digit())
}
