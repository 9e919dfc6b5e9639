//! Watches a running command for the limits that the kernel does not enforce, and leaves nothing of it behind.

use std::fs;
use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions, WaitOptions};

use super::image::loaded_size;
use super::spawn::data_limit;
use crate::sandbox::{Command, End, Facts, Limit, folder_size};

const TICK: Duration = Duration::from_millis(10);

#[derive(Default)]
struct Usage {
    cpu: Duration,
    memory: u64,
    threads: u64,
}

pub fn until_ended(pid: Pid, command: &Command, streams: &[OwnedFd; 3], child_ended: &OwnedFd) -> io::Result<Facts> {
    let stopped_for = watch(pid, command, streams, child_ended);
    // The leader is not yet reaped, so the group's id cannot have passed to another process.
    let _ = process::kill_process_group(pid, Signal::KILL);
    let _ = process::kill_process(pid, Signal::KILL);
    let (status, usage) = reap(pid)?;
    while process::waitpgid(pid, WaitOptions::empty()).is_ok() {}
    let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    Ok(Facts {
        end: status.signal().map_or(End::Exited(status.code().unwrap_or(-1)), End::Signalled),
        stopped_for: stopped_for?.or_else(|| limit_behind(status.signal()?, command)),
        cpu: time(usage.ru_utime) + time(usage.ru_stime),
        memory: Some(usage.ru_maxrss as u64 * 1024),
    })
}

/// The limit for which the kernel sent `signal`, if it was for one.
fn limit_behind(signal: i32, command: &Command) -> Option<Limit> {
    match signal {
        libc::SIGXFSZ => Some(Limit::Output),
        // A program whose static data is refused is killed as it starts.
        libc::SIGSEGV if loaded_size(&command.folder.join(&command.argv[0]))? > data_limit(&command.limits) => {
            Some(Limit::Memory)
        }
        _ => None,
    }
}

fn reap(pid: Pid) -> io::Result<(ExitStatus, libc::rusage)> {
    let mut status = 0;
    // SAFETY: `rusage` is plain numbers, and the call writes only to the two places given.
    unsafe {
        let mut usage = std::mem::zeroed();
        match libc::wait4(pid.as_raw_pid(), &mut status, 0, &mut usage) {
            -1 => Err(io::Error::last_os_error()),
            _ => Ok((ExitStatus::from_raw(status), usage)),
        }
    }
}

/// Returns when the command has ended or passed a limit, and fails if the judge has gone.
fn watch(pid: Pid, command: &Command, streams: &[OwnedFd; 3], child_ended: &OwnedFd) -> io::Result<Option<Limit>> {
    let started = Instant::now();
    let tick = Timespec::try_from(TICK).map_err(io::Error::other)?;
    loop {
        let judge = rustix::stdio::stdin();
        let mut events = [PollFd::new(child_ended, PollFlags::IN), PollFd::new(&judge, PollFlags::IN)];
        rustix::io::retry_on_intr(|| poll(&mut events, Some(&tick)))?;
        if !events[1].revents().is_empty() {
            return Err(io::ErrorKind::BrokenPipe.into());
        }
        let _ = rustix::io::read(child_ended, &mut [0; size_of::<libc::signalfd_siginfo>()]);
        if process::waitid(WaitId::Pid(pid), WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT)?
            .is_some()
        {
            return Ok(None);
        }
        if let Some(limit) = passed_limit(pid.as_raw_pid(), command, streams, started.elapsed()) {
            return Ok(Some(limit));
        }
    }
}

fn passed_limit(pid: i32, command: &Command, streams: &[OwnedFd; 3], elapsed: Duration) -> Option<Limit> {
    let limits = &command.limits;
    let family = family(pid);
    let mut usage = Usage::default();
    for &member in family.iter() {
        add_usage(member, &mut usage);
    }
    let is_full = |stream| rustix::fs::fstat(stream).is_ok_and(|file| file.st_size as u64 >= limits.output);
    [
        (usage.memory > limits.memory, Limit::Memory),
        (usage.threads > limits.threads, Limit::Threads),
        (streams.iter().any(is_full), Limit::Output),
        (command.writes.as_ref().is_some_and(|folder| folder_size(folder) > limits.disk), Limit::Disk),
        (usage.cpu > limits.cpu, Limit::Cpu),
        // Time spent queueing for a core on a busy machine is not the command's doing.
        (elapsed > limits.wall && elapsed > limits.wall + longest_wait(&family), Limit::Wall),
    ]
    .into_iter()
    .find_map(|(passed, limit)| passed.then_some(limit))
}

/// A process and its descendants, as far as the kernel lists them.
fn family(pid: i32) -> Vec<i32> {
    let children = fs::read_to_string(format!("/proc/{pid}/task/{pid}/children")).unwrap_or_default();
    children.split_whitespace().filter_map(|child| child.parse().ok()).flat_map(family).chain([pid]).collect()
}

fn add_usage(pid: i32, usage: &mut Usage) {
    // A command can name itself anything, so the fields are counted from the last bracket.
    let stat = fs::read(format!("/proc/{pid}/stat")).unwrap_or_default();
    let after_name = String::from_utf8_lossy(stat.rsplit(|&byte| byte == b')').next().unwrap_or_default());
    let fields: Vec<u64> = after_name.split_whitespace().map(|field| field.parse().unwrap_or(0)).collect();
    let field = |number: usize| fields.get(number - 3).copied().unwrap_or(0);
    // Numbered as in proc(5).
    usage.cpu += Duration::from_secs((14..=17).map(field).sum()) / rustix::param::clock_ticks_per_second() as u32;
    usage.threads += field(20);
    usage.memory += field(24) * rustix::param::page_size() as u64;
}

fn longest_wait(family: &[i32]) -> Duration {
    let threads = family.iter().filter_map(|pid| fs::read_dir(format!("/proc/{pid}/task")).ok()).flatten().flatten();
    let waited = |thread: fs::DirEntry| {
        fs::read_to_string(thread.path().join("schedstat")).ok()?.split(' ').nth(1)?.parse().ok()
    };
    Duration::from_nanos(threads.filter_map(waited).max().unwrap_or(0))
}
