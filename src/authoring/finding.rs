//! What `verify` has to say about a problem.

use serde::Serialize;

use crate::model::CaseResult;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    /// An example solution whose toolchain is not here.
    Skipped,
    /// Worth knowing, though nothing needs to change.
    Note,
    Warning,
    Fault,
    DoesNotLoad,
    /// The judge could not check this.
    Unchecked,
}

#[derive(Serialize)]
pub struct Finding {
    pub severity: Severity,
    pub message: String,
    /// The case that shows it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub case: Option<CaseResult>,
}

impl Severity {
    pub fn is_fault(self) -> bool {
        self > Severity::Warning
    }
}

impl Finding {
    pub fn new(severity: Severity, message: impl Into<String>) -> Finding {
        Finding { severity, message: message.into(), case: None }
    }
}
