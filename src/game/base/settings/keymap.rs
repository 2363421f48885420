//! Which key has which meaning. A key goes by the W3C's name for its place, such as `KeyU`.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Settings;
use super::access::Scanning;
use super::shortcut::{Readout, Shortcut};
use crate::game::base::frame::FrameSet;
use crate::game::base::storage::{Restore, Storage};
use crate::store::Stored;

pub fn plugin(app: &mut App) {
    let keymap: Keymap = app.world_mut().resource_mut::<Storage>().load();
    app.insert_resource(keymap).add_message::<Remap>().add_systems(Update, remap.in_set(FrameSet::Decide));
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remap {
    /// Give this key to a row of the keymap.
    Bind(usize, KeyCode),
    Reset,
}

/// The keys that the player has chosen, by the names of their meanings.
#[derive(Resource, Default, Serialize, Deserialize)]
pub struct Keymap(BTreeMap<String, String>);

impl Stored for Keymap {
    const NAME: &str = "keys";
    const VERSION: u32 = 1;
}

impl Keymap {
    /// Each meaning, its name in the store, and its usual key.
    pub const ROWS: [(Shortcut, &str, &str); 41] = [
        (Shortcut::Switch, "switch", "Space"),
        (Shortcut::Press, "second-switch", "NumpadEnter"),
        (Shortcut::Left, "left", "ArrowLeft"),
        (Shortcut::Right, "right", "ArrowRight"),
        (Shortcut::Up, "up", "ArrowUp"),
        (Shortcut::Down, "down", "ArrowDown"),
        (Shortcut::PageUp, "page-up", "PageUp"),
        (Shortcut::PageDown, "page-down", "PageDown"),
        (Shortcut::Undo, "undo", "KeyU"),
        (Shortcut::Redo, "redo", "KeyR"),
        (Shortcut::Hint, "hint", "KeyH"),
        (Shortcut::Moves, "moves", "KeyM"),
        (Shortcut::Rules, "rules", "F1"),
        (Shortcut::Keys, "keys", "KeyK"),
        (Shortcut::Flip, "flip", "KeyF"),
        (Shortcut::First, "first", "Home"),
        (Shortcut::Last, "last", "End"),
        (Shortcut::Comment, "comment", "KeyC"),
        (Shortcut::Read(Readout::Cup), "read-cup", "KeyQ"),
        (Shortcut::Read(Readout::OwnRow), "read-own-row", "KeyW"),
        (Shortcut::Read(Readout::OtherRow), "read-other-row", "KeyE"),
        (Shortcut::Read(Readout::Score), "read-score", "KeyS"),
        (Shortcut::Read(Readout::LastMove), "read-move", "KeyL"),
        (Shortcut::Read(Readout::Screen), "read-screen", "KeyA"),
        (Shortcut::Speech, "speech", "KeyV"),
        (Shortcut::Hole(1), "hole-1", "Digit1"),
        (Shortcut::Hole(2), "hole-2", "Digit2"),
        (Shortcut::Hole(3), "hole-3", "Digit3"),
        (Shortcut::Hole(4), "hole-4", "Digit4"),
        (Shortcut::Hole(5), "hole-5", "Digit5"),
        (Shortcut::Hole(6), "hole-6", "Digit6"),
        (Shortcut::Hole(7), "hole-7", "Digit7"),
        (Shortcut::Hole(8), "hole-8", "Digit8"),
        (Shortcut::Hole(9), "hole-9", "Digit9"),
        (Shortcut::Hole(10), "hole-10", "Digit0"),
        (Shortcut::Hole(11), "hole-11", "Minus"),
        (Shortcut::Hole(12), "hole-12", "Equal"),
        (Shortcut::Hole(13), "hole-13", "BracketLeft"),
        (Shortcut::Hole(14), "hole-14", "BracketRight"),
        (Shortcut::Hole(15), "hole-15", "Semicolon"),
        (Shortcut::Hole(16), "hole-16", "Quote"),
    ];

    pub fn key(&self, row: usize) -> &str {
        let (_, name, usual) = Self::ROWS[row];
        self.0.get(name).map_or(usual, String::as_str)
    }

    pub fn is_changed_by_player(&self) -> bool {
        (0..Self::ROWS.len()).any(|row| self.key(row) != Self::ROWS[row].2)
    }

    fn row_of(&self, key: &str) -> Option<usize> {
        (0..Self::ROWS.len()).find(|&row| self.key(row) == key)
    }

    /// A key with no meaning of its own does as its twin does: the number pad's as the top row's.
    pub fn meaning(&self, key: KeyCode) -> Option<Shortcut> {
        let name = format!("{key:?}");
        let twin = || match key {
            KeyCode::NumpadSubtract => self.row_of("Minus"),
            KeyCode::NumpadAdd => self.row_of("Equal"),
            _ => self.row_of(&name.replace("Numpad", "Digit")),
        };
        let row = self.row_of(&name).or_else(twin);
        row.map(|row| Self::ROWS[row].0).or((key == KeyCode::Backspace).then_some(Shortcut::Undo))
    }

    /// A meaning that had this key takes the row's old one, so that every meaning keeps a key.
    fn bind(&mut self, row: usize, key: String) {
        if let Some(other) = self.row_of(&key) {
            self.0.insert(Self::ROWS[other].1.to_owned(), self.key(row).to_owned());
        }
        self.0.insert(Self::ROWS[row].1.to_owned(), key);
    }

    /// Someone who is scanning keeps their switches, which may be all that they can press.
    fn reset(&mut self, is_scanning: bool) {
        let is_switch = |&row: &usize| is_scanning && matches!(Self::ROWS[row].0, Shortcut::Switch | Shortcut::Press);
        let old = std::mem::take(self);
        for row in (0..Self::ROWS.len()).filter(is_switch) {
            self.bind(row, old.key(row).to_owned());
        }
    }
}

fn remap(
    (mut remaps, mut restores): (MessageReader<Remap>, MessageReader<Restore>),
    (mut keymap, settings, mut storage): (ResMut<Keymap>, Res<Settings>, ResMut<Storage>),
) {
    for remap in remaps.read() {
        storage.update(&mut *keymap, |keymap| match *remap {
            Remap::Bind(row, key) => keymap.bind(row, format!("{key:?}")),
            Remap::Reset => keymap.reset(settings.access.scanning != Scanning::Off),
        });
    }
    // Half of one keymap and half of another could give a key two meanings.
    for restore in restores.read() {
        if let Some(Keymap(backup)) = storage.restored(restore) {
            storage.update(&mut *keymap, |keymap| {
                if !keymap.is_changed_by_player() {
                    keymap.0.clone_from(&backup);
                }
            });
        }
    }
}
