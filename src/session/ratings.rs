//! The player's rating and record against the computer, in each game.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Session;
use crate::engine::{Level, Strength};
use crate::rules::{Outcome, Side, Variant};
use crate::store::{self, Store, Stored};

const FIRST_RATING: i32 = 600;
/// What level 1 counts as, and how much more each level above it does.
const LOWEST_LEVEL: i32 = 500;
const LEVELS_APART: i32 = 250;
/// The most that one game can move a rating: at first, and once so many games have been played.
const STEPS: [f32; 2] = [80.0, 32.0];
const SETTLED_AFTER: u32 = 10;

/// By the name of each game's rules, so that one which this version lacks is kept.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ratings(BTreeMap<String, Standing>);

impl Stored for Ratings {
    const NAME: &str = "ratings";
    const VERSION: u32 = 1;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub rating: i32,
    levels: BTreeMap<Level, Results>,
    /// The games that have been counted, so that none is counted twice. The earliest may be only in `levels`.
    #[serde(default)]
    games: Vec<Rated>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Rated {
    pub id: String,
    pub level: Level,
    /// Where the computer was between levels.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub strength: Option<Strength>,
    pub score: GameResult,
    pub change: i32,
}

/// How a game ended for one side, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameResult {
    Lost,
    Drawn,
    Won,
}

impl GameResult {
    pub fn of(outcome: Outcome, side: Side) -> Self {
        outcome.winner.map_or(Self::Drawn, |winner| if winner == side { Self::Won } else { Self::Lost })
    }

    pub fn half_points(self) -> u8 {
        self as u8
    }

    pub fn for_other_side(self) -> Self {
        [Self::Won, Self::Drawn, Self::Lost][self as usize]
    }
}

impl Ratings {
    pub fn standing(&self, variant: Variant) -> Option<&Standing> {
        self.0.get(variant.id())
    }

    /// The strength against which the player should win about half.
    pub fn strength_to_match(&self, variant: Variant) -> Strength {
        let rating = self.standing(variant).map_or(FIRST_RATING, |standing| standing.rating);
        Strength::from((rating.saturating_sub(LOWEST_LEVEL) as f32 / LEVELS_APART as f32 * 10.0 + 10.0).round() as i32)
    }

    pub(super) fn find(&self, session: &Session) -> Option<&Rated> {
        self.standing(session.position.rules().variant())?.games.iter().rfind(|game| game.id == session.id)
    }

    /// Counts a finished game, if it is rated and no copy has counted it. If the store fails, it is counted only here.
    pub fn count(&mut self, session: &Session, store: &mut Store) -> Result<(), store::Error> {
        let Some(game) = session.rated_result().filter(|_| self.find(session).is_none()) else { return Ok(()) };
        self.change(store, |ratings| {
            if ratings.find(session).is_none() {
                let new = Standing { rating: FIRST_RATING, levels: BTreeMap::new(), games: Vec::new() };
                ratings.0.entry(session.position.rules().variant().id().to_owned()).or_insert(new).add(game.clone());
            }
        })
    }

    /// Adds the games of a backup.
    pub fn restore(&mut self, backup: &Self, store: &mut Store) -> Result<(), store::Error> {
        self.change(store, |ratings| ratings.absorb(backup))
    }

    fn change(&mut self, store: &mut Store, change: impl Fn(&mut Self)) -> Result<(), store::Error> {
        let updated = store.update(|stored: &mut Self| {
            stored.absorb(self);
            change(stored);
        });
        updated.map(|stored| *self = stored).inspect_err(|_| change(self))
    }

    /// Adds whatever games the other has and this lacks.
    fn absorb(&mut self, other: &Self) {
        for (game, theirs) in &other.0 {
            self.0.entry(game.clone()).and_modify(|own| own.absorb(theirs)).or_insert_with(|| theirs.clone());
        }
    }
}

impl Results {
    fn total(self) -> u32 {
        self.won.saturating_add(self.drawn).saturating_add(self.lost)
    }

    fn of(&mut self, score: GameResult) -> &mut u32 {
        match score {
            GameResult::Won => &mut self.won,
            GameResult::Drawn => &mut self.drawn,
            GameResult::Lost => &mut self.lost,
        }
    }
}

impl Standing {
    pub fn results(&self) -> Results {
        let all = |part: fn(&Results) -> u32| self.levels.values().map(part).fold(0, u32::saturating_add);
        Results { won: all(|it| it.won), drawn: all(|it| it.drawn), lost: all(|it| it.lost) }
    }

    /// The rating before each listed game, and now.
    pub fn history(&self) -> Vec<i32> {
        let mut ratings = vec![self.rating];
        for game in self.games.iter().rev() {
            ratings.push(ratings[ratings.len() - 1].saturating_sub(game.change));
        }
        ratings.reverse();
        ratings
    }

    pub fn has_beaten(&self, level: Level) -> bool {
        self.levels.get(&level).is_some_and(|results| results.won > 0)
    }

    /// The level above the highest that has been beaten, or else the last.
    pub fn next_level(&self) -> Level {
        let beaten = Level::all().filter(|&level| self.has_beaten(level)).last();
        Level::all().find(|&level| Some(level) > beaten).unwrap_or(Level::STRONGEST)
    }

    fn add(&mut self, game: Rated) {
        let step = STEPS[usize::from(self.results().total() >= SETTLED_AFTER)];
        let theirs = LOWEST_LEVEL + LEVELS_APART * (game.strength.unwrap_or(game.level.into()).tenths() - 10) / 10;
        let expected = 1.0 / (1.0 + 10_f32.powf((theirs as f32 - self.rating as f32) / 400.0));
        let points = f32::from(game.score.half_points()) / 2.0;
        let count = self.levels.entry(game.level).or_default().of(game.score);
        *count = count.saturating_add(1);
        let change = (step * (points - expected)).round() as i32;
        self.rating = self.rating.saturating_add(change);
        self.games.push(Rated { change, ..game });
    }

    /// The results that are in `levels` and not in `games`.
    fn unlisted(&self) -> BTreeMap<Level, Results> {
        let mut levels = self.levels.clone();
        for game in &self.games {
            let count = levels.entry(game.level).or_default().of(game.score);
            *count = count.saturating_sub(1);
        }
        levels
    }

    /// The rating with more unlisted games behind it goes on, and the other's listed games are played into it.
    /// Unlisted games cannot be told apart, so of each kind the greater number stands.
    fn absorb(&mut self, other: &Self) {
        let weight = |standing: &Self| standing.unlisted().values().map(|it| u64::from(it.total())).sum::<u64>();
        let other = if weight(other) > weight(self) { std::mem::replace(self, other.clone()) } else { other.clone() };
        let mut unlisted = self.unlisted();
        for (level, mut theirs) in other.unlisted() {
            for score in [GameResult::Won, GameResult::Drawn, GameResult::Lost] {
                let lacking = theirs.of(score).saturating_sub(*unlisted.entry(level).or_default().of(score));
                if lacking > 0 {
                    let count = self.levels.entry(level).or_default().of(score);
                    *count = count.saturating_add(lacking);
                }
            }
        }
        let known: BTreeSet<_> = self.games.iter().map(|game| game.id.clone()).collect();
        other.games.into_iter().filter(|game| !known.contains(&game.id)).for_each(|game| self.add(game));
    }
}
