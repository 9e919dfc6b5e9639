//! Short names for values.

use serde::Serialize;
use sha2::{Digest, Sha256};

use crate::error::{Error, Result};

/// A name for `value` that no other value will have. It fails for a path that is not Unicode.
pub fn digest(value: &impl Serialize) -> Result<String> {
    let json = serde_json::to_vec(value).map_err(|cause| Error::Judge(format!("cannot make a digest: {cause}")))?;
    Ok(digest_of_bytes(&json))
}

pub fn digest_of_bytes(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}

#[cfg(all(test, unix))]
mod tests {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;
    use std::path::Path;

    #[test]
    fn what_cannot_be_written_down_gets_no_digest() {
        assert!(super::digest(&Path::new(OsStr::from_bytes(b"caf\xe9"))).is_err());
    }
}
