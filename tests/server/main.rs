//! Tests of `otau serve`, each with a real server of its own on loopback.
#![cfg(all(feature = "server", unix))]

mod crashes;
mod limits;
mod protocol;
mod running;
