//! Why a request was not carried out.

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub status: StatusCode,
    pub reason: String,
}

impl Refusal {
    pub fn new(status: StatusCode, reason: impl Into<String>) -> Self {
        Self { status, reason: reason.into() }
    }

    /// The game is not as the request supposes.
    pub fn conflict(reason: impl Into<String>) -> Self {
        Self::new(StatusCode::CONFLICT, reason)
    }

    /// The request could never be right.
    pub fn unusable(reason: impl Into<String>) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, reason)
    }

    pub fn too_many(reason: impl Into<String>) -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, reason)
    }

    pub fn no_game() -> Self {
        Self::new(StatusCode::NOT_FOUND, "there is no such game here; it may have expired")
    }

    pub fn no_seat() -> Self {
        Self::new(
            StatusCode::UNAUTHORIZED,
            "this needs the token of a seat at this game, as `Authorization: Bearer TOKEN`",
        )
    }

    pub fn not_stored() -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, "the server cannot store games just now, so nothing has changed")
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let advice = match self.status {
            StatusCode::UNAUTHORIZED => Some([(header::WWW_AUTHENTICATE, "Bearer")]),
            StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => Some([(header::RETRY_AFTER, "6")]),
            _ => None,
        };
        (self.status, advice, Json(crate::online::Refusal { error: self.reason })).into_response()
    }
}
