//! Gamepads. Between people, each pad keeps to the seat that it has moved for.

use super::Context;
use crate::game::base::settings::{Readout, Shortcut};
use crate::game::base::{Action, Activity};
use crate::game::play::{Pick, Status, Table};
use crate::rules::Side;
use crate::session::Session;

/// A stick takes a step when it leans this far, and is ready for another when it has come back this far.
const LEANING: f32 = 0.6;
const UPRIGHT: f32 = 0.35;

/// Buttons and axes have the numbers of the W3C's standard gamepad.
#[derive(Clone, Copy, Debug)]
pub enum PadEvent {
    Button(u8),
    /// From -1 at the left or the top, to 1.
    Axis(u8, f32),
    Gone,
}

#[derive(Default)]
pub struct Pads {
    /// Each pad and axis that has taken its step.
    leaning: Vec<(usize, u8)>,
    /// The game that the seats belong to.
    game: String,
    seats: Vec<((Side, usize), usize)>,
}

impl Pads {
    pub(super) fn read(&mut self, pad: usize, event: PadEvent, context: &mut Context) -> Option<Shortcut> {
        let shortcut = match event {
            PadEvent::Button(button) => meaning(button)?,
            PadEvent::Axis(axis, value) => self.lean(pad, axis, value)?,
            PadEvent::Gone => {
                self.seats.retain(|&(_, owner)| owner != pad);
                return None;
            }
        };
        context.focus.by_pad = true;
        let game = context.game.session().filter(|_| *context.activity == Activity::Game).map_or("", Session::id);
        if game != self.game {
            (self.game, self.seats) = (game.to_owned(), Vec::new());
        }
        let is_for_anyone = matches!(shortcut, Shortcut::Escape | Shortcut::Read(_)) || context.screens.top().is_some();
        if !is_for_anyone && self.is_out_of_turn(pad, &context.table) {
            context.status.say(Status::OtherPad);
            return None;
        }
        Some(shortcut)
    }

    fn lean(&mut self, pad: usize, axis: u8, value: f32) -> Option<Shortcut> {
        if value.abs() < UPRIGHT {
            self.leaning.retain(|&leaning| leaning != (pad, axis));
        }
        if value.abs() < LEANING || self.leaning.contains(&(pad, axis)) {
            return None;
        }
        self.leaning.push((pad, axis));
        let ways = [[Shortcut::Left, Shortcut::Right], [Shortcut::Up, Shortcut::Down]];
        ways.get(usize::from(axis)).map(|way| way[usize::from(value > 0.0)])
    }

    /// One pad may play every seat, and a pad with no seat may take any.
    fn is_out_of_turn(&self, pad: usize, table: &Table) -> bool {
        let is_taken = self.seats.iter().any(|&(seat, owner)| seat == seat_to_move(table) && owner != pad);
        is_taken && self.seats.iter().any(|&(_, owner)| owner == pad) && table.awaits_human()
    }

    pub(super) fn seat(&mut self, pad: usize, action: &Action, table: &Table) {
        if matches!(action.get(), Some(Pick::Hole(_) | Pick::Direction(_)))
            && !self.game.is_empty()
            && table.seats.people() > 1
            && table.awaits_human()
        {
            self.seats.retain(|&(seat, _)| seat != seat_to_move(table));
            self.seats.push((seat_to_move(table), pad));
        }
    }
}

fn seat_to_move(table: &Table) -> (Side, usize) {
    (table.position.side(), table.next_seat[table.position.side()])
}

fn meaning(button: u8) -> Option<Shortcut> {
    Some(match button {
        0 => Shortcut::Press,
        1 | 9 => Shortcut::Escape,
        2 => Shortcut::Undo,
        3 => Shortcut::Hint,
        4 => Shortcut::Previous,
        5 => Shortcut::Next,
        6 => Shortcut::PageUp,
        7 => Shortcut::PageDown,
        8 => Shortcut::Read(Readout::Screen),
        12 => Shortcut::Up,
        13 => Shortcut::Down,
        14 => Shortcut::Left,
        15 => Shortcut::Right,
        _ => return None,
    })
}
