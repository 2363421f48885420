//! Deals a new game's seeds out of the stores, while the camera comes down to the seat.

use super::script::{Cue, Script};
use crate::game::board::layout::{Layout, facing};
use crate::rules::{BySide, Place, Position};

/// When the first seed leaves, how long the wave takes along a row, and how long one cup takes to fill.
const WAITING: f32 = 0.15;
const PASSING: f32 = 0.65;
const FILLING: f32 = 0.3;
const FLYING: f32 = 0.5;

/// The stores hold `stored`, which is every seed. Each row is filled the way that it is sown, from its own store first.
pub fn script(start: &Position, layout: &Layout, mut stored: BySide<usize>) -> Script {
    let mut seeds = Vec::new();
    for spot in &layout.spots {
        let Place::Hole(hole) = spot.place else { continue };
        let (count, along) = (start.count(spot.place), spot.hollow.centre.x * facing(hole.side) / layout.half.x);
        let time = |seed| WAITING + PASSING * along.midpoint(1.0) + FILLING * f32::from(seed) / f32::from(count);
        seeds.extend((0..count).map(|seed| (time(seed), hole)));
    }
    seeds.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut cues = Vec::new();
    for (flight, (time, hole)) in seeds.into_iter().enumerate() {
        let side = if stored[hole.side] > 0 { hole.side } else { !hole.side };
        stored[side] -= 1;
        let throw = Cue::Throw { flight, from: Some(Place::Store(side)), to: hole.into(), seconds: FLYING };
        cues.extend([(time, throw), (time + FLYING, Cue::Land { flight })]);
    }
    cues.sort_by(|a, b| a.0.total_cmp(&b.0));
    Script { seconds: cues.last().map_or(0.0, |last| last.0), cues, ..Script::default() }
}
