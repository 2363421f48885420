//! The player's rating and record against the computer, in each game.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Match, Player};
use crate::engine::Level;
use crate::game::Step;
use crate::game::action::Action;
use crate::game::platform::{Notices, Store, Stored};
use crate::record::Record;
use crate::rules::{Position, Variant};

const FIRST_RATING: i32 = 600;
/// What level 1 counts as, and how much more each level above it does.
const LOWEST_LEVEL: i32 = 500;
const LEVELS_APART: i32 = 250;
/// The most that one game can move a rating: at first, and once so many games have been played.
const STEPS: [f32; 2] = [80.0, 32.0];
const SETTLED_AFTER: u32 = 10;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (notice_help, rate).chain().after(Step::Resolve).before(Step::Lay));
}

/// What the game on the table means for the rating.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stakes {
    /// It is not a usual game from its start between a person and the computer.
    #[default]
    None,
    Rated,
    /// It was rated, until an undo or a hint.
    Helped,
    /// It is over, and has moved the rating by this much.
    Counted(i32),
}

impl Stakes {
    /// For a match that has just begun.
    pub(super) fn of(game: &Match) -> Self {
        let usual_start = Position::start(game.position().rules().variant().rules());
        let fresh = game.record().end() == Record::ROOT && game.position() == usual_start;
        if fresh && game.challenged().is_some() { Self::Rated } else { Self::None }
    }
}

impl Match {
    /// The computer's level, if one person is playing it.
    pub fn challenged(&self) -> Option<Level> {
        match self.player(!self.lone_human()?) {
            Player::Computer(level) => Some(level),
            Player::Human => None,
        }
    }
}

/// By game id, so that a game this version lacks is kept.
#[derive(Resource, Default, Serialize, Deserialize)]
pub struct Ladder(BTreeMap<String, Standing>);

impl Stored for Ladder {
    const NAME: &str = "ratings";
    const VERSION: u32 = 1;
}

impl Ladder {
    pub fn standing(&self, variant: Variant) -> Option<&Standing> {
        self.0.get(variant.id())
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Standing {
    pub rating: i32,
    levels: BTreeMap<Level, Results>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl Standing {
    pub fn results(&self) -> Results {
        let all = |part: fn(&Results) -> u32| self.levels.values().map(part).fold(0, u32::saturating_add);
        Results {
            won: all(|results| results.won),
            drawn: all(|results| results.drawn),
            lost: all(|results| results.lost),
        }
    }

    fn games(&self) -> u32 {
        let Results { won, drawn, lost } = self.results();
        won.saturating_add(drawn).saturating_add(lost)
    }

    pub fn has_beaten(&self, level: Level) -> bool {
        self.levels.get(&level).is_some_and(|results| results.won > 0)
    }

    /// The level above the highest that has been beaten, or else the last.
    pub fn next_level(&self) -> Level {
        let beaten = Level::all().filter(|&level| self.has_beaten(level)).last();
        Level::all().find(|&level| Some(level) > beaten).unwrap_or(Level::STRONGEST)
    }

    /// `won` is nothing for a draw. Returns the change in the rating.
    fn add(&mut self, level: Level, won: Option<bool>) -> i32 {
        let step = STEPS[usize::from(self.games() >= SETTLED_AFTER)];
        let theirs = LOWEST_LEVEL + LEVELS_APART * i32::from(u8::from(level) - 1);
        let expected = 1.0 / (1.0 + 10_f32.powf((theirs as f32 - self.rating as f32) / 400.0));
        let results = self.levels.entry(level).or_default();
        let (count, points) = match won {
            Some(true) => (&mut results.won, 1.0),
            Some(false) => (&mut results.lost, 0.0),
            None => (&mut results.drawn, 0.5),
        };
        *count = count.saturating_add(1);
        let change = (step * (points - expected)).round() as i32;
        self.rating = self.rating.saturating_add(change);
        change
    }
}

fn notice_help(mut actions: MessageReader<Action>, mut game: ResMut<Match>) {
    if actions.read().any(|action| *action == Action::Hint) && game.awaits_human() && game.stakes == Stakes::Rated {
        game.stakes = Stakes::Helped;
    }
}

fn rate(mut game: ResMut<Match>, mut ladder: ResMut<Ladder>, mut store: ResMut<Store>, mut notices: ResMut<Notices>) {
    let position = game.position();
    let (Stakes::Rated, Some(outcome), Some(level)) = (game.stakes, position.outcome(), game.challenged()) else {
        return;
    };
    // Another running copy may have added a game meanwhile. If saving has failed, this one knows more than the store.
    let _lock = store.lock();
    if let Some(stored) = store.load::<Ladder>(&mut notices) {
        for (id, standing) in stored.0 {
            if ladder.0.get(&id).is_none_or(|own| own.games() < standing.games()) {
                ladder.0.insert(id, standing);
            }
        }
    }
    let new = Standing { rating: FIRST_RATING, levels: BTreeMap::new() };
    let standing = ladder.0.entry(position.rules().variant().id().to_owned()).or_insert(new);
    let won = outcome.winner.map(|winner| game.is_human(winner));
    game.stakes = Stakes::Counted(standing.add(level, won));
    store.replace(&*ladder, &mut notices);
}
