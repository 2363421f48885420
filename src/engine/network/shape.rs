//! A network's inputs. Each hole turns on one, chosen by its count and by whether some move's first lap would end there.

use crate::engine::node::Form;
use crate::rules::{Position, Rules, Variant};

/// Stands for the count of a claimed hole.
pub const CLAIMED: u8 = u8::MAX;
/// The sums in the first layer.
pub const NARROW: usize = 32;
pub const WIDE: usize = 128;
/// The units of the second.
pub const JUDGES: usize = 16;
/// The judges differ by the seeds left in play, in this many steps.
pub const PHASES: usize = 8;
const MOST_STATES: usize = 64;

#[derive(Clone, Copy, Debug)]
struct HoleInput {
    /// The input for a hole that no move ends in. The next is for one that a move does.
    input: u32,
    /// A bit for each of its [`landings`].
    lands: u32,
}

#[derive(Clone, Debug)]
pub struct Shape {
    pub width: usize,
    /// Counts that are told apart in a hole. The last stands for a claim.
    states: usize,
    /// By slot and count.
    readings: Vec<[HoleInput; 256]>,
    phases: [u8; 256],
}

/// The slots where the first lap from one of the mover's holes could end, if a capture or a relay could follow.
fn landings(rules: Rules, index: usize, count: usize) -> [Option<usize>; 2] {
    let holes = usize::from(rules.holes());
    if rules.is_bao() {
        return [count, holes - count % holes]
            .map(|step| (2..holes).contains(&count).then_some((index + step) % holes));
    }
    let last = rules.spread(index, count as u8).last;
    [last.filter(|&last| last >= holes || rules.sows_stores() || rules.has_relays()), None]
}

impl Shape {
    pub fn of(rules: Rules) -> Self {
        let (holes, total) = (usize::from(rules.holes()), usize::from(rules.total()));
        let lap = if rules.is_bao() { holes } else { 2 * holes };
        // Relays keep breaking up the big holes. Yamichki's captures are carried along, and build them again.
        let biggest = if rules.has_relays() && rules.variant() != Variant::Yamichki { 1 } else { total / 3 };
        let states = (biggest + lap + 1).min(MOST_STATES);
        let reading = |slot: usize, count: usize| {
            // A very large hole is read as the one that is some whole laps smaller.
            let laps = count.saturating_sub(states - 2).div_ceil(lap);
            let state = if count == usize::from(CLAIMED) { states - 1 } else { count - laps * lap };
            let ends = if count <= total { landings(rules, slot % holes, count) } else { [None; 2] };
            let bit = |last: usize| 1 << ((last + slot / holes * holes) % (2 * holes));
            let lands = ends.into_iter().flatten().fold(0, |bits, last| bits | bit(last));
            HoleInput { input: (2 * (slot * states + state)) as u32, lands }
        };
        let dealt = usize::from(Position::start(rules).in_rows());
        let phase = |seeds: usize| match total - dealt {
            // Play lingers where few seeds are left, so the steps are finer there.
            0 => (seeds * PHASES * PHASES / total).isqrt(),
            // Only with every seed entered is it the last phase.
            in_hand => seeds.saturating_sub(dealt) * (PHASES - 1) / in_hand,
        };
        Self {
            width: if Form::of(rules) == Form::General { NARROW } else { WIDE },
            states,
            readings: (0..2 * holes).map(|slot| std::array::from_fn(|count| reading(slot, count))).collect(),
            phases: std::array::from_fn(|seeds| phase(seeds).min(PHASES - 1) as u8),
        }
    }

    pub fn slots(&self) -> usize {
        self.readings.len()
    }

    pub fn inputs(&self) -> usize {
        2 * self.slots() * self.states
    }

    /// An input's slot, and its count unless it stands for a claim.
    pub fn meaning(&self, input: usize) -> (usize, Option<u8>) {
        let (slot, state) = (input / 2 / self.states, input / 2 % self.states);
        (slot, (state + 1 < self.states).then_some(state as u8))
    }

    #[inline]
    pub fn phase(&self, in_play: u8) -> usize {
        usize::from(self.phases[usize::from(in_play)]) % PHASES
    }

    #[expect(clippy::inline_always, reason = "as in `Learnt`")]
    #[inline(always)]
    pub fn each_input(&self, own: &[u8], other: &[u8], mut turn_on: impl FnMut(usize)) {
        let (near, far) = self.readings[..own.len() + other.len()].split_at(own.len());
        let mut landings = 0;
        for (readings, row) in [(near, own), (far, other)] {
            for (readings, &count) in readings.iter().zip(row) {
                landings |= readings[usize::from(count)].lands;
            }
        }
        for (readings, row) in [(near, own), (far, other)] {
            for (readings, &count) in readings.iter().zip(row) {
                turn_on((readings[usize::from(count)].input | landings & 1) as usize);
                landings >>= 1;
            }
        }
    }
}
