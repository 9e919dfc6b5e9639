//! A gradebook's list of students, and which of them a hand-in belongs to.

mod columns;
mod gradebook;
mod index;
mod matching;
mod table;

use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::names::plain;
use crate::error::{Error, Result};
use columns::{Columns, Platform, Role};
use index::Index;
pub use matching::Owners;
use table::Table;

/// A student is known by their row of the table.
pub struct Roster {
    pub table: Table,
    pub students: Vec<usize>,
    /// Canvas's own student, through whom a teacher sees the course.
    test_students: Vec<usize>,
    columns: Columns,
    index: Index,
    by_number: HashMap<String, usize>,
    by_group: HashMap<String, Vec<usize>>,
}

impl Roster {
    pub fn read(path: &Path) -> Result<Roster> {
        let refuse = |fault: &str| Err(Error::Usage(format!("{} {fault}", path.display())));
        let Some(roster) = Roster::from_table(table::read(path)?) else {
            return refuse(
                "has no heading that names students. Export the gradebook as CSV, or add a column Student, ID, Username or Email",
            );
        };
        if roster.students.is_empty() {
            return refuse("lists no students. Export it again, with no filter");
        }
        let has = |title: &str| roster.table[0].iter().any(|own| plain(own) == title);
        if has("identifier") && has("maximumgrade") && roster.columns.platform != Platform::Moodle {
            return refuse("is a grading worksheet whose columns were moved or changed. Download it from Moodle again");
        }
        Ok(roster)
    }

    /// `None` if no column names students.
    pub fn from_table(table: Table) -> Option<Roster> {
        let heading = table
            .first()
            .filter(|heading| !heading.is_empty() && table.iter().all(|row| row.len() == heading.len()))?;
        let mut rows: Vec<usize> =
            (1..table.len()).filter(|&row| table[row] != *heading && !gradebook::is_points_row(&table[row])).collect();
        let columns = Columns::of(heading, &rows.iter().map(|&row| &table[row]).collect::<Vec<_>>());
        let ids: Vec<usize> = columns.with(Role::PlatformId).chain(columns.with(Role::OtherId)).collect();
        let naming: Vec<usize> = columns.with(Role::Name).chain(ids.iter().copied()).collect();
        let mut seen = HashSet::new();
        rows.retain(|&row| {
            let cells = |columns: &[usize]| columns.iter().map(|&column| &table[row][column]).collect::<Vec<_>>();
            let is_blank = |columns: &[usize]| cells(columns).iter().all(|cell| cell.is_empty());
            // A student in two sections may be listed twice.
            !is_blank(&naming) && !columns.is_remark(&table[row]) && (is_blank(&ids) || seen.insert(cells(&naming)))
        });
        if naming.is_empty() {
            return None;
        }
        let (by_number, by_group) = Default::default();
        let mut roster = Roster {
            table,
            students: Vec::new(),
            test_students: Vec::new(),
            columns,
            index: Index::default(),
            by_number,
            by_group,
        };
        for row in rows {
            roster.add(row);
        }
        Some(roster)
    }

    fn add(&mut self, row: usize) {
        let own_id = self.table[0].iter().position(|title| title.eq_ignore_ascii_case("id"));
        let number = self.platform_id(row).or(own_id.map(|column| self.table[row][column].as_str()));
        if let Some(number) =
            number.map(|number| number.trim_start_matches('0').to_owned()).filter(|number| !number.is_empty())
        {
            self.by_number.insert(number, row);
        }
        if self.is_test_student(row) {
            return self.test_students.push(row);
        }
        // In any language, Moodle's worksheet has the group after the status.
        let group = self.cells(row, Role::Group).first().copied().or(self.statuses(row).nth(1)).map(plain);
        if let Some(group) = group.filter(|group| !group.is_empty()) {
            self.by_group.entry(group).or_default().push(row);
        }
        let mut index = std::mem::take(&mut self.index);
        index.add(row, &self.cells(row, Role::Name), &self.ids(row));
        self.index = index;
        self.students.push(row);
    }

    fn is_test_student(&self, row: usize) -> bool {
        let cell = |title: &str| {
            self.table[0].iter().position(|own| own == title).map_or("", |column| &self.table[row][column])
        };
        let has_made_up_login =
            cell("SIS Login ID").len() == 40 && cell("SIS Login ID").bytes().all(|byte| byte.is_ascii_hexdigit());
        self.columns.platform == Platform::Canvas
            && cell("SIS User ID").is_empty()
            && (has_made_up_login
                || ["Student, Test", "Test Student", "Student Test"].contains(&&*self.cells(row, Role::Name).join(" ")))
    }

    fn cells(&self, row: usize, role: Role) -> Vec<&str> {
        self.columns.with(role).map(|column| self.table[row][column].as_str()).filter(|cell| !cell.is_empty()).collect()
    }

    fn ids(&self, row: usize) -> Vec<&str> {
        [self.cells(row, Role::OtherId), self.cells(row, Role::PlatformId)].concat()
    }

    /// The cells of `row` that the CSV report repeats. Row 0 is the heading.
    pub fn reported(&self, row: usize) -> Vec<String> {
        self.columns.reported.iter().map(|&column| self.table[row][column].clone()).collect()
    }

    /// The student's name, if the roster has names.
    pub fn name(&self, row: usize) -> Option<String> {
        let parts = self.cells(row, Role::Name);
        let holds_all = |whole: &&&str| parts.iter().all(|part| whole.contains(part));
        let whole = parts.iter().find(holds_all).map_or(parts.join(" "), |whole| (*whole).to_owned());
        (!whole.is_empty()).then_some(whole)
    }

    /// The name, or else an id.
    pub fn label(&self, row: usize) -> String {
        self.name(row).or_else(|| Some(self.ids(row).first()?.to_string())).unwrap_or_default()
    }

    /// The number that the student has in the names of the platform's files.
    pub fn platform_id(&self, row: usize) -> Option<&str> {
        let cell = *self.cells(row, Role::PlatformId).first()?;
        Some(columns::participant(cell).map_or(cell, |(_, number)| number))
    }

    /// What Moodle's worksheet says of the submission, in the columns between the ids and the grade.
    fn statuses(&self, row: usize) -> impl Iterator<Item = &str> {
        let end = if self.columns.platform == Platform::Moodle {
            self.columns.maximum.map_or(usize::MAX, |at| at - 1)
        } else {
            0
        };
        self.columns
            .with(Role::Other)
            .take_while(move |&column| column < end)
            .take(2)
            .map(move |column| self.table[row][column].as_str())
    }

    /// Moodle adds to the status how late the work was, as in "Submitted for grading - 2 hours late".
    pub fn is_late(&self, row: usize) -> bool {
        let is_delay = |part: &str| part.contains(|c: char| c.is_ascii_digit()) && !columns::has_year(part);
        self.statuses(row).take(1).any(|status| status.split(" - ").skip(1).any(is_delay))
    }

    /// As in "No submission - Extension granted until:" and a date.
    pub fn has_extension(&self, row: usize) -> bool {
        self.statuses(row).take(1).any(|status| status.split(" - ").skip(1).any(columns::has_year))
    }

    /// Whether Moodle says that the student handed something in.
    pub fn shows_submission(&self, row: usize) -> bool {
        let mut times = self
            .columns
            .maximum
            .into_iter()
            .flat_map(|maximum| &self.table[row][maximum..])
            .filter(|cell| columns::is_time(cell));
        let has_time = matches!((times.next(), times.next()), (Some(submitted), Some(_)) if submitted != "-");
        match self.statuses(row).next() {
            Some(status) if status.starts_with("No submission") => false,
            Some(status) if status.starts_with("Submitted") || status.starts_with("Draft") => true,
            _ => has_time,
        }
    }
}
