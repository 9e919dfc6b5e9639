//! Keeps builds between runs. Any number of judges may share it.
//!
//! An entry is a folder with a lock file beside it. Users hold the lock shared; whoever fills or removes the entry
//! holds it alone. The lock file's length is the entry's size, and is 0 until the entry is whole; its time is the last use.
//! An entry whose seal is broken counts as missing.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use same_file::Handle;

use super::seal;
use crate::error::{Error, Result};
use crate::files::MIB;
use crate::sandbox::folder_size;
use crate::scratch::PrivateFolder;

const DEFAULT_MIB: u64 = 1024;
/// Every entry counts as at least this, which bounds their number.
const LEAST_SIZE: u64 = MIB / 4;

/// For the users of a damaged entry to let go of it.
const MAX_WAITS: usize = 5000;

pub struct Cache {
    root: PathBuf,
    capacity: u64,
    /// Stands in where the user has no folder that can be written.
    temporary: Option<PrivateFolder>,
}

/// A whole entry, which stays in place while this value lives.
pub struct CachedBuild {
    pub folder: PathBuf,
    _lock: File,
}

impl Cache {
    pub fn open() -> Result<Cache> {
        let setting = |name| std::env::var_os(name).filter(|value| !value.is_empty());
        let capacity = setting("JUDGE_CACHE_MIB")
            .and_then(|mib| mib.to_str()?.parse().ok())
            .unwrap_or(DEFAULT_MIB)
            .saturating_mul(MIB);
        let prepare = |root: &Path| {
            // Builds hold students' sources and reference programs.
            let mut folders = fs::DirBuilder::new();
            #[cfg(unix)]
            std::os::unix::fs::DirBuilderExt::mode(&mut folders, 0o700);
            ["builds", "notes"].iter().try_for_each(|part| folders.recursive(true).create(root.join(part)))?;
            tempfile::tempfile_in(root.join("builds"))?;
            std::path::absolute(root)
        };
        if let Some(chosen) = setting("JUDGE_CACHE").map(PathBuf::from) {
            let root = prepare(&chosen).map_err(|cause| Error::unwritable(&chosen, cause))?;
            return Ok(Cache { root, capacity, temporary: None });
        }
        if let Some(root) = dirs::cache_dir().and_then(|folder| prepare(&folder.join("judge")).ok()) {
            return Ok(Cache { root, capacity, temporary: None });
        }
        let unwritable = |cause| Error::unwritable(&std::env::temp_dir(), cause);
        let temporary = PrivateFolder::new()?;
        Ok(Cache { root: prepare(temporary.path()).map_err(unwritable)?, capacity, temporary: Some(temporary) })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn temporary_root(&self) -> Option<&Path> {
        self.temporary.as_ref().map(PrivateFolder::path)
    }

    /// A small file that is safe to lose.
    pub fn note(&self, key: &str) -> PathBuf {
        self.root.join("notes").join(key)
    }

    /// Adds `count` to a tally that all judges share, and returns the sum so far.
    pub fn tally(&self, key: &str, count: usize, enough: u64) -> u64 {
        let add = || -> io::Result<u64> {
            let mut file = File::options().create(true).append(true).open(self.note(key))?;
            if file.metadata()?.len() < enough {
                file.write_all(&vec![b'.'; count])?;
            }
            Ok(file.metadata()?.len())
        };
        add().unwrap_or(0)
    }

    pub fn folder(&self, key: &str) -> PathBuf {
        self.root.join("builds").join(key)
    }

    /// The entry for `key`, made by `fill` if it is not there. What `fill` turns down is not kept.
    pub fn entry<E>(
        &self,
        key: &str,
        fill: impl FnOnce(&Path) -> Result<Result<(), E>>,
    ) -> Result<Result<CachedBuild, E>> {
        let folder = self.folder(key);
        let failed = |cause| Error::unwritable(&folder, cause);
        let (lock, is_whole) = claim(&folder).map_err(failed)?;
        if is_whole {
            let _ = lock.set_modified(SystemTime::now());
            return Ok(Ok(CachedBuild { folder, _lock: lock }));
        }
        let _ = fs::remove_dir_all(&folder).or_else(|_| fs::remove_file(&folder));
        fs::create_dir(&folder).map_err(failed)?;
        match fill(&folder) {
            Ok(Ok(())) => {}
            refused => {
                remove(&folder, &lock);
                return refused.map(|refusal| refusal.map(|()| CachedBuild { folder, _lock: lock }));
            }
        }
        seal::write(&folder).map_err(failed)?;
        let size = folder_size(&folder).max(LEAST_SIZE);
        lock.set_len(size / 1024).and_then(|()| lock.unlock()).and_then(|()| lock.lock_shared()).map_err(failed)?;
        // Looking over the whole cache after every small build would cost more than the build.
        if key.starts_with('0') || size > self.capacity / 64 {
            self.trim();
        }
        Ok(Ok(CachedBuild { folder, _lock: lock }))
    }

    /// Removes the entries used longest ago, and those left unfinished, unless they are in use.
    fn trim(&self) {
        let files = fs::read_dir(self.root.join("builds")).into_iter().flatten().flatten();
        let locks = files.filter(|file| file.path().extension().is_some_and(|extension| extension == "lock"));
        let stamp = |file: fs::DirEntry| {
            file.metadata().ok().map(|lock| (lock.modified().ok(), lock.len() * 1024, file.path()))
        };
        let mut entries: Vec<_> = locks.filter_map(stamp).collect();
        entries.sort_unstable_by(|a, b| b.cmp(a));
        let mut total = 0;
        for (_, size, path) in entries {
            total += size;
            if (size == 0 || total > self.capacity)
                && let Ok(lock) = File::options().write(true).open(&path)
                && lock.try_lock().is_ok()
                && is_current(&lock, &path).unwrap_or(false)
            {
                remove(&path.with_extension(""), &lock);
            }
        }
    }
}

/// The lock of a whole entry, shared; or the lock of a missing one, held alone.
fn claim(folder: &Path) -> io::Result<(File, bool)> {
    let path = folder.with_extension("lock");
    let is_whole = |lock: &File| Ok::<_, io::Error>(lock.metadata()?.len() > 0 && seal::is_intact(folder));
    let mut waits = 0;
    while waits < MAX_WAITS {
        let lock = File::options().read(true).write(true).create(true).truncate(false).open(&path)?;
        lock.lock_shared()?;
        if is_whole(&lock)? && is_current(&lock, &path)? {
            return Ok((lock, true));
        }
        lock.unlock()?;
        if lock.try_lock().is_ok() && !is_whole(&lock)? && is_current(&lock, &path)? {
            lock.set_len(0)?;
            return Ok((lock, false));
        }
        drop(lock);
        std::thread::sleep(Duration::from_millis(2));
        waits += 1;
    }
    Err(io::Error::other("a build that is in use has been damaged; try again"))
}

/// False if the entry was removed while this judge waited for its lock.
fn is_current(lock: &File, path: &Path) -> io::Result<bool> {
    let held = Handle::from_file(lock.try_clone()?)?;
    Ok(Handle::from_path(path).is_ok_and(|named| named == held))
}

fn remove(folder: &Path, lock: &File) {
    let _ = lock.set_len(0);
    let _ = fs::remove_dir_all(folder);
    let _ = fs::remove_file(folder.with_extension("lock"));
}
