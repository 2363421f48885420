mod examples;
mod matches;
mod properties;

use super::{Lineup, Occasion, Player, Session, Setup, TimeControl};
use crate::engine::Level;
use crate::rules::BySide;

const COMPUTER: Player = Player::Computer(Level::WEAKEST);

/// South is Aigerim, with five minutes and two seconds a turn.
fn start(setup: Setup, north: Player, id: &str) -> Session {
    let names = BySide::new("Aigerim", "Dana");
    let lineup = Lineup {
        seats: BySide::new(Player::Human, north).into(),
        names: BySide::from_fn(|side| [names[side].to_owned(), String::new()]),
        clock: Some(TimeControl { minutes: 5, increment: 2 }),
    };
    Session::start(setup, lineup, occasion(id))
}

fn occasion(id: &str) -> Occasion {
    Occasion { id: id.to_owned(), date: "2026.12.27".to_owned(), seed: 7 }
}
