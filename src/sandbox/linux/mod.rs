//! Landlock, seccomp and resource limits, none of which needs a privilege.
//!
//! Commands are started by launchers: small copies of this program, one for each command that runs at a time.
//! A launcher installs the large seccomp filter once, adds little to a command's measured memory, and outlives a
//! killed judge just long enough to end the command.

mod filter;
mod image;
mod launcher;
mod monitor;
mod paths;
mod spawn;

use std::fs::File;
use std::io::{self, IoSlice, Seek, Write};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Stdio};
use std::sync::{Mutex, PoisonError};

use rustix::fs::{MemfdFlags, OFlags};
use rustix::net::{self, AddressFamily, SendAncillaryBuffer, SendAncillaryMessage, SendFlags, SocketFlags, SocketType};

use super::{Access, Command, Facts, Finished, Isolation};
pub use launcher::serve_if_launcher;
pub use paths::available;
pub use spawn::inherited_shortage;

pub struct Sandbox {
    isolation: Isolation,
    secrets: Vec<PathBuf>,
    scratch: Vec<PathBuf>,
    idle: Mutex<Vec<Launcher>>,
}

/// A Landlock ruleset, made once for any number of runs.
pub struct Grant(Option<OwnedFd>);

struct Launcher {
    socket: OwnedFd,
    process: Child,
}

impl Sandbox {
    /// `secrets` stay unreadable even inside a granted folder. The `scratch` folders are removed if the judge is killed.
    pub fn new(isolation: Isolation, secrets: Vec<PathBuf>, scratch: Vec<PathBuf>) -> Sandbox {
        let secrets =
            secrets.into_iter().chain(std::env::current_exe()).filter_map(|path| path.canonicalize().ok()).collect();
        Sandbox { isolation, secrets, scratch, idle: Mutex::default() }
    }

    pub fn grant(&self, access: &Access) -> io::Result<Grant> {
        match self.isolation {
            Isolation::Landlock(abi) => paths::ruleset(abi, access, &self.secrets).map(|ruleset| Grant(Some(ruleset))),
            Isolation::None => Ok(Grant(None)),
        }
    }

    /// An `Err` means that the command could not be run, never that it failed.
    pub fn run(&self, command: &Command, grant: &Grant, input: &[u8]) -> io::Result<Finished> {
        // Files, not pipes: some runtimes drop what a pipe has not yet taken when they exit.
        let stream = || rustix::fs::memfd_create("stream", MemfdFlags::CLOEXEC).map(File::from);
        let mut streams = [stream()?, stream()?, stream()?];
        streams[0].write_all(input)?;
        streams[0].rewind()?;
        rustix::fs::fcntl_setfl(&streams[0], OFlags::APPEND)?;
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let waiting = idle().pop();
        let launcher = waiting.map_or_else(|| self.start_launcher(), Ok)?;
        let facts = launcher.ask(command, &streams, grant)?;
        idle().push(launcher);
        Finished::new(facts, streams, input, &command.limits)
    }

    fn start_launcher(&self) -> io::Result<Launcher> {
        let (socket, theirs) = net::socketpair(AddressFamily::UNIX, SocketType::SEQPACKET, SocketFlags::CLOEXEC, None)?;
        let abi = if let Isolation::Landlock(abi) = self.isolation { abi } else { 0 };
        let process = std::process::Command::new("/proc/self/exe")
            .arg0(launcher::NAME)
            .arg(abi.to_string())
            .args(&self.scratch)
            .env_clear()
            .stdin(theirs)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?;
        Ok(Launcher { socket, process })
    }
}

impl Launcher {
    fn ask(&self, command: &Command, streams: &[File; 3], grant: &Grant) -> io::Result<Facts> {
        let descriptors: Vec<_> = streams.iter().map(File::as_fd).chain(grant.0.as_ref().map(OwnedFd::as_fd)).collect();
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(4))];
        let mut attached = SendAncillaryBuffer::new(&mut space);
        attached.push(SendAncillaryMessage::ScmRights(&descriptors));
        net::sendmsg(&self.socket, &[IoSlice::new(&serde_json::to_vec(command)?)], &mut attached, SendFlags::NOSIGNAL)?;
        let mut reply = [0; 1024];
        match rustix::io::retry_on_intr(|| rustix::io::read(&self.socket, &mut reply))? {
            0 => Err(io::Error::other("the sandbox's launcher was killed")),
            length => serde_json::from_slice::<Result<Facts, String>>(&reply[..length])?.map_err(io::Error::other),
        }
    }
}

impl Drop for Launcher {
    fn drop(&mut self) {
        // It is idle, and must not take this for the judge's death and remove the scratch folder.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub fn signal_name(signal: i32) -> String {
    match signal {
        libc::SIGSEGV | libc::SIGBUS => {
            "a segmentation fault: it used memory that is not its own, such as an index out of range"
        }
        libc::SIGABRT => "an abort: a failed assertion, or damaged memory",
        libc::SIGFPE => "an arithmetic fault, such as a division by zero",
        libc::SIGILL | libc::SIGTRAP => {
            "an illegal instruction, often from a function that ends without returning its value"
        }
        _ => return format!("signal {signal}"),
    }
    .to_owned()
}
