//! All the files of one hand-in, with its archives unpacked.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::handins::{Handin, Handins};
use super::kinds::{self, FileKind};
use super::layout::Part;
use super::names::{self, PlatformId};
use super::{archive, notebook};
use crate::error::{Error, Result};
use crate::files;
use crate::language::{Neighbour, Neighbours, SourceFile};
use crate::scratch::PrivateFolder;

const MAX_FILES: usize = 50_000;
const MAX_SOURCES: usize = 1000;
const MAX_ARCHIVES: usize = 32;

#[derive(Default)]
pub struct Work {
    pub sources: Vec<SourceFile>,
    /// Every file that is not clutter, the sources' too.
    pub files: Vec<Neighbour>,
    /// For each thing that may hold the work but could not be opened, why, and what to do.
    pub sealed: Vec<String>,
    /// The names of the clutter that the student's own tools made.
    pub clutter: Vec<String>,
    /// Backups, hidden sources and compiled code. None is graded, but one may be all that is left of a solution.
    pub hidden_code: Vec<Neighbour>,
    seen: usize,
    archives: usize,
    unpacked: Vec<PrivateFolder>,
}

impl Work {
    pub fn of(handin: &Handin, handins: &Handins) -> Result<Work> {
        let mut work = Work::default();
        for part in &handin.parts {
            work.add(part, Path::new(&part.name), handins)?;
        }
        if matches!(handin.id, Some(PlatformId::Canvas(_) | PlatformId::Anonymous(_))) {
            work.restore_uploaded_names();
        }
        for file in &work.files {
            let source = match kinds::kind_of(&files::name_of(&file.place)) {
                FileKind::Source(language) => SourceFile::read(&file.path, &file.name, language),
                FileKind::Notebook => notebook::read(&file.path, &file.name),
                _ => continue,
            };
            match source {
                Ok(source) if is_notebook(&file.name) => {
                    let place = file.place.with_extension(&source.language.extensions[0]);
                    work.sources.push(SourceFile { place, ..source });
                }
                Ok(source) => work.sources.push(SourceFile { place: file.place.clone(), ..source }),
                Err(error) => work.sealed.push(error.to_string()),
            }
            if work.sources.len() > MAX_SOURCES {
                return Err(too_many(MAX_SOURCES, "source files"));
            }
        }
        Ok(work)
    }

    pub fn neighbours(&self) -> Neighbours {
        Neighbours::Listed(self.files.as_slice().into())
    }

    fn add(&mut self, part: &Part, place: &Path, handins: &Handins) -> Result<()> {
        let mut walk = WalkDir::new(&part.path).follow_root_links(false).sort_by_file_name().into_iter();
        while let Some(entry) = walk.next() {
            let entry =
                entry.map_err(|cause| Error::Judge(format!("cannot read {}: {cause}", part.shown.display())))?;
            self.seen += 1;
            if self.seen > MAX_FILES {
                return Err(too_many(MAX_FILES, "files"));
            }
            let inner = entry.path().strip_prefix(&part.path).unwrap_or(entry.path());
            let below = |top: &Path| -> PathBuf { top.iter().chain(inner).collect() };
            let (shown, place) = (below(&part.shown), below(place));
            let stays_inside = || {
                Some(entry.depth() > 0 && entry.path().canonicalize().ok()?.starts_with(part.path.canonicalize().ok()?))
            };
            if entry.depth() > 0 && kinds::is_passed_over(entry.path()) {
                self.add_clutter(entry.path(), &shown);
                if entry.file_type().is_dir() {
                    walk.skip_current_dir();
                }
            } else if entry.path_is_symlink() && stays_inside() != Some(true) {
                self.sealed.push(format!(
                    "{} is a link, and links out of a student's folder are not followed; put the work itself there",
                    shown.display()
                ));
            } else if entry.path().is_file() {
                self.add_file(Part { path: entry.into_path(), shown, name: files::name_of(&place) }, &place, handins)?;
            }
        }
        Ok(())
    }

    fn add_file(&mut self, file: Part, place: &Path, handins: &Handins) -> Result<()> {
        let shown = file.shown.display().to_string();
        match kinds::kind_of(&file.name) {
            FileKind::Clutter => self.add_clutter(&file.path, &file.shown),
            FileKind::Archive => {
                self.archives += 1;
                if self.archives > MAX_ARCHIVES {
                    return Err(too_many(MAX_ARCHIVES, "archives"));
                }
                let folder = PrivateFolder::inside(handins.scratch.as_ref().map_err(Error::clone)?.path())?;
                match archive::unpack(&file.path, &shown, folder.path(), archive::STUDENT) {
                    Err(error) => self.sealed.push(error.to_string()),
                    Ok(left_out) => {
                        let is_work = |name: &&String| {
                            !Path::new(name)
                                .ancestors()
                                .any(|path| path.file_name().is_some() && kinds::is_passed_over(path))
                        };
                        let reason = |name| {
                            format!("{name} in {shown} is a link or cannot be unpacked; put the file itself there")
                        };
                        self.sealed.extend(left_out.iter().filter(is_work).map(reason));
                        self.add(&Part { path: folder.path().to_owned(), ..file }, place, handins)?;
                        self.unpacked.push(folder);
                    }
                }
            }
            _ => self.files.push(Neighbour {
                path: file.path,
                place: place.with_file_name(kinds::without_txt(&file.name)),
                name: shown,
            }),
        }
        Ok(())
    }

    fn add_clutter(&mut self, path: &Path, shown: &Path) {
        if !kinds::is_of_the_system(&files::name_of(path)) {
            self.clutter.push(shown.display().to_string());
        }
        for code in kinds::code_in_clutter(path) {
            let place = if code == path { shown.to_owned() } else { shown.join(files::name_of(&code)) };
            self.hidden_code.push(Neighbour { path: code, name: place.display().to_string(), place });
        }
    }

    /// Canvas renames a second upload of `helper.py`, which the other files still import by that name.
    fn restore_uploaded_names(&mut self) {
        let mut taken: HashSet<PathBuf> = self.files.iter().map(|file| file.place.clone()).collect();
        for file in self.files.iter_mut().filter(|file| file.place.iter().count() == 1) {
            let name = files::name_of(&file.place);
            let stem = names::stem(&name);
            let restored = PathBuf::from(format!("{}{}", names::without_upload_number(stem), &name[stem.len()..]));
            if taken.insert(restored.clone()) {
                file.place = restored;
            }
        }
    }
}

pub fn is_notebook(name: &str) -> bool {
    matches!(kinds::kind_of(name), FileKind::Notebook)
}

fn too_many(limit: usize, what: &str) -> Error {
    Error::Usage(format!(
        "more than {} {what} were handed in; remove those that are no solution",
        crate::text::grouped(limit)
    ))
}
