//! Finds the embedded languages and reads their manifests.

use std::path::Path;
use std::sync::{LazyLock, OnceLock};

use serde::Deserialize;
use toml::{Table, Value};

use super::embedded;
use super::imports::ImportRules;
use super::messages::{BuildLogRules, CrashRules};
use super::recipe::{BuildRules, CommandRule, PreparationRules, SourceRules};
use super::syntax::SyntaxRules;
use super::toolchain::ToolchainRules;
use crate::error::Error;
use crate::{files, text};

/// Each folder's name, and its manifest once something has asked for it.
static LANGUAGES: LazyLock<Vec<(&str, OnceLock<Language>)>> =
    LazyLock::new(|| embedded::folder_names().into_iter().map(|name| (name, OnceLock::new())).collect());

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Language {
    /// The name of its folder, which is what `--lang` takes.
    pub name: String,
    pub title: String,
    /// Without dots, the usual one first.
    pub extensions: Vec<String>,
    /// What to tell someone who has no toolchain.
    pub install: String,
    /// Multiplies a problem's time limit.
    pub time_factor: f64,
    /// CPU time that the runtime needs before a solution starts.
    pub startup_seconds: f64,
    /// Memory that the runtime needs for itself.
    pub memory_allowance_mib: u64,
    pub toolchain: ToolchainRules,
    pub(super) syntax: SyntaxRules,
    #[serde(default)]
    pub imports: ImportRules,
    pub(super) source: SourceRules,
    pub(super) preparation: Option<PreparationRules>,
    pub(super) build: BuildRules,
    pub(super) run: CommandRule,
    pub(super) build_log: BuildLogRules,
    pub crash: CrashRules,
}

impl Language {
    /// Every language, sorted by name.
    pub fn all() -> impl Iterator<Item = &'static Language> {
        LANGUAGES.iter().map(|(name, language)| language.get_or_init(|| load(name)))
    }

    pub fn names() -> impl Iterator<Item = &'static str> {
        LANGUAGES.iter().map(|(name, _)| *name)
    }

    /// The file in which a learner keeps their solution to a problem.
    pub fn file_name(&self, problem: &str) -> String {
        format!("{problem}.{}", self.extensions[0])
    }

    /// The language of the newest file in the current folder that is named as a solution to `problem`.
    pub fn last_written(problem: &str) -> Option<&'static Language> {
        let written = |language: &Language| std::fs::metadata(language.file_name(problem)).ok()?.modified().ok();
        Language::all().filter(|language| written(language).is_some()).max_by_key(|language| written(language))
    }

    /// For a name that a user typed; the message offers the near one.
    pub fn parse(name: &str) -> Result<&'static Language, String> {
        Language::named(name).ok_or_else(|| text::unknown("language", name, Language::names()))
    }

    pub fn named(name_or_extension: &str) -> Option<&'static Language> {
        match LANGUAGES.iter().find(|(name, _)| name.eq_ignore_ascii_case(name_or_extension)) {
            Some((name, language)) => Some(language.get_or_init(|| load(name))),
            None => Language::for_extension(name_or_extension),
        }
    }

    pub fn of_file(path: &Path) -> Result<&'static Language, Error> {
        path.extension().and_then(|extension| Language::for_extension(extension.to_str()?)).ok_or_else(|| {
            let known: Vec<String> = Language::all().map(|language| format!(".{}", language.extensions[0])).collect();
            let name = text::quoted(&files::name_of(path));
            Error::Usage(format!(
                "cannot tell the language of {name}; a solution's name ends in one of {}",
                known.join(" ")
            ))
        })
    }

    /// Whether a file at `path` can be part of a solution in this language, as a header can be in C.
    pub fn can_use(&self, path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default();
        self.extensions.iter().chain(&self.imports.extensions).any(|own| extension.eq_ignore_ascii_case(own))
    }

    pub fn for_extension(extension: &str) -> Option<&'static Language> {
        let extension = extension.trim_start_matches('.');
        Language::all().find(|language| language.extensions.iter().any(|own| own.eq_ignore_ascii_case(extension)))
    }
}

/// Manifests are part of the binary and the tests load them all, so a broken one is a bug and not an error.
fn load(name: &str) -> Language {
    let mut manifest = read_manifest(name);
    manifest.insert("name".into(), name.into());
    manifest.try_into().unwrap_or_else(|error| panic!("the manifest of {name} is wrong: {error}"))
}

fn read_manifest(name: &str) -> Table {
    let text = embedded::text(&format!("{name}/language.toml")).unwrap_or_else(|| panic!("{name} has no manifest"));
    let mut manifest: Table = text.parse().unwrap_or_else(|error| panic!("the manifest of {name} is wrong: {error}"));
    if let Some(Value::String(parent)) = manifest.remove("extends") {
        inherit(&mut manifest, read_manifest(&parent));
    }
    manifest
}

/// Fills in the keys that a manifest, or one of its top-level tables, leaves out.
fn inherit(manifest: &mut Table, parent: Table) {
    for (key, inherited) in parent {
        match (manifest.get_mut(&key), inherited) {
            (None, inherited) => {
                manifest.insert(key, inherited);
            }
            (Some(Value::Table(own)), Value::Table(mut inherited)) => {
                inherited.extend(std::mem::take(own));
                *own = inherited;
            }
            (Some(_), _) => {}
        }
    }
}
