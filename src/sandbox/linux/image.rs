//! How much memory a program needs before it starts.

use std::fs::File;
use std::io::Read;
use std::path::Path;

/// The bytes of all that a 64-bit little-endian ELF file loads, its static arrays among them. See elf(5).
pub fn loaded_size(program: &Path) -> Option<u64> {
    const LOADED: u64 = 1;
    let mut start = [0; 4096];
    File::open(program).ok()?.read_exact(&mut start).ok()?;
    let number = |offset: u64, length: usize| {
        let bytes = start.get(offset.try_into().ok()?..)?.get(..length)?;
        Some(bytes.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte)))
    };
    let (table, entry_size, entries) = (number(32, 8)?, number(54, 2)?, number(56, 2)?);
    let mut size = 0_u64;
    for entry in (0..entries).map(|index| table.saturating_add(index * entry_size)) {
        if number(entry, 4)? == LOADED {
            size = size.saturating_add(number(entry + 40, 8)?);
        }
    }
    Some(size)
}
