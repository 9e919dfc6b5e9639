//! A built solution, ready to run on any input.

use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use super::cache::CachedBuild;
use super::could_not_run;
use crate::error::Result;
use crate::files::MIB;
use crate::language::{Invocation, Language, Order, Plan, Sources, Toolchain};
use crate::model::{self, Kind};
use crate::sandbox::{Access, Command, Finished, Grant, Limits, Sandbox};

/// A run may write this much to each stream.
pub const MAX_RUN_OUTPUT: u64 = 64 * MIB;
const MAX_THREADS: u64 = 128;
/// A run is stopped at this multiple of its time. One that ends in between is too close to call, and runs again.
const BORDERLINE: f64 = 1.2;

/// A problem's limits as they apply to one language.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub cpu: Duration,
    pub memory_mib: u64,
    /// The problem's own figure, which is all that the solution's heap gets.
    heap_mib: u64,
}

pub struct Program {
    sandbox: Arc<Sandbox>,
    entry: CachedBuild,
    plan: Plan,
    grant: Grant,
    toolchain: Toolchain,
    /// Rendered once: a program is only ever run under one problem's limits.
    step: OnceLock<Invocation>,
    /// The files that it was built from.
    pub sources: Sources,
    pub language: &'static Language,
    pub kind: Kind,
}

impl Allowance {
    pub fn new(limits: model::Limits, language: &Language) -> Allowance {
        let cpu = Duration::from_secs_f64(limits.time * language.time_factor + language.startup_seconds);
        Allowance { cpu, memory_mib: limits.memory + language.memory_allowance_mib, heap_mib: limits.memory }
    }

    pub fn seconds(&self) -> f64 {
        self.cpu.as_millis() as f64 / 1000.0
    }

    pub fn wall(&self) -> Duration {
        3 * self.cpu + Duration::from_secs(2)
    }

    pub fn stack_mib(&self) -> u64 {
        (self.heap_mib / 2).min(256)
    }

    pub fn threads(&self) -> u64 {
        MAX_THREADS
    }
}

impl Program {
    pub(super) fn new(sandbox: Arc<Sandbox>, entry: CachedBuild, plan: Plan, order: &Order) -> Result<Program> {
        Ok(Program {
            grant: grant(&sandbox, order.toolchain, &entry, None)?,
            toolchain: order.toolchain.clone(),
            step: OnceLock::new(),
            sources: order.sources.clone(),
            language: order.sources.entry.language,
            kind: order.start.kind,
            sandbox,
            entry,
            plan,
        })
    }

    /// Runs it in a fresh process.
    pub fn run(&self, input: &[u8], allowance: Allowance) -> Result<Finished> {
        super::run_fairly(&self.sandbox, &self.command(allowance), &self.grant, input)
    }

    /// A traceback that points at the learner's own file.
    pub fn with_own_name(&self, trace: &str) -> String {
        self.plan.with_own_names(&trace.replace(&self.entry.folder.join("").display().to_string(), ""))
    }

    fn command(&self, allowance: Allowance) -> Command {
        let step = self.step.get_or_init(|| self.plan.run_command(allowance.heap_mib, allowance.stack_mib()));
        let limits = Limits {
            cpu: allowance.cpu.mul_f64(BORDERLINE),
            wall: allowance.wall(),
            memory: allowance.memory_mib * MIB,
            stack: allowance.stack_mib() * MIB,
            output: MAX_RUN_OUTPUT,
            disk: 2 * MAX_RUN_OUTPUT,
            threads: MAX_THREADS,
        };
        Command {
            argv: step.argv.clone(),
            env: step.env.clone(),
            folder: self.entry.folder.clone(),
            may_spawn: false,
            writes: None,
            limits,
        }
    }

    /// Runs an author's helper with arguments and, if it needs one, a folder that it may write in.
    pub fn run_helper(
        &self,
        arguments: &[String],
        input: &[u8],
        allowance: Allowance,
        writes: Option<&Path>,
    ) -> Result<Finished> {
        let mut command = Command { writes: writes.map(Path::to_owned), ..self.command(allowance) };
        command.argv.extend_from_slice(arguments);
        self.sandbox
            .run(&command, &grant(&self.sandbox, &self.toolchain, &self.entry, writes)?, input)
            .map_err(could_not_run)
    }
}

fn grant(sandbox: &Sandbox, toolchain: &Toolchain, entry: &CachedBuild, writes: Option<&Path>) -> Result<Grant> {
    let reads = toolchain.reads.iter().chain([&entry.folder]).map(AsRef::as_ref).collect();
    sandbox.grant(&Access { reads, writes }).map_err(could_not_run)
}
