//! Plays one script: moves seeds between cups, the handful and the air as its cues fall due.

use bevy::prelude::*;

use super::flight::{Flight, Path};
use super::gesture::Stance;
use super::handful::Handful;
use super::script::{Cue, Script};
use super::tempo::Tempo;
use super::{Cups, Happened, Knock, Stick};
use crate::game::board::layout::BoardStyle;
use crate::physics::{Body, Impact};
use crate::rules::{Event, Place, Side};

pub struct Performance {
    script: Script,
    tempo: Tempo,
    mover: Side,
    style: BoardStyle,
    /// The index of the next cue.
    next: usize,
    handful: Handful,
    /// Each with its number.
    flights: Vec<(usize, Flight)>,
}

impl Performance {
    pub fn new(script: Script, speed: f32, mover: Side, style: BoardStyle) -> Self {
        let tempo = Tempo::new(script.seconds, speed);
        Self { script, tempo, mover, style, next: 0, handful: Handful::default(), flights: Vec::new() }
    }

    pub fn is_done(&self) -> bool {
        self.tempo.is_done()
    }

    pub fn advance(&mut self, seconds: f32, cups: &mut Cups) {
        self.tempo.advance(seconds);
        let now = self.tempo.script_time();
        while let Some(&(time, cue)) = self.script.cues.get(self.next).filter(|(time, _)| *time <= now) {
            self.next += 1;
            match cue {
                Cue::Tell(event) => self.tell(event, cups),
                Cue::Lift(place, count) => {
                    let seeds = std::iter::from_fn(|| cups.pile(place).take()).take(count.into());
                    self.handful.0.extend(seeds.map(|seed| (seed, time)));
                }
                Cue::Throw { flight, from, to, seconds } => {
                    let thrown = self.throw(from, to, (time, seconds), cups);
                    self.flights.extend(thrown.map(|thrown| (flight, thrown)));
                }
                Cue::Land { flight } => self.land(flight, cups),
            }
        }
    }

    /// Tells what is left to tell, for a playback that is cut short.
    pub fn skip(&self, cups: &mut Cups) {
        let untold = self.script.cues[self.next..].iter().filter_map(|(_, cue)| match cue {
            Cue::Tell(event) => Some(Happened { event: *event, mover: self.mover, skipped: true }),
            _ => None,
        });
        cups.happened.write_batch(untold);
    }

    fn tell(&self, event: Event, cups: &mut Cups) {
        if let Event::Claim(hole) = event {
            cups.pile(hole).marked = true;
        }
        cups.happened.write(Happened { event, mover: self.mover, skipped: false });
    }

    fn throw(
        &mut self,
        from: Option<Place>,
        to: Place,
        (time, seconds): (f32, f32),
        cups: &mut Cups,
    ) -> Option<Flight> {
        let (seed, path) = if let Some(place) = from {
            (cups.pile(place).take()?, Path::Arc)
        } else {
            let seed = self.handful.seed(self.handful.0.len().checked_sub(1)?, self.script.carrier(time), time, time);
            self.handful.0.pop();
            (seed, Path::Fall)
        };
        let ahead = self.flights.iter().filter(|(_, flight)| flight.to == to).count();
        let end = cups.entry(to, ahead, seed.position.truncate());
        let path = if self.style == BoardStyle::Court { Path::Slide } else { path };
        Some(Flight { seed, to, end, start_time: time, seconds, path })
    }

    fn land(&mut self, number: usize, cups: &mut Cups) {
        let Some(index) = self.flights.iter().position(|(flight, _)| *flight == number) else { return };
        let (_, flight) = self.flights.remove(index);
        let seed = flight.seed_at(f32::MAX);
        if matches!(flight.path, Path::Slide) {
            cups.knocks.write(Knock(Impact {
                position: seed.position,
                speed: seed.velocity.length(),
                on_piece: false,
            }));
        }
        cups.pile(flight.to).add(seed);
    }

    /// The seeds that are in no cup.
    pub fn loose_seeds(&self) -> impl Iterator<Item = Body<Entity>> {
        let time = self.tempo.script_time();
        let carrier = self.script.carrier(time);
        let drops =
            self.script.cues[self.next..].iter().filter(|(_, cue)| matches!(cue, Cue::Throw { from: None, .. }));
        let held = (0..self.handful.0.len()).rev().zip(drops);
        let held = held.map(move |(index, &(due, _))| self.handful.seed(index, carrier, time, due));
        held.chain(self.flights.iter().map(move |(_, flight)| flight.seed_at(time)))
    }

    pub fn hand(&self) -> Option<Stance> {
        self.script.gesture.at(self.tempo.script_time())
    }

    pub fn marks_cup(&self) -> bool {
        self.script.marked.contains(&self.tempo.script_time())
    }

    /// Where the stick should be: behind the pucks that it pushes.
    pub fn stick(&self) -> Option<Stick> {
        let time = self.tempo.script_time();
        let pushing = self.style == BoardStyle::Court && self.next > 0 && self.script.cues.len() > 1;
        pushing.then(|| {
            let (from, heading) = match self.flights.last() {
                Some((_, flight)) if self.handful.0.is_empty() && flight.seconds > 0.3 => (
                    flight.seed_at(time).position.truncate(),
                    (flight.end - flight.seed.position).truncate().normalize_or(Vec2::Y),
                ),
                _ => (self.script.route.at(time), Vec2::X * self.script.route.heading_at(time)),
            };
            Stick { head: from - heading * (self.handful.half_length() - 1.05), heading, side: self.mover }
        })
    }
}
