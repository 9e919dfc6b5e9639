//! Waits for a file to be saved. It polls, since file events do not arrive on every drive, and a save by renaming
//! replaces the file that a watcher would hold.

use std::path::Path;
use std::time::{Duration, SystemTime};

use crate::files;

const PAUSE: Duration = Duration::from_millis(60);

/// The contents too, since some drives keep times only to the second.
#[derive(PartialEq, Eq)]
pub struct Version(SystemTime, Option<Vec<u8>>);

pub fn version(path: &Path) -> Option<Version> {
    Some(Version(path.metadata().ok()?.modified().ok()?, files::read_file_capped(path, 4 * files::MIB).ok()?))
}

/// Returns once the file is there, differs from `judged`, and is no longer being written.
pub fn until_saved(path: &Path, judged: &Option<Version>) {
    let mut before = None;
    loop {
        let now = version(path);
        if now.is_some() && now != *judged && now == before {
            return;
        }
        before = now;
        std::thread::sleep(PAUSE);
    }
}
