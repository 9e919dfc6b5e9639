//! What a command wrote to one stream. It stays in its file until asked for, so a flood costs the judge nothing.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};

pub struct Capture {
    file: File,
    start: u64,
    size: u64,
}

impl Capture {
    pub(super) fn new(file: File, start: u64) -> io::Result<Capture> {
        let size = file.metadata()?.len().saturating_sub(start);
        Ok(Capture { file, start, size })
    }

    pub fn size(&self) -> u64 {
        self.size
    }

    pub fn bytes(&self) -> io::Result<Vec<u8>> {
        self.part(0, self.size)
    }

    /// As text, with all but `each` bytes at either end left out.
    pub fn ends(&self, each: u64) -> io::Result<String> {
        if self.size <= 2 * each {
            return Ok(String::from_utf8_lossy(&self.bytes()?).into_owned());
        }
        let gap = format!("\n<{} bytes cut>\n", self.size - 2 * each).into_bytes();
        Ok(String::from_utf8_lossy(&[self.part(0, each)?, gap, self.part(self.size - each, each)?].concat())
            .into_owned())
    }

    fn part(&self, offset: u64, length: u64) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; length as usize];
        if length > 0 {
            (&self.file).seek(SeekFrom::Start(self.start + offset))?;
            (&self.file).read_exact(&mut bytes)?;
        }
        Ok(bytes)
    }
}
