//! Refuses to carry a binary to a machine where it would not start.

use std::path::Path;

use crate::error::{Error, Result};
use crate::files::{self, MIB};

const MAX_SIZE: u64 = 512 * MIB;
/// An ELF header's machine field, and its value for x86-64.
const MACHINE: std::ops::Range<usize> = 18..20;
const X86_64: [u8; 2] = [62, 0];

/// An x86-64 Linux system.
#[derive(Clone, Copy)]
pub struct Host {
    pub name: &'static str,
    /// The N of its glibc 2.N.
    pub glibc: u32,
}

/// Without a `host`, any Linux binary will do.
pub fn read(path: &Path, host: Option<Host>) -> Result<Vec<u8>> {
    let bytes = files::read_file_capped(path, MAX_SIZE)
        .map_err(|cause| Error::unreadable(path, cause))?
        .ok_or_else(|| files::too_large(path, MAX_SIZE))?;
    let fault = match (host, glibc_needed(&bytes)) {
        _ if !bytes.starts_with(b"\x7fELF") => "is not a Linux program".to_owned(),
        (Some(host), _) if bytes.get(MACHINE) != Some(&X86_64) => format!("is not for x86-64, as {} is", host.name),
        (Some(Host { name, glibc }), Some(needed)) if needed > glibc => {
            format!("needs glibc 2.{needed}, and {name} has 2.{glibc}")
        }
        _ => return Ok(bytes),
    };
    Err(Error::Usage(format!(
        "{} {fault}. Have the judge built there with --git ADDRESS, or give --binary one that was built on x86-64 \
         Ubuntu 22.04 or Debian 12",
        path.display()
    )))
}

/// The newest symbol version in the string table. A static binary names none.
fn glibc_needed(binary: &[u8]) -> Option<u32> {
    const PREFIX: &[u8] = b"\0GLIBC_2.";
    let version_at = |at: usize| {
        let digits = binary[at + PREFIX.len()..].split(|byte| matches!(byte, 0 | b'.')).next()?;
        str::from_utf8(digits).ok()?.parse().ok()
    };
    memchr::memmem::find_iter(binary, PREFIX).filter_map(version_at).max()
}
