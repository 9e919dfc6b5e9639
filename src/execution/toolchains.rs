//! Chooses a toolchain by self-test, and remembers the choice while nothing about it changes.

use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use super::program::Allowance;
use super::{Runner, could_not_run};
use crate::error::{Error, Result};
use crate::files;
use crate::language::{Language, Order, SourceFile, Sources, Start, Toolchain};
use crate::model::{Kind, Limits, Value, digest};

/// A version manager can be switched without a trace in any file that the judge knows.
const REMEMBERED_FOR: Duration = Duration::from_secs(24 * 60 * 60);

type Stamp = Option<(u64, SystemTime)>;

fn stamp(path: &Path) -> Stamp {
    let file = fs::metadata(path).ok()?;
    Some((file.len(), file.modified().ok()?))
}

impl Runner {
    pub(super) fn remembered_toolchain(&self, language: &'static Language) -> Result<Toolchain> {
        let note = self.toolchain_note(language)?;
        let is_recent =
            stamp(&note).is_some_and(|(_, written)| written.elapsed().is_ok_and(|age| age < REMEMBERED_FOR));
        match fs::read(&note).ok().and_then(|json| serde_json::from_slice::<(Toolchain, Stamp)>(&json).ok()) {
            Some((toolchain, then)) if is_recent && then == stamp(&toolchain.program) => Ok(toolchain),
            _ => self.find_toolchain(language),
        }
    }

    /// Probes and tests the candidates anew.
    pub fn find_toolchain(&self, language: &'static Language) -> Result<Toolchain> {
        let note = self.toolchain_note(language)?;
        let mut failure = None;
        for toolchain in language.toolchain.probed() {
            match self.self_test(language, &toolchain) {
                Ok(()) => {
                    // Failing to remember only costs time.
                    let _ = files::replace(
                        &note,
                        &serde_json::to_vec(&(&toolchain, stamp(&toolchain.program))).unwrap_or_default(),
                    );
                    return Ok(toolchain);
                }
                Err(cause) => drop(
                    failure.get_or_insert(format!("{} fails its self-test: {cause}\n", toolchain.program.display())),
                ),
            }
        }
        Err(Error::Judge(format!(
            "no working {} toolchain was found. {}{}",
            language.title,
            failure.unwrap_or_default(),
            language.install
        )))
    }

    fn toolchain_note(&self, language: &Language) -> Result<std::path::PathBuf> {
        let workshop = self.workshop()?;
        let programs = language.toolchain.candidates().into_iter().chain(std::env::current_exe());
        let stamps: Vec<_> = programs.map(|path| (stamp(&path), path.display().to_string())).collect();
        Ok(workshop.cache.note(&digest(&(&language.name, stamps, workshop.isolation.to_string()))?))
    }

    fn self_test(&self, language: &'static Language, toolchain: &Toolchain) -> Result<()> {
        let test = language.self_test();
        let file = SourceFile::new("self-test", test.source, language);
        let start = Start { kind: Kind::Function, callable: file.inspect(&test.signature).entry };
        let order = Order { sources: &Sources::alone(file), signature: &test.signature, start: &start, toolchain };
        let program = self.build_order(&order)?.map_err(Error::Judge)?;
        let finished = program.run(test.stdin.as_bytes(), Allowance::new(Limits::default(), language))?;
        let value = |json: &[u8]| serde_json::from_slice::<Value>(json).ok();
        if value(&finished.appended.bytes().map_err(could_not_run)?) == value(test.expected_json.as_bytes()) {
            return Ok(());
        }
        Err(Error::Judge(format!("it gave no right result. {}", finished.stderr.ends(500).map_err(could_not_run)?)))
    }
}
