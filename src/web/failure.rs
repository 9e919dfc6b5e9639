//! A request that was not carried out. The reason goes back as plain text.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

use crate::error::Error;

pub struct Failure(pub StatusCode, pub String);

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        let status =
            if matches!(error, Error::Usage(_)) { StatusCode::BAD_REQUEST } else { StatusCode::INTERNAL_SERVER_ERROR };
        Failure(status, error.to_string())
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (self.0, self.1).into_response()
    }
}
