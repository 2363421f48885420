//! Whether a game is rated, and what takes that away.

use serde::{Deserialize, Serialize};

use super::ratings::Rated;
use super::{Fixture, Ratings, Session};
use crate::record::Agreement;
use crate::rules::Position;

/// Until so many plies have been played, the computer's consent says more about the opening than about the player.
const FEWEST_PLIES_TO_AGREE: usize = 20;
/// The engine's line from this many plies back still shows what to play.
const TELLING_PLIES: usize = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Stakes {
    /// It is not a usual game from its start between a person and the computer.
    #[default]
    None,
    Rated,
    /// It was rated, until an undo, a hint, analysis or a link.
    Helped,
    /// It has moved the rating by this much. Only games that were stored before the ratings listed them say so.
    Counted(i32),
}

impl Stakes {
    pub(super) fn at_start(session: &Session) -> Self {
        let is_usual =
            session.plies == 0 && session.position == Position::start(session.position.rules().variant().rules());
        if is_usual && session.seats.challenged().is_some() && !session.seats.has_teams() {
            Self::Rated
        } else {
            Self::None
        }
    }
}

/// What a finished game has done to the rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consequence {
    Helped,
    AgreedEarly,
    Changed(i32),
    /// It made this change at an earlier ending, which stands.
    ChangedEarlier(i32),
}

impl Session {
    /// For a game that has not begun. A character's likings weaken it by an amount that no rating allows for.
    pub(super) fn settle_stakes(&mut self) {
        let pairing = &self.terms.pairing;
        let is_plain = match pairing.fixture {
            Fixture::Free => pairing.character.is_none(),
            Fixture::Matched | Fixture::Round(_) => true,
            Fixture::Encounter(_) | Fixture::Daily(_) => false,
        };
        self.stakes = if is_plain && !self.terms.form.party && !self.terms.form.pie {
            Stakes::at_start(self)
        } else {
            Stakes::None
        };
    }

    /// Whether the game is still being played for a rating.
    pub fn is_rated(&self) -> bool {
        self.stakes == Stakes::Rated && !self.is_over()
    }

    /// The player has had help, so the game will not be rated.
    pub fn take_help(&mut self) {
        self.terms.helped = true;
        if self.stakes == Stakes::Rated {
            self.stakes = Stakes::Helped;
        }
    }

    /// Whether the engine's opinion of a position would help in a rated or online game: it is this one, or one just
    /// before or after.
    pub fn is_helped_by(&self, position: &Position) -> bool {
        let mut recent = self.record.back_from(self.at).take(self.plies.min(TELLING_PLIES + 1));
        (self.is_rated() || self.seats.is_online() && !self.is_over())
            && self.plies > 0
            && (recent.any(|node| self.record.position(node) == position)
                || self.position.legal_moves().any(|mv| self.position.after(mv, &mut ()) == *position))
    }

    /// Whether this ending, made now, would be rated.
    pub fn would_rate(&self, agreement: Agreement) -> bool {
        self.is_rated() && !self.is_agreed_early(agreement)
    }

    /// A loss always counts, as a resignation does.
    fn is_agreed_early(&self, agreement: Agreement) -> bool {
        let winner = agreement.apply(*self.record.position(self.at)).0.outcome().and_then(|outcome| outcome.winner);
        matches!(agreement, Agreement::Draw | Agreement::StopAndCount)
            && winner.is_none_or(|winner| self.seats.is_human(winner))
            && self.plies < FEWEST_PLIES_TO_AGREE
            && self.record.reason_to_stop(self.at).is_none()
    }

    /// The result that the ratings should have.
    pub(super) fn rated_result(&self) -> Option<Rated> {
        let is_early = self.record.agreement().is_some_and(|agreement| self.is_agreed_early(agreement));
        let score = self.result().filter(|_| self.stakes == Stakes::Rated && !is_early)?;
        let strength = self.terms.pairing.strength;
        Some(Rated { id: self.id.clone(), level: self.seats.challenged()?, strength, score, change: 0 })
    }

    pub fn consequence(&self, ratings: &Ratings) -> Option<Consequence> {
        let is_same = |counted: &Rated| self.rated_result().is_some_and(|own| own.score == counted.score);
        match (ratings.find(self), self.stakes) {
            (Some(counted), _) if is_same(counted) => Some(Consequence::Changed(counted.change)),
            (Some(counted), _) => Some(Consequence::ChangedEarlier(counted.change)),
            (None, Stakes::Counted(change)) if self.terms.reopened => Some(Consequence::ChangedEarlier(change)),
            (None, Stakes::Counted(change)) => Some(Consequence::Changed(change)),
            (None, Stakes::Helped) => Some(Consequence::Helped),
            (None, Stakes::Rated) if self.is_over() && self.rated_result().is_none() => Some(Consequence::AgreedEarly),
            (None, Stakes::Rated | Stakes::None) => None,
        }
    }
}
