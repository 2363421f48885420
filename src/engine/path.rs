//! The positions that led here, for noticing that one has come round again.

use super::node::Node;
use crate::rules::Position;

const FILTER: usize = 1 << 12;

#[derive(Clone)]
pub(super) struct Path {
    keys: Vec<u64>,
    /// How many of them were played before the search began.
    played: usize,
    /// How many keys end in each pattern of bits, which nearly always saves reading them.
    filter: Box<[u32; FILTER]>,
}

/// How often a position stands on the path.
#[derive(Clone, Copy, Default)]
pub(super) struct Repeats {
    pub all: usize,
    /// Whether the search itself has been here, and so could go round for ever.
    pub circling: bool,
}

impl Path {
    pub fn new<N: Node>(history: &[Position]) -> Self {
        let mut path = Self { keys: Vec::new(), played: 0, filter: Box::new([0; FILTER]) };
        // Seeds only leave the board or, in Bao, only enter it. So nothing before the last that did can come round.
        let in_play = history.last().map(Node::in_play);
        for position in history.iter().filter(|position| Some(position.in_play()) == in_play) {
            path.push(N::of(position).key());
        }
        path.played = path.keys.len();
        path
    }

    #[inline]
    pub fn push(&mut self, key: u64) {
        self.keys.push(key);
        self.filter[key as usize % FILTER] += 1;
    }

    #[inline]
    pub fn pop(&mut self) {
        if let Some(key) = self.keys.pop() {
            self.filter[key as usize % FILTER] -= 1;
        }
    }

    #[inline]
    pub fn repeats(&self, key: u64) -> Repeats {
        if self.filter[key as usize % FILTER] == 0 {
            return Repeats::default();
        }
        let all = self.keys.iter().filter(|&&earlier| earlier == key).count();
        Repeats { all, circling: self.keys[self.played.saturating_sub(1)..].contains(&key) }
    }
}
