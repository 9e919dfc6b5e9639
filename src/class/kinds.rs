//! What a handed-in file is, going by its name.

use std::path::{Path, PathBuf};

use super::archive;
use crate::files;
use crate::language::Language;

/// Folders that tools fill, where no solution is.
const TOOL_FOLDERS: [&str; 5] = ["venv", "site-packages", "CMakeFiles", "cmake-build-debug", "cmake-build-release"];
const PROJECT_FILES: &str = "makefile cmakelists.txt cargo.toml cargo.lock go.mod go.sum pom.xml build.xml build.gradle \
    build.gradle.kts settings.gradle settings.gradle.kts gradlew gradlew.bat gradle-wrapper.jar mvnw mvnw.cmd manifest.mf \
    package.json package-lock.json tsconfig.json requirements.txt pyproject.toml license problem.toml";
/// Of what compilers and editors write, and of the inputs that `judge cases` does.
const TOOL_ENDINGS: &str =
    "class pyc o obj d pdb iml sln vcxproj filters user cbp depend layout properties ctxt bluej in";
const NOTE_ENDINGS: &str = "txt md rst log";
const DOCUMENT_ENDINGS: &str =
    "pdf doc docx odt rtf html htm png jpg jpeg gif heic svg csv tsv xls xlsx ods json xml toml yml yaml";

#[derive(Clone, Copy)]
pub enum FileKind {
    Source(&'static Language),
    Notebook,
    Archive,
    /// Holds no solution, such as a project's settings or a compiler's output.
    Clutter,
    /// Plain text, which may be an output or hold code.
    Note,
    /// Cannot be looked into, but is usually no solution.
    Document,
    /// Cannot be looked into, such as code in another language.
    Unknown,
}

pub fn kind_of(name: &str) -> FileKind {
    let name = name.to_lowercase();
    let ending = name.rsplit_once('.').map_or("", |(_, ending)| ending);
    let is_among = |list: &str, word: &str| list.split(' ').any(|listed| listed == word);
    if let Ok(language) = Language::of_file(Path::new(without_txt(&name))) {
        FileKind::Source(language)
    } else if ending == "ipynb" {
        FileKind::Notebook
    } else if archive::is_archive(&name) {
        FileKind::Archive
    } else if is_among(PROJECT_FILES, &name) || is_among(TOOL_ENDINGS, ending) {
        FileKind::Clutter
    } else if is_among(NOTE_ENDINGS, ending) || name == "readme" {
        FileKind::Note
    } else if is_among(DOCUMENT_ENDINGS, ending) {
        FileKind::Document
    } else {
        FileKind::Unknown
    }
}

/// `a.py` for the `a.py.txt` that Notepad saves.
pub fn without_txt(name: &str) -> &str {
    match name.rsplit_once('.') {
        Some((inner, ending))
            if ending.eq_ignore_ascii_case("txt")
                && Language::all().any(|language| language.can_use(Path::new(inner))) =>
        {
            inner
        }
        _ => name,
    }
}

/// Whether a file or folder, with all inside it, is none of the student's work.
pub fn is_passed_over(path: &Path) -> bool {
    let name = files::name_of(path);
    let is_beside = |other: &str| path.with_file_name(other).is_file();
    files::is_clutter(&name)
        || TOOL_FOLDERS.contains(&&*name)
        || (name == "target" && (is_beside("Cargo.toml") || is_beside("pom.xml")))
        // A copy of a catalogue, with its example solutions and its own programs.
        || (["solutions", "checker", "generator", "reference"].contains(&super::names::stem(&name)) && is_beside("problem.toml"))
        || (["testcases", "schemas"].contains(&&*name) && path.with_file_name("problems").is_dir())
}

/// The files in or at a piece of clutter that may be the student's own code, or made from it.
pub fn code_in_clutter(path: &Path) -> Vec<PathBuf> {
    let name = files::name_of(path);
    let is_of_tools = files::is_clutter(&name) || name == "venv" || matches!(kind_of(&name), FileKind::Clutter);
    if !is_of_tools || path.is_symlink() || ["__MACOSX", "node_modules"].contains(&&*name) {
        return Vec::new();
    }
    let is_code = |path: &PathBuf| {
        let name = files::name_of(path).to_lowercase();
        let has_ending = |ending: &str| {
            let ending = ending.trim_end_matches(['~', '#']);
            ["class", "pyc", "ipynb"].contains(&ending) || Language::for_extension(ending).is_some()
        };
        !name.starts_with("._") && !name.ends_with(":zone.identifier") && name.split('.').skip(1).any(has_ending)
    };
    let mut found = if path.is_dir() { files::entries(path).unwrap_or_default() } else { vec![path.to_owned()] };
    found.retain(|path| path.is_file() && !path.is_symlink() && is_code(path));
    found
}

/// Whether a file is one that turns up in a folder to which its owner has added nothing.
pub fn is_of_the_system(name: &str) -> bool {
    name.starts_with(".git")
        || name.starts_with("._")
        || [".DS_Store", ".keep", "__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
}

/// Whether text might be code or lead to some, and is not just a remark.
pub fn could_hold_code(path: &Path) -> bool {
    let Ok(text) = files::read_text(path, files::MIB) else { return true };
    ["{", "):", "=", "http", "#include", "\0"].iter().any(|sign| text.contains(sign))
}
