//! Yamichki's party form, in which each turn's circle is drawn by lot and the player picks only the direction.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::Level;
use crate::rules::{Direction, Move, Position, Side};

impl Level {
    /// The direction that a player of this level picks for `circle`, when every later circle will be drawn by lot.
    /// There is none if the circle cannot be played.
    #[must_use]
    pub fn steer(self, position: &Position, circle: u8, seed: u64) -> Option<Move> {
        let level = u8::from(self);
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let whim = 3.0 * 0.4_f32.powi((level - 1).into());
        let moves = position.legal_moves().filter(|mv| mv.hole == circle);
        let valued = moves.map(|mv| (worth(position, mv, level / 2) + whim * random.random::<f32>(), mv));
        valued.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, mv)| mv)
    }
}

/// The mover's chances after a move, looking `plies` further: the mean over the circles of each one's better way.
fn worth(position: &Position, mv: Move, plies: u8) -> f32 {
    let (mover, next) = (position.side(), position.after(mv, &mut ()));
    if let Some(outcome) = next.outcome() {
        return outcome.winner.map_or(0.5, |winner| f32::from(winner == mover));
    }
    if plies == 0 {
        let pucks = |side: Side| f32::from(next.row_total(side));
        return pucks(mover) / (pucks(mover) + pucks(!mover));
    }
    let circles = || next.legal_moves().filter(|mv| mv.direction == Some(Direction::Clockwise)).map(|mv| mv.hole);
    let better_way = |circle| {
        Direction::BOTH.map(|way| worth(&next, Move::towards(circle, way), plies - 1)).into_iter().fold(0.0, f32::max)
    };
    1.0 - circles().map(better_way).sum::<f32>() / circles().count().max(1) as f32
}
