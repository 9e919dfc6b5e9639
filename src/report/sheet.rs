//! Rows of cells as a CSV file in which text stays text.

pub fn write(rows: &[Vec<String>]) -> String {
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    for row in rows {
        // Writing to memory cannot fail.
        drop(writer.write_record(row.iter().map(|cell| inert(cell))));
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// A name comes back as it was, unless a terminal would obey it or a spreadsheet run it as a formula.
fn inert(cell: &str) -> String {
    let mut text = String::new();
    let is_harmless = cell == "-" || cell.replace(',', ".").parse::<f64>().is_ok_and(f64::is_finite);
    if cell.trim_start().starts_with(['=', '+', '-', '@']) && !is_harmless {
        text.push('\'');
    }
    for c in cell.chars() {
        if c.is_control() { text.extend(c.escape_debug()) } else { text.push(c) }
    }
    text
}
