//! Decides who may use a server that runs code.
//!
//! The token is the first part of every path. A cookie would be sent to every other port of this machine too.

use axum::extract::{Request, State};
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::{Failure, Shared};
use crate::error::{Error, Result};
use crate::files::MIB;
use crate::model::digest_of_bytes;

pub const MAX_REQUEST: usize = MIB as usize;

const RESPONSE_HEADERS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

pub struct Guard {
    port: u16,
    token: String,
}

impl Guard {
    pub fn new(port: u16) -> Result<Guard> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).map_err(|cause| Error::Judge(format!("cannot make a token: {cause}")))?;
        Ok(Guard { port, token: format!("{:032x}", u128::from_le_bytes(bytes)) })
    }

    /// What every path starts with.
    pub fn base(&self) -> String {
        format!("/{}/", self.token)
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}{}", self.port, self.base())
    }

    fn admit(&self, request: &Request) -> Result<(), Failure> {
        let forbid = |reason: &str| Err(Failure(StatusCode::FORBIDDEN, reason.to_owned()));
        let text_of = |name| request.headers().get(name).map(|value| value.to_str().unwrap_or_default());
        // A site can point its own name at 127.0.0.1, but the browser then sends that name.
        let Some(host) = text_of(header::HOST).filter(|host| self.is_own_host(host)) else {
            return forbid("This server answers only as 127.0.0.1 or localhost, on its own port.");
        };
        // Browsers leave Origin out only when they read.
        let is_own_origin = |origin: &str| origin.strip_prefix("http://") == Some(host);
        if !text_of(header::ORIGIN).map_or(request.method().is_safe(), is_own_origin) {
            return forbid("This server takes requests only from its own page.");
        }
        // Comparing digests takes a time that says nothing about the token.
        if digest_of_bytes(request.uri().path().split('/').nth(1).unwrap_or_default().as_bytes())
            != digest_of_bytes(self.token.as_bytes())
        {
            return forbid("Open the address that `judge serve` printed. It changes each time the server starts.");
        }
        // A body of undeclared length meets the same limit as it is read.
        let length = text_of(header::CONTENT_LENGTH).and_then(|length| length.parse::<u64>().ok());
        if length.is_some_and(|length| length > MAX_REQUEST as u64) {
            return Err(Failure(StatusCode::PAYLOAD_TOO_LARGE, "That is larger than the limit of 1 MiB.".to_owned()));
        }
        Ok(())
    }

    fn is_own_host(&self, host: &str) -> bool {
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        matches!(name, "127.0.0.1" | "localhost") && port == self.port.to_string()
    }
}

pub async fn protect(State(site): Shared, request: Request, next: Next) -> Response {
    let mut response = match site.guard.admit(&request) {
        Ok(()) => next.run(request).await,
        Err(refusal) => refusal.into_response(),
    };
    response.headers_mut().extend(RESPONSE_HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
