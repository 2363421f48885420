//! Thirteen mancala games: their [`rules`], their [`record`]s, an [`engine`] that plays them,
//! and, with the default `game` feature, the 3D table.

#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
pub mod engine;
pub mod record;
pub mod rules;
