//! Turns a source file into a program, in the sandbox and through the cache.

use std::fs;
use std::path::Path;
use std::time::Duration;

use super::cache::CachedBuild;
use super::{Program, Runner, could_not_run};
use crate::error::{Error, Result};
use crate::files::{self, MIB};
use crate::language::{Inspection, Invocation, Language, Toolchain};
use crate::model::{Kind, Signature, digest};
use crate::sandbox::{Access, Command, End, Isolation, Limit, Limits};
use crate::text;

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
const LOG_BYTES: u64 = 16 << 10;

pub struct Source {
    /// What messages call the file.
    pub name: String,
    pub text: String,
    pub language: &'static Language,
}

impl Source {
    /// Fails if the name's extension belongs to no language.
    pub fn new(name: &str, text: String) -> Result<Source> {
        Ok(Source { name: name.to_owned(), text, language: Source::language_of(Path::new(name))? })
    }

    pub fn language_of(path: &Path) -> Result<&'static Language> {
        path.extension().and_then(|extension| Language::for_extension(extension.to_str()?)).ok_or_else(|| {
            let known: Vec<String> = Language::all().map(|language| format!(".{}", language.extensions[0])).collect();
            let name = text::quoted(&files::name_of(path));
            Error::Usage(format!(
                "cannot tell the language of {name}; a solution's name ends in one of {}",
                known.join(" ")
            ))
        })
    }
}

/// One source with all that decides how it is built.
pub(super) struct Order<'a> {
    pub source: &'a Source,
    pub signature: &'a Signature,
    pub inspection: &'a Inspection,
    pub kind: Kind,
    pub toolchain: &'a Toolchain,
}

impl Runner {
    /// The inner `Err` is the source's own fault, as the compiler's log.
    pub fn build(
        &self,
        source: &Source,
        signature: &Signature,
        inspection: &Inspection,
        kind: Kind,
    ) -> Result<Result<Program, String>> {
        self.build_order(&Order { source, signature, inspection, kind, toolchain: self.toolchain(source.language)? })
    }

    pub(super) fn build_order(&self, order: &Order) -> Result<Result<Program, String>> {
        let Order { source, signature, inspection, kind, toolchain } = *order;
        let (workshop, language) = (self.workshop()?, source.language);
        let plan = |prepared| language.plan(&source.text, signature, inspection, kind, toolchain, prepared);
        let plain = plan(None);
        // A build made with no sandbox may hold files that a confined one could not read.
        let key = digest(&(&plain.files, &plain.build, toolchain, workshop.isolation == Isolation::None))?;
        let built = workshop.cache.entry(&key, |folder| {
            let prepared = self.prepared(language, toolchain)?;
            let prepared = prepared.as_ref().map(|entry| entry.folder.as_path());
            let with_preparation = prepared
                .map(|folder| language.plan(&source.text, signature, inspection, kind, toolchain, Some(folder)));
            let plan = with_preparation.as_ref().unwrap_or(&plain);
            let outcome = self.run_steps(folder, &plan.files, &plan.build, toolchain, prepared, BUILD_LIMITS)?;
            // A confined linker cannot change a file's mode itself.
            if let (Ok(()), Some(program)) = (&outcome, plan.executable()) {
                files::make_executable(&folder.join(program))?;
            }
            Ok(outcome)
        })?;
        Ok(match built {
            Ok(entry) => Ok(Program::new(workshop.sandbox.clone(), entry, plain, order)?),
            Err(log) => {
                Err(own_file_name(&language.clean_build_log(&log, signature), &plain.source_name, &source.name))
            }
        })
    }

    /// The work that a toolchain's builds share, once it is needed or pays.
    fn prepared(&self, language: &Language, toolchain: &Toolchain) -> Result<Option<CachedBuild>> {
        let cache = &self.workshop()?.cache;
        let Some(anywhere) = language.preparation(toolchain, cache.root()) else { return Ok(None) };
        let key = digest(&(&anywhere, toolchain))?;
        if anywhere
            .after_builds
            .map(u64::from)
            .is_some_and(|least| cache.tally(&key, self.builds_expected, least + 1) <= least)
        {
            return Ok(None);
        }
        let Some(work) = language.preparation(toolchain, &cache.folder(&key)) else { return Ok(None) };
        match cache.entry(&key, |folder| {
            self.run_steps(folder, &work.files, &work.steps, toolchain, None, PREPARATION_LIMITS)
        })? {
            Ok(entry) => Ok(Some(entry)),
            Err(_) if work.after_builds.is_some() => Ok(None),
            Err(log) => {
                Err(Error::Judge(format!("the {} toolchain could not build its own libraries:\n{log}", language.title)))
            }
        }
    }

    fn run_steps(
        &self,
        folder: &Path,
        files: &[(String, String)],
        steps: &[Invocation],
        toolchain: &Toolchain,
        prepared: Option<&Path>,
        limits: Limits,
    ) -> Result<Result<(), String>> {
        let sandbox = &self.workshop()?.sandbox;
        let write = |name: &str, contents: &[u8]| {
            fs::write(folder.join(name), contents).map_err(|cause| Error::unwritable(folder, cause))
        };
        files.iter().try_for_each(|(name, text)| write(name, text.as_bytes()))?;
        let reads = toolchain.reads.iter().map(AsRef::as_ref).chain(prepared).collect();
        let grant = sandbox.grant(&Access { reads, writes: Some(folder) }).map_err(could_not_run)?;
        for step in steps {
            let temporary = ["TMPDIR", "TMP"].map(|name| (name.to_owned(), folder.display().to_string()));
            let env: Vec<_> = step.env.iter().cloned().chain(temporary).collect();
            let run = |argv: &[String]| {
                let command = Command {
                    argv: argv.to_vec(),
                    env: env.clone(),
                    folder: folder.into(),
                    may_spawn: true,
                    writes: Some(folder.into()),
                    limits,
                };
                super::run_fairly(sandbox, &command, &grant, b"")
            };
            let mut finished = run(&step.argv)?;
            if let (Some(fallback), End::Exited(1..), None) =
                (&step.fallback, &finished.facts.end, &finished.facts.stopped_for)
            {
                // When both fail, the first one's log is shown.
                finished = Some(run(fallback)?).filter(|second| second.facts.end == End::Exited(0)).unwrap_or(finished);
            }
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
    format!("the build was stopped, as it needed more than {what}")
}

/// Sources are built under a fixed name, so that equal ones share a build.
pub(super) fn own_file_name(log: &str, fixed: &str, own: &str) -> String {
    log.replace(&format!("./{fixed}"), fixed).replace(fixed, own)
}
