//! Turns a move's trace into timed cues. Times are in seconds at normal speed.

use bevy::prelude::*;

use crate::game::board::layout::{BoardStyle, Layout};
use crate::rules::{Event, Hole, Place};

/// How long the computer shows its cup before it lifts.
const POINTING: f32 = 0.6;
pub const LIFTING: f32 = 0.32;
const FALLING: f32 = 0.22;
const POURING: f32 = 0.55;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// The moment at which the player should learn of this.
    Tell(Event),
    Lift(Hole),
    /// One seed leaves the hand, or a cup. Flights are numbered from 0.
    Throw {
        flight: usize,
        from: Option<Hole>,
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
    /// Where the hand is at each time.
    route: Vec<(f32, Vec2)>,
    flights: usize,
    /// While writing, the time reached; afterwards, the length.
    pub seconds: f32,
    /// When the last flight so far lands.
    landed: f32,
}

impl Script {
    /// `pointing` gives the player time to see which cup is about to be lifted.
    pub fn new(trace: &[Event], layout: &Layout, pointing: bool) -> Self {
        let mut script = Self { seconds: if pointing { POINTING } else { 0.0 }, ..default() };
        let mut stride = 0.0;
        let mut previous = None;
        for &event in trace {
            let same_beat = previous.replace(std::mem::discriminant(&event)) == Some(std::mem::discriminant(&event));
            match event {
                Event::Lift { hole, count } => {
                    stride = (2.0 / f32::from(count)).clamp(0.09, 0.21);
                    script.lift(layout, hole, event);
                }
                Event::Drop(place) => script.drop_seed(layout, place, stride),
                Event::Toll(hole) => {
                    let to = Place::Store(!hole.side);
                    script.throw(script.seconds + FALLING + 0.16, Some(hole), to, POURING);
                }
                Event::Capture { hole, count, to } => {
                    script.beat(event, same_beat, 0.38);
                    script.pour(hole, count, to, 0.7);
                }
                Event::Sweep { hole, count, to } => {
                    script.beat(event, same_beat, if same_beat { 0.0 } else { 0.7 });
                    script.pour(hole, count, Place::Store(to), 0.25);
                }
                Event::Claim(_) | Event::Refused(..) => script.beat(event, false, 0.5),
                Event::End(_) => script.beat(event, false, 0.6),
                _ => script.beat(event, false, 0.0),
            }
        }
        script.seconds = script.seconds.max(script.landed);
        script.cues.sort_by(|a, b| a.0.total_cmp(&b.0));
        script
    }

    fn lift(&mut self, layout: &Layout, hole: Hole, event: Event) {
        if self.flights > 0 {
            self.seconds = self.seconds.max(self.landed) + 0.14;
        }
        self.cues.extend([(self.seconds, Cue::Tell(event)), (self.seconds, Cue::Lift(hole))]);
        self.route.push((self.seconds, layout.spot(hole).lane));
        self.seconds += LIFTING;
        self.route.push((self.seconds, layout.spot(hole).lane));
    }

    fn drop_seed(&mut self, layout: &Layout, place: Place, stride: f32) {
        let lane = layout.spot(place).lane;
        let holes = self.route.last().map_or(1.0, |(_, from)| from.distance(lane) / layout.pitch);
        self.seconds += stride * holes.sqrt().max(0.6);
        self.route.push((self.seconds, lane));
        self.throw(self.seconds, None, place, if layout.style == BoardStyle::Court { FALLING / 2.0 } else { FALLING });
    }

    /// Tells of an event once the seeds have landed, or straight after one of its own kind, and then pauses.
    fn beat(&mut self, event: Event, same_beat: bool, pause: f32) {
        if !same_beat {
            self.seconds = self.seconds.max(self.landed) + 0.12;
        }
        self.cues.push((self.seconds, Cue::Tell(event)));
        self.seconds += if same_beat { pause / 2.0 } else { pause };
    }

    fn pour(&mut self, hole: Hole, count: u8, to: Place, within: f32) {
        for _ in 0..count {
            self.throw(self.seconds, Some(hole), to, POURING);
            self.seconds += (within / f32::from(count)).clamp(0.018, 0.06);
        }
    }

    fn throw(&mut self, at: f32, from: Option<Hole>, to: Place, seconds: f32) {
        let flight = self.flights;
        self.flights += 1;
        self.cues.extend([(at, Cue::Throw { flight, from, to, seconds }), (at + seconds, Cue::Land { flight })]);
        self.landed = self.landed.max(at + seconds);
    }

    /// Where the hand is. It slows a little over each cup.
    pub fn hand_at(&self, time: f32) -> Vec2 {
        let next = self.route.partition_point(|&(at, _)| at <= time);
        match (self.route.get(next.saturating_sub(1)), self.route.get(next)) {
            (Some(&(start, from)), Some(&(end, to))) if end > start => {
                let share = (time - start) / (end - start);
                from.lerp(to, share.midpoint(SmoothStepCurve.sample_clamped(share)))
            }
            (Some(&(_, at)), _) => at,
            _ => Vec2::ZERO,
        }
    }

    /// Which way along the row the hand is heading at about this time: 1 or -1.
    pub fn heading_at(&self, time: f32) -> f32 {
        let from = self.route.partition_point(|&(at, _)| at <= time).saturating_sub(1);
        let strides = self.route[from..].windows(2).chain(self.route[..=from].windows(2).rev());
        strides.map(|pair| pair[1].1.x - pair[0].1.x).find(|step| step.abs() > 0.1).map_or(1.0, f32::signum)
    }
}
