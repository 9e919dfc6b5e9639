//! Over generated classes, layouts and rosters: a mark is the one that is due, or else the grade is empty.

use proptest::prelude::*;

use crate::handins::{DOUBLE, HALF_RIGHT, SQUARE, course, notebook, tar_gz_of};
use crate::support::{can_run, seeded, zip_of};

/// Some are one slip apart, or hold one another.
const NAMES: [(&str, &str); 8] = [
    ("Ann", "Lee"),
    ("Anne", "Lee"),
    ("Ann Marie", "Lee"),
    ("José", "Núñez"),
    ("Bo", "Park"),
    ("Bo", "Park"),
    ("太郎", "山田"),
    ("Ирина", "Ким"),
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Platform {
    Folders,
    Canvas,
    Moodle,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Packing {
    Plain,
    Text,
    Notebook,
    Tar,
    NestedZip,
    WithOldVersion,
    Unreadable,
}

/// What a student calls their folder, where no platform does it for them.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Label {
    Id,
    Login,
    Name,
    WithSuffix,
    Nickname,
}

#[derive(Clone, Debug)]
struct Student {
    /// `None` if they handed in nothing.
    doubling: Option<&'static str>,
    has_squaring: bool,
    packing: Packing,
    label: Label,
}

impl Student {
    fn due(&self) -> [f64; 2] {
        match self.doubling {
            None => [0.0, 0.0],
            Some(code) => [if code == DOUBLE { 10.0 } else { 5.0 }, if self.has_squaring { 10.0 } else { 0.0 }],
        }
    }

    fn files(&self) -> Vec<(&'static str, Vec<u8>)> {
        let Some(doubling) = self.doubling else { return Vec::new() };
        let code = format!("{doubling}{}", if self.has_squaring { SQUARE } else { "" });
        match self.packing {
            Packing::Plain => vec![("hw.py", code.into())],
            Packing::Text => vec![("q1.py.txt", code.into()), ("README.md", "Thanks!".into())],
            Packing::Notebook => vec![("hw.ipynb", notebook(&code).into())],
            Packing::Tar => vec![("hw.tgz", tar_gz_of("src/a.py", code.as_bytes()))],
            Packing::NestedZip => vec![("a.zip", zip_of(&[("b.zip", &zip_of(&[("c.py", code.as_bytes())]))]))],
            Packing::WithOldVersion => {
                vec![("doubling.py", "def double(n): return 1".into()), ("latest.py", code.into())]
            }
            Packing::Unreadable => vec![("hw.rar", code.into())],
        }
    }

    fn is_plainly_theirs(&self, platform: Platform) -> bool {
        let is_readable = !matches!(self.packing, Packing::WithOldVersion | Packing::Unreadable);
        self.doubling.is_none()
            || (is_readable && (platform != Platform::Folders || matches!(self.label, Label::Id | Label::Login)))
    }
}

fn student() -> impl Strategy<Value = Student> {
    use {Label::*, Packing::*};
    let doubling = prop::sample::select(vec![None, Some(DOUBLE), Some(DOUBLE), Some(HALF_RIGHT)]);
    let packing =
        prop::sample::select(vec![Plain, Plain, Plain, Text, Notebook, Tar, NestedZip, WithOldVersion, Unreadable]);
    let label = prop::sample::select(vec![Id, Id, Login, Login, Name, WithSuffix, Nickname]);
    (doubling, any::<bool>(), packing, label).prop_map(|(doubling, has_squaring, packing, label)| Student {
        doubling,
        has_squaring,
        packing,
        label,
    })
}

fn roster(platform: Platform, students: usize, is_english: bool) -> String {
    let heading = match (platform, is_english) {
        (Platform::Canvas, _) => "Student,ID,SIS User ID,SIS Login ID,Section",
        (Platform::Moodle, true) => {
            "Identifier,Full name,Email address,Status,Grade,Maximum Grade,Last modified (grade)"
        }
        (Platform::Moodle, false) => "ID,氏名,メールアドレス,ステータス,評点,最大評点,最終更新日時 (評定)",
        (Platform::Folders, true) => "First name,Last name,Student ID,Email",
        (Platform::Folders, false) => "Prénom,Nom,Numéro,Courriel",
    };
    let row = |(index, (given, family)): (usize, (&str, &str))| match platform {
        Platform::Canvas => format!("\"{family}, {given}\",{},s{index},u{index},A\n", 7001 + index),
        Platform::Moodle => format!(
            "{}{},{given} {family},u{index}@example.org,,,20,-\n",
            if is_english { "Participant " } else { "参加者" },
            7001 + index
        ),
        Platform::Folders => format!("{given},{family},{},u{index}@example.org\n", 7001 + index),
    };
    format!("{heading}\n{}", NAMES.into_iter().take(students).enumerate().map(row).collect::<String>())
}

fn path(platform: Platform, index: usize, label: Label, file: &str) -> String {
    let ((given, family), id) = (NAMES[index], 7001 + index);
    match (platform, label) {
        (Platform::Canvas, _) => format!(
            "{}_{id}_{}_{file}",
            format!("{family}{given}").replace(' ', "").to_lowercase(),
            100 * id + file.len()
        ),
        (Platform::Moodle, _) => format!("{given} {family}_{id}_assignsubmission_file/{file}"),
        (_, Label::Id) => format!("00{id}/{file}"),
        (_, Label::Login) => format!("U{index}/{file}"),
        (_, Label::Name) => format!("{family}{}{given}/{file}", if index.is_multiple_of(2) { " " } else { "_" }),
        (_, Label::WithSuffix) => format!("{id}-homework/{file}"),
        (_, Label::Nickname) => format!("rocket{index}/{file}"),
    }
}

#[test]
fn a_mark_is_the_one_that_is_due_or_the_grade_is_empty() {
    if !can_run("python") {
        return;
    }
    let platforms =
        prop::sample::select(vec![Platform::Folders, Platform::Folders, Platform::Canvas, Platform::Moodle]);
    proptest!(seeded(80), |(students in prop::collection::vec(student(), 2..=8), platform in platforms, is_english: bool, is_wrapped: bool, is_zipped: bool)| {
        let desk = course();
        desk.write("roster.csv", roster(platform, students.len(), is_english));
        let mut files = Vec::new();
        for (index, student) in students.iter().enumerate() {
            for (file, bytes) in student.files() {
                files.push((format!("{}{}", if is_wrapped { "all/" } else { "" }, path(platform, index, student.label, file)), bytes));
            }
        }
        prop_assume!(!files.is_empty());
        desk.write("class.zip", zip_of(&files.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice())).collect::<Vec<_>>()));
        for (name, bytes) in &files {
            desk.write(&format!("class/{name}"), bytes);
        }
        let outcome = desk.judge(&format!("grade class{} --roster roster.csv --json", if is_zipped { ".zip" } else { "" }));
        let report = outcome.json();
        let mut empty = 0;
        for (index, student) in students.iter().enumerate() {
            let rows: Vec<_> = report["students"].as_array().unwrap().iter().filter(|row| row["roster_row"] == index + 1).collect();
            prop_assert_eq!(rows.len(), 1);
            for (problem, due) in rows[0]["problems"].as_array().unwrap().iter().zip(student.due()) {
                prop_assert!(problem["score"].is_null() || problem["score"] == due, "student {}: {}", index, problem);
                empty += usize::from(problem["score"].is_null());
            }
        }
        prop_assert!(empty == 0 || outcome.code == 3);
        // Doubt is no way out: a class with nothing unclear in it is graded whole.
        if students.iter().all(|student| student.is_plainly_theirs(platform)) {
            prop_assert_eq!(outcome.code, 0, "{}", outcome.stderr);
        }
    });
}
