//! Proves a position's final margin, by searching every line that matters to the end of the game.

use super::Engine;
use super::node::{Node, named};
use super::path::Path;
use super::solver::{Horizon, LONGEST_LINE, Solver, limits};
use crate::rules::{Move, Position};

/// What has been proved about the mover's lead at the end of the game, with the best play on both sides.
///
/// A game without stores counts a win as a lead of all its seeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The mover can make sure of this.
    pub at_least: i32,
    /// The opponent can hold the mover to this. The two meet when the position is solved.
    pub at_most: i32,
    /// A move that makes sure of `at_least`. A finished game has none.
    pub best: Option<Move>,
    /// The moves made while searching.
    pub nodes: u64,
}

impl Engine {
    /// Narrows the final margin until it is exact or `stop` says so, calling `progress` at each step.
    /// `stop` is told the nodes so far. Grown [`Endgames`](super::Endgames) make it much quicker.
    /// Only an empty history has no answer.
    pub fn solve(
        &mut self,
        history: &[Position],
        mut stop: impl FnMut(u64) -> bool,
        mut progress: impl FnMut(&Solution),
    ) -> Option<Solution> {
        self.prove(history, &mut stop, |solver, position, solution| {
            let mut guess = position.lead() + position.prospects(solver.network) / 100;
            while solution.at_least < solution.at_most {
                let target = guess.clamp(solution.at_least + 1, solution.at_most);
                let (value, mv) = solver.try_moves(position, target, 0)?;
                if value >= target {
                    (solution.at_least, solution.best, guess) = (value, Some(named(position.rules(), mv)), value + 1);
                } else {
                    (solution.at_most, guess) = (value, value);
                }
                solution.nodes = solver.nodes;
                progress(solution);
            }
            Some(())
        })
    }

    /// Closes in on the final margin from both ends, by what each side can make sure of within ever more plies.
    ///
    /// [`solve`](Self::solve) starts at the likeliest margin, and proves nothing of a position that is beyond it.
    /// This is far slower to be exact, but has bounds to give whenever `stop` says so.
    pub fn bracket(&mut self, history: &[Position], mut stop: impl FnMut(u64) -> bool) -> Option<Solution> {
        self.prove(history, &mut stop, |solver, position, solution| {
            for plies in 1..=LONGEST_LINE {
                solver.horizon = Some(Horizon { plies, claimant: position.side() });
                while solution.at_least < solution.at_most
                    && let (value, mv) = solver.try_moves(position, solution.at_least + 1, 0)?
                    && value > solution.at_least
                {
                    (solution.at_least, solution.best) = (value, Some(named(position.rules(), mv)));
                }
                solver.horizon = Some(Horizon { plies, claimant: !position.side() });
                while solution.at_least < solution.at_most
                    && let (value, _) = solver.try_moves(position, solution.at_most, 0)?
                    && value < solution.at_most
                {
                    solution.at_most = value;
                }
            }
            Some(())
        })
    }

    /// Lets `narrow` improve on what the stores alone prove, until it is done or gives up.
    fn prove(
        &mut self,
        history: &[Position],
        stop: &mut dyn FnMut(u64) -> bool,
        narrow: impl FnOnce(&mut Solver, &Position, &mut Solution) -> Option<()>,
    ) -> Option<Solution> {
        let (position, earlier) = history.split_last()?;
        // A proof can neither use a search's guesses nor be understood by one.
        self.forget();
        let repetition = self.options.repetition.max(2).into();
        let (game, table) = self.take_up(position.rules(), u64::MAX);
        let (network, endgames) = (&game.network, &game.endgames.ready());
        let path = Path::new::<Position>(earlier);
        let mut solver = Solver::new(table, network, endgames, repetition, path, stop);
        let (at_least, at_most) = limits(position);
        let mut solution = Solution { at_least, at_most, best: position.legal_moves().next(), nodes: 0 };
        narrow(&mut solver, position, &mut solution);
        solution.nodes = solver.nodes;
        self.forget();
        Some(solution)
    }
}
