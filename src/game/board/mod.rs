//! The board: its layout, its cups and seeds as entities, the view of them, and the sowing.

mod chart;
mod entities;
mod framing;
mod layout;
mod lens;
mod ornament;
mod shots;
pub mod sowing;
mod venue;

use bevy::prelude::*;

pub use chart::{Chart, Flat};
pub use entities::{Board, Cup, Kazan, Scatter, Seed};
pub use framing::{Glide, Stage, Steer, Viewpoint};
pub use layout::{BoardStyle, Layout, Spot, facing, folded};
pub use lens::Lens;
pub use ornament::{horns_at, rams_horns};
pub use shots::Shot;
pub use venue::Venue;

pub fn plugin(app: &mut App) {
    app.add_plugins((entities::plugin, framing::plugin, sowing::plugin));
}
