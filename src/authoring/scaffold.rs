//! Writes a new course or problem. Nothing that exists is ever replaced.

use std::path::{Path, PathBuf};

use heck::{ToLowerCamelCase, ToTitleCase};

use super::layout;
use crate::catalog::{self, CasesFile, Catalog, ProblemFile};
use crate::error::{Error, Result};
use crate::model::Value;
use crate::{files, text};

/// Editors that know this directive complete and check the file by the schema.
const PROBLEM_HEAD: &str = concat!("#:schema ../../schemas/problem.json\n", include_str!("templates/problem-keys.txt"));
const CASES_HEAD: &str = concat!("#:schema ../schemas/testcases.json\n", include_str!("templates/testcases-keys.txt"));

const TEMPLATES: [(&str, &str); 5] = [
    ("problems/{id}/problem.toml", include_str!("templates/problem.toml")),
    ("problems/{id}/statement.md", include_str!("templates/statement.md")),
    ("problems/{id}/solutions/accepted/reference.py", include_str!("templates/reference.py")),
    ("problems/{id}/solutions/wrong_answer/pairs_with_itself.py", include_str!("templates/pairs_with_itself.py")),
    ("testcases/{id}.toml", include_str!("templates/testcases.toml")),
];

const CHECKED_TEMPLATES: [(&str, &str); 6] = [
    ("problems/{id}/problem.toml", include_str!("templates/checked/problem.toml")),
    ("problems/{id}/statement.md", include_str!("templates/checked/statement.md")),
    ("problems/{id}/checker.py", include_str!("templates/checked/checker.py")),
    ("problems/{id}/solutions/accepted/reference.py", include_str!("templates/checked/reference.py")),
    (
        "problems/{id}/solutions/wrong_answer/pairs_with_itself.py",
        include_str!("templates/checked/pairs_with_itself.py"),
    ),
    ("testcases/{id}.toml", include_str!("templates/checked/testcases.toml")),
];

/// What a new problem starts from.
#[derive(Clone, Copy)]
pub enum Pattern<'a> {
    OneAnswer,
    WithChecker,
    Like(&'a str),
}

/// Paths inside a catalogue, with their contents.
type Files = Vec<(String, Vec<u8>)>;

/// Returns the paths written.
pub fn init(folder: &Path, with: &[String]) -> Result<Vec<PathBuf>> {
    let mut files = Files::new();
    for id in with.iter().collect::<indexmap::IndexSet<_>>() {
        ensure_free(folder, id)?;
        files.extend(copy_of(&Catalog::builtin(), id, id)?);
    }
    // Git keeps no empty folder, and without both this one is no catalogue.
    if with.is_empty() {
        files.extend(["problems", "testcases"].map(|part| (format!("{part}/.gitkeep"), Vec::new())));
    }
    write(folder, files)
}

pub fn new_problem(catalog: &Catalog, id: &str, pattern: Pattern) -> Result<Vec<PathBuf>> {
    let folder = catalog
        .folder()
        .ok_or_else(|| Error::Usage("this folder is not a course yet; `judge init` makes it one".to_owned()))?;
    if !catalog::is_id(id) {
        return Err(Error::Usage(catalog::ID_RULE.to_owned()));
    }
    ensure_free(folder, id)?;
    let Pattern::Like(like) = pattern else {
        let function = Some(id.to_lower_camel_case()).filter(|name| {
            name.is_ascii() && name.contains(char::is_uppercase) && name.starts_with(char::is_alphabetic)
        });
        let fill = |template: &str| {
            template
                .replace("{id}", id)
                .replace("{title}", &id.to_title_case())
                .replace("FUNCTION", function.as_deref().unwrap_or("solve"))
        };
        let templates: &[_] = if matches!(pattern, Pattern::WithChecker) { &CHECKED_TEMPLATES } else { &TEMPLATES };
        return write(folder, templates.iter().map(|(path, text)| (fill(path), fill(text).into_bytes())).collect());
    };
    let builtin = Catalog::builtin();
    let mut files = copy_of(if catalog.ids()?.iter().any(|own| own == like) { catalog } else { &builtin }, like, id)?;
    for (_, contents) in files.iter_mut().filter(|(path, _)| *path == catalog::definition_path(id)) {
        let mut document = layout::parse(&text::decode(contents))?;
        layout::change(document.as_table_mut(), "title", &Value::text(id.to_title_case()));
        document.retain(|key, _| !matches!(key, "aliases" | "next"));
        *contents = document.to_string().into_bytes();
    }
    write(folder, files)
}

fn ensure_free(folder: &Path, id: &str) -> Result<()> {
    match [format!("problems/{id}"), catalog::cases_path(id)]
        .iter()
        .map(|path| folder.join(path))
        .find(|path| path.exists())
    {
        Some(path) => {
            Err(Error::Usage(format!("{} already exists; choose another id, or move it away", path.display())))
        }
        None => Ok(()),
    }
}

fn copy_of(catalog: &Catalog, from: &str, to: &str) -> Result<Files> {
    catalog.problem(from)?;
    let mut files =
        vec![(catalog::cases_path(to), catalog.bytes(&catalog::cases_path(from))?.unwrap_or_default().into_owned())];
    let folder = catalog.files_under(&format!("problems/{from}"))?;
    files.extend(folder.into_iter().map(|(rest, bytes)| (format!("problems/{to}{rest}"), bytes)));
    Ok(files)
}

fn write(folder: &Path, mut files: Files) -> Result<Vec<PathBuf>> {
    for (path, contents) in
        files.iter_mut().filter(|(path, contents)| path.ends_with(".toml") && !contents.starts_with(b"#:schema"))
    {
        let head = if path.starts_with("testcases/") {
            CASES_HEAD
        } else if path.ends_with("/problem.toml") {
            PROBLEM_HEAD
        } else {
            continue;
        };
        *contents = format!("{head}\n{}", text::decode(contents)).into_bytes();
    }
    for (name, schema) in [("problem", catalog::schema::<ProblemFile>()), ("testcases", catalog::schema::<CasesFile>())]
    {
        files.push((format!("schemas/{name}.json"), serde_json::to_vec_pretty(&schema).unwrap_or_default()));
    }
    let is_kept =
        |path: &str| (path.starts_with("schemas/") || path.ends_with(".gitkeep")) && folder.join(path).exists();
    let mut files: Vec<_> = files
        .into_iter()
        .filter(|(path, _)| !is_kept(path))
        .map(|(path, contents)| (folder.join(path), contents))
        .collect();
    files.sort();
    files::create_all(&files)?;
    Ok(files.into_iter().map(|(path, _)| path).collect())
}
