//! The board as it stands just now, which trails the table while a move is shown.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::flashes::Flashes;
use crate::game::base::Activity;
use crate::game::base::settings::TextSize;
use crate::game::board::sowing::Playback;
use crate::game::board::{Board, Cup, Flat, Glide, Lens};
use crate::game::play::{Advice, Choice};
use crate::game::ui::words::Narrator;
use crate::rules::{Hole, Place, Side};

#[derive(SystemParam, Deref)]
pub struct BoardView<'w, 's> {
    #[deref]
    narrator: Narrator<'w>,
    pub activity: Res<'w, State<Activity>>,
    pub choice: Res<'w, Choice>,
    pub advice: Res<'w, Advice>,
    pub playback: Res<'w, Playback>,
    pub board: Res<'w, Board>,
    pub lens: Res<'w, Lens>,
    pub glide: Res<'w, Glide>,
    pub flat: Res<'w, Flat>,
    pub flashes: Res<'w, Flashes>,
    cups: Query<'w, 's, &'static Cup>,
}

impl BoardView<'_, '_> {
    /// The seeds that lie in a place just now, which trails the position while a move is shown.
    pub fn count(&self, place: impl Into<Place>) -> usize {
        self.cups.get(self.board.cup(place)).map_or(0, |cup| cup.pile.bodies().len())
    }

    pub fn is_marked(&self, place: Place) -> bool {
        self.cups.get(self.board.cup(place)).is_ok_and(|cup| cup.pile.marked)
    }

    /// A side's store or, in a game without stores, all its pieces that are not with the other side.
    pub fn score(&self, side: Side) -> usize {
        let rules = self.board.layout.rules;
        let row = |side| {
            self.cups.iter().filter(move |cup| matches!(cup.place, Place::Hole(Hole { side: owner, .. }) | Place::Store(owner) if owner == side))
        };
        let lying = |side| row(side).map(|cup| cup.pile.bodies().len()).sum();
        match self.playback.mover() {
            _ if rules.has_stores() => self.count(Place::Store(side)),
            Some(mover) if mover == side => usize::from(rules.total()) - lying(!side),
            _ => lying(side),
        }
    }

    /// Whose turn the table shows: a move's own side until its last seed has landed.
    pub fn turn(&self) -> Option<Side> {
        self.playback.mover().or((!self.table.is_over()).then(|| self.table.position.side()))
    }

    /// Little is drawn over the board, unless the player needs it plain and loud.
    pub fn is_quiet(&self) -> bool {
        self.flat.0.is_none() && self.settings.text_size == TextSize::Normal
    }

    /// How much shows of a label at each point of the screen. The palm and the arm hide it, unless it has to be loud.
    pub fn uncovered(&self) -> impl Fn(Vec2) -> f32 + use<> {
        let arm = self.playback.hand().filter(|_| self.is_quiet()).map(|stance| {
            let along_arm = |y| self.lens.project(stance.transform().transform_point(vec3(0.0, y, 2.0)));
            Segment2d::new(along_arm(0.0), along_arm(-70.0))
        });
        let scale = self.lens.scale();
        move |point| {
            arm.map_or(1.0, |arm| ((arm.closest_point(point).distance(point) / scale - 5.0) / 2.0).clamp(0.0, 1.0))
        }
    }

    /// Whether this side's text is turned round, for someone across a tablet.
    pub fn is_across(&self, side: Side) -> bool {
        self.is_face_to_face() && side != self.table.near_side()
    }

    pub fn is_face_to_face(&self) -> bool {
        self.settings.face_to_face && self.table.is_between_people
    }
}
