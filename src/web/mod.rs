//! The practice page: a server for one learner on this machine. It decides nothing, and draws what the engine reports.

mod assets;
mod drafts;
mod failure;
mod guard;
mod inputs;
mod pages;
mod runs;
mod solved;
mod traces;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};
use axum::{Router, middleware};
use tokio::sync::Semaphore;

use crate::catalog::Catalog;
use crate::error::{Error, Result};
use crate::execution::Runner;
use failure::Failure;
use guard::Guard;

/// A browser keeps unsaved text apart for each port, so the same one is tried first every time.
const USUAL_PORT: u16 = 8051;
/// Requests that are worked on at once; others wait.
const WORKERS: usize = 8;

pub struct Server {
    listener: TcpListener,
    site: Arc<Site>,
}

/// What all requests share.
struct Site {
    guard: Guard,
    catalog: Catalog,
    runner: Runner,
    jobs: usize,
    /// Held while a solution is judged.
    run_slot: Arc<Semaphore>,
    last_trace: traces::LastTrace,
}

type Shared = axum::extract::State<Arc<Site>>;

impl Server {
    pub fn bind(port: Option<u16>, catalog: Catalog, runner: Runner, jobs: usize) -> Result<Server> {
        let listen = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let listener = match port {
            None => listen(USUAL_PORT).or_else(|_| listen(0)).map_err(cannot_serve)?,
            Some(port) => listen(port).map_err(|cause| {
                Error::Usage(format!("cannot listen on port {port}: {cause}; choose another, or leave --port out"))
            })?,
        };
        let guard = Guard::new(listener.local_addr().map_err(cannot_serve)?.port())?;
        let run_slot = Arc::new(Semaphore::new(1));
        let site = Site { guard, catalog, runner, jobs, run_slot, last_trace: Default::default() };
        Ok(Server { listener, site: Arc::new(site) })
    }

    /// It holds the token.
    pub fn address(&self) -> String {
        self.site.guard.address()
    }

    /// Serves until the process is ended.
    pub fn run(self) -> Result<()> {
        let serve = || {
            let runtime =
                tokio::runtime::Builder::new_current_thread().max_blocking_threads(WORKERS).enable_all().build()?;
            self.listener.set_nonblocking(true)?;
            runtime.block_on(async {
                axum::serve(tokio::net::TcpListener::from_std(self.listener)?, routes(self.site)).await
            })
        };
        serve().map_err(cannot_serve)
    }
}

fn routes(site: Arc<Site>) -> Router {
    let at = |path: &str| format!("{}{path}", site.guard.base());
    Router::new()
        .route(&at(""), get(pages::list))
        .route(&at("assets/{name}"), get(assets::file))
        .route(&at("problems/{id}"), get(pages::problem))
        .route(&at("problems/{id}/code/{language}"), get(drafts::load).put(drafts::save))
        .route(&at("problems/{id}/pictures/{path}"), get(assets::picture))
        .route(&at("problems/{id}/run"), post(runs::start))
        .route(&at("problems/{id}/trace"), post(traces::frame))
        .layer(DefaultBodyLimit::max(guard::MAX_REQUEST))
        .layer(middleware::from_fn_with_state(site.clone(), guard::protect))
        .with_state(site)
}

/// The engine blocks, so it is kept off the thread that serves connections.
async fn blocking<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T, Failure> {
    Ok(tokio::task::spawn_blocking(work)
        .await
        .map_err(|cause| Error::Judge(format!("the judge failed: {cause}")))??)
}

fn cannot_serve(cause: io::Error) -> Error {
    Error::Judge(format!("cannot serve the page: {cause}"))
}
