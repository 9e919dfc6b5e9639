//! Starts one confined command. As with `posix_spawn`, the child borrows the launcher's memory until it calls exec.

use std::ffi::{CString, c_char, c_int, c_void};
use std::io;
use std::mem::MaybeUninit;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;

use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitOptions};
use seccompiler::BpfProgram;

use super::filter::OWN_PID;
use crate::sandbox::{Command, Limits};

const STACK: usize = 64 << 10;
/// Runtimes reserve far more than they touch. Resident memory is what is judged; this is only a backstop.
const DATA_MARGIN: u64 = 1536 << 20;
/// Address space is never limited. With less than this, the JVM and Node may fail to start.
const ADDRESS_SPACE: u64 = 32 << 30;
const OPEN_FILES: u64 = 256;

/// All that the child needs, made beforehand, since it must not allocate.
struct Start<'a> {
    argv: Vec<*const c_char>,
    env: Vec<*const c_char>,
    folder: CString,
    streams: &'a [OwnedFd; 3],
    limits: [(Resource, Rlimit); 7],
    confinement: Option<(&'a OwnedFd, BpfProgram)>,
    failure: Option<io::Error>,
}

pub fn start(
    command: &Command,
    streams: &[OwnedFd; 3],
    confinement: Option<(&OwnedFd, &BpfProgram)>,
) -> io::Result<Pid> {
    let argv = command.argv.iter().map(|word| CString::new(word.as_str())).collect::<Result<Vec<_>, _>>()?;
    let env = command
        .env
        .iter()
        .map(|(name, value)| CString::new(format!("{name}={value}")))
        .collect::<Result<Vec<_>, _>>()?;
    let pointers =
        |strings: &[CString]| strings.iter().map(|string| string.as_ptr()).chain([std::ptr::null()]).collect();
    let mut start = Start {
        argv: pointers(&argv),
        env: pointers(&env),
        folder: CString::new(command.folder.as_os_str().as_bytes())?,
        streams,
        limits: resource_limits(&command.limits),
        confinement: confinement.map(|(ruleset, filter)| (ruleset, filter.clone())),
        failure: None,
    };
    let mut stack = [MaybeUninit::<u128>::uninit(); STACK / 16];
    let flags = libc::CLONE_VM | libc::CLONE_VFORK | libc::SIGCHLD;
    // SAFETY: CLONE_VFORK suspends this, the only thread, until the child has called exec or exited, so the child has
    // `start` and `stack` to itself, and both outlive its use of them.
    let pid = unsafe { libc::clone(child, stack.as_mut_ptr_range().end.cast(), flags, (&raw mut start).cast()) };
    let pid = Pid::from_raw(pid.max(0)).ok_or_else(io::Error::last_os_error)?;
    match start.failure {
        None => Ok(pid),
        Some(cause) => {
            process::waitpid(Some(pid), WaitOptions::empty())?;
            Err(io::Error::other(format!("cannot start {}: {cause}", command.folder.join(&command.argv[0]).display())))
        }
    }
}

/// The kernel's limits for a command, each with the shell's name for it.
fn wanted_limits(limits: &Limits) -> [(Resource, u64, char); 7] {
    [
        (Resource::Cpu, limits.cpu.as_secs() + 2, 't'),
        (Resource::Data, data_limit(limits), 'd'),
        (Resource::As, ADDRESS_SPACE, 'v'),
        (Resource::Stack, limits.stack, 's'),
        (Resource::Fsize, limits.output, 'f'),
        (Resource::Nofile, OPEN_FILES, 'n'),
        (Resource::Core, 0, 'c'),
    ]
}

pub fn data_limit(limits: &Limits) -> u64 {
    2 * limits.memory + DATA_MARGIN
}

fn inherited(resource: Resource) -> u64 {
    process::getrlimit(resource).maximum.unwrap_or(u64::MAX)
}

/// None can be raised again, and none is set above what the judge itself is allowed.
fn resource_limits(limits: &Limits) -> [(Resource, Rlimit); 7] {
    wanted_limits(limits).map(|(resource, wanted, _)| {
        let limit = Some(if resource == Resource::As { inherited(resource) } else { wanted.min(inherited(resource)) });
        (resource, Rlimit { current: limit, maximum: limit })
    })
}

/// A limit put on the judge itself that leaves a command less than it is due.
pub fn inherited_shortage(limits: &Limits) -> Option<String> {
    let is_short =
        |&(resource, wanted, _): &(Resource, u64, char)| resource != Resource::Nofile && inherited(resource) < wanted;
    wanted_limits(limits).into_iter().find(is_short).map(|(.., option)| format!("ulimit -{option}"))
}

extern "C" fn child(start: *mut c_void) -> c_int {
    // SAFETY: `start` passed its own `Start`, and does not touch it until this function is done with it.
    let start = unsafe { &mut *start.cast::<Start>() };
    start.failure = confine_and_exec(start).err();
    127
}

fn confine_and_exec(start: &mut Start) -> io::Result<()> {
    let checked = |status: libc::c_long| if status < 0 { Err(io::Error::last_os_error()) } else { Ok(()) };
    process::setpgid(None, None)?;
    process::set_parent_process_death_signal(Some(Signal::KILL))?;
    rustix::stdio::dup2_stdin(&start.streams[0])?;
    rustix::stdio::dup2_stdout(&start.streams[1])?;
    rustix::stdio::dup2_stderr(&start.streams[2])?;
    process::chdir(&start.folder)?;
    for (resource, limit) in start.limits {
        process::setrlimit(resource, limit)?;
    }
    if let Some((ruleset, filter)) = &mut start.confinement {
        let own = process::getpid().as_raw_pid() as u32;
        for step in filter.iter_mut().filter(|step| step.k == OWN_PID) {
            step.k = own;
        }
        // SAFETY: the call takes a descriptor and flags, and reads no memory.
        checked(unsafe { libc::syscall(libc::SYS_landlock_restrict_self, ruleset.as_raw_fd(), 0) })?;
        seccompiler::apply_filter(filter).map_err(|_| io::Error::last_os_error())?;
    }
    // SAFETY: the signal set is initialised before use, and both arrays hold live C strings and end in null.
    checked(unsafe {
        let mut none = std::mem::zeroed();
        libc::sigemptyset(&mut none);
        libc::sigprocmask(libc::SIG_SETMASK, &none, std::ptr::null_mut());
        libc::signal(libc::SIGPIPE, libc::SIG_DFL);
        libc::execve(start.argv[0], start.argv.as_ptr(), start.env.as_ptr()).into()
    })
}
