//! Brings stored answers in line with the reference.

use std::collections::HashMap;

use super::{Editing, STAFF, layout};
use crate::catalog::{self, Catalog};
use crate::error::Result;
use crate::execution::Runner;
use crate::grading::{self, Examiner, Target};
use crate::model::{Case, CaseResult, Reference};

/// Rewrites the stored answers that are not the reference's, and returns how each differed.
pub fn update_answers(catalog: &Catalog, id: &str, runner: &Runner) -> Result<Vec<CaseResult>> {
    let editing = Editing::start(catalog, id)?;
    if matches!(catalog.problem(id)?.reference, Reference::Stored) {
        return Ok(Vec::new());
    }
    let mut file = editing.open(&catalog::cases_path(id))?;
    let problem = catalog.draft(id, None, Some(&file.text))?;
    let examiner = Examiner::new(&problem, runner);
    let mut document = layout::parse(&file.text)?;
    let by_id: HashMap<&str, &Case> = problem.cases.iter().map(|case| (case.id.as_str(), case)).collect();
    let mut changed = Vec::new();
    for table in layout::tables(&mut document, "case") {
        let Some(case) = table.get("id").and_then(|id| by_id.get(id.as_str()?)) else { continue };
        let right = examiner.expected(Target::Stored(case));
        if let Some(difference) = right.disagreement(STAFF)? {
            layout::change(table, "expected", &right.computed(&|_| {})?.to_value());
            changed.extend(grading::single_case_report(&problem, &right.target, difference).cases);
        }
    }
    if !changed.is_empty() {
        file.text = document.to_string();
        file.save()?;
    }
    Ok(changed)
}
