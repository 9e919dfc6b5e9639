//! Finds who handed something in, in a folder or an archive.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use super::archive;
use super::assignment::ProblemNames;
use super::layout::{Layout, MAX_WRAPPERS, Part, is_canvas_download, is_work};
use super::names::{self, PlatformId};
use crate::error::{Error, Result};
use crate::files;
use crate::scratch::PrivateFolder;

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
            let exported = layout.exported(&entry.name).filter(|exported| {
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
