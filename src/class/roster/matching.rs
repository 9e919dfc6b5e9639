//! Whose work a hand-in is. A near match is only ever suggested.

use std::collections::BTreeSet;

use super::Roster;
use super::columns::{self, Platform};
use crate::class::names::{PlatformId, plain, words};

/// The rows that a hand-in belongs to.
#[derive(Debug, PartialEq, Eq)]
pub enum Owners {
    Student(usize),
    /// Every one of them.
    Group(Vec<usize>),
    /// That student, and perhaps a group whose other members the roster does not tell.
    GroupMember(usize),
    /// One of them.
    Namesakes(Vec<usize>),
    TestStudent,
    Unknown,
}

impl Roster {
    pub fn owners(&self, name: &str, id: Option<&PlatformId>) -> Owners {
        let members = self.by_group.get(&plain(name)).cloned().unwrap_or_default();
        let by_name = self.rows_named(name);
        let row = id.and_then(|id| self.row_with(id));
        let is_called_so = |row: usize| by_name.contains(&row) || self.index.agrees(row, &words(name));
        match (id, row) {
            (_, Some(row)) if self.test_students.contains(&row) => Owners::TestStudent,
            (Some(PlatformId::Anonymous(_)), _) => Owners::Unknown,
            (Some(PlatformId::Canvas(_)), Some(row)) if is_called_so(row) || self.is_spelled_like(row, name) => {
                Owners::Student(row)
            }
            (Some(PlatformId::Canvas(_)), Some(row)) if members.contains(&row) => Owners::Group(members),
            (Some(PlatformId::Canvas(_)), Some(row)) if self.columns.platform == Platform::Canvas => {
                Owners::GroupMember(row)
            }
            (Some(PlatformId::Canvas(_)), Some(row)) if self.name(row).is_none() => Owners::Student(row),
            (Some(PlatformId::Canvas(_)), None) if self.columns.platform == Platform::Canvas => Owners::Unknown,
            // Moodle names a group's work with the group's id, which may be some participant's too.
            _ if !members.is_empty() && by_name.is_empty() => Owners::Group(members),
            (Some(PlatformId::Moodle(_)), Some(row)) if is_called_so(row) || self.is_hidden_name(row, name) => {
                Owners::Student(row)
            }
            (Some(PlatformId::Moodle(_)), _) if self.columns.platform == Platform::Moodle => Owners::Unknown,
            _ => match by_name[..] {
                [] => Owners::Unknown,
                [row] => Owners::Student(row),
                _ => Owners::Namesakes(by_name),
            },
        }
    }

    /// The rows that a name or an id means.
    pub fn rows_named(&self, name: &str) -> Vec<usize> {
        self.index.rows(name)
    }

    pub fn rows_within(&self, name: &str) -> BTreeSet<usize> {
        self.index.rows_within(name)
    }

    pub fn nearest(&self, name: &str) -> Option<usize> {
        self.rows_within(name).pop_first().or_else(|| self.index.nearest(name))
    }

    pub fn has_platform_id(&self, id: &PlatformId) -> bool {
        self.columns.platform != Platform::Other && self.row_with(id).is_some()
    }

    fn row_with(&self, id: &PlatformId) -> Option<usize> {
        match (id, self.columns.platform) {
            // A teacher's own list may have Canvas's ids, or others that match by chance.
            (PlatformId::Canvas(_), Platform::Canvas | Platform::Other) | (PlatformId::Moodle(_), Platform::Moodle) => {
                self.by_number.get(id.number()).copied()
            }
            _ => None,
        }
    }

    /// Canvas leaves some letters out of the names of files.
    fn is_spelled_like(&self, row: usize, name: &str) -> bool {
        let own = self.name(row).unwrap_or_default();
        let in_ascii: String = own.chars().filter(char::is_ascii_alphanumeric).collect();
        !own.is_empty()
            && (in_ascii.eq_ignore_ascii_case(name) || strsim::jaro_winkler(&plain(&own), &plain(name)) > 0.9)
    }

    /// Under anonymous marking, Moodle calls everyone by the word in their identifier.
    fn is_hidden_name(&self, row: usize, name: &str) -> bool {
        columns::participant(&self.table[row][0]).is_some_and(|(word, _)| plain(word) == plain(name))
    }
}
