//! Whose score moved between two runs.

use std::collections::HashMap;

use crate::model::{Change, ClassReport, Points};

/// The largest drop comes first. Students and problems that only one run has are left out.
pub fn changes(old: &ClassReport, new: &ClassReport) -> Vec<Change> {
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
