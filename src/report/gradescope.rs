//! Gradescope's `results.json`: a test for each group.

use serde_json::{Value, json};

use super::terminal::Page;
use crate::model::{ClassReport, GroupResult, Points, ProblemReport};
use crate::text::visible_line;

const WIDTH: usize = 90;

pub fn render(class: &ClassReport) -> String {
    let mut page = Page::new(Some(WIDTH));
    for student in &class.students {
        page.feedback(student, false);
    }
    // The default format would show a learner's text as HTML.
    let mut results = json!({"output": page.finish(), "output_format": "ansi", "stdout_visibility": "hidden"});
    // Without a score or tests the submission stays ungraded, where a judge error must not count as zero.
    if class.ungraded().next().is_none() {
        let mut tests = Vec::new();
        for (student, report) in class.submissions() {
            let who = if class.students.len() > 1 { format!("{} / ", student.student) } else { String::new() };
            tests.extend(report.groups.iter().map(|group| test(&who, report, group)));
        }
        for (test, number) in tests.iter_mut().zip(1..) {
            test["number"] = format!("{number}").into();
        }
        results["score"] = json!(class.students.iter().filter_map(|student| student.score).sum::<Points>());
        results["tests"] = tests.into();
    }
    super::json(&results)
}

fn test(who: &str, report: &ProblemReport, group: &GroupResult) -> Value {
    let mut page = Page::new(Some(WIDTH));
    page.group(report, group, false);
    json!({
        "name": visible_line(&format!("{who}{}: {}", report.problem, group.name)),
        "name_format": "text",
        "score": group.score,
        "max_score": group.max_score,
        "status": if group.passed == group.cases { "passed" } else { "failed" },
        "output": page.finish(),
        "output_format": "ansi",
    })
}
