//! What Canvas and Moodle take back: the roster's own rows, with the totals in the assignment's column.

use std::collections::HashMap;

use super::sheet;
use crate::model::{ClassReport, Gradebook, GradebookRow};

/// Canvas reads an empty cell as "remove the mark", so a student with no grade keeps what the roster has. One who was
/// not graded at all, as with `--student`, gets no row.
pub fn render(class: &ClassReport) -> String {
    let Some(gradebook) = &class.gradebook else { return String::new() };
    let students: HashMap<usize, _> =
        class.students.iter().filter_map(|student| Some((student.roster_row?, student))).collect();
    let full_marks = class.full_marks();
    let mut rows = gradebook.head.clone();
    for GradebookRow { roster_row, cells } in &gradebook.rows {
        let Some(student) = students.get(roster_row) else { continue };
        let mut cells = cells.clone();
        if let Some(score) = student.score
            && !Gradebook::is_excused(&cells[gradebook.marks])
        {
            cells[gradebook.marks] = score.scaled(full_marks, gradebook.maximum.unwrap_or(full_marks)).to_string();
        }
        rows.push(cells);
    }
    sheet::write(&rows)
}
