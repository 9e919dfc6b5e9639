use std::sync::atomic::{AtomicUsize, Ordering};

use clap::Args;
use colored::Colorize;
use serde::Serialize;

use super::progress::Progress;
use super::{Exit, Global, console};
use crate::authoring::{self, Finding, Severity};
use crate::catalog::Catalog;
use crate::error::{Error, Result};
use crate::execution::Runner;
use crate::grading::{Examiner, parallel};
use crate::model::CaseResult;
use crate::report::terminal::{self, Page};
use crate::text::{counted, visible_line};

/// Check problems, their cases and their example solutions
#[derive(Args)]
#[command(after_help = "Example:\n  judge verify n-queens")]
pub struct Verify {
    /// The problems to check [default: all]
    problems: Vec<String>,
    /// First rewrite the stored answers that differ from the reference's
    #[arg(long)]
    update: bool,
    /// Exit with 3 if an example solution is skipped for lack of its toolchain
    #[arg(long)]
    no_skip: bool,
}

#[derive(Default, Serialize)]
struct Verified {
    problem: String,
    cases: usize,
    /// How each rewritten answer differed from the new one.
    updated: Vec<CaseResult>,
    findings: Vec<Finding>,
    #[serde(skip)]
    error: Option<Error>,
}

impl Verify {
    pub(super) fn run(self, global: &Global) -> Result<Exit> {
        let (catalog, runner) = (global.catalog()?, global.runner()?);
        let ids = if self.problems.is_empty() { catalog.ids_with_strays()? } else { self.problems.clone() };
        let (progress, done) = (Progress::new("verifying"), AtomicUsize::new(1));
        let all = parallel::map(&ids, global.jobs(), |id| {
            let mut verified = Verified { problem: id.clone(), ..Verified::default() };
            if let Err(error) = self.check(&catalog, &runner, &mut verified, global.jobs().div_ceil(ids.len())) {
                let severity =
                    if matches!(error, Error::Judge(_)) { Severity::Unchecked } else { Severity::DoesNotLoad };
                verified.findings.push(Finding::new(severity, error.to_string()));
                verified.error = Some(error);
            }
            progress.set(done.fetch_add(1, Ordering::Relaxed) as f64 / ids.len() as f64);
            verified
        });
        drop(progress);
        let severities = || all.iter().flat_map(|verified| &verified.findings).map(|finding| finding.severity);
        if global.json {
            console::print_json(&all)?;
        } else {
            all.iter().try_for_each(draw)?;
            let count = |wanted| severities().filter(|&severity| severity == wanted).count();
            let counts = [
                (all.len(), "problem"),
                (all.iter().map(|verified| verified.cases).sum(), "case"),
                (severities().filter(|severity| severity.is_fault()).count(), "fault"),
                (count(Severity::Warning), "warning"),
            ];
            let mut summary = counts.map(|(count, noun)| counted(count, noun)).join(", ");
            if count(Severity::Skipped) > 0 {
                summary += &format!(", {} skipped", count(Severity::Skipped));
            }
            let mut page = console::page();
            page.section(&summary);
            console::print(page)?;
        }
        if self.no_skip && severities().any(|severity| severity == Severity::Skipped) {
            console::note("a solution was skipped, which --no-skip forbids; install its toolchain");
            return Ok(Exit::CouldNotJudge);
        }
        Ok(match severities().max() {
            None | Some(Severity::Skipped | Severity::Note | Severity::Warning) => Exit::Done,
            Some(Severity::Fault) => Exit::NotAccepted,
            Some(Severity::DoesNotLoad) => Exit::BadCall,
            Some(Severity::Unchecked) => Exit::CouldNotJudge,
        })
    }

    fn check(&self, catalog: &Catalog, runner: &Runner, verified: &mut Verified, jobs: usize) -> Result<()> {
        if self.update {
            verified.updated = authoring::update_answers(catalog, &verified.problem, runner)?;
        }
        let problem = catalog.problem(&verified.problem)?;
        verified.cases = problem.cases.len();
        verified.findings = authoring::verify(catalog, &Examiner::new(&problem, runner), jobs)?;
        Ok(())
    }
}

fn draw(verified: &Verified) -> Result<()> {
    let mut page = console::page();
    let is_sound = verified.findings.iter().all(|finding| !finding.severity.is_fault());
    let name = visible_line(&verified.problem);
    page.labelled(
        0,
        if is_sound { format!("✓ {name}").green() } else { format!("✗ {name}").red() },
        &format!(" {}", counted(verified.cases, "case")),
    );
    for case in &verified.updated {
        page.labelled(2, "updated:".cyan(), &format!("the answer of `{}`; what was stored is shown as yours", case.id));
        details(&mut page, case);
    }
    if let Some(error) = &verified.error {
        console::print(page)?;
        console::eprint(&terminal::error(error));
        return Ok(());
    }
    for finding in &verified.findings {
        let (first, rest) = finding.message.split_once('\n').unwrap_or((&finding.message, ""));
        let label = match finding.severity {
            Severity::Skipped => "skipped:".dimmed(),
            Severity::Note => "note:".dimmed(),
            Severity::Warning => "warning:".yellow(),
            _ => "fault:".red(),
        };
        page.labelled(2, label, first);
        page.verbatim(4, rest);
        if let Some(case) = &finding.case {
            details(&mut page, case);
        }
    }
    console::print(page)
}

fn details(page: &mut Page, case: &CaseResult) {
    page.say(4, &format!("case {}: {}", case.id, case.message.as_deref().unwrap_or_default()));
    if let Some(mismatch) = &case.mismatch {
        page.mismatch(mismatch);
    }
    page.verbatim(4, case.errors.as_deref().unwrap_or_default());
    page.gap();
}
