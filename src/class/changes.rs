//! Whose score moved between two runs.

use std::collections::HashMap;

use crate::model::{Change, ClassReport, Points};

/// Adds to `new` whose score moved, and a note for each problem whose maximum did.
pub fn compare(old: &ClassReport, new: &mut ClassReport) {
    new.changes = Some(changes(old, new));
    for problem in &new.problems {
        match old.problems.iter().find(|earlier| earlier.id == problem.id).map(|earlier| earlier.max_score) {
            Some(before) if before == problem.max_score => {}
            Some(before) => {
                new.notes.push(format!("the maximum of {} changed from {before} to {}", problem.id, problem.max_score))
            }
            None => new.notes.push(format!(
                "{} is not in the earlier report, and adds {} to the maximum",
                problem.id, problem.max_score
            )),
        }
    }
    for gone in old.problems.iter().filter(|earlier| new.problems.iter().all(|problem| problem.id != earlier.id)) {
        new.notes.push(format!(
            "{} is only in the earlier report, and its {} points have left the maximum",
            gone.id, gone.max_score
        ));
    }
}

/// The largest drop comes first. Students and problems that only one run has are left out.
fn changes(old: &ClassReport, new: &ClassReport) -> Vec<Change> {
    let before: HashMap<_, _> =
        old.submissions().map(|(student, report)| ((&student.student, &report.problem), report.score)).collect();
    let mut changes: Vec<Change> = new
        .submissions()
        .filter_map(|(student, report)| {
            let before = *before.get(&(&student.student, &report.problem)).filter(|before| **before != report.score)?;
            Some(Change {
                student: student.student.clone(),
                problem: report.problem.clone(),
                before,
                after: report.score,
            })
        })
        .collect();
    let gain = |change: &Change| change.after.map_or(0.0, Points::as_f64) - change.before.map_or(0.0, Points::as_f64);
    changes.sort_by(|a, b| gain(a).total_cmp(&gain(b)));
    changes
}
