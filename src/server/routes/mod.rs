//! What each request does.

mod callers;
mod events;

use std::path::PathBuf;
use std::sync::Arc;

use axum::extract::{MatchedPath, Path, Request, State};
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::Response;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde_json::json;
use tower_http::cors::{Any, CorsLayer};
use tower_http::services::ServeDir;
use tower_http::set_header::SetResponseHeaderLayer;

use self::callers::{Body, Caller, Stranger};
use super::limits::Limits;
use super::lobby::{Lobby, occasion};
use super::refusal::Refusal;
use super::secrets::{self, Digest, SHORTEST_TOKEN};
use crate::online::{ActRequest, Code, Created, Invitation, JoinRequest, MoveRequest, Seated, Terms, View, is_name};

#[derive(Clone)]
struct App {
    lobby: Arc<Lobby>,
    limits: Arc<Limits>,
}

type Answer<T> = Result<Json<T>, Refusal>;

pub fn router(lobby: Arc<Lobby>, limits: Arc<Limits>, site: Option<PathBuf>) -> Router {
    // Seats go by tokens and never by cookies, so a copy of the site on any other host may play here too.
    let anywhere = CorsLayer::new()
        .allow_origin(Any)
        .allow_methods([Method::GET, Method::POST])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE])
        .max_age(std::time::Duration::from_hours(2));
    let api = Router::new()
        .route("/health", get(health))
        .route("/games", post(create))
        .route("/games/{id}", get(show))
        .route("/games/{id}/events", get(events::stream))
        .route("/games/{id}/join", post(join))
        .route("/games/{id}/moves", post(play))
        .route("/games/{id}/acts", post(act))
        .route("/games/{id}/code", post(renew_code))
        .route("/codes/{code}", post(look_up))
        .fallback(async || Refusal::new(StatusCode::NOT_FOUND, "there is no such route"))
        .method_not_allowed_fallback(async || {
            Refusal::new(StatusCode::METHOD_NOT_ALLOWED, "this route takes another method")
        })
        .layer(middleware::from_fn(log_refusals))
        .layer(anywhere)
        .with_state(App { lobby, limits });
    let router = Router::new().nest("/api", api);
    let router = match site {
        Some(site) => router.fallback_service(ServeDir::new(site)),
        None => router.route("/", get("This Otau server has games, but was given no site. See `otau serve --help`.\n")),
    };
    let always = |name, value| SetResponseHeaderLayer::if_not_present(name, HeaderValue::from_static(value));
    router.layer(always(header::CACHE_CONTROL, "no-cache")).layer(always(header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
}

/// Only the route's pattern is logged: its path may hold a code, and its reason what a client sent.
async fn log_refusals(route: Option<MatchedPath>, request: Request, next: Next) -> Response {
    let response = next.run(request).await;
    if !response.status().is_success() {
        tracing::info!(route = route.as_ref().map(MatchedPath::as_str), status = response.status().as_u16(), "refused");
    }
    response
}

async fn health(State(App { lobby, limits }): State<App>) -> Answer<serde_json::Value> {
    let health = json!({"status": "ok", "games": lobby.len(), "connections": limits.open_connections()});
    lobby.can_store().then_some(Json(health)).ok_or_else(Refusal::not_stored)
}

async fn create(
    State(app): State<App>,
    Stranger(client): Stranger,
    Body(terms): Body<Terms>,
) -> Result<(StatusCode, Json<Created>), Refusal> {
    app.limits.new_games.admit(&client)?;
    Ok((StatusCode::CREATED, Json(app.lobby.create(&terms).await?)))
}

async fn show(State(app): State<App>, caller: Caller) -> Answer<View> {
    let live = caller.entry.live.borrow().clone();
    Ok(Json(live.view(caller.seat, app.lobby.now())))
}

async fn join(
    State(app): State<App>,
    Caller { entry, .. }: Caller,
    Body(request): Body<JoinRequest>,
) -> Answer<Seated> {
    let JoinRequest { invitation, token, name } = request;
    let token = token.unwrap_or_else(secrets::token);
    if !is_name(&token) || token.len() < SHORTEST_TOKEN {
        return Err(Refusal::unusable(format!("a token is {SHORTEST_TOKEN} to 64 random letters and digits")));
    }
    let digest = Digest::of(&token);
    app.lobby.change(Arc::clone(&entry), move |room, now| room.join(&invitation, digest, &name, now)).await?;
    tracing::info!(game = entry.id, "joined");
    Ok(Json(Seated { token }))
}

async fn play(State(app): State<App>, caller: Caller, body: Result<Body<MoveRequest>, Refusal>) -> Answer<View> {
    let (seat, Body(request)) = (caller.seat.ok_or_else(Refusal::no_seat)?, body?);
    let live = app.lobby.change(caller.entry, move |room, now| room.play(seat, &request, now)).await?;
    Ok(Json(live.view(Some(seat), app.lobby.now())))
}

async fn act(State(app): State<App>, caller: Caller, body: Result<Body<ActRequest>, Refusal>) -> Answer<View> {
    let (seat, Body(request)) = (caller.seat.ok_or_else(Refusal::no_seat)?, body?);
    let live = app.lobby.change(caller.entry, move |room, now| room.act(seat, request, occasion(), now)).await?;
    Ok(Json(live.view(Some(seat), app.lobby.now())))
}

async fn renew_code(State(app): State<App>, caller: Caller) -> Answer<Code> {
    caller.seat.ok_or_else(Refusal::no_seat)?;
    app.lobby.renew_code(caller.entry).await.map(Json)
}

async fn look_up(
    State(app): State<App>,
    Stranger(client): Stranger,
    code: Result<Path<String>, axum::extract::rejection::PathRejection>,
) -> Answer<Invitation> {
    app.limits.codes.admit(&client)?;
    app.lobby.look_up(&code.map(|Path(code)| code).unwrap_or_default()).map(Json)
}
