//! Tells a student's folder or file from one that holds several students, or none.

use std::cmp::Ordering;
use std::collections::HashSet;
use std::path::PathBuf;

use super::archive;
use super::assignment::ProblemNames;
use super::kinds::{self, FileKind};
use super::names::{self, Exported, PlatformId};
use super::roster::{Owners, Roster};
use crate::error::Result;
use crate::files;

pub const MAX_WRAPPERS: usize = 6;
/// Folders that one student's project has.
const PROJECT_FOLDERS: [&str; 12] =
    ["src", "source", "test", "tests", "lib", "include", "bin", "out", "build", "docs", "main", "app"];

/// A file or a folder.
#[derive(Clone)]
pub struct Part {
    pub path: PathBuf,
    /// The path that reports show.
    pub shown: PathBuf,
    /// The name that the student gave a file.
    pub name: String,
}

/// What helps to tell a student from a folder of students.
pub struct Layout<'a> {
    pub problems: &'a ProblemNames,
    pub roster: Option<&'a Roster>,
    /// Whether a folder in the top one may hold the class.
    pub may_be_wrapped: bool,
    /// The teacher's own files and folders, such as the roster, the reports and the catalogue.
    pub own: &'a [PathBuf],
}

impl Layout<'_> {
    pub(super) fn entries(&self, folder: &Part) -> Result<Vec<Part>> {
        let mut entries = Vec::new();
        for path in files::entries(&folder.path)? {
            let name = files::name_of(&path);
            let is_own = || {
                self.own.iter().any(|own| {
                    own.file_name() == path.file_name() && same_file::is_same_file(own, &path).unwrap_or(false)
                })
            };
            if !files::is_clutter(&name) && !is_own() {
                entries.push(Part { shown: folder.shown.join(&name), name, path });
            }
        }
        Ok(entries)
    }

    /// Whether a platform or the roster says that this is one student's.
    pub(super) fn is_student(&self, entry: &Part) -> bool {
        let name = if entry.path.is_dir() { &entry.name } else { names::stem(&entry.name) };
        let is_exported = names::exported(&entry.name)
            .is_some_and(|exported| matches!(exported.id, PlatformId::Moodle(_)) || !entry.path.is_dir());
        is_exported || self.roster.is_some_and(|roster| !roster.rows_named(name).is_empty())
    }

    /// What a platform's name for a file says. Where it has two readings, the roster decides or no one is named.
    pub(super) fn exported<'e>(&self, name: &'e str) -> Option<Exported<'e>> {
        if let Some(from_moodle) = names::moodle(name) {
            return Some(from_moodle);
        }
        let (Some(roster), Ok([first, second])) = (self.roster, <[Exported; 2]>::try_from(names::canvas(name))) else {
            return names::exported(name);
        };
        let fit = |reading: &Exported| match roster.owners(reading.owner, Some(&reading.id)) {
            Owners::Student(_) | Owners::Group(_) | Owners::TestStudent => 2,
            Owners::GroupMember(_) => 1,
            Owners::Namesakes(_) | Owners::Unknown => 0,
        };
        Some(match fit(&first).cmp(&fit(&second)) {
            Ordering::Less => second,
            Ordering::Equal if fit(&first) > 0 => Exported { id: PlatformId::Canvas(String::new()), ..second },
            _ => first,
        })
    }

    /// `is_alone` says that there is no other work beside `folder`; zipping a class usually puts such a folder around it.
    pub(super) fn holds_students(&self, folder: &Part, is_alone: bool, is_packed: bool, depth: usize) -> bool {
        let mut inside = self.entries(folder).unwrap_or_default();
        inside.retain(is_work);
        let students = inside.iter().filter(|entry| self.is_student(entry)).count();
        // One student's folder may well hold one file with their name.
        if 2 * students > inside.len()
            && (students > 1 || (is_alone && inside[0].path.is_dir()) || (is_alone && is_packed))
        {
            return true;
        }
        let is_part_of_work = |entry: &Part| {
            let name = names::stem(&entry.name).to_lowercase();
            let label = name.trim_end_matches(|c: char| c.is_ascii_digit() || " -_".contains(c));
            let is_numbered = label.len() < name.len()
                && ["q", "v", "p", "ex", "part", "task", "problem", "question", "exercise", "version", "week"]
                    .contains(&label);
            self.problems.named(&entry.name).is_some()
                || PROJECT_FOLDERS.contains(&&*name)
                || names::is_version_word(&name)
                || is_numbered
        };
        let holds_more = |entry: &&Part| entry.path.is_dir() || archive::is_archive(&entry.name);
        match &inside[..] {
            _ if !is_alone || inside.iter().any(is_part_of_work) => false,
            [] => false,
            [only] => {
                depth < MAX_WRAPPERS && only.path.is_dir() && self.holds_students(only, true, is_packed, depth + 1)
            }
            several => {
                is_packed
                    || (several.iter().filter(holds_more).count() > 1 && several.iter().all(|entry| holds_more(&entry)))
            }
        }
    }
}

/// Whether an entry at the top could be a student's solution.
pub(super) fn is_work(entry: &Part) -> bool {
    match kinds::kind_of(&entry.name) {
        _ if entry.path.is_dir() => true,
        FileKind::Clutter | FileKind::Document => false,
        FileKind::Note => names::plain(names::stem(&entry.name)) != "readme" && kinds::could_hold_code(&entry.path),
        FileKind::Source(_) | FileKind::Notebook | FileKind::Archive | FileKind::Unknown => true,
    }
}

/// Names can look like Canvas's by chance, as `cs101_2024_11_ann.py` does. Two students must not become one by that.
pub(super) fn is_canvas_download(entries: &[Part], layout: &Layout) -> bool {
    let files = entries.iter().filter(|entry| !entry.path.is_dir());
    let exported: Vec<_> = files.filter_map(|entry| layout.exported(&entry.name)).collect();
    let others = entries
        .iter()
        .filter(|entry| is_work(entry) && (entry.path.is_dir() || names::exported(&entry.name).is_none()))
        .count();
    let Some(first) = exported.first() else { return false };
    let is_on_roster = |id| layout.roster.is_some_and(|roster| roster.has_platform_id(id));
    if exported.iter().any(|exported| is_on_roster(&exported.id)) {
        return true;
    }
    let mut attachments = HashSet::new();
    let are_unique = exported
        .iter()
        .filter_map(|exported| Some((&exported.id, exported.attachment?)))
        .all(|key| attachments.insert(key));
    let is_one_course =
        exported.iter().all(|exported| exported.id == first.id) && first.owner.contains(|c: char| c.is_ascii_digit());
    exported.len() > others && are_unique && !is_one_course
}
