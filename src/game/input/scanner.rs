//! Switch scanning. The focus steps over what is in view and can be used, and a group is one stop until it is entered.

use bevy_egui::egui::Id;

use super::Context;
use crate::game::base::settings::Scanning;
use crate::game::base::{Action, Activity, Alarm};
use crate::game::board::sowing::Skip;
use crate::game::ui::kit::{Control, Controls, Focus};
use crate::rules::Position;

/// The first stop after a press is held this much longer, to take in what has changed.
const FIRST_PAUSE: f32 = 1.5;

#[derive(Default)]
pub struct Scanner {
    /// Seconds on this stop. It is none until a frame has shown the stop.
    waited: Option<f32>,
    is_first_stop: bool,
    /// The screen and the table, as they were when the scan began.
    began_on: Option<(Option<Id>, usize, Position)>,
    alarm: Alarm,
}

/// Each stop's controls, with their places in the list.
fn stops(controls: &Controls) -> Vec<Vec<(usize, &Control)>> {
    let is_usable =
        |control: &Control| control.focusable && control.enabled && control.playable && control.is_in_view();
    let usable: Vec<_> = controls.list.iter().enumerate().filter(|(_, control)| is_usable(control)).collect();
    usable.chunk_by(|a, b| a.1.group.is_some() && a.1.group == b.1.group).map(<[_]>::to_vec).collect()
}

/// The stop that has the focus, and the focus's place within it.
fn locate(stops: &[Vec<(usize, &Control)>], focus: &Focus) -> Option<(usize, usize)> {
    let within = |stop: &Vec<(usize, &Control)>| stop.iter().position(|(_, control)| focus.is_on(control.id));
    stops.iter().enumerate().find_map(|(index, stop)| Some((index, within(stop)?)))
}

fn light(stop: Option<&Vec<(usize, &Control)>>, focus: &mut Focus) {
    if let Some([(_, first), others @ ..]) = stop.map(Vec::as_slice) {
        focus.scan_to(first, !others.is_empty());
    }
}

/// Scanning waits while a move is shown, and while the computer chooses one. A friend online may take days.
fn is_held(context: &Context) -> bool {
    let is_others_turn = !context.table.is_over() && !context.table.awaits_human();
    let is_thinking = *context.activity == Activity::Game && is_others_turn && !context.table.seats.is_online();
    context.screens.top().is_none() && (context.playback.is_playing() || is_thinking)
}

/// After a group's last control the group is lit again, and so is left unless it is pressed.
pub(super) fn step(context: &mut Context) {
    let stops = stops(&context.controls);
    let Some((stop, within)) = locate(&stops, &context.focus).filter(|_| !is_held(context)) else { return };
    match stops[stop].get(within + 1) {
        _ if context.focus.is_on_group || stops[stop].len() == 1 => {
            light(stops.get((stop + 1) % stops.len()), &mut context.focus);
        }
        Some((_, next)) => context.focus.scan_to(next, false),
        None => light(stops.get(stop), &mut context.focus),
    }
}

pub(super) fn press(context: &mut Context) -> Option<Action> {
    if is_held(context) {
        // With nobody's turn to wait for, there would be no other way to the menu.
        let is_watched = context.table.seats.people() == 0;
        return if is_watched { context.controls.escape.clone() } else { Some(Skip.into()) };
    }
    if std::mem::take(&mut context.focus.is_on_group) {
        return None;
    }
    context.focus.control(&context.controls).filter(|control| control.enabled).map(|control| control.action.clone())
}

impl Scanner {
    pub fn wait_afresh(&mut self) {
        (self.waited, self.is_first_stop) = (None, true);
    }

    /// Keeps the focus on a stop as the screen changes under it.
    pub(super) fn settle(&mut self, context: &mut Context) {
        if context.scanning() == Scanning::Off || is_held(context) {
            context.focus.is_on_group = false;
            self.began_on = None;
            return;
        }
        let now = (context.controls.scene, context.table.plies, context.table.position);
        let is_new = self.began_on.replace(now) != Some(now);
        let Context { controls, focus, redraw, .. } = context;
        let stops = stops(controls);
        let is_lost = locate(&stops, focus).is_none();
        let is_on_cup = focus.control(controls).is_none_or(Control::is_cup);
        if is_new && (is_lost || is_on_cup) {
            light(stops.first(), focus);
        } else if is_lost {
            let here = controls.list.iter().position(|control| focus.is_on(control.id));
            let follows = |stop: &&Vec<(usize, &Control)>| stop.last().map(|last| last.0) > here;
            light(stops.iter().find(follows).or(stops.first()), focus);
        }
        if is_new || is_lost && !stops.is_empty() {
            self.wait_afresh();
            redraw.request();
        }
        focus.shown = true;
    }

    pub(super) fn tick(&mut self, context: &mut Context) {
        if context.scanning() != Scanning::One || self.began_on.is_none() {
            return;
        }
        let interval = f32::from(context.settings.access.scan_tenths.max(1)) / 10.0;
        let pause = if self.is_first_stop { FIRST_PAUSE * interval } else { interval };
        let waited = self.waited.map_or(0.0, |waited| waited + context.time.delta_secs());
        if waited < pause {
            self.waited = Some(waited);
            self.alarm.ring_within(pause - waited, &context.time, &context.waker);
        } else {
            (self.waited, self.is_first_stop) = (None, false);
            step(context);
            context.redraw.request();
        }
    }
}
