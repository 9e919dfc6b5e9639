//! A row for each student and a column for each problem. An empty cell is "no grade".

use super::sheet;
use crate::model::{ClassReport, Points, StudentReport};

pub fn render(class: &ClassReport) -> String {
    let has_roster = !class.id_columns.is_empty();
    let id_columns = if has_roster { class.id_columns.clone() } else { vec!["student".to_owned()] };
    // An import would make an assignment of a total.
    let total = (!has_roster).then(|| "total".to_owned());
    let mut rows: Vec<Vec<String>> = vec![
        id_columns
            .iter()
            .cloned()
            .chain(class.problems.iter().map(|problem| problem.id.clone()))
            .chain(total)
            .collect(),
    ];
    if id_columns.iter().any(|name| name == "SIS User ID" || name == "SIS Login ID") {
        let mut maxima = vec![String::new(); id_columns.len()];
        maxima[0] = "Points Possible".to_owned();
        rows.push(
            maxima.into_iter().chain(class.problems.iter().map(|problem| problem.max_score.to_string())).collect(),
        );
    }
    let row = |student: &StudentReport| {
        // One unknown user makes Moodle refuse the whole file.
        let ids = if has_roster { student.ids.clone()? } else { vec![student.student.clone()] };
        let scores = student.problems.iter().map(|report| report.score).chain((!has_roster).then_some(student.score));
        let cell = |score: Option<Points>| score.map(|score| score.to_string()).unwrap_or_default();
        Some(ids.into_iter().chain(scores.map(cell)).collect::<Vec<_>>())
    };
    rows.extend(class.students.iter().filter_map(row));
    sheet::write(&rows)
}
