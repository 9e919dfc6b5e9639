//! Finds the students in a folder or a zip, and the files of each.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use walkdir::WalkDir;

use super::archive;
use super::names::{self, PlatformId};
use super::pick::ProblemNames;
use crate::error::{Error, Result};
use crate::files;
use crate::language::Language;

const MAX_FILES_EACH: usize = 50_000;
const MAX_ZIPS_EACH: usize = 32;
/// Folders that tools fill, where no solution is.
const TOOL_FOLDERS: [&str; 3] = ["venv", "site-packages", "CMakeFiles"];

pub struct Handins {
    /// Sorted by name.
    pub students: Vec<Student>,
    /// Files at the top that belong to no one.
    pub strays: Vec<String>,
    unpacked: Option<TempDir>,
}

#[derive(Default)]
pub struct Student {
    pub name: String,
    /// The name as a platform wrote it, which two students may share.
    pub given_name: String,
    pub id: Option<PlatformId>,
    /// Files and folders.
    parts: Vec<File>,
    /// Whether the one file is named after the student, and so says nothing of the problem.
    pub is_flat: bool,
}

#[derive(Clone)]
pub struct File {
    pub path: PathBuf,
    /// The path that reports show.
    pub shown: PathBuf,
    /// The name that the student gave it.
    pub name: String,
    /// The name of the student's own folder that it lies in, if there is one.
    pub folder: Option<String>,
}

#[derive(Default)]
pub struct Files {
    pub files: Vec<File>,
    /// Links that lead out of the student's folder.
    pub links: Vec<String>,
    /// Why a zip, which may hold the work, could not be opened.
    pub unopened: Option<Error>,
    unpacked: Vec<TempDir>,
}

impl Handins {
    pub fn open(place: &Path, problems: &ProblemNames) -> Result<Handins> {
        if place.is_dir() {
            return Handins::list(place, place, None);
        }
        if !archive::is_zip(place) {
            place.metadata().map_err(|cause| Error::unreadable(place, cause))?;
            return Err(Error::Usage(format!(
                "{} is neither a folder nor a zip; to judge one file, use `judge run`",
                place.display()
            )));
        }
        let unpacked = files::private_folder()?;
        archive::unpack(place, &place.display().to_string(), unpacked.path(), archive::CLASS)?;
        // A teacher who zips the folder of submissions puts one folder around them all.
        let is_wrapper = |folder: &Path| {
            let is_problem = |entry: &PathBuf| problems.named(&files::name_of(entry), false).is_some();
            folder.is_dir()
                && names::exported(&files::name_of(folder)).is_none()
                && files::entries(folder).is_ok_and(|inside| !inside.iter().any(is_problem))
        };
        let mut entries = visible_entries(unpacked.path())?;
        entries.retain(|entry| entry.is_dir() || is_work(entry));
        let top = match &entries[..] {
            [only] if is_wrapper(only) => only.clone(),
            _ => unpacked.path().to_owned(),
        };
        Handins::list(&top, Path::new(""), Some(unpacked))
    }

    fn list(top: &Path, shown_top: &Path, unpacked: Option<TempDir>) -> Result<Handins> {
        let mut by_key: BTreeMap<(String, Option<PlatformId>), Student> = BTreeMap::new();
        let mut strays = Vec::new();
        let entries = visible_entries(top)?;
        // One name can look like a platform's by chance, but not most of them.
        let (exported, other): (Vec<_>, Vec<_>) = entries
            .iter()
            .filter(|path| path.is_dir() || is_work(path))
            .partition(|path| names::exported(&files::name_of(path)).is_some());
        let is_download = exported.len() > other.len();
        for path in entries {
            let name = files::name_of(&path);

            let (student, id, own_name) = match names::exported(&name) {
                Some(exported) if matches!(exported.id, PlatformId::Moodle(_)) || (is_download && !path.is_dir()) => {
                    (exported.student, Some(exported.id), exported.file)
                }
                _ if path.is_dir() => (name.as_str(), None, ""),
                _ if is_work(&path) => (names::stem(&name), None, name.as_str()),
                _ => {
                    strays.push(name);
                    continue;
                }
            };
            let entry = by_key.entry((student.to_owned(), id.clone())).or_default();
            entry.is_flat |= id.is_none() && !path.is_dir() && !archive::is_zip(&path);
            entry.parts.push(File { shown: shown_top.join(&name), name: own_name.to_owned(), folder: None, path });
        }
        let mut namesakes: HashMap<String, usize> = HashMap::new();
        for (name, _) in by_key.keys() {
            *namesakes.entry(name.clone()).or_default() += 1;
        }
        let named = |((given_name, id), student): ((String, Option<PlatformId>), Student)| {
            let name = match &id {
                Some(id) if namesakes[&given_name] > 1 || given_name == "anon" => {
                    format!("{given_name}_{}", id.number())
                }
                _ => given_name.clone(),
            };
            Student { name, given_name, id, ..student }
        };
        let mut students: Vec<Student> = by_key.into_iter().map(named).collect();
        students.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(Handins { students, strays, unpacked })
    }

    /// Where a zip was unpacked.
    pub fn temporary_folder(&self) -> Option<&Path> {
        self.unpacked.as_ref().map(TempDir::path)
    }

    /// The problems that the names of files point to.
    pub fn problems_named(&self, problems: &ProblemNames) -> BTreeSet<String> {
        let named = |student: &Student| {
            let files = student.files().map(|found| found.files).unwrap_or_default();
            files.iter().filter_map(|file| problems.of(file, student)).map(str::to_owned).collect::<Vec<_>>()
        };
        self.students.iter().flat_map(named).collect()
    }
}

impl Student {
    /// Everything handed in, with the student's own zips unpacked.
    pub fn files(&self) -> Result<Files> {
        let mut found = Files::default();
        self.parts.iter().try_for_each(|part| found.add(part))?;
        let zips: Vec<File> = found.files.extract_if(.., |file| archive::is_zip(&file.path)).collect();
        if zips.len() > MAX_ZIPS_EACH {
            return Err(Error::Usage(format!(
                "more than {MAX_ZIPS_EACH} zips were handed in; keep the one that counts"
            )));
        }
        for zip in zips {
            let folder = files::private_folder()?;
            if let Err(error) =
                archive::unpack(&zip.path, &zip.shown.display().to_string(), folder.path(), archive::STUDENT)
            {
                found.unopened = Some(error);
                continue;
            }
            found.add(&File { path: folder.path().to_owned(), ..zip })?;
            found.unpacked.push(folder);
        }
        Ok(found)
    }
}

impl Files {
    fn add(&mut self, part: &File) -> Result<()> {
        if part.path.is_symlink() && part.path.is_dir() {
            return Err(Error::Usage(format!(
                "{} is a link, and links are not followed; put the folder itself there",
                part.shown.display()
            )));
        }
        let is_wanted = |entry: &walkdir::DirEntry| {
            let name = entry.file_name().to_string_lossy();
            entry.depth() == 0 || !(files::is_clutter(&name) || TOOL_FOLDERS.contains(&&*name))
        };
        for entry in
            WalkDir::new(&part.path).follow_root_links(false).sort_by_file_name().into_iter().filter_entry(is_wanted)
        {
            let entry =
                entry.map_err(|cause| Error::Judge(format!("cannot read {}: {cause}", part.shown.display())))?;
            let inner = entry.path().strip_prefix(&part.path).unwrap_or(entry.path());
            let file = match entry.depth() {
                0 => part.clone(),
                _ => File {
                    path: entry.path().to_owned(),
                    shown: part.shown.join(inner),
                    name: files::name_of(inner),
                    folder: inner.parent().and_then(Path::file_name).map(|name| name.to_string_lossy().into_owned()),
                },
            };
            let stays_inside = || {
                Some(entry.depth() > 0 && file.path.canonicalize().ok()?.starts_with(part.path.canonicalize().ok()?))
            };
            if entry.path_is_symlink() && stays_inside() != Some(true) {
                self.links.push(file.shown.display().to_string());
            } else if file.path.is_file() {
                self.files.push(file);
            }
            if self.files.len() > MAX_FILES_EACH {
                return Err(Error::Usage(format!(
                    "{} holds more than {MAX_FILES_EACH} files; remove those that are no solution",
                    part.shown.display()
                )));
            }
        }
        Ok(())
    }
}

fn is_work(path: &Path) -> bool {
    Language::of_file(path).is_ok() || archive::is_zip(path)
}

fn visible_entries(folder: &Path) -> Result<Vec<PathBuf>> {
    Ok(files::entries(folder)?.into_iter().filter(|path| !files::is_clutter(&files::name_of(path))).collect())
}
