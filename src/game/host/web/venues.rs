//! The venues' files, which the page fetches when they are first needed.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::knock;
use crate::game::board::Venue;
use crate::game::render::{FetchVenue, VenueFile};

#[wasm_bindgen(raw_module = "./places.js")]
extern "C" {
    #[wasm_bindgen(js_name = fetchPlace)]
    fn fetch_place(id: &str);
}

pub fn fetch_venues(mut requests: MessageReader<FetchVenue>) {
    requests.read().for_each(|request| fetch_place(request.0.id()));
}

/// Hands the game the file of a place that it asked for.
#[wasm_bindgen(js_name = placeArrived)]
pub fn place_arrived(id: &str, bytes: Vec<u8>) {
    if let Some(venue) = Venue::ALL.into_iter().find(|venue| venue.id() == id) {
        knock(|doors| doors.venues.post(VenueFile(venue, bytes.into())));
    }
}
