//! Finds a catalogue and turns its TOML into the model.

mod cases_file;
mod lessons;
mod problem_file;
mod search;
mod spanned;
mod toml_file;

use std::borrow::Cow;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use include_dir::{Dir, DirEntry, include_dir};

use crate::error::{Error, Result};
use crate::files::{self, MIB};
use crate::model::Problem;
use crate::text;
pub use cases_file::CasesFile;
pub use problem_file::ProblemFile;
pub use search::Query;
use toml_file::TomlFile;

static PROBLEMS: Dir = include_dir!("$CARGO_MANIFEST_DIR/problems");
static TESTCASES: Dir = include_dir!("$CARGO_MANIFEST_DIR/testcases");

pub const MAX_FILE_SIZE: u64 = 64 * MIB;

/// A set of problems: a folder with `problems/` and `testcases/`, or the copy inside the binary.
#[derive(Clone, Debug)]
pub struct Catalog {
    folder: Option<PathBuf>,
    /// Whether it is the current folder, used without being named.
    merely_found: bool,
}

impl Catalog {
    /// The problems inside the binary.
    pub fn builtin() -> Catalog {
        Catalog { folder: None, merely_found: false }
    }

    /// The catalogue that `root` names (`builtin` or a folder); without one, the current folder if it is a
    /// catalogue, else the built-in one.
    pub fn open(root: Option<&Path>) -> Result<Catalog> {
        let is_catalogue = |folder: &Path| folder.join("problems").is_dir() && folder.join("testcases").is_dir();
        match root {
            Some(root) if root == Path::new("builtin") => Ok(Catalog::builtin()),
            Some(root) if is_catalogue(root) => Ok(Catalog { folder: Some(root.to_owned()), merely_found: false }),
            Some(root) => Err(Error::Usage(format!(
                "{} is not a catalogue: it needs the folders problems/ and testcases/. Name one that is, or `builtin`",
                root.display()
            ))),
            None if is_catalogue(Path::new(".")) => Ok(Catalog { folder: Some(".".into()), merely_found: true }),
            None => Ok(Catalog::builtin()),
        }
    }

    pub(crate) fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    pub(crate) fn is_builtin(&self) -> bool {
        self.folder.is_none()
    }

    /// What reports call this catalogue.
    pub(crate) fn name(&self) -> String {
        self.folder.as_ref().map_or("builtin".to_owned(), |folder| folder.display().to_string())
    }

    /// The folders that no solution may read.
    pub(crate) fn folders(&self) -> Vec<PathBuf> {
        self.folder.iter().flat_map(|folder| ["problems", "testcases", ".git"].map(|name| folder.join(name))).collect()
    }

    /// The ids of all problems, sorted.
    pub fn ids(&self) -> Result<Vec<String>> {
        let mut ids = self.names_in("problems")?;
        ids.retain(|id| self.folder.as_ref().is_none_or(|folder| folder.join("problems").join(id).is_dir()));
        Ok(ids)
    }

    /// Loads one problem with its cases, and reads no other.
    pub(crate) fn problem(&self, id: &str) -> Result<Problem> {
        let problem = self.draft(id, None, None)?;
        if problem.cases.is_empty() {
            return Err(Error::Usage(format!(
                "{} has no [[case]] yet; `judge add {id}` writes one",
                self.shown(&cases_path(id))
            )));
        }
        Ok(problem)
    }

    /// A problem that may have no case yet, with the given texts in place of its two files.
    pub(crate) fn draft(&self, id: &str, definition: Option<&str>, cases: Option<&str>) -> Result<Problem> {
        let source = |path: String, text: Option<&str>| match text {
            Some(text) => Ok(Some(TomlFile::new(self.shown(&path), text))),
            None if is_id(id) => {
                Ok(self.bytes(&path)?.map(|bytes| TomlFile::new(self.shown(&path), &text::decode(&bytes))))
            }
            None => Ok(None),
        };
        let Some(definition) = source(definition_path(id), definition)? else { return Err(self.unknown_problem(id)?) };
        let mut problem = problem_file::load(self, id, &definition)?;
        let missing = || {
            Error::Usage(format!(
                "{} is missing; it needs at least one [[group]] and one [[case]]",
                self.shown(&cases_path(id))
            ))
        };
        cases_file::load(&mut problem, &source(cases_path(id), cases)?.ok_or_else(missing)?)?;
        Ok(problem)
    }

    /// The problems' ids, and those of case files that have no problem.
    pub(crate) fn ids_with_strays(&self) -> Result<Vec<String>> {
        let of_cases =
            self.names_in("testcases")?.into_iter().filter_map(|name| Some(name.strip_suffix(".toml")?.to_owned()));
        Ok(self.ids()?.into_iter().chain(of_cases).collect::<std::collections::BTreeSet<_>>().into_iter().collect())
    }

    /// Refuses a problem that a student could have swapped in by editing the folder that the judge runs in.
    pub(crate) fn ensure_trusted(&self, problem: &Problem) -> Result<()> {
        if self.merely_found
            && Catalog::builtin().problem(&problem.id).is_ok_and(|own| own.digest() != problem.digest())
        {
            return Err(Error::Usage(format!(
                "the current folder's `{}` differs from the built-in problem of that name. Say which one counts: \
                 `--root .` or `--root builtin`",
                problem.id
            )));
        }
        Ok(())
    }

    /// The sorted names in a folder of the catalogue; none if it is not there.
    pub(crate) fn names_in(&self, path: &str) -> Result<Vec<String>> {
        let mut names: Vec<String> = match &self.folder {
            Some(folder) if !folder.join(path).is_dir() => Vec::new(),
            Some(folder) => files::entries(&folder.join(path))?.iter().map(|entry| files::name_of(entry)).collect(),
            None => {
                let (top, inner) = embedded(path);
                let folder = if inner.is_empty() { Some(top) } else { top.get_dir(inner) };
                folder.iter().flat_map(|folder| folder.entries()).map(DirEntry::path).map(files::name_of).collect()
            }
        };
        names.retain(|name| !files::is_clutter(name));
        names.sort();
        Ok(names)
    }

    /// The file at `path`, or every file below it: the rest of each one's path, and its contents.
    pub(crate) fn files_under(&self, path: &str) -> Result<Vec<(String, Vec<u8>)>> {
        let names = self.names_in(path)?;
        if names.is_empty() {
            return Ok(self.bytes(path)?.map(|bytes| (String::new(), bytes.into_owned())).into_iter().collect());
        }
        let mut files = Vec::new();
        for name in names {
            let inside = self.files_under(&format!("{path}/{name}"))?;
            files.extend(inside.into_iter().map(|(rest, bytes)| (format!("/{name}{rest}"), bytes)));
        }
        Ok(files)
    }

    pub(crate) fn bytes(&self, path: &str) -> Result<Option<Cow<'static, [u8]>>> {
        let Some(folder) = &self.folder else {
            let (top, inner) = embedded(path);
            return Ok(top.get_file(inner).map(|file| file.contents().into()));
        };
        match files::read_file_capped(&folder.join(path), MAX_FILE_SIZE) {
            Ok(Some(bytes)) => Ok(Some(bytes.into())),
            Ok(None) => Err(files::too_large(&folder.join(path), MAX_FILE_SIZE)),
            Err(cause)
                if matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory | ErrorKind::IsADirectory) =>
            {
                Ok(None)
            }
            Err(cause) => Err(Error::unreadable(&folder.join(path), cause)),
        }
    }

    /// A path inside the catalogue, as the user would type it.
    pub(crate) fn shown(&self, path: &str) -> String {
        match &self.folder {
            Some(folder) if folder != Path::new(".") => folder.join(path).display().to_string(),
            _ => path.to_owned(),
        }
    }

    fn unknown_problem(&self, id: &str) -> Result<Error> {
        let ids = self.ids_with_strays()?;
        Ok(Error::Usage(if !ids.iter().any(|known| known == id) {
            let elsewhere = self.folder.is_some() && is_id(id) && PROBLEMS.contains(id);
            let advice = if elsewhere {
                " (the built-in catalogue has it: add `--root builtin`, or copy it with `judge init --with`)"
            } else {
                ""
            };
            text::unknown("problem", id, ids.iter().map(String::as_str)) + advice
        } else if is_id(id) {
            format!("{} is missing", self.shown(&definition_path(id)))
        } else {
            format!("rename the folder {}: {ID_RULE}", self.shown(&format!("problems/{id}")))
        }))
    }
}

pub fn definition_path(id: &str) -> String {
    format!("problems/{id}/problem.toml")
}

pub fn cases_path(id: &str) -> String {
    format!("testcases/{id}.toml")
}

/// The embedded folder that holds `path`, and the rest of the path.
fn embedded(path: &str) -> (&'static Dir<'static>, &str) {
    let (top, inner) = path.split_once('/').unwrap_or((path, ""));
    (if top == "problems" { &PROBLEMS } else { &TESTCASES }, inner)
}

/// In the draft that editors support best.
pub fn schema<T: schemars::JsonSchema>() -> schemars::Schema {
    schemars::generate::SchemaSettings::draft07().into_generator().into_root_schema_for::<T>()
}

pub const ID_RULE: &str = "an id has at most 80 letters, digits, `-` and `_`, and starts with a letter or digit";

/// Ids become file names and command-line words, so they hold nothing that either would misread.
pub fn is_id(id: &str) -> bool {
    id.len() <= 80
        && id.starts_with(char::is_alphanumeric)
        && id.chars().all(|c| c.is_alphanumeric() || matches!(c, '-' | '_'))
}
