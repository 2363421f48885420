//! The games in which puzzles are looked for.

use std::error::Error;

use otau::engine::{Engine, Level};
use otau::rules::{Position, Variant};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

/// A game between low levels, whose slips leave something to find. Random first moves make the games differ.
pub fn self_play(
    game: Variant,
    engine: &mut Engine,
    random: &mut Xoshiro256PlusPlus,
) -> Result<Vec<Position>, Box<dyn Error>> {
    const MOST_PLIES: usize = 240;
    let level = Level::try_from(random.random_range(2..=4_u8))?;
    let mut position = Position::start(game.rules());
    let mut history = vec![position];
    while history.len() < MOST_PLIES {
        let mv = if history.len() <= 2 {
            position.legal_moves().choose(random)
        } else {
            engine.choose(&history, level, random.random(), || false)
        };
        let Some(mv) = mv else { break };
        position = position.play(mv)?;
        history.push(position);
    }
    Ok(history)
}
