//! The results of a whole class.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{FORMAT, Points, ProblemReport};

/// The results of a class, or of one shard of it.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct ClassReport {
    pub format: u32,
    pub catalogue: String,
    pub problems: Vec<GradedProblem>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shard: Option<Shard>,
    /// Whether hidden cases are shown in full.
    #[serde(default)]
    pub revealed: bool,
    /// The names of the roster's id columns.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub id_columns: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    /// The scores that moved since an earlier report, drops first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub changes: Option<Vec<Change>>,
    /// Sorted by name.
    pub students: Vec<StudentReport>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct GradedProblem {
    pub id: String,
    pub digest: String,
    pub max_score: Points,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Shard {
    /// From 1.
    pub index: usize,
    pub count: usize,
    /// Identifies the list of students that was split.
    pub class: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct StudentReport {
    pub student: String,
    /// Null if any problem has a judge error.
    pub score: Option<Points>,
    pub max_score: Points,
    /// The student's cells in the roster's id columns; absent if the roster does not list them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ids: Option<Vec<String>>,
    pub problems: Vec<ProblemReport>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Change {
    pub student: String,
    pub problem: String,
    pub before: Option<Points>,
    pub after: Option<Points>,
}

impl StudentReport {
    pub fn new(student: String, ids: Option<Vec<String>>, problems: Vec<ProblemReport>) -> StudentReport {
        let score = problems.iter().map(|problem| problem.score).sum();
        StudentReport {
            student,
            score,
            max_score: problems.iter().filter_map(|problem| problem.max_score).sum(),
            ids,
            problems,
        }
    }
}

impl ClassReport {
    /// One submission in the shape that the report formats take.
    pub fn of_one(student: String, report: ProblemReport, revealed: bool) -> ClassReport {
        let graded = GradedProblem {
            id: report.problem.clone(),
            digest: report.digest.clone(),
            max_score: report.max_score.unwrap_or_default(),
        };
        ClassReport {
            format: FORMAT,
            catalogue: report.catalogue.clone(),
            problems: vec![graded],
            shard: None,
            revealed,
            id_columns: Vec::new(),
            notes: Vec::new(),
            changes: None,
            students: vec![StudentReport::new(student, None, vec![report])],
        }
    }

    pub fn submissions(&self) -> impl Iterator<Item = (&StudentReport, &ProblemReport)> {
        self.students.iter().flat_map(|student| student.problems.iter().map(move |problem| (student, problem)))
    }
}
