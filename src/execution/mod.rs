//! Builds and runs source files: joins languages, the cache and the sandbox.

mod build;
mod cache;
mod program;
mod seal;
mod toolchains;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use crate::error::{Error, Result};
use crate::language::{Language, Toolchain};
use crate::sandbox::{self, Command, End, Finished, Grant, Isolation, Sandbox};
pub use build::Built;
use cache::Cache;
pub use program::{Allowance, MAX_RUN_OUTPUT, Program};

/// What to do about isolation.
#[derive(Clone, Copy)]
pub enum Confinement {
    /// Use the sandbox. Where there is none, the function is told why, and says whether to go on without.
    Sandboxed(fn(&str) -> bool),
    Off,
    /// For the library: the sandbox starts copies of the running program, which must be the judge.
    RunNothing,
}

/// Runs code for one command of the judge. It sets nothing up until there is something to run.
pub struct Runner {
    confinement: Confinement,
    secrets: Vec<PathBuf>,
    builds_expected: usize,
    scratch: Option<PathBuf>,
    workshop: OnceLock<Result<Workshop>>,
    toolchains: OnceLock<HashMap<&'static str, OnceLock<Result<Toolchain>>>>,
}

struct Workshop {
    isolation: Isolation,
    sandbox: Arc<Sandbox>,
    cache: Cache,
}

impl Runner {
    /// No solution can read `secrets`, wherever they lie.
    pub fn new(confinement: Confinement, secrets: Vec<PathBuf>) -> Runner {
        Runner {
            confinement,
            secrets,
            builds_expected: 1,
            scratch: None,
            workshop: OnceLock::new(),
            toolchains: OnceLock::new(),
        }
    }

    /// Work that many builds share is then done before the first of them. `unpacked` is removed if the judge is killed.
    pub fn for_class(self, students: usize, unpacked: Option<&Path>) -> Runner {
        Runner { builds_expected: students, scratch: unpacked.map(Path::to_owned), ..self }
    }

    /// Fails where there is no sandbox and no consent to go without.
    pub fn isolation(&self) -> Result<Isolation> {
        Ok(self.workshop()?.isolation)
    }

    fn workshop(&self) -> Result<&Workshop> {
        let open = || {
            let isolation = match (self.confinement, sandbox::available()) {
                (Confinement::RunNothing, _) => {
                    return Err(Error::Usage(
                        "this needs a program to be run, which only the judge command does".to_owned(),
                    ));
                }
                (Confinement::Off, _) => Isolation::None,
                (_, Ok(isolation)) => isolation,
                (Confinement::Sandboxed(consents), Err(reason)) if consents(&reason) => Isolation::None,
                (_, Err(reason)) => {
                    return Err(Error::Judge(format!(
                        "there is no sandbox here: {reason}. Nothing was run. For code that you trust, add --no-sandbox"
                    )));
                }
            };
            let cache = Cache::open()?;
            let secrets = self.secrets.iter().cloned().chain([cache.root().to_owned()]).collect();
            let scratch = cache.temporary_root().map(Path::to_owned).into_iter().chain(self.scratch.clone()).collect();
            let sandbox = Sandbox::new(isolation, secrets, scratch);
            Ok(Workshop { isolation, sandbox: Arc::new(sandbox), cache })
        };
        self.workshop.get_or_init(open).as_ref().map_err(Error::clone)
    }

    /// The first toolchain on this machine that passes its self-test.
    pub fn toolchain(&self, language: &'static Language) -> Result<&Toolchain> {
        let all = self.toolchains.get_or_init(|| Language::names().map(|name| (name, OnceLock::new())).collect());
        all[language.name.as_str()].get_or_init(|| self.remembered_toolchain(language)).as_ref().map_err(Error::clone)
    }
}

pub fn could_not_run(cause: std::io::Error) -> Error {
    Error::Judge(format!("the judge could not run a program: {cause}"))
}

/// Runs a command. If it fails while the judge itself is under tighter limits, the failure may not be its own.
fn run_fairly(sandbox: &Sandbox, command: &Command, grant: &Grant, input: &[u8]) -> Result<Finished> {
    let finished = sandbox.run(command, grant, input).map_err(could_not_run)?;
    match (finished.facts.end != End::Exited(0)).then(|| sandbox::inherited_shortage(&command.limits)).flatten() {
        None => Ok(finished),
        Some(limit) => Err(Error::Judge(format!(
            "a program failed while `{limit}` held the judge below what it is due; raise that limit"
        ))),
    }
}
