//! A gradebook's list of students, and which of them each submission belongs to.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use super::handins::Student;
use super::names::{PlatformId, plain};
use crate::error::{Error, Result};
use crate::files;

const MAX_SIZE: u64 = 64 * files::MIB;
/// The heading may lie below a title.
const MAX_TITLE_ROWS: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Name,
    FirstName,
    LastName,
    CanvasId,
    MoodleId,
    OtherId,
    /// Kept for the import, but names no one.
    Carried,
}

pub struct Roster {
    pub id_columns: Vec<String>,
    pub rows: Vec<Vec<String>>,
    kinds: Vec<Column>,
    /// Rows by what could name them: ids first, then the weaker names.
    by_id: HashMap<(Option<PlatformId>, String), BTreeSet<usize>>,
    by_name: HashMap<String, BTreeSet<usize>>,
}

fn column(heading: &str) -> Option<Column> {
    Some(match plain(heading).as_str() {
        "student" | "name" | "fullname" | "studentname" => Column::Name,
        "firstname" | "givenname" => Column::FirstName,
        "lastname" | "surname" | "familyname" => Column::LastName,
        "id" => Column::CanvasId,
        "identifier" => Column::MoodleId,
        "sisuserid" | "sisloginid" | "integrationid" | "idnumber" | "username" | "login" | "userid" | "studentid"
        | "sid" | "studentnumber" | "email" | "emailaddress" | "github" | "githubusername" => Column::OtherId,
        "section" | "rootaccount" => Column::Carried,
        _ => return None,
    })
}

impl Roster {
    pub fn read(path: &Path) -> Result<Roster> {
        let text = files::read_text(path, MAX_SIZE)?;
        let records = |delimiter| {
            let mut reader = csv::ReaderBuilder::new();
            reader
                .delimiter(delimiter)
                .has_headers(false)
                .flexible(true)
                .trim(csv::Trim::All)
                .from_reader(text.as_bytes())
                .into_records()
        };
        // The heading is the row, under any of the usual separators, with the most columns that name students.
        let known = |record: &csv::StringRecord| {
            record.iter().filter_map(column).filter(|&kind| kind != Column::Carried).count()
        };
        let rows = |delimiter| {
            records(delimiter)
                .take(MAX_TITLE_ROWS)
                .flatten()
                .enumerate()
                .map(move |(row, record)| (delimiter, row, record))
        };
        let best = b",;\t"
            .iter()
            .copied()
            .flat_map(rows)
            .min_by_key(|(_, _, record)| std::cmp::Reverse((known(record), record.len())));
        let Some((delimiter, heading_row, heading)) = best.filter(|(_, _, record)| known(record) > 0) else {
            return Err(Error::Usage(format!(
                "{} has no heading that names students. Export the gradebook as CSV, or add a column Student, ID, Username or Email",
                path.display()
            )));
        };
        let columns: Vec<(usize, Column)> =
            heading.iter().enumerate().filter_map(|(at, name)| Some((at, column(name)?))).collect();
        let mut roster = Roster {
            id_columns: columns.iter().map(|&(at, _)| heading[at].to_owned()).collect(),
            kinds: columns.iter().map(|&(_, kind)| kind).collect(),
            rows: Vec::new(),
            by_id: HashMap::new(),
            by_name: HashMap::new(),
        };
        for record in records(delimiter).skip(heading_row + 1) {
            let record = record.map_err(|cause| Error::Usage(format!("{} cannot be read: {cause}", path.display())))?;
            let cells: Vec<String> =
                columns.iter().map(|&(at, _)| record.get(at).unwrap_or_default().to_owned()).collect();
            if cells.iter().any(|cell| !cell.is_empty())
                && record.get(0) != Some("Points Possible")
                && record != heading
            {
                roster.add(cells);
            }
        }
        Ok(roster)
    }

    fn add(&mut self, cells: Vec<String>) {
        let row = self.rows.len();
        let cell = |wanted| {
            self.kinds.iter().zip(&cells).find(|(kind, _)| **kind == wanted).map_or("", |(_, cell)| cell.as_str())
        };
        let (last, first) = cell(Column::Name)
            .split_once(',')
            .or(cell(Column::Name).rsplit_once(' '))
            .unwrap_or((cell(Column::Name), ""));
        let names = [(last, first), (cell(Column::LastName), cell(Column::FirstName))]
            .map(|(a, b)| [format!("{a}{b}"), format!("{b}{a}")]);
        let mut names = names.concat();
        for (&kind, cell) in self.kinds.iter().zip(&cells).filter(|(_, cell)| !cell.is_empty()) {
            let number = cell.rsplit(|c: char| !c.is_ascii_digit()).next().unwrap_or_default().to_owned();
            let platform = match kind {
                Column::CanvasId => Some(PlatformId::Canvas(number)),
                Column::MoodleId => Some(PlatformId::Moodle(number)),
                Column::OtherId | Column::Name => None,
                _ => continue,
            };
            for key in platform.map(|id| (Some(id), String::new())).into_iter().chain([(None, cell.to_lowercase())]) {
                self.by_id.entry(key).or_default().insert(row);
            }
            names.extend(cell.split('@').next().map(str::to_owned));
        }
        for name in names.iter().map(|name| plain(name)).filter(|name| !name.is_empty()) {
            self.by_name.entry(name).or_default().insert(row);
        }
        self.rows.push(cells);
    }

    /// Whether this is Canvas's own export, whose `ID` is the one in its file names.
    fn is_from_canvas(&self) -> bool {
        self.id_columns.iter().any(|name| name.starts_with("SIS "))
    }

    /// The rows that `student` could be, by the strongest evidence that there is.
    pub fn rows_for(&self, student: &Student) -> Vec<usize> {
        let by_platform = student.id.as_ref().and_then(|id| self.by_id.get(&(Some(id.clone()), String::new())));
        let by_name = self
            .by_id
            .get(&(None, student.given_name.to_lowercase()))
            .or(self.by_name.get(&plain(&student.given_name)));
        let rows = match (&student.id, by_name) {
            (Some(PlatformId::Canvas(_)), _) if self.is_from_canvas() => by_platform,
            // A teacher's own ID column may match by chance.
            (Some(PlatformId::Canvas(_)), Some(_)) => by_name,
            _ => by_platform.or(by_name),
        };
        rows.into_iter().flatten().copied().collect()
    }

    /// The rows that a part of the student's name points to, as in `hw1-login`.
    pub fn rows_hinted_by(&self, student: &Student) -> impl Iterator<Item = usize> {
        let parts = student.given_name.split(|c: char| !c.is_alphanumeric()).filter(|part| part.len() > 2);
        parts.filter_map(|part| self.by_name.get(&plain(part))).flatten().copied()
    }

    /// What to call the student in `row` when no file names them.
    pub fn name(&self, row: usize) -> String {
        let cells = |wanted: &[Column]| {
            let chosen =
                self.kinds.iter().zip(&self.rows[row]).filter(|(kind, cell)| wanted.contains(kind) && !cell.is_empty());
            chosen.map(|(_, cell)| cell.as_str()).collect::<Vec<_>>()
        };
        let names = [
            cells(&[Column::Name]).first().map(|name| name.to_string()),
            Some(cells(&[Column::FirstName, Column::LastName]).join(" ")),
        ];
        let id = cells(&[Column::OtherId, Column::CanvasId, Column::MoodleId]).first().map(|id| id.to_string());
        names
            .into_iter()
            .chain([id])
            .flatten()
            .find(|name| !name.is_empty())
            .unwrap_or_else(|| format!("row {}", row + 1))
    }
}
