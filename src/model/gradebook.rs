//! The columns of a roster that its platform needs back, before any mark is filled in.

use super::Points;

#[derive(Clone, Debug)]
pub struct Gradebook {
    /// The rows above the students.
    pub head: Vec<Vec<String>>,
    /// In the roster's order.
    pub rows: Vec<GradebookRow>,
    /// The column of the assignment's marks.
    pub marks: usize,
    /// What full marks are scaled to, if the roster says.
    pub maximum: Option<Points>,
}

#[derive(Clone, Debug)]
pub struct GradebookRow {
    pub roster_row: usize,
    pub cells: Vec<String>,
}

impl Gradebook {
    /// Canvas writes `N/A` for a student to whom the assignment was not set.
    pub fn is_excused(mark: &str) -> bool {
        mark.eq_ignore_ascii_case("EX") || mark == "N/A"
    }

    /// What the roster has in the assignment's column.
    pub fn present_mark(&self, roster_row: usize) -> &str {
        self.rows
            .binary_search_by_key(&roster_row, |row| row.roster_row)
            .map_or("", |at| &self.rows[at].cells[self.marks])
    }
}
