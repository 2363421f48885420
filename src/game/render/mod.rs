//! Draws the table.
//!
//! The scene is 3D, but goes through Bevy's lighter mesh pipeline with our own shader. The light stands still in play,
//! so the venue and the board's shading are baked and the pieces' shadows are painted into a small map. That looks the same on
//! WebGL2, and leaves Bevy's PBR renderer out of the download.

mod camera;
mod ground;
mod hand;
mod hand_model;
mod lighting;
mod material;
mod pacing;
mod passes;
mod procedural;
mod props;
mod quality;
mod scenery;
mod seeds;
mod shadow_map;
mod shadows;
mod venue;

use bevy::prelude::*;

#[cfg(test)]
pub use self::hand_model::Model as HandModel;
#[cfg(any(feature = "studio", target_arch = "wasm32"))]
pub use self::pacing::Pacing;
pub use self::passes::plugin as passes;
pub use self::venue::{FetchVenue, VenueFile};

use self::lighting::Viewer;
use self::quality::Detail;
use self::venue::Surroundings;
use crate::game::base::{FrameSet, is_eventful};
use crate::game::board::Board;
use crate::rules::Side;

/// Every part is asked each frame. One that was passed over would report its change a frame late, for a second build.
fn restyled() -> impl SystemCondition<()> {
    IntoSystem::into_system(
        resource_changed::<Board>.or_eager(resource_changed::<Detail>).or_eager(resource_changed::<Viewer>),
    )
}

pub fn plugin(app: &mut App) {
    let redressed = || restyled().or_eager(resource_changed::<hand::Sleeves>);
    app.add_plugins((material::plugin, camera::plugin, pacing::plugin, venue::plugin))
        .init_resource::<Detail>()
        .init_resource::<hand_model::Model>()
        .init_resource::<hand::Sleeves>()
        .insert_resource(Viewer(Side::South))
        .add_systems(
            Update,
            (
                quality::choose_detail,
                (lighting::follow_viewer, hand::follow_characters, venue::load).run_if(is_eventful),
                scenery::clear.run_if(is_eventful.and_then(restyled())),
                (
                    (scenery::build, seeds::dress, props::set_out).chain().run_if(is_eventful.and_then(restyled())),
                    hand::set_out.run_if(is_eventful.and_then(redressed())),
                    venue::set_up.run_if(is_eventful.and_then(redressed().or_eager(resource_changed::<Surroundings>))),
                    (venue::tend, props::face_numerals, props::show_markers, props::wield_stick, hand::pose),
                    shadows::paint,
                )
                    .chain()
                    .run_if(not(resource_equals(Detail::None))),
            )
                .chain()
                .in_set(FrameSet::Show),
        );
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn changes_that_come_together_build_the_table_once() {
        let mut app = App::new();
        app.insert_resource(Board::bare()).init_resource::<Detail>().insert_resource(Viewer(Side::South));
        app.add_systems(Update, (|mut commands: Commands| _ = commands.spawn(scenery::Scenery)).run_if(restyled()));
        (0..4).for_each(|_| app.update());
        assert_eq!(app.world_mut().query::<&scenery::Scenery>().iter(app.world()).count(), 1);
    }
}
