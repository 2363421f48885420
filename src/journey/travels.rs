//! What a player has done on the journey. It only grows, so another copy's or a backup's is simply added in.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::daily::DailyResult;
use super::goal::effects;
use super::route::bout_of;
use super::{Character, Encounter, Stop};
use crate::record::Record;
use crate::rules::{Claims, Effect};
use crate::session::{Fixture, GameResult, Session};
use crate::store::Stored;

/// Everything is kept by name, so that the route can change between versions. Games' ids sort by age.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Travels {
    /// The best at each encounter.
    results: BTreeMap<String, GameResult>,
    /// Which of each encounter's goals have been met.
    goals: BTreeMap<String, BTreeSet<usize>>,
    /// With each character, by the game's id.
    meetings: BTreeMap<String, BTreeMap<String, GameResult>>,
    /// The id of the game in which the player first made a tuzdyq.
    first_tuzdyq: Option<String>,
    /// The first try at each day's game, by its date.
    dailies: BTreeMap<String, DailyResult>,
    /// When each stop was last visited, in milliseconds since 1970.
    visits: BTreeMap<String, u64>,
}

impl Stored for Travels {
    const NAME: &str = "journey";
    const VERSION: u32 = 1;
}

impl Travels {
    pub fn of_visit(stop: &Stop, time: u64) -> Self {
        Self { visits: [(stop.id.clone(), time)].into(), ..Self::default() }
    }

    /// What one game adds, as it stands.
    pub fn of_game(session: &Session) -> Self {
        let (mut gained, id, pairing) = (Self::default(), session.id(), session.pairing());
        let is_tuzdyq =
            |(mover, effect): (_, Effect)| Some(mover) == session.seats().lone_human() && effect.claimed.is_some();
        if session.position().rules().claims == Claims::Tuzdyq && effects(session.record()).any(is_tuzdyq) {
            gained.first_tuzdyq = Some(id.to_owned());
        }
        let Some(result) = session.result() else { return gained };
        gained.meetings.extend(pairing.character.clone().map(|who| (who, [(id.to_owned(), result)].into())));
        if let Fixture::Daily(date) = &pairing.fixture {
            gained.dailies.extend(DailyResult::of(session).map(|result| (date.clone(), result)));
        }
        if let Some((encounter, bout)) = bout_of(session) {
            gained.results.insert(encounter.id.clone(), result);
            // A head start opens the way, and no more.
            let is_level = *session.record().position(Record::ROOT) == bout.start;
            for (index, _) in bout.goals.iter().enumerate().filter(|(_, goal)| is_level && goal.is_met(session)) {
                gained.goals.entry(encounter.id.clone()).or_default().insert(index);
            }
        }
        gained
    }

    pub fn absorb(&mut self, other: &Self) {
        keep_greater(&mut self.results, &other.results);
        keep_greater(&mut self.visits, &other.visits);
        for (encounter, goals) in &other.goals {
            self.goals.entry(encounter.clone()).or_default().extend(goals);
        }
        for (character, games) in &other.meetings {
            keep_greater(self.meetings.entry(character.clone()).or_default(), games);
        }
        for (date, theirs) in &other.dailies {
            if self.dailies.get(date).is_none_or(|own| theirs.id < own.id) {
                self.dailies.insert(date.clone(), theirs.clone());
            }
        }
        self.first_tuzdyq = self.first_tuzdyq.iter().chain(&other.first_tuzdyq).min().cloned();
    }

    pub fn result(&self, encounter: &Encounter) -> Option<GameResult> {
        self.results.get(&encounter.id).copied()
    }

    /// Whether it has been won, and whether each of its goals has been met.
    pub fn stars(&self, encounter: &Encounter) -> [bool; 3] {
        let has = |index| self.goals.get(&encounter.id).is_some_and(|goals| goals.contains(&index));
        [self.result(encounter) == Some(GameResult::Won), has(0), has(1)]
    }

    /// The finished games against a character, oldest first, each with its id.
    pub fn meetings(&self, character: &Character) -> impl DoubleEndedIterator<Item = (&str, GameResult)> {
        self.meetings.get(&character.id).into_iter().flatten().map(|(id, result)| (id.as_str(), *result))
    }

    /// Whether no game before this one had a tuzdyq of the player's.
    pub(super) fn had_no_tuzdyq_before(&self, session: &Session) -> bool {
        self.first_tuzdyq.as_deref().is_none_or(|first| first == session.id())
    }

    pub fn daily(&self, date: &str) -> Option<&DailyResult> {
        self.dailies.get(date)
    }

    pub fn dailies(&self) -> impl Iterator<Item = &DailyResult> {
        self.dailies.values()
    }

    pub fn last_visit(&self, stop: &Stop) -> Option<u64> {
        self.visits.get(&stop.id).copied()
    }
}

fn keep_greater<T: Copy + Ord>(own: &mut BTreeMap<String, T>, other: &BTreeMap<String, T>) {
    for (key, &theirs) in other {
        own.entry(key.clone()).and_modify(|own| *own = theirs.max(*own)).or_insert(theirs);
    }
}
