//! Twenty mancala games: their [`rules`], their [`record`]s, an [`engine`] that plays and [`review`]s them,
//! and, with the default `game` feature, the 3D table.

#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
pub mod engine;
#[cfg(any(feature = "game", test))]
#[cfg_attr(not(feature = "game"), allow(dead_code, reason = "built without Bevy only to be tested"))]
mod explorer;
#[cfg(feature = "game")]
mod game;
#[cfg(any(feature = "game", all(feature = "worker", target_arch = "wasm32")))]
mod job;
#[cfg(any(feature = "game", test))]
#[cfg_attr(not(feature = "game"), allow(dead_code, unused_imports, reason = "built without Bevy only to be tested"))]
mod journey;
pub mod learn;
#[cfg(any(feature = "game", feature = "server"))]
#[cfg_attr(
    not(all(feature = "game", feature = "server", not(target_arch = "wasm32"))),
    allow(dead_code, unused_imports, reason = "the game and the server each use a part")
)]
mod online;
#[cfg(any(feature = "game", test))]
#[cfg_attr(not(feature = "game"), allow(dead_code, unused_imports, reason = "built without Bevy only to be tested"))]
mod physics;
pub mod record;
pub mod review;
pub mod rules;
#[cfg(all(feature = "server", not(target_arch = "wasm32")))]
mod server;
#[cfg(any(feature = "game", feature = "server", test))]
#[cfg_attr(
    not(all(feature = "game", feature = "server", not(target_arch = "wasm32"))),
    allow(dead_code, unused_imports, reason = "the game and the server each use a part")
)]
mod session;
#[cfg(any(feature = "game", feature = "server", test))]
#[cfg_attr(not(feature = "game"), allow(dead_code, reason = "without Bevy only part of it is used"))]
mod store;
#[cfg(any(feature = "game", not(target_arch = "wasm32")))]
mod text;
#[cfg(all(feature = "worker", target_arch = "wasm32"))]
mod worker;

#[cfg(feature = "studio")]
#[doc(hidden)]
pub use game::studio;
