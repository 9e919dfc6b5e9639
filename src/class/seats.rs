//! The class list: everyone who handed something in or is on the roster, and what is uncertain about each.

use std::collections::{HashMap, HashSet};

use super::handins::{Handin, Handins};
use super::marks::Doubts;
use super::roster::{Owners, Roster};
use super::{absence, names};
use crate::error::{Error, Result};
use crate::model::StudentReport;
use crate::text::{self, listed};

/// The search for a near name reads the whole roster, so only this many get one.
const MAX_SUGGESTIONS: usize = 100;

pub struct Seat {
    /// With no marks yet.
    pub report: StudentReport,
    /// The position of their hand-in.
    pub handin: Option<usize>,
    pub doubts: Doubts,
}

/// Sorted by name.
pub struct Seating {
    pub seats: Vec<Seat>,
    pub notes: Vec<String>,
}

impl Seat {
    fn of(position: usize, handin: &Handin) -> Seat {
        let report = StudentReport {
            student: handin.name.clone(),
            handin: Some(handin.name.clone()),
            platform_id: handin.id.as_ref().map(|id| id.number().to_owned()).filter(|id| !id.is_empty()),
            late: Some(handin.is_late),
            ..StudentReport::default()
        };
        Seat { report, handin: Some(position), doubts: Doubts::default() }
    }
}

impl Seating {
    pub fn new(handins: &Handins, roster: Option<&Roster>) -> Seating {
        let mut seating = Seating { seats: Vec::new(), notes: Vec::new() };
        for (what, names) in [("belong to no student", &handins.strays), ("could not be unpacked", &handins.left_out)] {
            if !names.is_empty() {
                seating.notes.push(format!("these files {what}: {}", listed(names)));
            }
        }
        match roster {
            Some(roster) => seating.seat_by_roster(handins, roster),
            None => seating.seat_by_name(&handins.all),
        }
        for seat in &mut seating.seats {
            let student = seat.handin.map(|position| &handins.all[position]);
            let is_theirs = |entry: &&String| student.is_none_or(|handin| entry.contains(&handin.given_name));
            if let Some(entry) = handins.left_out.iter().find(is_theirs) {
                seat.doubts.of_absence.get_or_insert(format!(
                    "{entry} could not be unpacked, and may be their work; unpack the archive yourself"
                ));
            }
        }
        seating.seats.sort_by(|a, b| a.report.student.cmp(&b.report.student));
        seating
    }

    /// With no roster, only the names can show that two hand-ins are one student's.
    fn seat_by_name(&mut self, handins: &[Handin]) {
        let mut versions: HashMap<&str, Vec<&str>> = HashMap::new();
        let mut first_words: HashMap<String, usize> = HashMap::new();
        let outer_words = |handin: &Handin| {
            let words = names::words(&handin.name);
            if words.len() > 1 && handin.is_flat {
                vec![words[0].clone(), words[words.len() - 1].clone()]
            } else {
                words
            }
        };
        for handin in handins {
            versions.entry(names::without_version(&handin.name)).or_default().push(&handin.name);
            for word in outer_words(handin).into_iter().collect::<HashSet<_>>() {
                *first_words.entry(word).or_default() += 1;
            }
        }
        for (position, handin) in handins.iter().enumerate() {
            let mut seat = Seat::of(position, handin);
            let versions = &versions[names::without_version(&handin.name)];
            if versions.len() > 1 && handin.id.is_none() && versions.contains(&names::without_version(&handin.name)) {
                seat.doubts.of_owner = Some(format!(
                    "{} may be versions of one student's work; keep the one that counts, or rename them",
                    listed(versions)
                ));
            }
            if handin.is_flat && outer_words(handin).iter().any(|word| first_words[word] > 1) {
                seat.doubts.of_absence =
                    Some("another file may be theirs too; put a student's files in a folder of their own".to_owned());
            }
            self.seats.push(seat);
        }
    }

    fn seat_by_roster(&mut self, handins: &Handins, roster: &Roster) {
        let owners: Vec<Owners> =
            handins.all.iter().map(|handin| roster.owners(&handin.given_name, handin.id.as_ref())).collect();
        // For each row, the hand-ins that are or may be that student's.
        let mut claims: HashMap<usize, Vec<usize>> = HashMap::new();
        for (position, (handin, owners)) in handins.all.iter().zip(&owners).enumerate() {
            let rows = match owners {
                Owners::Student(row) | Owners::GroupMember(row) => vec![*row],
                Owners::Group(rows) | Owners::Namesakes(rows) => rows.clone(),
                Owners::Unknown if handin.id.is_none() => roster.rows_within(&handin.given_name).into_iter().collect(),
                Owners::Unknown | Owners::TestStudent => Vec::new(),
            };
            for row in rows {
                claims.entry(row).or_default().push(position);
            }
        }
        let own_work = |row: usize| match claims.get(&row)?[..] {
            [position] if !matches!(owners[position], Owners::Namesakes(_) | Owners::Unknown) => Some(position),
            _ => None,
        };
        let mut claimed: HashSet<usize> = roster.students.iter().filter_map(|&row| own_work(row)).collect();
        for position in (0..owners.len()).filter(|&position| owners[position] == Owners::TestStudent) {
            self.notes.push(format!("{} is Canvas's test student, and is not graded", handins.all[position].name));
            claimed.insert(position);
        }
        let unclaimed: Vec<usize> = (0..owners.len()).filter(|position| !claimed.contains(position)).collect();
        let unclaimed_doubt = self.seat_unclaimed(&unclaimed, &handins.all, roster);
        let group = owners
            .iter()
            .position(|owners| matches!(owners, Owners::GroupMember(_)))
            .map(|position| &handins.all[position].name);
        let is_anyone_absent = roster.students.iter().any(|row| !claims.contains_key(row));
        let misfiled = if is_anyone_absent { absence::named_inside(&handins.all, roster) } else { HashMap::new() };
        let mut taken: HashSet<String> = handins.all.iter().map(|handin| handin.name.clone()).collect();
        for &row in &roster.students {
            let work = own_work(row);
            let mut seat = match work {
                Some(position) => Seat::of(position, &handins.all[position]),
                None => Seat { report: StudentReport::default(), handin: None, doubts: Doubts::default() },
            };
            if work.is_none_or(|position| matches!(owners[position], Owners::Group(_))) {
                let label = roster.label(row);
                seat.report.student =
                    if taken.insert(label.clone()) { label } else { format!("{label} (roster row {row})") };
            }
            seat.report.name = roster.name(row);
            seat.report.ids = Some(roster.reported(row));
            seat.report.roster_row = Some(row);
            seat.report.platform_id = roster.platform_id(row).map(str::to_owned).or(seat.report.platform_id);
            seat.report.late = Some(work.is_some() && (seat.report.late == Some(true) || roster.is_late(row)));
            seat.doubts.of_absence = unclaimed_doubt.clone();
            if let (None, Some(positions)) = (work, claims.get(&row)) {
                let names = listed(positions.iter().map(|&position| format!("`{}`", handins.all[position].name)));
                seat.doubts.of_owner = Some(format!(
                    "it is not clear whose work {names} is; keep one for each student, named by an id from the roster"
                ));
            } else if work.is_none() {
                let elsewhere = misfiled.get(&row).map(|place| {
                    format!("{place} may be their work; move or copy it to a folder of their own, or rename it")
                });
                seat.doubts.of_absence = seat
                    .doubts
                    .of_absence
                    .or(elsewhere)
                    .or_else(|| absence::doubt(roster, row, group, &handins.strays));
            }
            self.seats.push(seat);
        }
    }

    /// Work that is no one's is still judged, under its own name. While there is any, no one is known to be absent.
    fn seat_unclaimed(&mut self, unclaimed: &[usize], handins: &[Handin], roster: &Roster) -> Option<String> {
        let mut names = Vec::new();
        for &position in unclaimed {
            let handin = &handins[position];
            self.seats.push(Seat::of(position, handin));
            let has_name = !matches!(handin.id, Some(names::PlatformId::Anonymous(_)));
            let nearest =
                if has_name && names.len() < MAX_SUGGESTIONS { roster.nearest(&handin.given_name) } else { None };
            names.push(
                nearest.map_or(handin.name.clone(), |row| format!("{} (perhaps {})", handin.name, roster.label(row))),
            );
        }
        if names.is_empty() {
            return None;
        }
        self.notes.push(format!("these match no one on the roster, and are left out of the CSV: {}", names.join(", ")));
        let is_anonymous = |&position: &usize| matches!(handins[position].id, Some(names::PlatformId::Anonymous(_)));
        let is_on_another_worksheet = |&position: &usize| {
            let Handin { id, given_name, .. } = &handins[position];
            matches!(id, Some(names::PlatformId::Moodle(_)))
                && roster.is_worksheet()
                && !roster.rows_named(given_name).is_empty()
        };
        let advice = if unclaimed.iter().any(is_anonymous) {
            "Canvas tells whose anonymous work is only once the grades are posted, so enter those marks in SpeedGrader"
        } else if unclaimed.iter().any(is_on_another_worksheet) {
            "is the worksheet that of this assignment? Each has ids of its own"
        } else {
            "name each by an id from the roster, or remove it"
        };
        Some(format!(
            "work that matches no one on the roster may be theirs: {}; {advice}",
            text::clip(&listed(&names), 200)
        ))
    }

    /// Keeps only the students whom `wanted` names, by any name or id.
    pub fn keep_only(&mut self, wanted: &[String], roster: Option<&Roster>) -> Result<()> {
        let mut kept = HashSet::new();
        for name in wanted {
            let seats_where = |fits: &dyn Fn(&StudentReport) -> bool| -> Vec<usize> {
                (0..self.seats.len()).filter(|&seat| fits(&self.seats[seat].report)).collect()
            };
            let mut found = seats_where(&|report| report.student == *name || report.handin.as_ref() == Some(name));
            if found.is_empty() {
                let rows = roster.map(|roster| roster.rows_named(name)).unwrap_or_default();
                let is_called_so = |report: &StudentReport| {
                    report.platform_id.as_ref() == Some(name) || names::plain(&report.student) == names::plain(name)
                };
                found = seats_where(&|report| {
                    report.roster_row.is_some_and(|row| rows.contains(&row)) || is_called_so(report)
                });
                if found.len() > 1 {
                    let students = listed(found.iter().map(|&seat| format!("`{}`", self.seats[seat].report.student)));
                    return Err(Error::Usage(format!(
                        "`{name}` could be any of {students}; give one of those, or an id"
                    )));
                }
            }
            if found.is_empty() {
                let all = self
                    .seats
                    .iter()
                    .flat_map(|seat| [Some(&seat.report.student), seat.report.name.as_ref()])
                    .flatten();
                return Err(Error::Usage(text::unknown("student", name, all.map(String::as_str))));
            }
            kept.extend(found.into_iter().map(|seat| self.seats[seat].report.student.clone()));
        }
        self.seats.retain(|seat| kept.contains(&seat.report.student));
        Ok(())
    }
}
