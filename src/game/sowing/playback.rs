//! Plays one script: moves seeds between cups, the hand and the air as its cues fall due.

use bevy::prelude::*;

use super::clock::Clock;
use super::motion::{Flight, Hand, Path};
use super::script::{Cue, Script};
use super::{Cups, Happened, Knock, Stick};
use crate::game::table::Table;
use crate::physics::{Body, Impact};
use crate::rules::{Event, Hole, Place, Side};

pub struct Playback {
    script: Script,
    clock: Clock,
    mover: Side,
    table: Table,
    /// The index of the next cue.
    next: usize,
    hand: Hand,
    /// Each with its number.
    flights: Vec<(usize, Flight)>,
}

impl Playback {
    pub fn new(script: Script, speed: f32, mover: Side, table: Table) -> Self {
        let clock = Clock::new(script.seconds, speed);
        Self { script, clock, mover, table, next: 0, hand: Hand::default(), flights: Vec::new() }
    }

    pub fn is_done(&self) -> bool {
        self.clock.is_done()
    }

    pub fn advance(&mut self, seconds: f32, cups: &mut Cups) {
        self.clock.advance(seconds);
        let now = self.clock.script_time();
        while let Some(&(time, cue)) = self.script.cues.get(self.next).filter(|(time, _)| *time <= now) {
            self.next += 1;
            match cue {
                Cue::Tell(event) => self.tell(event, cups),
                Cue::Lift(hole) => {
                    let seeds = std::iter::from_fn(|| cups.pile(hole).take()).collect();
                    self.hand = Hand::lift(seeds, time, self.table);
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

    fn throw(&mut self, from: Option<Hole>, to: Place, (time, seconds): (f32, f32), cups: &mut Cups) -> Option<Flight> {
        let (seed, path) = if let Some(hole) = from {
            (cups.pile(hole).take()?, Path::Arc)
        } else {
            let seed =
                self.hand.seed(self.hand.seeds.len().checked_sub(1)?, self.script.hand_at(time), time, self.table);
            self.hand.seeds.pop();
            (seed, Path::Fall)
        };
        let ahead = self.flights.iter().filter(|(_, flight)| flight.to == to).count();
        let end = cups.entry(to, ahead, seed.position.truncate());
        let path = if self.table == Table::Court { Path::Slide } else { path };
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
        let time = self.clock.script_time();
        let at = self.script.hand_at(time);
        let held = (0..self.hand.seeds.len()).map(move |index| self.hand.seed(index, at, time, self.table));
        held.chain(self.flights.iter().map(move |(_, flight)| flight.seed_at(time)))
    }

    /// Where the stick should be: behind the pucks that it pushes.
    pub fn stick(&self) -> Option<Stick> {
        let time = self.clock.script_time();
        let pushing = self.table == Table::Court && self.next > 0 && self.script.cues.len() > 1;
        pushing.then(|| {
            let (from, heading) = match self.flights.last() {
                Some((_, flight)) if self.hand.seeds.is_empty() && flight.seconds > 0.3 => (
                    flight.seed_at(time).position.truncate(),
                    (flight.end - flight.seed.position).truncate().normalize_or(Vec2::Y),
                ),
                _ => (self.script.hand_at(time), Vec2::X * self.script.heading_at(time)),
            };
            Stick { head: from - heading * (self.hand.half_length() - 1.05), heading, side: self.mover }
        })
    }
}
