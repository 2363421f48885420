//! A network's inputs. Each hole turns on one, chosen by its count and by whether some move would end there.

use crate::engine::node::Form;
use crate::rules::Rules;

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
    /// A bit for the slot where sowing from here would end, if a capture could follow.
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

impl Shape {
    pub fn of(rules: Rules) -> Self {
        let (holes, total) = (usize::from(rules.holes()), usize::from(rules.total()));
        let lap = 2 * holes;
        let states = (total / 3 + lap + 1).min(MOST_STATES);
        let reading = |slot: usize, count: usize| {
            // A very large hole is read as the one that is some whole laps smaller.
            let laps = count.saturating_sub(states - 2).div_ceil(lap);
            let state = if count == usize::from(CLAIMED) { states - 1 } else { count - laps * lap };
            let last = (count <= total).then(|| rules.spread(slot % holes, count as u8).last).flatten();
            let last = last.filter(|&last| last >= holes || rules.sows_stores());
            let lands = last.map_or(0, |last| 1 << ((last + slot / holes * holes) % lap));
            HoleInput { input: (2 * (slot * states + state)) as u32, lands }
        };
        Self {
            width: if Form::of(rules) == Form::General { NARROW } else { WIDE },
            states,
            readings: (0..lap).map(|slot| std::array::from_fn(|count| reading(slot, count))).collect(),
            // Play lingers where few seeds are left, so the steps are finer there.
            phases: std::array::from_fn(|seeds| (seeds * PHASES * PHASES / total).isqrt().min(PHASES - 1) as u8),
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
