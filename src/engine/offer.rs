//! The computer's answer to an offer to end the game.

use super::{Engine, Limits, Score};
use crate::rules::{Position, Side};

const NODES: u64 = 100_000;
/// A lead or deficit of less than this share of the seeds, in a hundred, leaves the game open.
const OPEN: i32 = 3;

impl Engine {
    /// Whether `side` should agree to end the game now with this `winner`, or with a draw.
    ///
    /// It takes a win, takes a draw when it is behind or the play goes round in circles,
    /// and gives up only a game that it knows to be lost.
    pub fn accepts(
        &mut self,
        history: &[Position],
        side: Side,
        winner: Option<Side>,
        stop: impl FnMut() -> bool,
    ) -> bool {
        let (Some(position), false) = (history.last(), winner == Some(side)) else { return true };
        let Some(report) = self.search(history, Limits::nodes(NODES), stop, |_| {}) else { return true };
        let lead = match report.score {
            Score::Lead(lead) => lead,
            Score::Win(_) => i32::MAX,
            Score::Loss(_) => -i32::MAX,
        };
        let lead = if position.side() == side { lead } else { -lead };
        let lost =
            lead == -i32::MAX || position.rules().has_stores() && position.store(!side) > position.rules().total() / 2;
        let circling = position.reason_to_stop(history.iter().rev().skip(1)).is_some();
        let open = OPEN * i32::from(position.rules().total());
        match winner {
            Some(_) => lost || circling && lead <= -open,
            None => lead <= -open || circling && lead < open,
        }
    }
}
