//! What the sides and their players are called, and sentences about them.

use std::fmt::Display;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use fluent_bundle::FluentValue;

use crate::game::base::settings::Settings;
use crate::game::base::text::{Words, shortened};
use crate::game::board::BoardStyle;
use crate::game::play::Table;
use crate::rules::{BySide, Event, Hole, Place, Side, Variant};
use crate::session::Player;
use crate::text::Players;

pub(super) const LONGEST_NAME: usize = 18;

/// Words whatever is on the table.
#[derive(SystemParam)]
pub struct Narrator<'w> {
    pub words: Res<'w, Words>,
    pub settings: Res<'w, Settings>,
    pub table: Res<'w, Table>,
}

/// Whom a sentence is about.
pub struct Subject {
    pub name: String,
    /// The one side with people on it, which is spoken to.
    is_you: bool,
}

impl Narrator<'_> {
    pub fn has_preview(&self) -> bool {
        self.settings.preview && !self.table.hides_preview
    }

    /// As much of a move as its preview shows: a relay's first lap, unless the player has asked for all of it.
    pub fn previewed<'a>(&self, trace: &'a [Event]) -> &'a [Event] {
        // Yamichki's relays stay in a loop of eight, where they can be followed by eye.
        if self.settings.previews_relays || self.table.position.rules().variant() == Variant::Yamichki {
            return trace;
        }
        let mut sown = trace.iter().enumerate().skip_while(|(_, event)| !matches!(event, Event::Drop(_)));
        let end = sown.find_map(|(index, event)| match event {
            Event::Lift { .. } => Some(index),
            Event::Seize { .. } => Some(index + 1),
            _ => None,
        });
        &trace[..end.unwrap_or(trace.len())]
    }

    pub fn name(&self, side: Side) -> String {
        let you = self.table.you;
        let (seats, is_remote) = (&self.table.seats, self.table.player(side) == Player::Remote);
        let is_one_person = is_remote || you != Some(!side) && seats.is_human(side) && !seats.has_teams();
        if let Some(name) = self.table.names[side].as_deref().filter(|_| is_one_person) {
            return shortened(name, LONGEST_NAME);
        }
        if let Some(character) = self.table.character_on(side) {
            return self.words.character_name(character);
        }
        match you {
            Some(_) if is_remote => self.words.get("name-friend"),
            Some(you) => self.words.get(if you == side { "name-you" } else { "name-computer" }),
            None => self.words.side(side),
        }
    }

    pub fn players(&self) -> Players {
        Players { names: BySide::from_fn(|side| self.name(side)), you: self.table.you }
    }

    /// For a store's tag.
    pub fn short_name(&self, side: Side) -> String {
        shortened(self.name(side).split(' ').next().unwrap_or_default(), 10)
    }

    /// Whoever sits in one seat of a team game.
    pub fn seat_name(&self, side: Side, seat: usize) -> String {
        let number = [("number", (2 * side as usize + seat + 1).into())];
        match (
            self.table.seats.team(side).players().get(seat),
            self.table.seat_names[side].get(seat).filter(|name| !name.is_empty()),
        ) {
            (Some(Player::Computer(_)), _) => self.words.with("computer-number", number),
            (_, Some(name)) => shortened(name, LONGEST_NAME),
            (_, None) => self.words.with("player-number", number),
        }
    }

    fn subject(&self, side: Side) -> Subject {
        Subject { name: self.name(side), is_you: self.table.you == Some(side) }
    }

    pub fn next_mover(&self, side: Side) -> Subject {
        self.mover(side, self.table.next_seat[side])
    }

    /// Whoever makes the moves of one of `side`'s seats.
    pub fn mover(&self, side: Side, seat: usize) -> Subject {
        if self.table.seats.has_teams() {
            Subject { name: self.seat_name(side, seat), is_you: false }
        } else {
            self.subject(side)
        }
    }

    /// A sentence about one side.
    pub fn about(&self, key: &str, side: Side, count: u32) -> String {
        self.sentence(key, &self.subject(side), count, [])
    }

    /// Besides `more`, it may use `$who` (`you` or `other`), `$name`, `$count` and `$piece`.
    pub fn sentence<'a>(
        &self,
        key: &str,
        subject: &'a Subject,
        count: u32,
        more: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>,
    ) -> String {
        let piece = match BoardStyle::of(self.table.position.rules().variant()) {
            BoardStyle::Steppe => "ball",
            BoardStyle::Carved | BoardStyle::Shop | BoardStyle::Boat | BoardStyle::Plank | BoardStyle::FourRow => {
                "seed"
            }
            BoardStyle::Sand | BoardStyle::Inlaid => "pebble",
            BoardStyle::Court => "puck",
        };
        let who = if subject.is_you { "you" } else { "other" };
        let usual = [
            ("who", who.into()),
            ("name", subject.name.as_str().into()),
            ("count", count.into()),
            ("piece", piece.into()),
        ];
        self.words.with(key, usual.into_iter().chain(more))
    }

    /// A place as part of a sentence, such as "your hole 3".
    pub fn owned_place(&self, place: impl Into<Place>) -> String {
        match place.into() {
            Place::Hole(Hole { side, number }) => self.about("owned-hole", side, number.into()),
            Place::Store(side) => self.about("owned-store", side, 0),
        }
    }

    /// A figure for each side after its name, the near side's first.
    pub fn both_sides<T: Display>(&self, figure: impl Fn(Side) -> T) -> String {
        let near = self.table.near_side();
        [near, !near].map(|side| format!("{} {}", self.name(side), figure(side))).join(", ")
    }
}
