//! The games in which puzzles are looked for.

use std::error::Error;

use otau::engine::{Engine, Level};
use otau::rules::Side::South;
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
    const MOST_PLIES: usize = 160;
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

/// The same position with the mover as South.
pub fn from_south(position: &Position) -> Result<Position, Box<dyn Error>> {
    let (mover, text) = (position.side(), position.to_string());
    let (south, north) = text.split(' ').next().and_then(|rows| rows.split_once('/')).ok_or("no rows")?;
    let (own, other) = if mover == South { (south, north) } else { (north, south) };
    let turned = format!("{own}/{other} {}-{} S", position.store(mover), position.store(!mover));
    Ok(Position::parse(position.rules(), &turned)?)
}
