//! What a student's own file or folder is called among those that the judge writes.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::model::{StudentReport, digest_of_bytes};

const MAX_CHARACTERS: usize = 50;

/// Gives each student a name that is safe on any system, carries the platform's id, and is no one else's.
pub fn assign<'a>(students: impl Iterator<Item = &'a mut StudentReport>) {
    let mut students: Vec<_> = students.collect();
    let mut users: HashMap<String, usize> = HashMap::new();
    let folded = |stem: &str| stem.nfc().collect::<String>().to_lowercase();
    for student in &mut students {
        student.file_stem = safe(&student.student);
        if let Some(id) = student.platform_id.as_deref().map(|id| format!("_{}", safe(id)))
            && !student.file_stem.ends_with(&id)
        {
            student.file_stem += &id;
        }
        *users.entry(folded(&student.file_stem)).or_default() += 1;
    }
    for student in students {
        // No safe name holds a `~`, so these cannot meet one.
        if users[&folded(&student.file_stem)] > 1 || student.file_stem.is_empty() {
            student.file_stem += &format!("~{}", &digest_of_bytes(student.student.as_bytes())[..12]);
        }
    }
}

pub fn safe(name: &str) -> String {
    let safe = |c: char| if c.is_alphanumeric() || is_combining_mark(c) || " -_,.".contains(c) { c } else { '_' };
    name.trim_start_matches(['.', '-']).chars().take(MAX_CHARACTERS).map(safe).collect()
}
