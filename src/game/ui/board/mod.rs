//! What the overlay draws on and round the board: counts, marks, the flat view and the name plates.

mod annotations;
mod choice_buttons;
mod cups;
mod flashes;
mod flat;
mod furniture;
mod geometry;
mod marks;
mod plates;
mod regions;
mod view;

use bevy::prelude::*;

pub use flat::flat_board;
pub use furniture::{draw_behind_page, draw_table};
pub use regions::{PanelLength, Regions};
pub use view::BoardView;

use self::flashes::Flashes;
use crate::game::base::FrameSet;

pub fn plugin(app: &mut App) {
    app.init_resource::<Flashes>()
        .init_resource::<Regions>()
        .init_resource::<PanelLength>()
        .add_systems(Update, flashes::kindle.in_set(FrameSet::Show));
}
