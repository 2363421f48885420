//! The desktop and the browser: each opens the window, carries out requests and brings in what happens outside.

mod description;
#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
#[cfg(target_arch = "wasm32")]
mod web;
mod window;
