//! What a coach would point out before a move: the threat, a doubt, and the point of a good move.

pub use super::threat::{Prize, Threat};
use super::{Assessment, Grade, Reason};
use crate::engine::Report;
use crate::record::Record;
use crate::rules::{Effect, Hole, Move, Position};

/// The plainest good that a move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Point {
    Only,
    Takes(Prize),
    GoesAgain,
    /// After it the opponent threatens less than this.
    Prevents(Prize),
    Threatens(Prize),
    /// It leaves nothing to be taken, as some other move would.
    Safe,
    /// Its good is further off than the next move.
    Later,
}

impl Point {
    pub fn of(position: &Position, mv: Move) -> Self {
        let (own, effect) = (position.side(), Effect::of(position, mv));
        let prize = |side, position: &Position| Threat::by(side, position).map(|threat| threat.prize);
        let exceeds = |one: &Prize, other: Option<Prize>| Some(one.weight()) > other.map(Prize::weight);
        let left = prize(!own, &effect.after);
        let is_safe = left.is_none() && Effect::of_each(*position).any(|(_, it)| prize(!own, &it.after).is_some());
        (position.legal_moves().len() == 1)
            .then_some(Self::Only)
            .or(Prize::of(&effect, own).map(Self::Takes))
            .or(effect.goes_again.then_some(Self::GoesAgain))
            .or(prize(!own, position).filter(|it| exceeds(it, left)).map(Self::Prevents))
            .or(prize(own, &effect.after).filter(|it| exceeds(it, prize(own, position))).map(Self::Threatens))
            .unwrap_or(if is_safe { Self::Safe } else { Self::Later })
    }
}

/// What is wrong with a move, where a beginner could see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    Allows(Prize),
    Misses(Prize),
    HastyClaim(Hole),
    MissesExtraTurn,
    RunsOut,
}

impl Doubt {
    fn of(reason: Reason) -> Option<Self> {
        Some(match reason {
            Reason::AllowedWin(_) => Self::Allows(Prize::Game),
            Reason::AllowedClaim(hole) => Self::Allows(Prize::Claim(hole)),
            Reason::AllowedCapture(hole, count) => Self::Allows(Prize::Capture(hole, count)),
            Reason::MissedWin(_) => Self::Misses(Prize::Game),
            Reason::MissedClaim(hole) => Self::Misses(Prize::Claim(hole)),
            Reason::MissedCapture(hole, count) => Self::Misses(Prize::Capture(hole, count)),
            Reason::HastyClaim(hole) => Self::HastyClaim(hole),
            Reason::MissedExtraTurn => Self::MissesExtraTurn,
            Reason::RunsOut => Self::RunsOut,
            _ => return None,
        })
    }
}

/// Why a move would be a blunder, given the `values` of all the moves. One with no plain reason is let pass.
pub fn doubt(position: &Position, values: &[Report], mv: Move) -> Option<Doubt> {
    // Nobody wants to be doubted before they have begun.
    if *position == Position::start(position.rules()) && position.rules().has_stores() {
        return None;
    }
    let mut record = Record::new(*position);
    let at = record.play(Record::ROOT, mv).ok()?;
    let assessment = Assessment::among(values, mv).filter(|it| it.grade(&record, at) == Some(Grade::Blunder))?;
    // A review names a capture only if it is most of the loss, but any is reason enough to look again.
    let capture = || match Threat::by(!position.side(), record.position(at))?.prize {
        prize @ Prize::Capture(..) => Some(Doubt::Allows(prize)),
        Prize::Claim(_) | Prize::Game => None,
    };
    let is_plain = |&(reason, line): &(Reason, &[Move])| line.len() <= 4 || reason.hole().is_none();
    let doubt = assessment.evidence(&record, at).filter(is_plain).and_then(|(reason, _)| Doubt::of(reason));
    doubt.or_else(capture)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Engine, Limits};
    use crate::rules::{Side, Variant};

    fn ayo(text: &str) -> Position {
        Position::parse(Variant::Ayo.rules(), text).unwrap()
    }

    #[test]
    fn a_threat_is_the_most_that_the_other_side_could_take_now() {
        let position = ayo("2,2,0,0,5,5/5,5,0,0,2,2 10-10 S");
        let threat = Threat::by(Side::North, &position).unwrap();
        assert_eq!(threat.from, Hole::new(Side::North, 6));
        assert_eq!(threat.prize, Prize::Capture(Hole::new(Side::South, 2), 6));
        assert_eq!(Threat::by(Side::North, &Position::start(Variant::Ayo.rules())), None);
    }

    #[test]
    fn the_point_of_a_move_is_what_it_takes_or_saves() {
        let position = ayo("2,2,0,0,5,5/5,5,0,0,2,2 10-10 S");
        let saved = Prize::Capture(Hole::new(Side::South, 2), 6);
        assert_eq!(Point::of(&position, Move::new(1)), Point::Prevents(saved));
        let position = ayo("4,4,4,4,4,1/2,5,5,5,5,5 0-0 S");
        assert_eq!(Point::of(&position, Move::new(6)), Point::Takes(Prize::Capture(Hole::new(Side::North, 1), 3)));
        assert_eq!(Point::of(&Position::start(Variant::Kalah.rules()), Move::new(3)), Point::GoesAgain);
    }

    #[test]
    fn only_a_blunder_is_doubted() {
        let start = Position::start(Variant::Yamichki.rules());
        let values = Engine::new().analyse(&[start], Limits::nodes(20_000), || false, |_| {});
        assert!(matches!(doubt(&start, &values, "5c".parse().unwrap()), Some(Doubt::Allows(Prize::Game))));
        assert_eq!(doubt(&start, &values, values[0].best), None);
    }
}
