//! The standings of a stop's tournament, in which everyone plays everyone once.

use super::route::character;
use super::{Character, Stop, Travels};
use crate::engine::Level;
use crate::session::GameResult;

#[derive(Debug)]
pub struct Crosstable {
    /// The player, who is no character, and then the others in the order in which they are met.
    pub players: Vec<Option<&'static Character>>,
    /// How each player's game against each other ended, once its round has been played.
    pub results: Vec<Vec<Option<GameResult>>>,
}

impl Crosstable {
    /// A round that has been played more than once counts with its best result.
    pub fn of(stop: &'static Stop, travels: &Travels) -> Option<Self> {
        let rounds = || stop.encounters.iter().filter_map(|it| Some((it, it.bout()?, it.bout()?.round.as_ref()?)));
        let players: Vec<_> = [None].into_iter().chain(rounds().map(|(_, bout, _)| character(&bout.against))).collect();
        let seat = |id: &str| players.iter().position(|player| player.is_some_and(|player| player.id == id));
        let mut results = vec![vec![None; players.len()]; players.len()];
        for (encounter, bout, round) in rounds() {
            let Some(own) = travels.result(encounter) else { continue };
            let others = round.others.iter().map(|(first, second, result)| (seat(first), seat(second), *result));
            for (one, other, result) in others.chain([(Some(0), seat(&bout.against), own)]) {
                (results[one?][other?], results[other?][one?]) = (Some(result), Some(result.for_other_side()));
            }
        }
        (players.len() > 1).then_some(Self { players, results })
    }

    pub fn half_points(&self, player: usize) -> u8 {
        self.results[player].iter().flatten().map(|result| result.half_points()).sum()
    }

    /// From 1. Equal points share the higher place.
    pub fn place(&self, player: usize) -> usize {
        1 + (0..self.players.len()).filter(|&other| self.half_points(other) > self.half_points(player)).count()
    }

    /// When every round has been played: the strongest opponent's rank, less one for each whole point dropped.
    pub fn title(&self) -> Option<Level> {
        let played: Vec<_> = self.results[0][1..].iter().copied().collect::<Option<_>>()?;
        let strongest = self.players.iter().flatten().map(|player| u8::from(player.strength.level())).max()?;
        let dropped = played.len() as u8 - self.half_points(0).div_ceil(2);
        Some(Level::try_from(strongest.saturating_sub(dropped)).unwrap_or(Level::WEAKEST))
    }
}
