//! The part of a roster that its platform takes back, with the assignment's own column.

use super::Roster;
use super::columns::{self, Platform};
use crate::class::names::plain;
use crate::error::{Error, Result};
use crate::model::{Gradebook, GradebookRow, Points};
use crate::text;

const POINTS_ROW: &str = "Points Possible";

pub(super) fn is_points_row(row: &[String]) -> bool {
    row.iter().any(|cell| cell == POINTS_ROW)
}

/// The title in Canvas's `Title (id)`.
fn title(heading: &str) -> Option<&str> {
    let (title, id) = heading.strip_suffix(')')?.rsplit_once(" (")?;
    (!id.is_empty() && id.bytes().all(|byte| byte.is_ascii_digit())).then_some(title)
}

impl Roster {
    fn points_row(&self) -> Option<&Vec<String>> {
        self.table.iter().find(|row| is_points_row(row))
    }

    /// The columns of a Canvas roster that hold an assignment's marks.
    pub fn assignments(&self) -> Vec<usize> {
        let is_assignment = |&column: &usize| {
            title(&self.table[0][column]).is_some()
                && self.points_row().is_none_or(|row| !row[column].contains("read only"))
        };
        if self.columns.platform == Platform::Canvas {
            (0..self.table[0].len()).filter(is_assignment).collect()
        } else {
            Vec::new()
        }
    }

    /// Whether the roster is for one assignment, so that its marks are known without a choice of column.
    pub fn is_worksheet(&self) -> bool {
        self.columns.maximum.is_some()
    }

    /// `chosen` names the column for the marks.
    pub fn gradebook(&self, chosen: Option<&str>) -> Result<Gradebook> {
        let heading = &self.table[0];
        let mut kept = self.columns.reported.clone();
        let (marks, maximum) = match self.columns.platform {
            Platform::Canvas => {
                let marks = self.assignment(chosen)?;
                let maximum = self
                    .points_row()
                    .and_then(|row| Points::parse(&row[marks]))
                    .filter(|maximum| *maximum > Points::ZERO);
                let advice = "give the assignment its points in Canvas, and export the gradebook again";
                (
                    Some(marks),
                    Some(maximum.ok_or_else(|| {
                        Error::Usage(format!("the roster has no {POINTS_ROW} for `{}`; {advice}", heading[marks]))
                    })?),
                )
            }
            Platform::Moodle => {
                let maximum = self.columns.maximum.ok_or_else(|| {
                    Error::Usage("this worksheet has no column with the maximum grade; grade the assignment in points, and download it again".to_owned())
                })?;
                // Moodle wants the time at which each grade last changed. Its feedback columns would overwrite comments.
                let is_time = |&column: &usize| {
                    heading[column].contains(['(', '（'])
                        || self.students.iter().all(|&row| columns::is_time(&self.table[row][column]))
                };
                kept.extend([maximum].into_iter().chain((maximum + 1..heading.len()).filter(is_time)));
                (Some(maximum - 1), self.students.first().and_then(|&row| Points::parse(&self.table[row][maximum])))
            }
            Platform::Other => (
                heading.iter().position(|own| {
                    Some(own.as_str()) == chosen && !kept.iter().any(|&column| heading[column] == *own)
                }),
                None,
            ),
        };
        kept.extend(marks);
        kept.sort_unstable();
        kept.dedup();
        let cells = |row: &[String], new_column: &str| {
            let new_cell = marks.is_none().then(|| new_column.to_owned());
            kept.iter().map(|&column| row[column].clone()).chain(new_cell).collect::<Vec<_>>()
        };
        let mut head = vec![cells(heading, chosen.unwrap_or("total"))];
        head.extend(self.points_row().map(|row| cells(row, "")));
        Ok(Gradebook {
            head,
            rows: self
                .students
                .iter()
                .map(|&row| GradebookRow { roster_row: row, cells: cells(&self.table[row], "") })
                .collect(),
            marks: kept.iter().position(|&column| Some(column) == marks).unwrap_or(kept.len()),
            maximum,
        })
    }

    fn assignment(&self, chosen: Option<&str>) -> Result<usize> {
        let heading = &self.table[0];
        let all = self.assignments();
        let mut fitting = all.clone();
        if let Some(chosen) = chosen {
            fitting.retain(|&column| heading[column] == chosen || title(&heading[column]) == Some(chosen));
            if fitting.is_empty() {
                fitting.extend(
                    all.iter()
                        .filter(|&&column| title(&heading[column]).is_some_and(|title| plain(title) == plain(chosen))),
                );
            }
        }
        let names = |columns: &[usize]| text::listed(columns.iter().map(|&column| format!("`{}`", heading[column])));
        match (&fitting[..], chosen) {
            ([only], _) => Ok(*only),
            ([], Some(chosen)) => Err(Error::Usage(text::unknown(
                "assignment",
                chosen,
                all.iter().map(|&column| heading[column].as_str()),
            ))),
            ([], None) => Err(Error::Usage(
                "the roster has no assignment's column; publish the assignment, and export the gradebook again"
                    .to_owned(),
            )),
            (several, _) => Err(Error::Usage(format!(
                "which assignment gets the marks? Add --column with one of {}",
                names(several)
            ))),
        }
    }
}
