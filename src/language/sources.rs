//! The files of one solution: its entry, and those that the entry reaches.

use std::collections::{BTreeSet, HashMap};
use std::path::{Component, Path, PathBuf};

use super::inspect::Inspection;
use super::manifest::Language;
use super::neighbours::{Neighbour, Neighbours};
use super::source::{MAX_SOURCE, SourceFile};
use crate::error::{Error, Result};
use crate::files::{self, MIB};
use crate::model::Signature;

const MAX_FILES: usize = 200;

#[derive(Clone)]
pub struct Sources {
    pub entry: SourceFile,
    pub others: Vec<SourceFile>,
    neighbours: Neighbours,
}

impl Sources {
    pub fn alone(entry: SourceFile) -> Sources {
        Sources { entry, others: Vec::new(), neighbours: Neighbours::none() }
    }

    /// `entry` with the neighbours that it imports or includes, directly or not.
    pub fn gather(entry: SourceFile, neighbours: Neighbours) -> Result<Sources> {
        let mut sources = Sources { entry, others: Vec::new(), neighbours };
        sources.follow_imports()?;
        Ok(sources)
    }

    /// What the entry defines. Its input may be read, and in C its function defined, in a file that it includes.
    pub fn inspect(&self, signature: &Signature) -> Inspection {
        let mut inspection = self.entry.inspect(signature);
        for other in &self.others {
            let own = other.inspect(signature);
            inspection.reads_stdin |= own.reads_stdin;
            if Language::of_file(&other.place).is_err() {
                inspection.entry = inspection.entry.or(own.entry);
            }
        }
        inspection
    }

    pub fn files(&self) -> impl Iterator<Item = &SourceFile> {
        std::iter::once(&self.entry).chain(&self.others)
    }

    /// Adds the neighbours that define the names which a failed build's log says are undefined; false if none does.
    /// Going by the log means that a file which builds as it is never gains an unrelated one.
    pub fn add_undefined(&mut self, log: &str) -> Result<bool> {
        let language = self.entry.language;
        let undefined = language.imports.undefined_names(log);
        if undefined.is_empty() {
            return Ok(false);
        }
        let mut definers: HashMap<String, Vec<SourceFile>> = HashMap::new();
        for neighbour in self.neighbours.all().iter().filter(|neighbour| self.could_add(neighbour)) {
            let Ok(file) = self.read(neighbour) else { continue };
            for name in language.imports.defined_names(&language.syntax.blank(&file.text)).intersection(&undefined) {
                definers.entry(name.clone()).or_default().push(file.clone());
            }
        }
        let before = self.others.len();
        for name in &undefined {
            let files = definers.remove(name).unwrap_or_default();
            if !files.iter().any(|file| self.holds(&file.place)) {
                self.others.extend(self.likeliest_definer(name, files)?);
            }
        }
        self.follow_imports()?;
        Ok(self.others.len() > before)
    }

    /// The neighbours that a build does not miss, but that change what these files define, as a Go file does with a method.
    pub fn joiners(&self) -> Vec<SourceFile> {
        let Language { imports, syntax, .. } = self.entry.language;
        let defined = |file: &SourceFile| imports.defined_names(&syntax.blank(&file.text));
        let folders: BTreeSet<&Path> = self.files().filter_map(|file| file.place.parent()).collect();
        let mut joiners = Vec::new();
        for folder in folders.into_iter().filter(|_| imports.can_be_joined()) {
            let held = self.files().filter(|file| file.place.parent() == Some(folder));
            let held_names: BTreeSet<String> =
                held.flat_map(defined).filter(|name| Some(name) != syntax.main.as_ref()).collect();
            for neighbour in self.neighbours.in_folder(folder).iter().filter(|neighbour| self.could_add(neighbour)) {
                let Ok(file) = self.read(neighbour) else { continue };
                let words = imports.joining_words(&syntax.blank(&file.text));
                if words.difference(&defined(&file)).any(|word| held_names.contains(word)) && !file.has_main() {
                    joiners.push(file);
                }
            }
        }
        joiners
    }

    pub fn with(&self, file: SourceFile) -> Result<Sources> {
        let mut sources = self.clone();
        if !sources.holds(&file.place) {
            sources.others.push(file);
        }
        sources.follow_imports()?;
        Ok(sources)
    }

    /// The file that is named after `name`, or else the nearest that is no program. Between two that are as likely, there is no choice.
    fn likeliest_definer(&self, name: &str, mut files: Vec<SourceFile>) -> Result<Option<SourceFile>> {
        let unlikeliness = |file: &SourceFile| {
            let shared = file.place.iter().zip(&self.entry.place).take_while(|(a, b)| a == b).count();
            (
                file.place.file_stem().is_none_or(|stem| stem != name),
                file.has_main(),
                usize::MAX - shared,
                file.place.iter().count(),
            )
        };
        let best = files.iter().map(unlikeliness).min();
        files.retain(|file| Some(unlikeliness(file)) == best);
        files.dedup_by(|a, b| a.text == b.text);
        if let [first, second, ..] = &files[..] {
            let (first, second) = (&first.name, &second.name);
            return Err(Error::Usage(format!("{first} and {second} both define `{name}`; keep the one that counts")));
        }
        Ok(files.pop())
    }

    fn follow_imports(&mut self) -> Result<()> {
        let language = self.entry.language;
        let mut listings = HashMap::new();
        let mut followed = 0;
        loop {
            let Some(file) = self.files().nth(followed).filter(|file| !file.is_too_large()) else { return Ok(()) };
            let place = file.place.clone();
            let paths: BTreeSet<String> = language.imports.paths(
                &place.file_stem().unwrap_or_default().to_string_lossy(),
                &file.text,
                &language.syntax.blank(&file.text),
            );
            for path in paths {
                for neighbour in self.resolve(&place, &path, &mut listings) {
                    if self.could_add(&neighbour) {
                        self.others.push(self.read(&neighbour)?);
                    }
                }
            }
            if self.others.len() >= MAX_FILES {
                let name = &self.entry.name;
                return Err(Error::Usage(format!("{name} reaches more than {MAX_FILES} files; a solution may not")));
            }
            followed += 1;
        }
    }

    /// What `path` means to the file at `place`: it is looked for from that file's folder and then each one above,
    /// and last from the entry's. A name such as `*.go` means each file with that ending.
    fn resolve(&self, place: &Path, path: &str, listings: &mut HashMap<PathBuf, Vec<Neighbour>>) -> Vec<Neighbour> {
        for start in place.ancestors().skip(1).chain(self.entry.place.parent()) {
            let Some(wanted) = normalised(&start.join(path)) else { continue };
            let (folder, name) = (wanted.parent().unwrap_or(Path::new("")), files::name_of(&wanted));
            let listing = listings.entry(folder.to_owned()).or_insert_with(|| self.neighbours.in_folder(folder));
            let fits = |neighbour: &&Neighbour| match name.strip_prefix('*') {
                Some(ending) => files::name_of(&neighbour.place).ends_with(ending),
                None => neighbour.place == wanted,
            };
            let found: Vec<Neighbour> = listing.iter().filter(fits).cloned().collect();
            if !found.is_empty() {
                return found;
            }
            // Windows and macOS find a header whatever the case of its name.
            let is_in_other_case =
                |neighbour: &&Neighbour| files::name_of(&neighbour.place).eq_ignore_ascii_case(&name);
            if let Some(header) = listing.iter().find(is_in_other_case).filter(|_| Language::of_file(&wanted).is_err())
            {
                return vec![Neighbour { place: wanted, ..header.clone() }];
            }
        }
        Vec::new()
    }

    fn holds(&self, place: &Path) -> bool {
        self.files().any(|file| file.place == place)
    }

    fn could_add(&self, neighbour: &Neighbour) -> bool {
        let language = self.entry.language;
        language.can_use(&neighbour.place)
            && !language.imports.ignores(&files::name_of(&neighbour.place))
            && !self.holds(&neighbour.place)
    }

    fn read(&self, neighbour: &Neighbour) -> Result<SourceFile> {
        let file = SourceFile::read(&neighbour.path, &neighbour.name, self.entry.language)?;
        if file.is_too_large() {
            return Err(Error::Usage(format!("{} is larger than the limit of {} MiB", file.name, MAX_SOURCE / MIB)));
        }
        Ok(SourceFile { place: neighbour.place.clone(), ..file })
    }
}

/// Without `.` and `..`; `None` if it leads out of the folder that it is relative to.
fn normalised(path: &Path) -> Option<PathBuf> {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::Normal(name) => plain.push(name),
            Component::CurDir => {}
            Component::ParentDir if plain.pop() => {}
            _ => return None,
        }
    }
    Some(plain)
}
