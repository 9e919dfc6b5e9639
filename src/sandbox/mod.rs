//! Runs a command under limits and reports facts. It knows nothing of problems or verdicts.

mod capture;
#[cfg(confinable)]
mod linux;
#[cfg(any(test, not(confinable)))]
mod portable;

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use capture::Capture;
#[cfg(confinable)]
pub use linux::{Grant, Sandbox, available, inherited_shortage, serve_if_launcher, signal_name};
#[cfg(not(confinable))]
pub use portable::{Grant, Sandbox, available, inherited_shortage, serve_if_launcher, signal_name};

/// Every command may read these.
pub const SYSTEM_FOLDERS: [&str; 8] =
    ["/usr/bin", "/usr/lib", "/usr/lib64", "/usr/libexec", "/usr/include", "/lib", "/lib64", "/bin"];

/// What stands between a command and the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Isolation {
    /// Landlock at this ABI version, with seccomp and resource limits.
    #[cfg_attr(not(confinable), expect(dead_code))]
    Landlock(u32),
    /// Limits only.
    None,
}

impl std::fmt::Display for Isolation {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Isolation::Landlock(abi) => write!(f, "landlock (ABI {abi}) and seccomp"),
            Isolation::None => f.write_str("none"),
        }
    }
}

/// The files that a command may use besides the system's programs and libraries.
#[cfg_attr(not(confinable), expect(dead_code))]
pub struct Access<'a> {
    pub reads: Vec<&'a Path>,
    pub writes: Option<&'a Path>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Command {
    pub argv: Vec<String>,
    /// The whole environment.
    pub env: Vec<(String, String)>,
    pub folder: PathBuf,
    /// Whether it may start processes, as a compiler must. Threads are always allowed.
    pub may_spawn: bool,
    /// The folder that `limits.disk` is measured in.
    pub writes: Option<PathBuf>,
    pub limits: Limits,
}

/// Sizes are in bytes.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Limits {
    pub cpu: Duration,
    pub wall: Duration,
    pub memory: u64,
    pub stack: u64,
    /// For each stream, and each file.
    pub output: u64,
    pub disk: u64,
    pub threads: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    Cpu,
    Wall,
    Memory,
    Output,
    Disk,
    Threads,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    Exited(i32),
    Signalled(i32),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Facts {
    pub end: End,
    /// The limit for which the command was stopped.
    pub stopped_for: Option<Limit>,
    pub cpu: Duration,
    /// Peak resident size, where it can be measured.
    pub memory: Option<u64>,
}

pub struct Finished {
    pub facts: Facts,
    pub stdout: Capture,
    pub stderr: Capture,
    /// What the command appended to its standard input, which is how a function's result travels.
    pub appended: Capture,
}

impl Finished {
    fn new(
        mut facts: Facts,
        [stdin, stdout, stderr]: [std::fs::File; 3],
        input: &[u8],
        limits: &Limits,
    ) -> std::io::Result<Finished> {
        let (appended, stdout, stderr) =
            (Capture::new(stdin, input.len() as u64)?, Capture::new(stdout, 0)?, Capture::new(stderr, 0)?);
        if [appended.size() + input.len() as u64, stdout.size(), stderr.size()]
            .iter()
            .any(|&size| size >= limits.output)
        {
            facts.stopped_for = Some(Limit::Output);
        }
        Ok(Finished { facts, stdout, stderr, appended })
    }
}

/// The bytes of all files below `folder`, with a block added for each, so that many empty files count too.
pub fn folder_size(folder: &Path) -> u64 {
    walkdir::WalkDir::new(folder)
        .into_iter()
        .flatten()
        .filter_map(|entry| entry.metadata().ok())
        .map(|file| file.len() + 4096)
        .sum()
}
