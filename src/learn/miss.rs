//! Why a try missed, read from its trace, for steps that have no words of their own for it.

use crate::rules::{Event, Move, Place, Position};

/// A Fluent key, and its `$count`. `even_captures` is for games in which an odd count is the usual fault.
pub(super) fn explain(position: &Position, mv: Move, even_captures: bool) -> (&'static str, Option<u8>) {
    let Ok((after, trace)) = position.play_traced(mv) else { return ("miss-illegal", None) };
    let mover = position.side();
    let (mut landing, mut taken) = (None, 0u8);
    for event in trace {
        match event {
            Event::Drop(place) => landing = Some(place),
            _ if event.taker(mover) != mover => {}
            Event::Capture { count, .. } | Event::Seize { count, .. } => taken = taken.saturating_add(count),
            _ => {}
        }
    }
    match landing {
        _ if after.outcome().is_some_and(|outcome| outcome.winner == Some(!mover)) => ("miss-loses", None),
        _ if taken > 0 => ("miss-takes", Some(taken)),
        // A relay ends in an empty hole, and a sweep leaves no count to speak of.
        _ if position.rules().has_relays() || after.outcome().is_some() => ("miss-nothing", None),
        Some(Place::Hole(hole)) if hole.side == mover => ("miss-own-row", None),
        Some(Place::Hole(hole)) if !after.is_claimed(hole) => {
            let count = after.count(hole);
            (if even_captures && count % 2 == 1 { "miss-odd" } else { "miss-count" }, Some(count))
        }
        _ => ("miss-nothing", None),
    }
}
