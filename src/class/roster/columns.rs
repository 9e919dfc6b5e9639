//! What each column of a roster holds. Headings are in the teacher's language, so the shape of the values counts too.

use std::collections::HashSet;

use crate::class::names::plain;
use crate::model::Points;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A whole name, or one of its parts.
    Name,
    /// The id in the names of a platform's files.
    PlatformId,
    OtherId,
    Group,
    /// Kept for the import, but names no one.
    Carried,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    /// The gradebook's export.
    Canvas,
    /// An assignment's grading worksheet.
    Moodle,
    Other,
}

pub struct Columns {
    pub platform: Platform,
    pub roles: Vec<Role>,
    /// Those that the CSV report repeats.
    pub reported: Vec<usize>,
    /// In Moodle's worksheet, the column with the maximum. The grade's comes before it.
    pub maximum: Option<usize>,
}

fn known(heading: &str) -> Option<Role> {
    Some(match plain(heading).as_str() {
        "student" | "name" | "fullname" | "studentname" | "firstname" | "givenname" | "lastname" | "surname"
        | "familyname" => Role::Name,
        "id" | "identifier" | "sisuserid" | "sisloginid" | "integrationid" | "idnumber" | "username" | "login"
        | "userid" | "studentid" | "sid" | "studentnumber" | "email" | "emailaddress" | "github" | "githubusername" => {
            Role::OtherId
        }
        "section" | "rootaccount" => Role::Carried,
        "group" | "team" | "groupname" | "teamname" => Role::Group,
        _ => return None,
    })
}

pub fn names_students(heading: &str) -> bool {
    matches!(known(heading), Some(Role::Name | Role::OtherId))
}

/// What no heading looks like: an address, or a long number.
pub fn is_data(cell: &str) -> bool {
    is_email(cell) || (cell.len() > 4 && cell.bytes().all(|byte| byte.is_ascii_digit()))
}

fn is_email(cell: &str) -> bool {
    cell.split_once('@').is_some_and(|(local, _)| !local.is_empty()) && !cell.contains(' ')
}

/// The word and the number of Moodle's `Participant 7`.
pub fn participant(cell: &str) -> Option<(&str, &str)> {
    let word = cell.trim_end_matches(|c: char| c.is_ascii_digit());
    (word.len() < cell.len() && word.contains(char::is_alphabetic)).then(|| cell.split_at(word.len()))
}

/// Moodle writes `-` for a time that has not come.
pub fn is_time(cell: &str) -> bool {
    cell == "-" || (cell.contains(':') && cell.chars().count() < 60 && has_year(cell))
}

pub fn has_year(cell: &str) -> bool {
    cell.split(|c: char| !c.is_ascii_digit()).any(|number| number.len() == 4)
}

impl Columns {
    pub fn of(heading: &[String], rows: &[&Vec<String>]) -> Columns {
        // A row of totals, or a note, says nothing of a worksheet's shape.
        let numbered: Vec<_> = rows.iter().copied().filter(|row| participant(&row[0]).is_some()).collect();
        if 2 * numbered.len() > rows.len() {
            let as_worksheet = Columns::by_rows(heading, &numbered);
            if as_worksheet.maximum.is_some() {
                return as_worksheet;
            }
        }
        Columns::by_rows(heading, rows)
    }

    fn by_rows(heading: &[String], rows: &[&Vec<String>]) -> Columns {
        let cells = |column: usize| rows.iter().map(move |row| row[column].as_str());
        let mut roles: Vec<Role> = heading.iter().map(|title| known(title).unwrap_or(Role::Other)).collect();
        let titles: Vec<String> = heading.iter().map(|title| plain(title)).collect();
        let id = titles.iter().position(|title| title == "id");
        let is_canvas = id.is_some()
            && (titles.iter().any(|title| title == "sisuserid" || title == "sisloginid")
                || (titles[0] == "student" && id == Some(1) && titles.iter().any(|title| title == "section")));
        let words: HashSet<Option<&str>> = cells(0).map(|cell| participant(cell).map(|(word, _)| word)).collect();
        let is_maximum = |column: &usize| {
            let maxima: HashSet<Option<Points>> = cells(*column).map(Points::parse).collect();
            let is_unmarked_or_marked = cells(column - 1).all(|cell| cell.is_empty() || Points::parse(cell).is_some());
            maxima.len() == 1 && maxima.iter().all(|maximum| *maximum > Some(Points::ZERO)) && is_unmarked_or_marked
        };
        let maximum = (2..heading.len()).rfind(is_maximum);
        // Logins such as `s1` have that shape too, but a shorter word and none of the worksheet's other columns.
        let is_moodle = words.len() == 1
            && words.iter().flatten().any(|word| word.len() > 4)
            && (maximum.is_some() || ["identifier", "id"].contains(&&*titles[0]));
        let platform = match id {
            Some(id) if is_canvas => {
                roles[id] = Role::PlatformId;
                Platform::Canvas
            }
            _ if is_moodle => {
                roles[0] = Role::PlatformId;
                Platform::Moodle
            }
            _ => Platform::Other,
        };
        let is_reported = |role: Role| !matches!(role, Role::Other | Role::Group);
        let is_whole =
            roles.contains(&Role::Name) && roles.iter().any(|role| matches!(role, Role::OtherId | Role::PlatformId));
        let known_roles = roles.clone();
        for (column, role) in roles.iter_mut().enumerate() {
            if *role == Role::Other && platform != Platform::Canvas {
                let values: Vec<&str> = cells(column).filter(|cell| !cell.is_empty()).collect();
                let may_be_name =
                    !is_whole && if is_moodle { column == 1 && maximum.is_none_or(|at| at > 3) } else { column < 3 };
                *role = by_shape(&values, rows.len(), may_be_name, column == 0);
            }
        }
        let reported = (0..heading.len())
            .filter(|&column| is_reported(if is_whole { known_roles[column] } else { roles[column] }))
            .collect();
        Columns { platform, roles, reported, maximum: if is_moodle { maximum } else { None } }
    }

    /// Whether a platform's row is no student's, as it has none of the ids: a total, or a note.
    pub fn is_remark(&self, row: &[String]) -> bool {
        let has_other_id = self.with(Role::OtherId).any(|column| !row[column].is_empty());
        let lacks_number =
            self.with(Role::PlatformId).any(|column| !row[column].contains(|c: char| c.is_ascii_digit()));
        let is_export = self.platform == Platform::Moodle || self.with(Role::OtherId).next().is_some();
        is_export && lacks_number && !has_other_id
    }

    pub fn with(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.roles.len()).filter(move |&column| self.roles[column] == role)
    }
}

fn by_shape(values: &[&str], rows: usize, may_be_name: bool, is_first: bool) -> Role {
    let distinct = values.iter().collect::<HashSet<_>>().len();
    let has_digit = |value: &str| value.contains(|c: char| c.is_ascii_digit());
    // Marks are short or have a decimal point.
    let is_id = |value: &&str| {
        has_digit(value)
            && (is_first || value.len() > 3)
            && value.chars().all(|c| c.is_alphanumeric() || "-_".contains(c))
    };
    if 2 * values.len() <= rows {
        Role::Other
    } else if values.iter().all(|value| is_email(value)) || (distinct == values.len() && values.iter().all(is_id)) {
        Role::OtherId
    } else if may_be_name
        && 2 * distinct > values.len()
        && values.iter().all(|value| value.contains(char::is_alphabetic) && !has_digit(value))
    {
        Role::Name
    } else {
        Role::Other
    }
}
