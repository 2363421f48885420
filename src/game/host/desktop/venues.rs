//! The venues' files, which are inside the desktop program.

use bevy::prelude::*;

use crate::game::base::FrameSet;
use crate::game::board::Venue;
use crate::game::render::{FetchVenue, VenueFile};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, hand_over.in_set(FrameSet::Frame));
}

fn hand_over(mut requests: MessageReader<FetchVenue>, mut files: MessageWriter<VenueFile>) {
    for &FetchVenue(venue) in requests.read() {
        let bytes: &[u8] = match venue {
            Venue::Yurt => include_bytes!("../../../../assets/places/yurt.glb"),
            Venue::Courtyard => include_bytes!("../../../../assets/places/courtyard.glb"),
            Venue::Camp => include_bytes!("../../../../assets/places/camp.glb"),
            Venue::CoffeeHouse => include_bytes!("../../../../assets/places/coffee-house.glb"),
            Venue::Kitchen => include_bytes!("../../../../assets/places/kitchen.glb"),
            Venue::Hall => include_bytes!("../../../../assets/places/hall.glb"),
            Venue::Porch => include_bytes!("../../../../assets/places/porch.glb"),
            Venue::Veranda => include_bytes!("../../../../assets/places/veranda.glb"),
        };
        files.write(VenueFile(venue, bytes.into()));
    }
}
