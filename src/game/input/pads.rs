//! Gamepads. Between people, each pad keeps to the seat that it has moved for.

use super::Scene;
use crate::game::action::Action;
use crate::game::play::{Match, Remark};
use crate::game::ui::{Reading, Shortcut};
use crate::rules::Side;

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
    pub(super) fn read(&mut self, pad: usize, event: PadEvent, scene: &mut Scene) -> Option<Shortcut> {
        let shortcut = match event {
            PadEvent::Button(button) => meaning(button)?,
            PadEvent::Axis(axis, value) => self.lean(pad, axis, value)?,
            PadEvent::Gone => {
                self.seats.retain(|&(_, owner)| owner != pad);
                return None;
            }
        };
        scene.focus.by_pad = true;
        if scene.game.id != self.game {
            (self.game, self.seats) = (scene.game.id.clone(), Vec::new());
        }
        let is_for_anyone = matches!(shortcut, Shortcut::Escape | Shortcut::Read(_)) || scene.screens.top().is_some();
        if !is_for_anyone && self.is_out_of_turn(pad, &scene.game) {
            scene.remarks.say(Remark::OtherPad);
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
    fn is_out_of_turn(&self, pad: usize, game: &Match) -> bool {
        let is_taken = self.seats.iter().any(|&(seat, owner)| seat == game.seat_to_move() && owner != pad);
        is_taken && self.seats.iter().any(|&(_, owner)| owner == pad) && game.awaits_human()
    }

    pub(super) fn seat(&mut self, pad: usize, action: Action, game: &Match) {
        if matches!(action, Action::Hole(_) | Action::Direction(_)) && game.is_shared() && game.awaits_human() {
            self.seats.retain(|&(seat, _)| seat != game.seat_to_move());
            self.seats.push((game.seat_to_move(), pad));
        }
    }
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
        8 => Shortcut::Read(Reading::Screen),
        12 => Shortcut::Up,
        13 => Shortcut::Down,
        14 => Shortcut::Left,
        15 => Shortcut::Right,
        _ => return None,
    })
}
