//! `match`: two players take both sides of each of many random openings.

mod player;
mod referee;
mod tally;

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
use referee::Referee;
use tally::Tally;

/// Some endings can wander for millions of plies before a position comes round a third time. After so many with no
/// gain the larger store wins. Counting the rows too would reward a player for where its seeds happened to be.
const LONGEST_LULL: usize = 300;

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
    /// Stop as soon as a sequential test shows the first player to be better by this many Elo points, or no better
    #[arg(long, value_name = "ELO", value_parser = value_parser!(u16).range(1..))]
    sequential: Option<u16>,
    /// Give a game to one side as soon as both players have twice put its chances at 95% or more
    #[arg(long)]
    adjudicate: bool,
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

impl Match {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let effort = self.nodes.map_or(Effort::Milliseconds(self.movetime), Effort::Nodes);
        let mut players = [Player::new(self.first, self.game, effort)?, Player::new(self.second, self.game, effort)?];
        let (mut random, mut tally) = (Xoshiro256PlusPlus::seed_from_u64(self.seed), Tally::default());
        let bar = progress::bar(self.games.div_ceil(2).into());
        for _ in 0..self.games.div_ceil(2) {
            let (opening, mut points) = (opening(self.game, self.opening_plies.into(), random.random()), 0);
            for side in Side::BOTH {
                let referee = self.adjudicate.then(Referee::default);
                let winner = play(opening.clone(), &mut players, side, referee, &mut random)?;
                let half_points = winner.map_or(1, |winner| 2 * usize::from(winner == side));
                tally.games[half_points] += 1;
                points += half_points;
            }
            tally.pairs.push(points as f64 / 4.0);
            bar.set_message(tally.to_string());
            bar.inc(1);
            if self.sequential.is_some_and(|elo| tally.verdict(elo).is_some()) {
                break;
            }
        }
        drop(bar);
        writeln!(out, "{tally}")?;
        match self.sequential.map(|elo| tally.verdict(elo)) {
            Some(Some(true)) => writeln!(out, "the first player is better")?,
            Some(Some(false)) => writeln!(out, "the first player is no better")?,
            Some(None) => writeln!(out, "these games do not decide the test")?,
            None => {}
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// Returns the side that won, if either did. The first player has `side`.
fn play(
    mut record: Record,
    players: &mut [Player; 2],
    side: Side,
    mut referee: Option<Referee>,
    random: &mut Xoshiro256PlusPlus,
) -> Result<Option<Side>, Box<dyn Error>> {
    players.iter_mut().try_for_each(Player::start_game)?;
    let (mut at, mut lull) = (record.end(), 0);
    loop {
        let position = *record.position(at);
        if let Some(outcome) = position.outcome() {
            return Ok(outcome.winner);
        }
        if lull == LONGEST_LULL {
            return Ok(Side::BOTH.into_iter().find(|&side| position.store(side) > position.store(!side)));
        }
        let (mv, score) = players[usize::from(position.side() != side)].choose(&record, at, random)?;
        if let Some(winner) = referee.as_mut().and_then(|referee| referee.hear(&position, score)) {
            return Ok(Some(winner));
        }
        at = record.play(at, mv).map_err(|cause| format!("a player chose `{mv}` in {position}, but {cause}"))?;
        let is_idle = Side::BOTH.iter().all(|&side| record.position(at).store(side) == position.store(side));
        lull = if is_idle && position.rules().has_stores() { lull + 1 } else { 0 };
    }
}
