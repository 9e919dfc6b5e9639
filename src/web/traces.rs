//! Frames of the search, from the trace that the terminal plays.

use std::sync::{Mutex, PoisonError};

use axum::Json;
use axum::extract::{Path, State};
use serde::{Deserialize, Serialize};

use super::{Failure, Shared, Site, blocking, inputs};
use crate::error::{Error, Result};
use crate::report::html;
use crate::solver::{Event, Trace};

/// Bounds the work of one request.
const LAST_STEP: usize = 10_000_000;

/// The trace that was last asked for, with its problem's digest and its input, so that playing does not start over.
pub type LastTrace = Mutex<Option<((String, Vec<String>), Trace)>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Move {
    inputs: Vec<String>,
    /// The step to go to.
    to: usize,
    /// A solution after this step ends the move early.
    from: usize,
}

#[derive(Serialize)]
pub struct Frame {
    step: u64,
    event: Event,
    html: String,
}

pub async fn frame(
    State(site): Shared,
    Path(id): Path<String>,
    Json(asked): Json<Move>,
) -> Result<Json<Frame>, Failure> {
    blocking(move || make_move(&site, &id, asked).map(Json)).await
}

fn make_move(site: &Site, id: &str, Move { inputs, to, from }: Move) -> Result<Frame> {
    let (to, from) = (to.min(LAST_STEP), from.min(to));
    if from >= LAST_STEP {
        return Err(Error::Usage("the page follows a search for ten million steps; choose a smaller board".to_owned()));
    }
    let problem = site.catalog.problem(id)?;
    let start = Trace::new(problem.solver(), &inputs::values(&problem, &inputs)?).map_err(Error::Usage)?;
    let key = (problem.digest(), inputs);
    let mut last = site.last_trace.lock().unwrap_or_else(PoisonError::into_inner);
    let mut trace = last.take().filter(|(known, _)| *known == key && from > 0).map_or(start, |(_, trace)| trace);
    let present = trace.step().step as usize;
    let _ = (present..from).all(|_| trace.forward()) && (from..present).all(|_| trace.back());
    trace.seek_solution(to - from);
    let step = trace.step();
    let piece = problem.solver().map_or("", |spec| spec.rules.piece_name());
    let html = html::frame(&step, &trace.view(), piece).into();
    *last = Some((key, trace));
    Ok(Frame { step: step.step, event: step.event, html })
}
