//! The transposition table: what earlier search learnt about a position. Threads share it without locks.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::score::{is_decided, is_proving, nearer};

const MOST_RECENT: usize = 1 << 15;
const SHALLOW: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    AtLeast = 1,
    AtMost = 2,
    Exact = 3,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub value: i32,
    pub bound: Bound,
    pub depth: u8,
    pub best: u8,
    /// Whether no move was skipped or cut short on the way to it.
    pub thorough: bool,
}

impl Entry {
    /// Whether the value answers a search in this window.
    #[inline]
    pub fn settles(self, alpha: i32, beta: i32) -> bool {
        let trusted = self.thorough || !is_proving(alpha, beta);
        // A win or a loss that has been found is real, however it was found. That there is no quicker one is a guess.
        let high =
            self.value >= beta && self.bound != Bound::AtMost && (trusted || self.value > 0 && is_decided(self.value));
        let low = self.value <= alpha
            && self.bound != Bound::AtLeast
            && (trusted || self.value < 0 && is_decided(self.value));
        high || low || trusted && self.bound == Bound::Exact
    }
}

/// The key is kept mixed with the data, so that a half-written slot matches no position.
#[derive(Debug, Default)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

impl Slot {
    #[inline]
    fn read(&self) -> (u64, u64) {
        let data = self.data.load(Relaxed);
        (self.check.load(Relaxed) ^ data, data)
    }

    #[inline]
    fn write(&self, key: u64, data: u64) {
        self.check.store(key ^ data, Relaxed);
        self.data.store(data, Relaxed);
    }

    #[inline]
    fn entry(&self, key: u64, ply: i32) -> Option<Entry> {
        let (found, data) = self.read();
        let [depth, best, flags, ..] = data.to_le_bytes();
        let (bound, thorough) = (flags & 3, flags > 3);
        let bound = *[Bound::AtLeast, Bound::AtMost, Bound::Exact].get(usize::from(bound).wrapping_sub(1))?;
        (found == key).then(|| Entry {
            value: nearer(((data >> 32) as u32).cast_signed(), -ply),
            bound,
            depth,
            best,
            thorough,
        })
    }
}

/// One slot keeps the deepest entry of this search, and the other the latest.
#[derive(Debug, Default)]
#[repr(align(32))]
struct Bucket([Slot; 2]);

/// Waiting for main memory takes longer than a shallow search. So every entry also goes into a part that is small
/// enough for the processor's cache, and shallow searches use only that.
#[derive(Debug, Default)]
pub(super) struct Table {
    recent: Vec<Slot>,
    buckets: Vec<Bucket>,
    age: u8,
}

impl Table {
    /// The bytes that a search of so many positions can fill.
    pub fn bytes_for(nodes: u64) -> usize {
        usize::try_from(nodes).unwrap_or(usize::MAX).saturating_mul(size_of::<Slot>())
    }

    pub fn new(bytes: usize) -> Self {
        let mut table = Self::default();
        table.recent.resize_with((bytes / size_of::<Slot>()).clamp(1, MOST_RECENT), Slot::default);
        table.buckets.resize_with((bytes / size_of::<Bucket>()).max(1), Bucket::default);
        table
    }

    pub fn holds(&self, bytes: usize) -> bool {
        self.buckets.len() >= (bytes / size_of::<Bucket>()).max(1)
    }

    /// Lets the entries of earlier searches give way.
    pub fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    /// What is known of a position that is to be searched to `depth`.
    #[inline]
    pub fn get(&self, key: u64, ply: i32, depth: u8) -> Option<Entry> {
        let recent = pick(&self.recent, key).entry(key, ply);
        if depth <= SHALLOW || recent.is_some_and(|entry| entry.depth >= depth) {
            return recent;
        }
        let kept = pick(&self.buckets, key).0.iter().find_map(|slot| slot.entry(key, ply));
        kept.filter(|kept| recent.is_none_or(|recent| kept.depth > recent.depth)).or(recent)
    }

    #[inline]
    pub fn put(&self, key: u64, ply: i32, entry: Entry) {
        let flags = entry.bound as u8 | u8::from(entry.thorough) << 2;
        let data = u64::from(u32::from_le_bytes([entry.depth, entry.best, flags, self.age]))
            | u64::from(nearer(entry.value, ply).cast_unsigned()) << 32;
        pick(&self.recent, key).write(key, data);
        if entry.depth > SHALLOW {
            let [deepest, latest] = &pick(&self.buckets, key).0;
            let (kept, kept_data) = deepest.read();
            let [depth, _, _, age, ..] = kept_data.to_le_bytes();
            if kept == key || depth <= entry.depth || age != self.age { deepest } else { latest }.write(key, data);
        }
    }
}

#[inline]
fn pick<T>(places: &[T], key: u64) -> &T {
    &places[(((key >> 32) * places.len() as u64) >> 32) as usize]
}
