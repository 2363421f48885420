//! Who is asking, whether they may, and what they sent.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{ConnectInfo, FromRequest, FromRequestParts, Path, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use serde::de::DeserializeOwned;

use super::App;
use crate::server::limits::Client;
use crate::server::lobby::Entry;
use crate::server::refusal::Refusal;
use crate::server::room::Seat;
use crate::server::secrets::Digest;

const LONGEST_BODY: usize = 16 * 1024;
const PATIENCE: Duration = Duration::from_secs(10);

/// Someone known only by their address, and within their rate.
pub struct Stranger(pub Client);

impl FromRequestParts<App> for Stranger {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Refusal> {
        let named = parts.headers.get("x-real-ip").filter(|_| app.limits.is_behind_proxy);
        let peer = || parts.extensions.get::<ConnectInfo<SocketAddr>>().map(|peer| peer.ip());
        let address = named.and_then(|named| named.to_str().ok()?.parse().ok()).or_else(peer);
        let client = Client::at(address.unwrap_or([0; 4].into()));
        app.limits.requests.admit(&client).map(|()| Self(client))
    }
}

/// Someone at the game that the path names. With no seat they are a spectator.
pub struct Caller {
    pub entry: Arc<Entry>,
    pub seat: Option<Seat>,
}

impl FromRequestParts<App> for Caller {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Refusal> {
        let id = Path::<String>::from_request_parts(parts, app).await;
        let entry = id.map_err(|_| Refusal::no_game()).and_then(|id| app.lobby.find(&id));
        let offered = parts.headers.get(header::AUTHORIZATION).map(|value| value.to_str().unwrap_or_default());
        let token = offered.map(|value| match value.split_once(' ') {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => Digest::of(token.trim()),
            _ => Digest::of(""),
        });
        let seat = entry.as_ref().ok().zip(token.as_ref()).and_then(|(entry, token)| entry.room().seat_of(token));
        match (token, seat) {
            (Some(token), Some(_)) => app.limits.requests.admit(&Client::Seated(token))?,
            (token, _) => {
                Stranger::from_request_parts(parts, app).await?;
                if token.is_some() && entry.is_ok() {
                    return Err(Refusal::no_seat());
                }
            }
        }
        Ok(Self { entry: entry?, seat })
    }
}

/// JSON, whatever its `Content-Type` says, so that `curl -d` is enough.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned> FromRequest<App> for Body<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, _: &App) -> Result<Self, Refusal> {
        let too_long = || Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, "a body is at most 16 KiB");
        if hyper::body::Body::size_hint(request.body()).lower() > LONGEST_BODY as u64 {
            return Err(too_long());
        }
        let bytes = tokio::time::timeout(PATIENCE, axum::body::to_bytes(request.into_body(), LONGEST_BODY)).await;
        let bytes = bytes.map_err(|_| Refusal::new(StatusCode::REQUEST_TIMEOUT, "the body took too long to arrive"))?;
        serde_json::from_slice(&bytes.map_err(|_| too_long())?).map(Self).map_err(|error| {
            let status = if error.is_data() { StatusCode::UNPROCESSABLE_ENTITY } else { StatusCode::BAD_REQUEST };
            Refusal::new(status, format!("the body is not the JSON that this route takes: {error}"))
        })
    }
}
