//! Works out one layer backwards, from the moves that leave it.
//!
//! The mover is sure of the most that any move makes sure of, and the other side of the least that every move leaves
//! it. Shares are settled from the largest down, each passing back along the moves that gain nothing.

use super::{Layers, Shares};
use crate::engine::node::{Node, each, marked_counts};
use crate::rules::{Position, Rules, Side};

/// Ends a list of moves.
const NONE: u32 = u32::MAX >> 1;
/// Set in a link if the move that has it keeps the turn.
const KEEPS_TURN: u32 = 1 << 31;
const OWN_SETTLED: u8 = 1 << 7;
const OTHER_SETTLED: u8 = 1 << 6;
const BOARDS_BETWEEN_CHECKS: usize = 4096;

/// A link for each move, a list's head, a state, and room on the stack.
pub(super) fn scratch_per_board(rules: Rules) -> usize {
    4 * usize::from(rules.holes()) + 4 + 1 + 4
}

struct Layer {
    holes: usize,
    shares: Vec<Shares>,
    /// The two flags, and the number of the board's quiet moves that have yet to pass back the other side's share.
    states: Vec<u8>,
    /// For each board the first quiet move that leads to it, as `board * holes + hole`; for each move, the next.
    heads: Vec<u32>,
    links: Vec<u32>,
}

pub(super) fn make(rules: Rules, below: &Layers, stop: &mut dyn FnMut() -> bool) -> Option<Vec<Shares>> {
    let (seeds, holes) = (below.layers.len() as u8, usize::from(rules.holes()));
    let boards = below.index.boards(seeds);
    let mut layer = Layer {
        holes,
        shares: vec![Shares { own: 0, other: seeds }; boards],
        states: vec![0; boards],
        heads: vec![NONE; boards],
        links: vec![0; boards * holes],
    };
    for (board, counts) in below.index.each_board(seeds).enumerate() {
        if board % BOARDS_BETWEEN_CHECKS == 0 && stop() {
            return None;
        }
        layer.list_moves(board, &Position::bare(rules, &counts), below);
    }
    let mut stack = Vec::new();
    for share in (1..=seeds).rev() {
        for board in 0..boards {
            if board % BOARDS_BETWEEN_CHECKS == 0 && stop() {
                return None;
            }
            layer.settle(board, share, &mut stack);
            while let Some(settled) = stack.pop() {
                layer.pass_back(settled, share, &mut stack);
            }
        }
    }
    for (shares, state) in layer.shares.iter_mut().zip(layer.states) {
        if state & OTHER_SETTLED == 0 {
            shares.other = 0;
        }
    }
    Some(layer.shares)
}

impl Layer {
    fn list_moves(&mut self, board: usize, position: &Position, below: &Layers) {
        // No position is ever left with a mover who is stuck, so such a board is never looked up.
        if position.is_over() || position.side() != Side::South {
            return;
        }
        for mv in each(position.moves()) {
            let child = Node::play(position, mv);
            let (counts, keeps_turn) = (marked_counts(&child), child.side() == Side::South);
            let (won, conceded) = (child.store(Side::South), child.store(Side::North));
            if won + conceded == 0 {
                let (link, to) = (board * self.holes + usize::from(mv), below.index.rank(&counts));
                let next = std::mem::replace(&mut self.heads[to], link as u32);
                self.links[link] = next | if keeps_turn { KEEPS_TURN } else { 0 };
                self.states[board] += 1;
                continue;
            }
            let rest = if child.is_over() { Shares::default() } else { below.shares(&counts, child.in_play()) };
            let (own, other) = if keeps_turn { (rest.own, rest.other) } else { (rest.other, rest.own) };
            let shares = &mut self.shares[board];
            *shares = Shares { own: shares.own.max(won + own), other: shares.other.min(conceded + other) };
        }
    }

    /// Stacks whichever of a board's shares is now known to be `share`, as `2 * board + whether it is the mover's`.
    #[inline]
    fn settle(&mut self, board: usize, share: u8, stack: &mut Vec<u32>) {
        let (shares, state) = (self.shares[board], &mut self.states[board]);
        if shares.own == share && *state & OWN_SETTLED == 0 {
            *state |= OWN_SETTLED;
            stack.push(2 * board as u32 + 1);
        }
        if shares.other == share && *state & !OWN_SETTLED == 0 {
            *state |= OTHER_SETTLED;
            stack.push(2 * board as u32);
        }
    }

    fn pass_back(&mut self, settled: u32, share: u8, stack: &mut Vec<u32>) {
        let mut link = self.heads[settled as usize / 2];
        while link != NONE {
            let (board, next) = (link as usize / self.holes, self.links[link as usize]);
            let shares = &mut self.shares[board];
            if (settled % 2 == 1) == (next & KEEPS_TURN != 0) {
                shares.own = shares.own.max(share);
            } else {
                shares.other = shares.other.min(share);
                self.states[board] -= 1;
            }
            self.settle(board, share, stack);
            link = next & NONE;
        }
    }
}
