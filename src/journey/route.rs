//! The stops in `assets/journey.json`, and the games that they set.

use std::sync::LazyLock;

use serde::Deserialize;

use super::character::Character;
use super::encounter::{Bout, Challenge, Encounter};
use crate::rules::Variant;
use crate::session::{Billing, Fixture, Session};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stop {
    /// Its texts' keys are `stop-` and this, with `-name`, `-where` and `-story` added.
    pub id: String,
    /// Longitude and latitude.
    pub at: [f32; 2],
    /// The points that the way from the stop before bends through.
    #[serde(default)]
    pub via: Vec<[f32; 2]>,
    /// A journey may begin here.
    #[serde(default)]
    pub starts: bool,
    pub characters: Vec<Character>,
    /// In order. The last is a bout.
    pub encounters: Vec<Encounter>,
}

impl PartialEq for Stop {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Stop {
    /// The game that it is known by, which is its last. That game's board, pieces and place are the stop's.
    pub fn game(&self) -> Variant {
        self.encounters[self.encounters.len() - 1].game
    }

    /// All that are played here, in order of appearance.
    pub fn games(&self) -> Vec<Variant> {
        self.encounters.iter().fold(Vec::new(), |mut games, encounter| {
            games.extend((!games.contains(&encounter.game)).then_some(encounter.game));
            games
        })
    }
}

pub fn stops() -> &'static [Stop] {
    static STOPS: LazyLock<Vec<Stop>> =
        LazyLock::new(|| serde_json::from_str(include_str!("../../assets/journey.json")).expect("a test reads it"));
    &STOPS
}

pub fn encounter(id: &str) -> Option<&'static Encounter> {
    stops().iter().flat_map(|stop| &stop.encounters).find(|encounter| encounter.id == id)
}

pub fn character(id: &str) -> Option<&'static Character> {
    stops().iter().flat_map(|stop| &stop.characters).find(|character| character.id == id)
}

pub fn stop_of(encounter: &Encounter) -> &'static Stop {
    stops().iter().find(|stop| stop.encounters.contains(encounter)).expect("encounters come only from stops")
}

/// Whom a game is against. A later version may have stored one that this does not have.
pub fn character_of(session: &Session) -> Option<&'static Character> {
    character(session.pairing().character.as_deref()?)
}

/// The encounter that a game is, if it is one.
pub fn bout_of(session: &Session) -> Option<(&'static Encounter, &'static Bout)> {
    let encounter = encounter(session.pairing().fixture.encounter()?)?;
    Some((encounter, encounter.bout()?))
}

/// The game that an encounter sets, if it is a bout.
pub fn billing(encounter: &Encounter) -> Option<Billing> {
    let bout = encounter.bout()?;
    let fixture = if bout.round.is_some() { Fixture::Round } else { Fixture::Encounter };
    Some(Billing {
        start: bout.start,
        side: bout.side,
        strength: character(&bout.against)?.strength,
        fixture: fixture(encounter.id.clone()),
        character: Some(bout.against.clone()),
        hidden_counts: bout.challenge == Some(Challenge::Hidden),
        clock: bout.round.as_ref().map(|round| round.clock),
    })
}
