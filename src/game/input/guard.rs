//! Keeps a press from falling on a control that has only just appeared, as the second half of a double tap would.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::Id;

use crate::game::base::{Alarm, Waker};
use crate::game::ui::kit::{Control, Controls};

/// Longer than the gap in a double tap, and about as long as it takes to see a button and decide to press it.
const MOMENT: Duration = Duration::from_millis(350);
/// A pointer that has gone this many points since a control appeared is being aimed at it.
const AIMED: f32 = 32.0;

#[derive(Resource, Default)]
pub struct Guard {
    known: Vec<Known>,
    /// The pointer has done something here, and what came of it is not yet on screen.
    acted_at: Option<Vec2>,
    /// When that came on screen.
    act: Option<Arrival>,
    now: Duration,
    alarm: Alarm,
}

struct Known {
    id: Id,
    label: String,
    rect: Rect,
    is_folded: bool,
    arrival: Arrival,
}

#[derive(Clone, Copy)]
struct Arrival {
    time: Duration,
    /// Where the pointer then was. Between taps a finger could be anywhere.
    pointer: Option<Vec2>,
}

impl Known {
    /// A control may move, or take another id, but not both at once.
    fn is(&self, control: &Control) -> bool {
        self.label == control.label && (self.id == control.id || self.rect.contains(control.rect.center()))
    }
}

impl Guard {
    /// Notes what is on screen, once a frame.
    pub(super) fn watch(&mut self, controls: &Controls, mouse: Option<Vec2>, time: &Time<Real>) {
        self.now = time.elapsed();
        let acted_at = self.acted_at.take();
        let new = Arrival { time: self.now, pointer: acted_at.or(mouse) };
        self.act = acted_at.map(|_| new).or(self.act);
        let is_unfolding = |known: &Known| known.is_folded && acted_at.is_some_and(|at| known.rect.contains(at));
        // Each control's entry is brought to its place in the list, which in most frames is where it already is.
        for (place, control) in controls.list.iter().enumerate() {
            let (id, rect, is_folded) = (control.id, control.rect, control.is_folded);
            let found =
                (place..self.known.len()).find(|&at| self.known[at].is(control) && !is_unfolding(&self.known[at]));
            let found = found.unwrap_or_else(|| {
                self.known.push(Known { id, rect, is_folded, label: control.label.clone(), arrival: new });
                self.known.len() - 1
            });
            self.known.swap(place, found);
            let known = &mut self.known[place];
            (known.id, known.rect, known.is_folded) = (id, rect, is_folded);
        }
        self.known.truncate(controls.list.len());
    }

    /// Asks for a frame when no press is ignored any more, for only then is the screen described as at rest.
    pub(super) fn wake_when_down(&mut self, time: &Time<Real>, waker: &Waker) {
        if let Some(left) = self.time_left() {
            self.alarm.ring_within(left.as_secs_f32(), time, waker);
        }
    }

    pub(super) fn note_act(&mut self, at: Vec2) {
        self.acted_at = Some(at);
    }

    fn time_left(&self) -> Option<Duration> {
        let latest = self.known.iter().map(|known| known.arrival).chain(self.act).map(|it| it.time).max()?;
        (latest + MOMENT).checked_sub(self.now).filter(|left| !left.is_zero())
    }

    /// Whether some press would be ignored just now.
    pub fn is_up(&self) -> bool {
        self.acted_at.is_some() || self.time_left().is_some()
    }

    pub(super) fn is_new(&self, control: &Control) -> bool {
        self.arrival_of(control).is_none_or(|arrival| self.now < arrival.time + MOMENT)
    }

    fn arrival_of(&self, control: &Control) -> Option<Arrival> {
        self.known.iter().find(|known| known.id == control.id).map(|known| known.arrival)
    }

    /// A cup stays where it is, but means something else once a press has made a move or skipped one.
    pub fn ignores(&self, control: &Control, at: Vec2) -> bool {
        let is_too_soon = |arrival: Arrival| {
            self.now < arrival.time + MOMENT && arrival.pointer.is_none_or(|pointer| pointer.distance(at) < AIMED)
        };
        self.arrival_of(control).is_none_or(is_too_soon) || control.is_cup() && self.act.is_some_and(is_too_soon)
    }
}
