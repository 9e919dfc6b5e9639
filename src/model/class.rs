//! The results of a whole class.

use std::borrow::Cow;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{FORMAT, Gradebook, Points, ProblemReport, Verdict};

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
    /// The roster as its platform takes it back, if the assignment's column is known.
    #[serde(skip)]
    pub gradebook: Option<Gradebook>,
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
    /// Its heading and rows, from which `merge` makes the gradebook.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub roster: Option<Vec<Vec<String>>>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct StudentReport {
    /// The name of their hand-in, or else the roster's for them. No two students have the same.
    pub student: String,
    /// As the roster has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The name of their hand-in, which the members of a group share.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub handin: Option<String>,
    /// Their number on Canvas or Moodle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub platform_id: Option<String>,
    /// Counted from the roster's heading, without blank rows.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub roster_row: Option<usize>,
    /// True where the platform marks the work late.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub late: Option<bool>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub excused: bool,
    /// What they handed in that was not graded and is not clutter.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unused_files: Vec<String>,
    /// What their feedback file and their folder of sources are called.
    #[serde(skip)]
    pub file_stem: String,
    /// Null if any problem has no score.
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
    /// Sets the totals from the problems' scores.
    pub fn add_up(&mut self) {
        self.score = self.problems.iter().map(|problem| problem.score).sum();
        self.max_score = self.problems.iter().filter_map(|problem| problem.max_score).sum();
    }

    pub fn shown_name(&self) -> &str {
        self.name.as_deref().unwrap_or(&self.student)
    }

    /// What a table says beside the name, such as `late`.
    pub fn remarks(&self) -> Vec<&str> {
        let mut remarks = Vec::from_iter(self.handin.as_deref().filter(|handin| *handin != self.student));
        remarks.extend((self.late == Some(true)).then_some("late"));
        remarks.extend(self.excused.then_some("excused"));
        remarks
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
        let mut student = StudentReport { student, problems: vec![report], ..StudentReport::default() };
        student.add_up();
        ClassReport {
            format: FORMAT,
            catalogue: student.problems[0].catalogue.clone(),
            problems: vec![graded],
            shard: None,
            revealed,
            id_columns: Vec::new(),
            notes: Vec::new(),
            changes: None,
            gradebook: None,
            students: vec![student],
        }
    }

    /// The same with nothing of the hidden cases but their verdicts.
    pub fn for_students(&self) -> Cow<'_, ClassReport> {
        if !self.revealed {
            return Cow::Borrowed(self);
        }
        let mut class = ClassReport { revealed: false, ..self.clone() };
        for report in class.students.iter_mut().flat_map(|student| &mut student.problems) {
            report.hide_cases();
        }
        Cow::Owned(class)
    }

    /// Not a student's own maximum, which a folder of outputs lowers by leaving out the hidden groups.
    pub fn full_marks(&self) -> Points {
        self.problems.iter().map(|problem| problem.max_score).sum()
    }

    pub fn below_percent(&self, pass_mark: f64) -> impl Iterator<Item = &StudentReport> {
        let full_marks = self.full_marks();
        self.students
            .iter()
            .filter(move |student| student.score.is_some_and(|score| score.is_below_percent(pass_mark, full_marks)))
    }

    /// The grades that were left empty.
    pub fn ungraded(&self) -> impl Iterator<Item = (&StudentReport, &ProblemReport)> {
        self.submissions().filter(|(_, report)| report.verdict == Verdict::JudgeError)
    }

    pub fn submissions(&self) -> impl Iterator<Item = (&StudentReport, &ProblemReport)> {
        self.students.iter().flat_map(|student| student.problems.iter().map(move |problem| (student, problem)))
    }
}
