//! Temporary folders, which an interruption must not leave behind.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock, RwLockReadGuard};

use tempfile::TempDir;

use crate::error::{Error, Result};

static FOLDERS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
static WRITING: RwLock<()> = RwLock::new(());

/// A temporary folder that other users of the machine cannot look into.
pub struct PrivateFolder(TempDir);

impl PrivateFolder {
    pub fn new() -> Result<PrivateFolder> {
        PrivateFolder::inside(&std::env::temp_dir())
    }

    pub fn inside(parent: &Path) -> Result<PrivateFolder> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let _hold = hold_interruptions();
        let folder = builder.prefix("judge-").tempdir_in(parent).map_err(|cause| Error::unwritable(parent, cause))?;
        folders().insert(folder.path().to_owned());
        Ok(PrivateFolder(folder))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }
}

impl Drop for PrivateFolder {
    fn drop(&mut self) {
        let _ = std::fs::remove_dir_all(self.path());
        folders().remove(self.path());
    }
}

fn folders() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    FOLDERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// An interruption waits while this value lives. One thread must not hold two.
pub fn hold_interruptions() -> RwLockReadGuard<'static, ()> {
    WRITING.read().unwrap_or_else(PoisonError::into_inner)
}

/// From now on, Ctrl-C and SIGTERM remove the temporary folders before they end the process.
#[cfg(unix)]
pub fn tidy_up_when_interrupted() -> Result<()> {
    use signal_hook::consts::{SIGINT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM])
        .map_err(|cause| Error::Judge(format!("cannot listen for Ctrl-C: {cause}")))?;
    std::thread::spawn(move || {
        let Some(signal) = signals.forever().next() else { return };
        let _alone = WRITING.write();
        for folder in folders().iter() {
            let _ = std::fs::remove_dir_all(folder);
        }
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    });
    Ok(())
}

#[cfg(not(unix))]
pub fn tidy_up_when_interrupted() -> Result<()> {
    Ok(())
}
