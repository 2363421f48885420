//! `match`: two players take both sides of each of many random openings.

mod player;

use std::error::Error;
use std::io::Write;
use std::process::ExitCode;

use clap::{Args, value_parser};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::{Outcome, progress};
use crate::record::Record;
use crate::rules::{Position, Rules, Side};
use player::{Effort, Player, Who};

#[derive(Args)]
pub(super) struct Match {
    /// A level from 1 to 8, `greedy`, `random`, or `uci:COMMAND` for an engine that speaks as `otau engine` does
    first: Who,
    /// The other player
    second: Who,
    /// A game's id, with any house rules
    #[arg(long, value_name = "ID")]
    game: Rules,
    /// How many games to play, rounded up to whole pairs
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// Milliseconds a move, for level 8 and UCI engines
    #[arg(long, value_name = "MS", default_value_t = 20)]
    movetime: u32,
    /// Nodes a move instead, which makes level 8 repeatable
    #[arg(long, value_name = "N", conflicts_with = "movetime", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Random moves at the start of each pair
    #[arg(long, value_name = "N", default_value_t = 4)]
    opening_plies: u16,
    /// Chooses the openings, and the players' whims
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

/// Up to `plies` random moves, none of which ends the game.
pub(super) fn opening(rules: Rules, plies: u64, seed: u64) -> Record {
    let (mut record, mut at) = (Record::new(Position::start(rules)), Record::ROOT);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    for _ in 0..plies {
        let position = *record.position(at);
        let goes_on = |&mv: &_| position.play(mv).is_ok_and(|next| next.outcome().is_none());
        let mv = position.legal_moves().filter(goes_on).choose(&mut random);
        at = mv.and_then(|mv| record.play(at, mv).ok()).unwrap_or(at);
    }
    record
}

/// The first player's results.
#[derive(Default)]
struct Tally {
    /// Losses, draws and wins.
    games: [u32; 3],
    /// The share of the points from each pair.
    pairs: Vec<f64>,
}

impl std::fmt::Display for Tally {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let ([lost, drawn, won], pairs) = (self.games, self.pairs.len() as f64);
        let score = self.pairs.iter().sum::<f64>() / pairs;
        write!(f, "+{won} ={drawn} -{lost}: {:.1}%", 100.0 * score)?;
        // The two games of a pair are not independent, so the spread is taken over pairs.
        if self.pairs.len() > 1 {
            let variance = self.pairs.iter().map(|pair| (pair - score).powi(2)).sum::<f64>() / (pairs - 1.0);
            write!(f, " ± {:.1}%", 196.0 * (variance / pairs).sqrt())?;
        }
        if 0.0 < score && score < 1.0 {
            write!(f, ", {:+.0} Elo", 400.0 * (score / (1.0 - score)).log10())?;
        }
        Ok(())
    }
}

impl Match {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let effort = self.nodes.map_or(Effort::Milliseconds(self.movetime), Effort::Nodes);
        let mut players = [Player::new(self.first, self.game, effort)?, Player::new(self.second, self.game, effort)?];
        let (mut random, mut tally) = (Xoshiro256PlusPlus::seed_from_u64(self.seed), Tally::default());
        let bar = progress::bar(self.games.div_ceil(2).into());
        for _ in 0..self.games.div_ceil(2) {
            let (opening, mut points) = (opening(self.game, self.opening_plies.into(), random.random()), 0);
            for side in Side::BOTH {
                let half_points = play(opening.clone(), &mut players, side, &mut random)?;
                tally.games[half_points] += 1;
                points += half_points;
            }
            tally.pairs.push(points as f64 / 4.0);
            bar.set_message(tally.to_string());
            bar.inc(1);
        }
        drop(bar);
        writeln!(out, "{tally}")?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Returns the half points of the first player, who has `side`.
fn play(
    mut record: Record,
    players: &mut [Player; 2],
    side: Side,
    random: &mut Xoshiro256PlusPlus,
) -> Result<usize, Box<dyn Error>> {
    players.iter_mut().try_for_each(Player::start_game)?;
    let mut at = record.end();
    loop {
        let position = *record.position(at);
        if let Some(outcome) = position.outcome() {
            return Ok(outcome.winner.map_or(1, |winner| 2 * usize::from(winner == side)));
        }
        let mv = players[usize::from(position.side() != side)].choose(&record, at, random)?;
        at = record.play(at, mv).map_err(|cause| format!("a player chose `{mv}` in {position}, but {cause}"))?;
    }
}
