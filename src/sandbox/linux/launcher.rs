//! The launcher process: takes commands from the judge on its standard input, and answers with facts.

use std::io::{self, IoSliceMut};
use std::mem::MaybeUninit;
use std::os::fd::{FromRawFd, OwnedFd};

use rustix::net::{self, RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags};
use rustix::stdio::stdin;
use rustix::thread::{self, CapabilitySet, CapabilitySets};
use seccompiler::BpfProgram;

use super::{filter, monitor, spawn};
use crate::sandbox::{Command, Facts};

pub const NAME: &str = "judge-launcher";
const MAX_REQUEST: usize = 128 << 10;

struct Launcher {
    /// Readable when a child has ended.
    child_ended: OwnedFd,
    /// For runs and for builds. There are none without a sandbox.
    filters: Option<[BpfProgram; 2]>,
}

/// Does not return if this process was started as a launcher.
pub fn serve_if_launcher() {
    let mut arguments = std::env::args_os();
    if arguments.next().is_none_or(|name| name != NAME) {
        return;
    }
    let abi = arguments.next().and_then(|abi| abi.to_str()?.parse().ok());
    let mut launcher = abi.ok_or(io::ErrorKind::InvalidInput.into()).and_then(Launcher::new);
    let mut buffer = vec![0; MAX_REQUEST];
    while let Ok((command, descriptors)) = receive(&mut buffer) {
        let reply = match &mut launcher {
            Ok(launcher) => launcher.run(&command, &descriptors).map_err(|cause| cause.to_string()),
            Err(cause) => Err(format!("the sandbox cannot be set up: {cause}")),
        };
        let _ = rustix::io::write(stdin(), &serde_json::to_vec(&reply).unwrap_or_default());
    }
    // The judge is gone without tidying up.
    for scratch in arguments {
        drop(std::fs::remove_dir_all(scratch));
    }
    std::process::exit(0);
}

fn receive(buffer: &mut [u8]) -> io::Result<(Command, Vec<OwnedFd>)> {
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(4))];
    let mut attached = RecvAncillaryBuffer::new(&mut space);
    let length = net::recvmsg(stdin(), &mut [IoSliceMut::new(buffer)], &mut attached, RecvFlags::CMSG_CLOEXEC)?.bytes;
    let Some(RecvAncillaryMessage::ScmRights(descriptors)) = attached.drain().next() else {
        return Err(io::ErrorKind::UnexpectedEof.into());
    };
    Ok((serde_json::from_slice(&buffer[..length])?, descriptors.collect()))
}

impl Launcher {
    /// An `abi` of 0 means no sandbox.
    fn new(abi: u32) -> io::Result<Launcher> {
        // Away from the terminal, so that Ctrl-C leaves this process alive to end the command.
        rustix::process::setsid()?;
        rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;
        close_inherited_descriptors()?;
        let child_ended = child_signals()?;
        if abi == 0 {
            return Ok(Launcher { child_ended, filters: None });
        }
        // With no new privileges allowed, not even root gets its capabilities back at exec.
        thread::set_no_new_privs(true)?;
        let none = CapabilitySet::empty();
        thread::set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
        seccompiler::apply_filter(&filter::shared().map_err(io::Error::other)?).map_err(io::Error::other)?;
        let filter = |may_spawn| filter::for_command(abi, may_spawn).map_err(io::Error::other);
        Ok(Launcher { child_ended, filters: Some([filter(false)?, filter(true)?]) })
    }

    fn run(&mut self, command: &Command, descriptors: &[OwnedFd]) -> io::Result<Facts> {
        let (streams, rest) = descriptors.split_first_chunk::<3>().ok_or(io::ErrorKind::InvalidInput)?;
        let confinement = match &self.filters {
            Some(filters) => {
                Some((rest.first().ok_or(io::ErrorKind::InvalidInput)?, &filters[usize::from(command.may_spawn)]))
            }
            None => None,
        };
        let pid = spawn::start(command, streams, confinement)?;
        monitor::until_ended(pid, command, streams, &self.child_ended)
    }
}

/// Whatever started the judge may have left files open, and Landlock does not cover those.
fn close_inherited_descriptors() -> io::Result<()> {
    let names = std::fs::read_dir("/proc/self/fd")?.filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok());
    for descriptor in names.filter(|&descriptor| descriptor > 2).collect::<Vec<libc::c_int>>() {
        // SAFETY: this process has opened nothing that is still in use.
        unsafe { libc::close(descriptor) };
    }
    Ok(())
}

fn child_signals() -> io::Result<OwnedFd> {
    // SAFETY: the set is initialised before use, the process has one thread, and the new descriptor has no other owner.
    unsafe {
        let mut signals = std::mem::zeroed();
        libc::sigemptyset(&mut signals);
        libc::sigaddset(&mut signals, libc::SIGCHLD);
        libc::signal(libc::SIGCHLD, libc::SIG_DFL);
        libc::sigprocmask(libc::SIG_BLOCK, &signals, std::ptr::null_mut());
        match libc::signalfd(-1, &signals, libc::SFD_CLOEXEC | libc::SFD_NONBLOCK) {
            -1 => Err(io::Error::last_os_error()),
            descriptor => Ok(OwnedFd::from_raw_fd(descriptor)),
        }
    }
}
