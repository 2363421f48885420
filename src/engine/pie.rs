//! Playing under the pie rule, by which the second player may take over the first turn.

use super::{Engine, Limits, Manner, Report, Scope, Score};
use crate::rules::{Move, Position};

/// What the strongest level searches. The others stop sooner.
const NODES: u64 = 1_000_000;

/// A win counts as more than any lead, and the sooner the more.
fn worth(report: &Report) -> i32 {
    const WON: i32 = 100_000;
    match report.score {
        Score::Lead(lead) => lead,
        Score::Win(plies) => WON - i32::from(plies),
        Score::Loss(plies) => i32::from(plies) - WON,
    }
}

impl Engine {
    fn weigh(
        &mut self,
        manner: Manner,
        history: &[Position],
        scope: Scope,
        mut stop: impl FnMut() -> bool,
    ) -> Vec<Report> {
        self.inquire_as(manner, history, Limits::nodes(NODES), scope, &mut stop, &mut |_| {})
    }

    /// Whether the side to move would rather have the other's place.
    pub(crate) fn would_swap(&mut self, manner: Manner, history: &[Position], stop: impl FnMut() -> bool) -> bool {
        self.weigh(manner, history, Scope::BEST, stop).first().is_some_and(|best| worth(best) < 0)
    }

    /// The move that leaves the game most nearly even, since the opponent will take the better side of it.
    pub(crate) fn fairest(&mut self, manner: Manner, history: &[Position], stop: impl FnMut() -> bool) -> Option<Move> {
        let reports = self.weigh(manner, history, Scope::each(&[]), stop);
        reports.iter().min_by_key(|report| worth(report).abs()).map(|report| report.best)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Level;
    use crate::rules::Variant;

    #[test]
    fn it_takes_over_a_strong_first_turn_of_kalah_and_does_not_play_one() {
        let (mut engine, manner) = (Engine::new(), Manner { level: Level::STRONGEST, style: None, seed: 1 });
        let start = Position::start(Variant::Kalah.rules());
        let after = |holes: &[u8]| holes.iter().fold(start, |it, &hole| it.play(Move::new(hole)).unwrap());
        assert!(engine.would_swap(manner, &[after(&[3, 6])], || false));
        assert!(!engine.would_swap(manner, &[after(&[1])], || false));
        assert_ne!(engine.fairest(manner, &[start], || false), Some(Move::new(3)));
    }
}
