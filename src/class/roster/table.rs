//! A roster's file as rows of cells, from its heading down.

use std::path::Path;

use super::columns;
use crate::error::{Error, Result};
use crate::files;

const MAX_SIZE: u64 = 64 * files::MIB;
/// The heading may lie below a title.
const MAX_TITLE_ROWS: usize = 20;

/// Every row is as long as the heading, which is the first.
pub type Table = Vec<Vec<String>>;

pub fn read(path: &Path) -> Result<Table> {
    let bytes = files::read_file_capped(path, MAX_SIZE).map_err(|cause| Error::unreadable(path, cause))?;
    let bytes = bytes.ok_or_else(|| files::too_large(path, MAX_SIZE))?;
    let (text, _, has_stray_bytes) = encoding_rs::UTF_8.decode(&bytes);
    if has_stray_bytes || text.contains('\0') {
        return Err(Error::Usage(format!(
            "{} is not UTF-8 text, so its names cannot be trusted. Export it again, or save it as \"CSV UTF-8\"",
            path.display()
        )));
    }
    let rows = |delimiter: u8| {
        let mut reader = csv::ReaderBuilder::new();
        let reader = reader
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true)
            .trim(csv::Trim::All)
            .from_reader(text.as_bytes());
        let rows = reader.into_records().flatten().map(|record| record.iter().map(str::to_owned).collect::<Vec<_>>());
        rows.filter(|row| row.iter().any(|cell| cell.contains(char::is_alphanumeric)))
    };
    // Under any of the usual separators, the heading is the first row with the most known titles, or else the most cells.
    let mut best = (Default::default(), b',', 0);
    for delimiter in *b",;\t" {
        for (position, row) in rows(delimiter).take(MAX_TITLE_ROWS).enumerate() {
            let titles = row.iter().filter(|cell| columns::names_students(cell)).count();
            let filled = row.iter().filter(|cell| !cell.is_empty()).count();
            let likeness = (!row.iter().any(|cell| columns::is_data(cell)), titles, filled);
            if likeness > best.0 {
                best = (likeness, delimiter, position);
            }
        }
    }
    let ((is_heading, ..), delimiter, position) = best;
    let mut table: Table = if is_heading { rows(delimiter).skip(position).collect() } else { Vec::new() };
    let width = table.first().map_or(0, Vec::len);
    if let Some(row) = table.iter().find(|row| row.iter().skip(width).any(|cell| !cell.is_empty())) {
        return Err(Error::Usage(format!(
            "{} has a row with more cells than its heading: {}. Put quotes around a name that holds a comma",
            path.display(),
            crate::text::quoted(&row.join(","))
        )));
    }
    for row in &mut table {
        row.resize(width, String::new());
    }
    let used: Vec<bool> = (0..width).map(|column| table.iter().any(|row| !row[column].is_empty())).collect();
    for row in &mut table {
        let mut used = used.iter();
        row.retain(|_| used.next() == Some(&true));
    }
    Ok(table)
}
