//! Turns a source file into a program, in the sandbox and through the cache.

use std::fs;
use std::path::Path;
use std::time::Duration;

use super::cache::CachedBuild;
use super::program::Program;
use super::{Runner, could_not_run};
use crate::error::{Error, Result};
use crate::files::{self, MIB};
use crate::language::{Language, Order, Recipe, Sources, Start, Toolchain};
use crate::model::{Signature, digest};
use crate::sandbox::{Access, Command, End, Isolation, Limit, Limits};

const BUILD_LIMITS: Limits = Limits {
    cpu: Duration::from_secs(30),
    wall: Duration::from_secs(90),
    memory: 2048 * MIB,
    stack: 16 * MIB,
    output: 256 * MIB,
    disk: 256 * MIB,
    threads: 1024,
};
/// For work that no solution has a part in.
const PREPARATION_LIMITS: Limits = Limits {
    cpu: Duration::from_secs(600),
    wall: Duration::from_secs(900),
    memory: 8192 * MIB,
    disk: 2048 * MIB,
    threads: 8192,
    ..BUILD_LIMITS
};
const MAX_JOINERS: usize = 20;
const LOG_BYTES: u64 = 16 << 10;
const STOPPED: &str = "the build was stopped";

/// The outcome of work that a source can make fail. The `Err` is the compiler's log.
pub type Built<T> = std::result::Result<T, String>;

impl Runner {
    pub fn build(&self, sources: &Sources, signature: &Signature, start: &Start) -> Result<Built<Program>> {
        let mut program = match self.build_with_undefined(sources.clone(), signature, start)? {
            Ok(program) => program,
            Err(log) => return Ok(Err(log)),
        };
        // A file that does not build with the others is taken to be unrelated.
        for file in program.sources.joiners().into_iter().take(MAX_JOINERS) {
            if let Ok(joined) = self.build_with_undefined(program.sources.with(file)?, signature, start)? {
                program = joined;
            }
        }
        Ok(Ok(program))
    }

    /// Adds the neighbours that define what the build misses, until it misses nothing.
    fn build_with_undefined(
        &self,
        mut sources: Sources,
        signature: &Signature,
        start: &Start,
    ) -> Result<Built<Program>> {
        let language = sources.entry.language;
        let toolchain = self.toolchain(language)?;
        loop {
            let order = Order { sources: &sources, signature, start, toolchain };
            let log = match self.build_order(&order)? {
                Ok(program) => return Ok(Ok(program)),
                Err(log) => log,
            };
            let plan = order.plan(None, false);
            if !sources.add_undefined(&log)? {
                let log = language.clean_build_log(&log, signature);
                return Ok(Err(plan.with_own_names(&log)));
            }
        }
    }

    pub(super) fn build_order(&self, order: &Order) -> Result<Built<Program>> {
        let workshop = self.workshop()?;
        let plan = order.plan(None, false);
        // A build made with no sandbox may hold files that a confined one could not read.
        let key = digest(&(&plan.build, order.toolchain, workshop.isolation == Isolation::None))?;
        let built = workshop.cache.entry(&key, |folder| {
            let outcome = self.try_twice(order, folder)?;
            // A confined linker cannot change a file's mode itself.
            if let (Ok(()), Some(program)) = (&outcome, plan.executable()) {
                files::make_executable(&folder.join(program))?;
            }
            Ok(outcome.map_err(|log| log.replace(&folder.join("").display().to_string(), "")))
        })?;
        match built {
            Ok(entry) => Ok(Ok(Program::new(workshop.sandbox.clone(), entry, plan, order)?)),
            Err(log) => Ok(Err(log)),
        }
    }

    /// When both tries fail, the first one's log counts, unless only the second got as far as missing a name.
    fn try_twice(&self, order: &Order, folder: &Path) -> Result<Built<()>> {
        let language = order.sources.entry.language;
        let prepared = self.prepared(language, order.toolchain)?;
        let prepared = prepared.as_ref().map(|entry| entry.folder.as_path());
        let follow = |recipe: &Recipe| self.follow(recipe, folder, order.toolchain, prepared, BUILD_LIMITS);
        let first = order.plan(prepared, false).build;
        let Err(log) = follow(&first)? else { return Ok(Ok(())) };
        let second = order.plan(prepared, true).build;
        if second == first || log.starts_with(STOPPED) {
            return Ok(Err(log));
        }
        let misses_a_name = |log: &str| !language.imports.undefined_names(log).is_empty();
        Ok(follow(&second)?.map_err(|later| if misses_a_name(&later) && !misses_a_name(&log) { later } else { log }))
    }

    /// The work that a toolchain's builds share, once it is needed or pays.
    fn prepared(&self, language: &Language, toolchain: &Toolchain) -> Result<Option<CachedBuild>> {
        let cache = &self.workshop()?.cache;
        let Some(anywhere) = language.preparation(toolchain, cache.root()) else { return Ok(None) };
        let key = digest(&(&anywhere.build, toolchain))?;
        if let Some(least) = anywhere.after_builds.map(u64::from)
            && cache.tally(&key, self.builds_expected, least + 1) <= least
        {
            return Ok(None);
        }
        let Some(work) = language.preparation(toolchain, &cache.folder(&key)) else { return Ok(None) };
        match cache.entry(&key, |folder| self.follow(&work.build, folder, toolchain, None, PREPARATION_LIMITS))? {
            Ok(entry) => Ok(Some(entry)),
            Err(_) if work.after_builds.is_some() => Ok(None),
            Err(log) => {
                Err(Error::Judge(format!("the {} toolchain could not build its own libraries:\n{log}", language.title)))
            }
        }
    }

    fn follow(
        &self,
        recipe: &Recipe,
        folder: &Path,
        toolchain: &Toolchain,
        prepared: Option<&Path>,
        limits: Limits,
    ) -> Result<Built<()>> {
        let sandbox = &self.workshop()?.sandbox;
        let write = |name: &str, contents: &[u8]| {
            let path = folder.join(name);
            let written = fs::create_dir_all(path.parent().unwrap_or(folder)).and_then(|()| fs::write(&path, contents));
            written.map_err(|cause| Error::unwritable(folder, cause))
        };
        for file in &recipe.files {
            write(&file.path, &file.bytes())?;
        }
        let reads = toolchain.reads.iter().map(AsRef::as_ref).chain(prepared).collect();
        let grant = sandbox.grant(&Access { reads, writes: Some(folder) }).map_err(could_not_run)?;
        for step in &recipe.steps {
            let temporary = ["TMPDIR", "TMP"].map(|name| (name.to_owned(), folder.display().to_string()));
            let command = Command {
                argv: step.argv.clone(),
                env: step.env.iter().cloned().chain(temporary).collect(),
                folder: folder.into(),
                may_spawn: true,
                writes: Some(folder.into()),
                limits,
            };
            let finished = super::run_fairly(sandbox, &command, &grant, b"")?;
            if let Some(limit) = finished.facts.stopped_for {
                return Ok(Err(over_limit(limit, &limits)));
            }
            if finished.facts.end != End::Exited(0) {
                // A compiler that meets a full disk blames the source.
                tempfile::tempfile_in(folder)
                    .and_then(|mut probe| std::io::Write::write_all(&mut probe, &vec![0; 8 * MIB as usize]))
                    .map_err(|cause| Error::unwritable(folder, cause))?;
                let log = [&finished.stdout, &finished.stderr]
                    .map(|stream| stream.ends(LOG_BYTES).unwrap_or_default())
                    .concat();
                return match finished.facts.end {
                    End::Signalled(signal) if log.is_empty() => {
                        Err(Error::Judge(format!("the compiler was killed by signal {signal}")))
                    }
                    _ => Ok(Err(log)),
                };
            }
            if let Some(name) = &step.stdout {
                write(name, &finished.stdout.bytes().map_err(could_not_run)?)?;
            }
        }
        Ok(Ok(()))
    }
}

fn over_limit(limit: Limit, limits: &Limits) -> String {
    let what = match limit {
        Limit::Cpu => format!("{} s of CPU time", limits.cpu.as_secs()),
        Limit::Wall => format!("{} s", limits.wall.as_secs()),
        Limit::Memory => format!("{} MiB of memory", limits.memory / MIB),
        Limit::Output | Limit::Disk => format!("{} MiB of disk", limits.disk / MIB),
        Limit::Threads => format!("{} threads", limits.threads),
    };
    format!("{STOPPED}, as it needed more than {what}")
}
