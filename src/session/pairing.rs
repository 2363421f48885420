//! What a game against the computer is part of, and who the computer is in it.

use serde::{Deserialize, Serialize};

use super::{Clocks, Form, GameResult, Occasion, Player, Seats, Session, Stakes, Terms, TimeControl};
use crate::engine::Strength;
use crate::record::{NodeId, Record};
use crate::rules::{BySide, Position, Side, mix};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pairing {
    pub fixture: Fixture,
    /// The id of one of the journey's characters.
    pub character: Option<String>,
    /// With none, the computer plays at its seat's level.
    pub strength: Option<Strength>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fixture {
    #[default]
    Free,
    /// The computer's strength follows the player's rating.
    Matched,
    /// The journey's encounter with this id.
    Encounter(String),
    /// An encounter that is a round of a tournament. It is rated, and no help can be had.
    Round(String),
    /// The game of this date.
    Daily(String),
}

impl Fixture {
    pub fn encounter(&self) -> Option<&str> {
        if let Self::Encounter(id) | Self::Round(id) = self { Some(id) } else { None }
    }
}

/// A game of one person against the computer, from any position.
#[derive(Clone, Debug)]
pub struct Billing {
    pub start: Position,
    /// The person's.
    pub side: Side,
    pub strength: Strength,
    pub fixture: Fixture,
    pub character: Option<String>,
    pub hidden_counts: bool,
    pub clock: Option<TimeControl>,
}

impl Session {
    pub fn billed(billing: Billing, occasion: Occasion) -> Self {
        let Billing { start, side, strength, fixture, character, hidden_counts, clock } = billing;
        let seat = |it| if it == side { Player::Human } else { Player::Computer(strength.level()) };
        let mut terms = Terms { clocks: clock.map(Clocks::new), ..Terms::default() };
        terms.form.hidden_counts = hidden_counts;
        terms.pairing = Pairing { fixture, character, strength: Some(strength) };
        Self::on_terms(Record::new(start), Seats::from(BySide::from_fn(seat)), terms, occasion)
    }

    /// Gives a game that has not begun another opponent. Its seats must be for one person and the computer.
    pub fn paired(mut self, pairing: Pairing) -> Self {
        if let (Some(side), Some(strength)) = (self.seats.lone_human(), pairing.strength) {
            self.seats.0[!side] = Player::Computer(strength.level()).into();
        }
        self.terms.pairing = pairing;
        self.settle_stakes();
        self
    }

    /// Another game with the same moves up to `at`, the coach, and no clock. This one stays as it ended.
    pub fn taken_up_at(&self, at: NodeId, id: String) -> Self {
        let mut record = self.record.clone();
        record.set_agreement(None);
        record.cut_after(at);
        let Terms { form, lot, flipped, ref pairing, .. } = self.terms;
        let form = Form { in_rounds: false, pie: false, ..form };
        let mut pairing = pairing.clone();
        // A tournament has no second tries, so this one is for practice.
        if matches!(pairing.fixture, Fixture::Round(_)) {
            pairing.fixture = Fixture::Free;
        }
        let terms = Terms { form, lot, flipped, pairing, coached: true, helped: true, ..Terms::default() };
        Self { stakes: Stakes::None, terms, ..Self::new(id, record, self.seats.clone()) }
    }

    pub fn pairing(&self) -> &Pairing {
        &self.terms.pairing
    }

    /// The seed of the computer's next move, where everyone must get the same reply to the same play.
    pub fn fixed_seed(&self) -> Option<u64> {
        matches!(self.terms.pairing.fixture, Fixture::Daily(_)).then(|| mix(self.position.key(), self.plies as u64))
    }

    /// Whether hints, undo, analysis and the coach may be asked for.
    pub fn allows_help(&self) -> bool {
        !matches!(self.terms.pairing.fixture, Fixture::Round(_)) && !self.seats.is_online()
    }

    pub fn was_helped(&self) -> bool {
        self.terms.helped
    }

    pub fn is_coached(&self) -> bool {
        self.terms.coached
    }

    /// A coach ends the rating, but is not otherwise help until there has been something to warn of.
    pub fn set_coached(&mut self, coached: bool) {
        self.terms.coached = coached && self.allows_help();
        if self.terms.coached && self.is_rated() {
            self.take_help();
        }
    }

    /// How it ended for the only person playing.
    pub fn result(&self) -> Option<GameResult> {
        Some(GameResult::of(self.position.outcome()?, self.seats.lone_human()?))
    }
}
