//! Finds a language's compiler or interpreter, and what it must be allowed to read.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use minijinja::Value;
use minijinja::value::Serde;
use serde::{Deserialize, Serialize};

use super::pattern::Pattern;
use super::template::render;
use crate::sandbox::SYSTEM_FOLDERS;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ToolchainRules {
    candidates: Vec<String>,
    #[serde(default)]
    helpers: Vec<String>,
    probes: Vec<Probe>,
    #[serde(default)]
    minimum_version: String,
    program: String,
    reads: Vec<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Probe {
    arguments: Vec<String>,
    #[serde(default)]
    env: BTreeMap<String, String>,
    pattern: Pattern,
}

type Variables = BTreeMap<String, String>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Toolchain {
    /// The real program, behind any version manager's shim.
    pub program: PathBuf,
    pub version: String,
    /// What the probes found, for the manifest's templates.
    pub variables: Variables,
    /// The files and folders outside the system's own that it needs to read or execute.
    pub reads: Vec<PathBuf>,
}

impl ToolchainRules {
    /// The programs on `PATH` that might be a toolchain, best first. Runs nothing.
    pub fn candidates(&self) -> Vec<PathBuf> {
        let mut candidates: Vec<PathBuf> = Vec::new();
        for path in self.candidates.iter().flat_map(|name| on_path(name)) {
            if !candidates.contains(&path) {
                candidates.push(path);
            }
        }
        candidates
    }

    /// The candidates that answer their probes and are new enough. Each is probed only when the iterator reaches it.
    pub fn probed(&self) -> impl Iterator<Item = Toolchain> {
        self.candidates().into_iter().filter_map(|candidate| self.probe(&candidate))
    }

    fn probe(&self, candidate: &Path) -> Option<Toolchain> {
        let helpers: Vec<PathBuf> = self.helpers.iter().filter_map(|name| on_path(name).next()).collect();
        let helper_path = std::env::join_paths(helpers.iter().filter_map(|helper| helper.parent())).ok()?;
        let mut variables = Variables::from([
            ("candidate".into(), candidate.to_str()?.into()),
            ("helper_path".into(), helper_path.into_string().ok()?),
        ]);
        for probe in &self.probes {
            variables.extend(probe.run(candidate)?);
        }
        let version = variables.get("version")?.clone();
        if version_numbers(&version) < version_numbers(&self.minimum_version) {
            return None;
        }

        let values = Value::from(Serde(&variables));
        let program = Some(PathBuf::from(render(&self.program, &values))).filter(|path| path.is_file())?;
        let listed: Vec<String> = self.reads.iter().map(|template| render(template, &values)).collect();
        let listed = listed.iter().flat_map(|paths| paths.lines()).map(PathBuf::from);
        let reads = outside_system_folders(listed.chain(helpers).chain([program.clone()]));
        Some(Toolchain { program, version, variables, reads })
    }
}

impl Probe {
    /// Each named group of the pattern becomes a variable, with one line for each of its matches.
    fn run(&self, candidate: &Path) -> Option<Variables> {
        let mut command = Command::new(candidate);
        // Version managers obey files in the current folder, which may be a student's.
        command.current_dir(candidate.parent()?).args(&self.arguments).envs(&self.env).stdin(Stdio::null());
        let output = command.output().ok().filter(|output| output.status.success())?;
        let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).replace("\r\n", "\n");
        let matches: Vec<_> = self.pattern.captures_iter(&text).collect();
        let variable = |name: &str| {
            let lines: Vec<&str> = matches.iter().filter_map(|found| Some(found.name(name)?.as_str())).collect();
            (name.to_owned(), lines.join("\n"))
        };
        Some(self.pattern.capture_names().flatten().map(variable).collect())
    }
}

/// Skips relative entries of `PATH`, which would also let the current folder choose the program.
fn on_path(name: &str) -> impl Iterator<Item = PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let folders = std::env::join_paths(std::env::split_paths(&path).filter(|folder| folder.is_absolute()));
    which::which_in_global(name, folders.ok()).into_iter().flatten()
}

fn version_numbers(version: &str) -> Vec<u32> {
    version.split(|character: char| !character.is_ascii_digit()).map_while(|number| number.parse().ok()).collect()
}

/// Follows links, and drops what is missing or lies inside another path.
fn outside_system_folders(paths: impl Iterator<Item = PathBuf>) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = paths
        .filter(|path| path.is_absolute())
        .filter_map(|path| path.canonicalize().ok())
        .filter(|path| !SYSTEM_FOLDERS.iter().any(|folder| path.starts_with(folder)))
        .collect();
    paths.sort();
    paths.dedup_by(|later, earlier| later.starts_with(earlier));
    paths
}
