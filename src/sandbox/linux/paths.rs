//! Which files a command may use, as a Landlock ruleset.

use std::io;
use std::os::fd::OwnedFd;
use std::path::{Path, PathBuf};

use landlock::{
    ABI, Access as _, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, Scope,
    path_beneath_rules,
};

use crate::sandbox::{Access, Isolation, SYSTEM_FOLDERS};

const SYSTEM_FILES: [&str; 2] = ["/etc/ld.so.cache", "/dev/urandom"];
/// Later versions restrict only what seccomp already denies here.
const NEWEST_ABI_USED: u32 = 6;

/// The isolation that this kernel offers. `JUDGE_LANDLOCK_ABI` caps the version, to try what older kernels do.
pub fn available() -> Result<Isolation, String> {
    const ASK_VERSION: libc::c_uint = 1;
    // SAFETY: with this flag the call reads no memory and only returns a number.
    let offered =
        unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, std::ptr::null::<u8>(), 0usize, ASK_VERSION) };
    let cap = std::env::var("JUDGE_LANDLOCK_ABI").ok().and_then(|cap| cap.parse().ok()).unwrap_or(NEWEST_ABI_USED);
    match u32::try_from(offered).unwrap_or(0).min(cap).min(NEWEST_ABI_USED) {
        0 => Err(
            "this kernel offers no Landlock (it needs Linux 5.13 or later, with `landlock` among its security modules)"
                .to_owned(),
        ),
        abi => Ok(Isolation::Landlock(abi)),
    }
}

pub fn ruleset(abi: u32, access: &Access, secrets: &[PathBuf]) -> io::Result<OwnedFd> {
    let mut reads = Vec::new();
    for path in SYSTEM_FOLDERS.iter().chain(&SYSTEM_FILES).map(Path::new).chain(access.reads.iter().copied()) {
        if let Ok(real) = path.canonicalize() {
            around_secrets(real, secrets, &mut reads)?;
        }
    }
    let build = || -> Result<Option<OwnedFd>, RulesetError> {
        let abi = ABI::from(abi as i32);
        let mut ruleset = Ruleset::default().handle_access(AccessFs::from_all(abi))?;
        if abi >= ABI::V4 {
            ruleset = ruleset.handle_access(AccessNet::from_all(abi))?;
        }
        if abi >= ABI::V6 {
            ruleset = ruleset.scope(Scope::from_all(abi))?;
        }
        let special =
            AccessFs::MakeChar | AccessFs::MakeBlock | AccessFs::MakeSock | AccessFs::MakeFifo | AccessFs::MakeSym;
        Ok(ruleset
            .create()?
            .add_rules(path_beneath_rules(reads, AccessFs::from_read(abi)))?
            .add_rules(path_beneath_rules(["/dev/null"], AccessFs::ReadFile | AccessFs::WriteFile))?
            .add_rules(path_beneath_rules(access.writes, AccessFs::from_all(abi) & !special))?
            .into())
    };
    build().map_err(io::Error::other)?.ok_or_else(|| io::Error::other("the kernel made no Landlock ruleset"))
}

/// Rules can only grant, so a folder that holds a secret is granted piece by piece.
fn around_secrets(path: PathBuf, secrets: &[PathBuf], granted: &mut Vec<PathBuf>) -> io::Result<()> {
    if !secrets.iter().any(|secret| secret.starts_with(&path)) {
        granted.push(path);
    } else if !secrets.contains(&path) {
        for entry in path.read_dir()? {
            let entry = entry?;
            // A link works if its target is granted; a rule on it would grant the target.
            if !entry.file_type()?.is_symlink() {
                around_secrets(entry.path(), secrets, granted)?;
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_secret_inside_a_granted_folder_is_left_out() {
        let top = tempfile::tempdir().unwrap();
        let path = |name: &str| top.path().join(name);
        for name in ["lib/python", "lib/app/code", "lib/app/course"] {
            std::fs::create_dir_all(path(name)).unwrap();
        }
        std::os::unix::fs::symlink(path("lib/app/course"), path("lib/shortcut")).unwrap();
        let mut granted = Vec::new();
        around_secrets(path("lib"), &[path("lib/app/course")], &mut granted).unwrap();
        granted.sort();
        assert_eq!(granted, [path("lib/app/code"), path("lib/python")]);
    }
}
