//! The system calls that are denied. A list of allowed ones would break with each new C library.

use std::collections::BTreeMap;

use libc::*;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

/// Stands for the command's own process id, which is known only once it has started.
pub const OWN_PID: u32 = 0x7ead_beef;
/// Landlock keeps signals inside the sandbox from this version.
const ABI_WITH_SIGNAL_SCOPE: u32 = 6;

/// An argument's position, a comparison and a value.
type Test = (u8, SeccompCmpOp, u64);

#[rustfmt::skip]
const ALWAYS_DENIED: &[c_long] = &[
    // The network, and sockets of other programs.
    SYS_socket, SYS_connect, SYS_bind, SYS_listen, SYS_accept, SYS_accept4, SYS_sendmsg, SYS_sendmmsg,
    // Other processes.
    SYS_ptrace, SYS_process_vm_readv, SYS_process_vm_writev, SYS_process_madvise, SYS_kcmp, SYS_pidfd_open, SYS_pidfd_getfd,
    SYS_pidfd_send_signal, SYS_setpriority, SYS_ioprio_set, SYS_sched_setscheduler, SYS_sched_setparam, SYS_sched_setattr,
    SYS_migrate_pages, SYS_move_pages,
    // Changes to files that Landlock does not see, and watching files.
    SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat, SYS_truncate, SYS_fallocate, SYS_setxattr, SYS_lsetxattr,
    SYS_fsetxattr, SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr, SYS_inotify_add_watch, SYS_fanotify_init,
    SYS_name_to_handle_at, SYS_open_by_handle_at, SYS_sync, SYS_syncfs,
    // Memory that would not count as resident, or would outlive the command.
    SYS_memfd_create, SYS_shmget, SYS_shmat, SYS_shmctl, SYS_semget, SYS_semop, SYS_semtimedop, SYS_semctl, SYS_msgget,
    SYS_msgsnd, SYS_msgrcv, SYS_msgctl, SYS_mq_open, SYS_mq_unlink, SYS_add_key, SYS_request_key, SYS_keyctl,
    // Ways around this filter, and parts of the kernel that no solution needs.
    SYS_io_uring_setup, SYS_io_uring_enter, SYS_io_uring_register, SYS_io_setup, SYS_unshare, SYS_setns, SYS_mount, SYS_umount2,
    SYS_pivot_root, SYS_chroot, SYS_open_tree, SYS_move_mount, SYS_fsopen, SYS_fspick, SYS_mount_setattr, SYS_bpf,
    SYS_perf_event_open, SYS_userfaultfd, SYS_syslog,
];

#[cfg(target_arch = "x86_64")]
const OLD_CALLS_DENIED: &[c_long] = &[SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat];
#[cfg(not(target_arch = "x86_64"))]
const OLD_CALLS_DENIED: &[c_long] = &[];

#[derive(Default)]
struct Denied {
    rules: BTreeMap<c_long, Vec<Vec<Test>>>,
}

impl Denied {
    fn always(&mut self, calls: &[c_long]) {
        self.rules.extend(calls.iter().map(|&call| (call, Vec::new())));
    }

    /// Denies `call` when all of `tests` hold.
    fn when(&mut self, call: c_long, tests: impl IntoIterator<Item = Test>) {
        self.rules.entry(call).or_default().push(tests.into_iter().collect());
    }

    fn compile(self) -> Result<BpfProgram, BackendError> {
        let condition = |call, (argument, comparison, value): Test| {
            // The kernel ignores the upper half of an int, so only the one pointer is compared whole.
            let width = if call == SYS_sendto { SeccompCmpArgLen::Qword } else { SeccompCmpArgLen::Dword };
            SeccompCondition::new(argument, width, comparison, value)
        };
        let mut rules = BTreeMap::new();
        for (call, alternatives) in self.rules {
            let rule = |tests: Vec<Test>| {
                SeccompRule::new(tests.into_iter().map(|test| condition(call, test)).collect::<Result<_, _>>()?)
            };
            rules.insert(call, alternatives.into_iter().map(rule).collect::<Result<_, _>>()?);
        }
        let denial = SeccompAction::Errno(EPERM as u32);
        SeccompFilter::new(rules, SeccompAction::Allow, denial, std::env::consts::ARCH.try_into()?)?.try_into()
    }
}

fn bits(argument: u8, mask: c_int, value: c_int) -> Test {
    (argument, MaskedEq(mask as u64), value as u64)
}

/// Installed once by a launcher, for itself and all that it starts.
pub fn shared() -> Result<BpfProgram, BackendError> {
    let mut denied = Denied::default();
    denied.always(ALWAYS_DENIED);
    denied.always(OLD_CALLS_DENIED);
    denied.when(SYS_sendto, [(4, Ne, 0)]);
    denied.when(SYS_prlimit64, [(0, Ne, 0)]);
    denied.when(SYS_sched_setaffinity, [(0, Ne, 0)]);
    denied.when(SYS_mmap, [bits(3, MAP_SHARED | MAP_ANONYMOUS, MAP_SHARED | MAP_ANONYMOUS)]);
    denied.when(
        SYS_ioctl,
        [TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX].map(|allowed| (1, Ne, allowed as _)),
    );
    // These have the kernel signal or stall another process.
    const F_SETOWN_EX: c_int = 15;
    for request in [F_SETOWN, F_SETOWN_EX, F_SETLEASE, F_NOTIFY] {
        denied.when(SYS_fcntl, [(1, Eq, request as u64)]);
    }
    for namespace in [CLONE_NEWUSER, CLONE_NEWNS, CLONE_NEWNET, CLONE_NEWPID] {
        denied.when(SYS_clone, [bits(0, namespace, namespace)]);
    }
    // Before its third version, Landlock lets a file be emptied by an open that does not ask to write.
    for mode in [O_RDONLY, O_WRONLY | O_RDWR] {
        let mask = O_TRUNC | O_WRONLY | O_RDWR;
        denied.when(SYS_openat, [bits(2, mask, O_TRUNC | mode)]);
        #[cfg(target_arch = "x86_64")]
        denied.when(SYS_open, [bits(1, mask, O_TRUNC | mode)]);
    }
    Ok([unknown_calls(), denied.compile()?].concat())
}

/// Calls whose flags a filter cannot read, calls newer than the list above, and x32 calls all seem not to exist.
/// Libraries then fall back to older calls. The rule compiler cannot express a range.
fn unknown_calls() -> BpfProgram {
    let step = |code: u32, k: u32, jt: u8, jf: u8| seccompiler::sock_filter { code: code as u16, jt, jf, k };
    vec![
        step(BPF_LD | BPF_W | BPF_ABS, 0, 0, 0),
        step(BPF_JMP | BPF_JGT | BPF_K, SYS_landlock_restrict_self as u32, 2, 0),
        step(BPF_JMP | BPF_JEQ | BPF_K, SYS_clone3 as u32, 1, 0),
        step(BPF_JMP | BPF_JEQ | BPF_K, SYS_openat2 as u32, 0, 1),
        step(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS as u32, 0, 0),
    ]
}

/// Installed for each command, so it is short: it denies only what the launcher itself needs.
pub fn for_command(abi: u32, may_spawn: bool) -> Result<BpfProgram, BackendError> {
    let mut denied = Denied::default();
    denied.always(&[SYS_setsid, SYS_setpgid]);
    denied.when(SYS_prctl, [(0, Eq, PR_SET_PDEATHSIG as u64)]);
    if !may_spawn {
        denied.when(SYS_clone, [bits(0, CLONE_THREAD, 0)]);
        #[cfg(target_arch = "x86_64")]
        denied.always(&[SYS_fork, SYS_vfork]);
    }
    if abi < ABI_WITH_SIGNAL_SCOPE {
        for call in [SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo] {
            denied.when(call, [(0, Ne, OWN_PID.into())]);
        }
    }
    denied.compile()
}
