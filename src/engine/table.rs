//! The transposition table: what earlier search learnt about a position.

use super::score::DECIDED;
use crate::rules::{Move, Rules};

/// 16 MiB of entries.
const ENTRIES: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub value: i32,
    pub bound: Bound,
    pub depth: u8,
    pub best: Move,
}

#[derive(Debug, Default)]
pub(super) struct Table {
    /// The top half of each key, with its entry.
    slots: Vec<Option<(u32, Entry)>>,
    rules: Option<Rules>,
}

impl Table {
    /// Empties the table if it was filled under other rules. A small search gets a small table, which is quick to make.
    pub fn prepare(&mut self, rules: Rules, nodes: u64) {
        let wanted = (nodes.min(ENTRIES as u64) as usize).next_power_of_two();
        if self.rules != Some(rules) || self.slots.len() < wanted {
            *self = Self { slots: vec![None; wanted], rules: Some(rules) };
        }
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.slots.len() - 1)
    }

    pub fn get(&self, key: u64, ply: i32) -> Option<Entry> {
        let (_, entry) = self.slots[self.index(key)].filter(|&(check, _)| check == (key >> 32) as u32)?;
        Some(Entry { value: shifted(entry.value, -ply), ..entry })
    }

    pub fn put(&mut self, key: u64, ply: i32, entry: Entry) {
        let index = self.index(key);
        self.slots[index] = Some(((key >> 32) as u32, Entry { value: shifted(entry.value, ply), ..entry }));
    }
}

/// A forced result is stored by its distance from the position, not from the root.
fn shifted(value: i32, plies: i32) -> i32 {
    if value.abs() >= DECIDED { value + value.signum() * plies } else { value }
}
