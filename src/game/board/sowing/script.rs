//! Turns a move's trace into timed cues, and the motion of what carries the seeds. Times are seconds at normal speed.

use std::ops::Range;

use bevy::prelude::*;

use super::arm::Arm;
use super::gesture::{Gesture, Stance};
use super::handful::{Carrier, LIFTING};
use super::route::Route;
use crate::game::board::layout::BoardStyle;
use crate::physics::{Hollow, Packing};
use crate::rules::{BySide, Event, Hole, Place, Position};

/// How long the computer shows its cup before it lifts.
const POINTING: f32 = 0.6;
/// How long its hand lingers at a cup that it then leaves.
const DOUBTING: f32 = 0.3;
const REACHING: f32 = 0.32;
const GRASPING: f32 = 0.17;
const TURNING: f32 = 0.34;
const LEAVING: f32 = 0.42;
const FALLING: f32 = 0.25;
const POURING: f32 = 0.55;
/// The hand's pace over a long way, in units a second.
const HASTE: f32 = 110.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// The moment at which the player should learn of this.
    Tell(Event),
    /// So many seeds join the handful.
    Lift(Place, u8),
    /// One seed leaves the handful, or a cup. Flights are numbered from 0.
    Throw {
        flight: usize,
        from: Option<Place>,
        to: Place,
        seconds: f32,
    },
    Land {
        flight: usize,
    },
}

#[derive(Debug, Default)]
pub struct Script {
    /// In order of time.
    pub cues: Vec<(f32, Cue)>,
    /// A script has the hand's gesture or the stick's route.
    pub gesture: Gesture,
    pub route: Route,
    /// When the cup that is played is marked: from when the mover has decided on it, until their hand is over it.
    pub marked: Range<f32>,
    pub seconds: f32,
}

impl Script {
    /// `rivals` is given for a move that the computer had to choose. They are the others that its search favoured.
    pub fn new(before: &Position, trace: &[Event], arm: Arm, rivals: Option<&[Hole]>) -> Self {
        let stored = BySide::from_fn(|side| before.store(side).into());
        let mut writer = Writer { script: Self::default(), arm, now: 0.0, flights: 0, landed: 0.0, stored };
        if let (Some(rivals), Some(&(Event::Lift { hole, .. } | Event::Enter(hole)))) = (rivals, trace.first()) {
            writer.think(rivals, hole);
        }
        writer.write(trace);
        writer.finish()
    }

    pub fn carrier(&self, time: f32) -> Carrier {
        self.gesture.at(time).map_or_else(|| Carrier::Stick(self.route.at(time)), Carrier::Hand)
    }
}

/// The seconds from one hole to the next, for a handful of this size.
fn stride_for(count: u8) -> f32 {
    (2.0 / f32::from(count)).clamp(0.09, 0.21)
}

struct Writer<'a> {
    script: Script,
    arm: Arm<'a>,
    now: f32,
    flights: usize,
    /// When the last flight so far lands.
    landed: f32,
    /// What each store will hold by then.
    stored: BySide<usize>,
}

impl Writer<'_> {
    fn has_hand(&self) -> bool {
        self.arm.layout.style != BoardStyle::Court
    }

    fn write(&mut self, trace: &[Event]) {
        let (mut stride, mut gathered) = (0.0, 0);
        let is_in_passing = |index: usize| matches!(trace[index..], [_, Event::Drop(_), ..]);
        for (index, &event) in trace.iter().enumerate() {
            let kind = std::mem::discriminant::<Event>;
            let same_beat = trace[..index].last().map(kind) == Some(kind(&event));
            match event {
                Event::Lift { hole, count } => {
                    stride = stride_for(count);
                    self.lift(hole, count);
                }
                Event::Enter(hole) => {
                    self.script.cues.push((self.now, Cue::Tell(event)));
                    self.take(Place::Store(hole.side), 1);
                    self.sow(hole.into(), stride_for(1));
                    self.script.marked.end = self.now;
                }
                Event::Seize { hole, count } => {
                    stride = stride_for(count);
                    self.beat(event, false, 0.38);
                    self.take(hole.into(), count);
                }
                Event::Drop(place) if self.has_hand() => {
                    // The far row is reached over the near one, whose last seed must be seen to land first.
                    let row = |event: Event| match event {
                        Event::Drop(Place::Hole(hole)) => Some(hole.side == self.arm.side),
                        _ => None,
                    };
                    if (row(trace[index - 1]), row(event)) == (Some(true), Some(false)) {
                        self.go(self.script.gesture.last().unwrap_or_default().1, FALLING);
                    }
                    self.sow(place, stride);
                }
                Event::Drop(place) => self.push(place, stride),
                Event::Toll(hole) => {
                    self.throw(self.now + FALLING + 0.16, Some(hole.into()), Place::Store(!hole.side), POURING);
                }
                // A hand that has seeds still to sow takes no others.
                Event::Capture { hole, count, to } if self.has_hand() && !is_in_passing(index) => {
                    self.beat(event, same_beat, if same_beat { 0.0 } else { 0.38 });
                    self.take(hole.into(), count);
                    gathered += count;
                    if !matches!(trace.get(index + 1), Some(Event::Capture { to: next, .. }) if *next == to) {
                        let stride = (0.6 / f32::from(gathered)).clamp(0.035, 0.09);
                        (0..std::mem::take(&mut gathered)).for_each(|_| self.sow(to, stride));
                    }
                }
                Event::Capture { hole, count, to } => {
                    self.beat(event, same_beat, 0.38);
                    self.pour(hole, count, to, 0.7);
                }
                Event::Sweep { hole, count, to } => {
                    self.beat(event, same_beat, if same_beat { 0.0 } else { 0.7 });
                    self.pour(hole, count, Place::Store(to), 0.25);
                }
                Event::Claim(_) | Event::Takasia(_) | Event::Refused(..) => self.beat(event, false, 0.5),
                Event::End(_) => self.beat(event, false, 0.6),
                _ => self.beat(event, false, 0.0),
            }
        }
    }

    fn finish(mut self) -> Script {
        if let Some((time, stance)) = self.script.gesture.last() {
            self.script.gesture.add(time + LEAVING, self.arm.away(stance));
            self.now = self.now.max(time + LEAVING);
        }
        self.script.cues.sort_by(|a, b| a.0.total_cmp(&b.0));
        Script { seconds: self.now.max(self.landed), ..self.script }
    }

    /// Brings the hand to a stance in no less than this time, from off the screen if it is not yet on it.
    fn go(&mut self, to: Stance, seconds: f32) {
        let gesture = &mut self.script.gesture;
        self.now += if let Some((_, from)) = gesture.last() {
            seconds.max(from.at.distance(to.at) / HASTE)
        } else {
            gesture.add(self.now, self.arm.away(to));
            seconds.max(REACHING)
        };
        gesture.add(self.now, to);
    }

    fn think(&mut self, rivals: &[Hole], chosen: Hole) {
        if !self.has_hand() {
            return self.now += POINTING;
        }
        for &hole in rivals {
            let poised = self.arm.poised(&self.cup(hole.into()));
            self.go(poised, 0.42);
            self.go(Stance { closed: 0.22, at: poised.at - 0.8 * Vec3::Z, ..poised }, DOUBTING);
            self.script.marked.start = self.now;
        }
        self.go(self.arm.poised(&self.cup(chosen.into())), POINTING - 0.15);
    }

    /// The part of a cup that the next seed is for. A furrow is too long to be filled from one place.
    fn cup(&self, place: Place) -> Hollow {
        let spot = self.arm.layout.spot(place);
        match (place, &spot.packing) {
            (Place::Store(side), Packing::Rack(rack)) => Hollow {
                centre: spot.hollow.centre.with_x(rack.entry(self.stored[side]).x),
                reach: spot.hollow.reach.with_x(0.0),
                ..spot.hollow
            },
            _ => spot.hollow,
        }
    }

    fn lift(&mut self, hole: Hole, count: u8) {
        if self.flights > 0 {
            self.now = self.now.max(self.landed) + 0.14;
        }
        self.script.cues.push((self.now, Cue::Tell(Event::Lift { hole, count })));
        if self.has_hand() {
            // Only the first lap is from the cup that was played.
            if self.flights == 0 {
                self.script.marked.end = self.now + REACHING / 2.0;
            }
            return self.take(hole.into(), count);
        }
        self.script.marked.end = f32::MAX;
        let lane = self.arm.layout.spot(hole).lane;
        self.script.cues.push((self.now, Cue::Lift(hole.into(), count)));
        self.script.route.0.extend([(self.now, lane), (self.now + LIFTING, lane)]);
        self.now += LIFTING;
    }

    fn take(&mut self, place: Place, count: u8) {
        let (cup, last) = (self.cup(place), self.script.gesture.last());
        if let Some((time, from)) = last.filter(|(_, from)| from.cupped > 0.0) {
            // It turns over and waits beside the cup, so that what it is about to take can be seen.
            let poised = self.arm.poised(&cup);
            self.now = self.now.max(time + TURNING);
            self.script.gesture.add(time.midpoint(self.now), Arm::turning(from, poised));
            self.script.gesture.add(self.now, poised);
        }
        let is_full = last.is_some_and(|(_, from)| from.closed > 0.9);
        self.go(self.arm.taking(&cup, if is_full { 0.5 } else { 0.0 }), 0.2);
        self.script.cues.push((self.now, Cue::Lift(place, count)));
        self.go(self.arm.taking(&cup, 1.0), GRASPING);
    }

    fn sow(&mut self, place: Place, stride: f32) {
        let to = self.arm.sowing(&self.cup(place));
        match self.script.gesture.last() {
            Some((_, from)) if from.cupped > 0.0 => {
                let holes = from.at.distance(to.at) / self.arm.layout.pitch;
                self.go(to, stride * holes.sqrt().max(0.8));
            }
            from => {
                self.go(Arm::turning(from.unwrap_or_default().1, to), 0.55 * TURNING);
                self.go(to, 0.55 * TURNING);
                self.go(to, 0.14);
            }
        }
        self.throw(self.now, None, place, FALLING);
    }

    fn push(&mut self, place: Place, stride: f32) {
        let (layout, route) = (self.arm.layout, &mut self.script.route.0);
        let lane = layout.spot(place).lane;
        let holes = route.last().map_or(1.0, |(_, from)| from.distance(lane) / layout.pitch);
        self.now += stride * holes.sqrt().max(0.6);
        route.push((self.now, lane));
        self.throw(self.now, None, place, 0.11);
    }

    /// Tells of an event once the seeds have landed, or straight after one of its own kind, and then pauses.
    fn beat(&mut self, event: Event, same_beat: bool, pause: f32) {
        if !same_beat {
            self.now = self.now.max(self.landed) + 0.12;
        }
        self.script.cues.push((self.now, Cue::Tell(event)));
        self.now += if same_beat { pause / 2.0 } else { pause };
    }

    /// From cup to cup, with no hand.
    fn pour(&mut self, hole: Hole, count: u8, to: Place, within: f32) {
        for _ in 0..count {
            self.throw(self.now, Some(hole.into()), to, POURING);
            self.now += (within / f32::from(count)).clamp(0.018, 0.06);
        }
    }

    fn throw(&mut self, at: f32, from: Option<Place>, to: Place, seconds: f32) {
        let flight = self.flights;
        self.flights += 1;
        self.script.cues.extend([(at, Cue::Throw { flight, from, to, seconds }), (at + seconds, Cue::Land { flight })]);
        self.landed = self.landed.max(at + seconds);
        if let Place::Store(side) = to {
            self.stored[side] += 1;
        }
    }
}
