//! Judges the editor's text, and sends each result as it comes, one line of JSON each.

use std::convert::Infallible;

use axum::Json;
use axum::body::Body;
use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;

use super::{Failure, Shared, Site, inputs, solved};
use crate::error::{Error, Result};
use crate::grading::{Detail, Examiner, RunOptions, Solution, Target};
use crate::language::{SourceFile, Sources};
use crate::model::{CaseResult, ProblemReport, Verdict};
use crate::report::html;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Order {
    language: String,
    text: String,
    cases: Cases,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Cases {
    Examples,
    All,
    Typed(Vec<String>),
}

/// Any number of cases, and then a report or an error.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Update {
    Case { html: String },
    Report { html: String, solved: bool },
    Error { message: String },
}

pub async fn start(
    State(site): Shared,
    Path(id): Path<String>,
    Json(order): Json<Order>,
) -> Result<impl IntoResponse, Failure> {
    let busy = |_| Failure(StatusCode::TOO_MANY_REQUESTS, "Another run is under way. Try again when it ends.".into());
    let slot = site.run_slot.clone().try_acquire_owned().map_err(busy)?;
    let (sender, mut updates) = mpsc::unbounded_channel();
    tokio::task::spawn_blocking(move || {
        // Sending fails once the tab is closed, and then no one is waiting.
        let send = |update: Update| drop(sender.send(serde_json::to_string(&update).unwrap_or_default() + "\n"));
        let judged = judge(&site, &id, order, &|case| send(Update::Case { html: html::case_row(case).into() }));
        let last = judged.map_or_else(|error| Update::Error { message: error.to_string() }, conclude);
        drop(slot);
        send(last);
    });
    let lines = futures_util::stream::poll_fn(move |context| {
        updates.poll_recv(context).map(|line| line.map(Ok::<_, Infallible>))
    });
    Ok(([(header::CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(lines)))
}

fn judge(site: &Site, id: &str, order: Order, on_case: &(dyn Fn(&CaseResult) + Sync)) -> Result<ProblemReport> {
    let (problem, language) = (site.catalog.problem(id)?, inputs::language(&order.language)?);
    let source = Sources::alone(SourceFile::new(&language.file_name(&problem.id), order.text, language));
    let examiner = Examiner::new(&problem, &site.runner);
    let build = || Solution::build(&examiner, &source, None);
    let options = RunOptions { detail: Detail::default(), jobs: site.jobs, stop_at_failure: false };
    Ok(match order.cases {
        Cases::All => build()?.score(&examiner.answer_sheet(), options, on_case),
        Cases::Examples if problem.examples().is_empty() => {
            return Err(Error::Usage("this problem has no examples; submit instead".to_owned()));
        }
        Cases::Examples => build()?.try_examples(options, on_case),
        Cases::Typed(typed) => {
            let input = inputs::values(&problem, &typed)?;
            let right = examiner.expected(Target::runnable(&problem, input)?);
            build()?.try_case(&right, options.detail)
        }
    })
}

fn conclude(mut report: ProblemReport) -> Update {
    let solved = report.verdict == Verdict::Accepted && report.max_score.is_some();
    if solved && let Err(error) = solved::add(&report.problem) {
        report.notes.push(format!("it will not be listed as solved: {error}"));
    }
    Update::Report { html: html::problem_report(&report).into(), solved }
}
