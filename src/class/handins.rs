//! Finds who handed something in, in a folder or an archive.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::archive;
use super::assignment::ProblemNames;
use super::kinds::{self, FileKind};
use super::names::{self, PlatformId};
use super::roster::Roster;
use crate::error::{Error, Result};
use crate::files;
use crate::scratch::PrivateFolder;

const MAX_WRAPPERS: usize = 6;
/// Folders that one student's project has.
const PROJECT_FOLDERS: [&str; 12] =
    ["src", "source", "test", "tests", "lib", "include", "bin", "out", "build", "docs", "main", "app"];

pub struct Handins {
    /// Sorted by name.
    pub all: Vec<Handin>,
    /// What belongs to no one, and is not work.
    pub strays: Vec<String>,
    /// Entries of the class's archive that could not be unpacked.
    pub left_out: Vec<String>,
    /// Holds all that is unpacked. Without archives it is not needed.
    pub scratch: Result<PrivateFolder>,
    unpacked: Vec<PrivateFolder>,
}

/// What one student, or one group, handed in.
#[derive(Default)]
pub struct Handin {
    /// No two have the same.
    pub name: String,
    /// The name as a platform wrote it, which two students may share.
    pub given_name: String,
    pub id: Option<PlatformId>,
    pub is_late: bool,
    pub parts: Vec<Part>,
    /// Whether it is a file named after the student, beside those of classmates.
    pub is_flat: bool,
}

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

impl Handins {
    pub fn open(place: &Path, layout: &Layout) -> Result<Handins> {
        let mut handins = Handins {
            all: Vec::new(),
            strays: Vec::new(),
            left_out: Vec::new(),
            scratch: PrivateFolder::new(),
            unpacked: Vec::new(),
        };
        let mut top = Part { path: place.to_owned(), shown: place.to_owned(), name: files::name_of(place) };
        let is_packed = !place.is_dir();
        if is_packed && !archive::is_archive(&top.name) {
            place.metadata().map_err(|cause| Error::unreadable(place, cause))?;
            let place = place.display();
            return Err(Error::Usage(format!(
                "{place} is no folder, zip or tar file; to judge one file, use `judge run`"
            )));
        }
        if is_packed {
            let (folder, left_out) = handins.unpack(&top)?;
            top = Part { path: folder.path().to_owned(), shown: PathBuf::new(), ..top };
            handins.unpacked.push(folder);
            handins.left_out = left_out;
        }
        let mut entries = layout.entries(&top)?;
        for _ in 0..if layout.may_be_wrapped { MAX_WRAPPERS } else { 0 } {
            let Some(unwrapped) = handins.unwrapped(&entries, layout, is_packed)? else { break };
            entries = unwrapped;
        }
        handins.list(entries, layout);
        Ok(handins)
    }

    /// Whether these are no hand-ins, but files that are named after problems.
    pub fn look_like_one_students(&self, problems: &ProblemNames) -> bool {
        let is_a_problem = |handin: &Handin| {
            problems.named(&handin.name).is_some_and(|id| names::plain(id) == names::plain(&handin.name))
        };
        self.all.iter().all(|handin| handin.is_flat) && self.all.iter().any(is_a_problem)
    }

    fn unpack(&self, part: &Part) -> Result<(PrivateFolder, Vec<String>)> {
        let folder = PrivateFolder::inside(self.scratch.as_ref().map_err(Error::clone)?.path())?;
        let left_out = archive::unpack(&part.path, &part.shown.display().to_string(), folder.path(), archive::CLASS)?;
        Ok((folder, left_out))
    }

    /// `entries` with each folder of students replaced by what it holds; `None` if there is no such folder.
    fn unwrapped(&mut self, entries: &[Part], layout: &Layout, is_packed: bool) -> Result<Option<Vec<Part>>> {
        let is_alone = entries.iter().filter(|entry| is_work(entry)).count() == 1;
        let (mut unwrapped, mut has_changed) = (Vec::new(), false);
        for entry in entries {
            // A student's broken archive or closed folder is met again when they are graded.
            let archive =
                if is_alone && !layout.is_student(entry) && !entry.path.is_dir() && archive::is_archive(&entry.name) {
                    self.unpack(entry).ok()
                } else {
                    None
                };
            let folder = archive.as_ref().map_or(entry.path.as_path(), |(folder, _)| folder.path());
            let opened = Part { path: folder.to_owned(), ..entry.clone() };
            if folder.is_dir()
                && !folder.is_symlink()
                && !layout.is_student(entry)
                && layout.holds_students(&opened, is_alone, is_packed && archive.is_none(), 0)
            {
                unwrapped.extend(layout.entries(&opened)?);
                has_changed = true;
                if let Some((folder, left_out)) = archive {
                    self.unpacked.push(folder);
                    self.left_out.extend(left_out);
                }
            } else {
                unwrapped.push(entry.clone());
            }
        }
        Ok(has_changed.then_some(unwrapped))
    }

    fn list(&mut self, entries: Vec<Part>, layout: &Layout) {
        let is_from_canvas = is_canvas_download(&entries, layout);
        // Work of one name in two wrapper folders may be that of two students.
        let mut by_owner: BTreeMap<(String, Option<PlatformId>, PathBuf), Handin> = BTreeMap::new();
        for entry in entries {
            let exported = names::exported(&entry.name).filter(|exported| {
                matches!(exported.id, PlatformId::Moodle(_)) || (is_from_canvas && !entry.path.is_dir())
            });
            let mut folder = entry.shown.parent().unwrap_or(Path::new("")).to_owned();
            let (owner, own_name) = match &exported {
                Some(exported) => (exported.owner, exported.file),
                None if entry.path.is_dir() => (&*entry.name, ""),
                None if is_work(&entry) || layout.is_student(&entry) => (names::stem(&entry.name), &*entry.name),
                None => {
                    self.strays.push(entry.name);
                    continue;
                }
            };
            let id = exported.as_ref().map(|exported| exported.id.clone());
            if id.is_some() {
                folder.clear();
            }
            let handin = by_owner.entry((owner.to_owned(), id, folder)).or_default();
            handin.is_late |= exported.as_ref().is_some_and(|exported| exported.is_late);
            handin.is_flat |= exported.is_none() && !entry.path.is_dir() && !archive::is_archive(&entry.name);
            handin.parts.push(Part { name: own_name.to_owned(), ..entry.clone() });
        }
        let mut namesakes: HashMap<String, usize> = HashMap::new();
        for (name, ..) in by_owner.keys() {
            *namesakes.entry(name.clone()).or_default() += 1;
        }
        for ((given_name, id, folder), handin) in by_owner {
            let name = match &id {
                Some(id) if namesakes[&given_name] > 1 || matches!(id, PlatformId::Anonymous(_)) => {
                    format!("{given_name}_{}", id.number())
                }
                None if namesakes[&given_name] > 1 => folder.join(&given_name).display().to_string(),
                _ => given_name.clone(),
            };
            self.all.push(Handin { name, given_name, id, ..handin });
        }
        self.all.sort_by(|a, b| a.name.cmp(&b.name));
    }
}

impl Layout<'_> {
    fn entries(&self, folder: &Part) -> Result<Vec<Part>> {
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
    fn is_student(&self, entry: &Part) -> bool {
        let name = if entry.path.is_dir() { &entry.name } else { names::stem(&entry.name) };
        let is_exported = names::exported(&entry.name)
            .is_some_and(|exported| matches!(exported.id, PlatformId::Moodle(_)) || !entry.path.is_dir());
        is_exported || self.roster.is_some_and(|roster| !roster.rows_named(name).is_empty())
    }

    /// `is_alone` says that there is no other work beside `folder`; zipping a class usually puts such a folder around it.
    fn holds_students(&self, folder: &Part, is_alone: bool, is_packed: bool, depth: usize) -> bool {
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
fn is_work(entry: &Part) -> bool {
    match kinds::kind_of(&entry.name) {
        _ if entry.path.is_dir() => true,
        FileKind::Clutter | FileKind::Document => false,
        FileKind::Note => names::plain(names::stem(&entry.name)) != "readme" && kinds::could_hold_code(&entry.path),
        FileKind::Source(_) | FileKind::Notebook | FileKind::Archive | FileKind::Unknown => true,
    }
}

/// Names can look like Canvas's by chance, as `cs101_2024_11_ann.py` does. Two students must not become one by that.
fn is_canvas_download(entries: &[Part], layout: &Layout) -> bool {
    let files = entries.iter().filter(|entry| !entry.path.is_dir());
    let exported: Vec<_> = files.filter_map(|entry| names::exported(&entry.name)).collect();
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
