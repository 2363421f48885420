//! What the overlay can see, and the wording that several screens share.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Screens;
use super::icons::Icon;
use super::marks::Flashes;
use super::widgets::Button;
use crate::engine::Level;
use crate::game::action::Action;
use crate::game::input::Keymap;
use crate::game::learning::{Exercise, Progress};
use crate::game::library::{Collection, Library, Tidings};
use crate::game::opponent::Opponent;
use crate::game::play::{Choice, Ladder, Match, Player, Remarks};
use crate::game::settings::{Names, Settings};
use crate::game::sowing::Sowing;
use crate::game::study::{Editor, Study};
use crate::game::table::{Board, Cup, Flat, Lens, Viewpoint};
use crate::game::text::{Tongues, Words};
use crate::game::typing::Typing;
use crate::record::Agreement;
use crate::rules::{Place, Side};

#[derive(SystemParam)]
pub struct View<'w, 's> {
    pub words: Res<'w, Words>,
    pub settings: Res<'w, Settings>,
    pub game: Res<'w, Match>,
    pub ladder: Res<'w, Ladder>,
    pub choice: Res<'w, Choice>,
    pub previewed: Res<'w, super::Previewed>,
    pub remarks: Res<'w, Remarks>,
    pub opponent: Res<'w, Opponent>,
    pub sowing: Res<'w, Sowing>,
    pub board: Res<'w, Board>,
    pub lens: Res<'w, Lens>,
    pub flat: Res<'w, Flat>,
    pub flashes: Res<'w, Flashes>,
    pub keymap: Res<'w, Keymap>,
    pub viewpoint: Res<'w, Viewpoint>,
    pub names: Res<'w, Names>,
    pub study: Res<'w, Study>,
    pub editor: Res<'w, Editor>,
    pub library: Res<'w, Library>,
    pub collection: Res<'w, Collection>,
    pub tidings: Res<'w, Tidings>,
    pub exercise: Res<'w, Exercise>,
    pub progress: Res<'w, Progress>,
    pub typing: Res<'w, Typing>,
    pub tongues: Res<'w, Tongues>,
    cups: Query<'w, 's, &'static Cup>,
}

impl View<'_, '_> {
    /// The seeds that lie in a place just now, which trails the position while a move is shown.
    pub fn count(&self, place: impl Into<Place>) -> usize {
        self.cups.get(self.board.cup(place)).map_or(0, |cup| cup.pile.bodies().len())
    }

    pub fn is_marked(&self, place: Place) -> bool {
        self.cups.get(self.board.cup(place)).is_ok_and(|cup| cup.pile.marked)
    }

    /// A side's store or, in a game without stores, all its pucks that are not with the other side.
    pub fn score(&self, side: Side) -> usize {
        let rules = self.board.layout.rules;
        let row =
            |side| self.cups.iter().filter(move |cup| matches!(cup.place, Place::Hole(hole) if hole.side == side));
        let lying = |side| row(side).map(|cup| cup.pile.bodies().len()).sum();
        match self.sowing.mover() {
            _ if rules.has_stores() => self.count(Place::Store(side)),
            Some(mover) if mover == side => usize::from(rules.total()) - lying(!side),
            _ => lying(side),
        }
    }

    /// Whose turn the table shows: a move's own side until its last seed has landed.
    pub fn turn(&self) -> Option<Side> {
        self.sowing.mover().or((!self.game.is_over()).then(|| self.game.position().side()))
    }

    /// Whether this side's text is turned round, for someone across a tablet.
    pub fn is_across(&self, side: Side) -> bool {
        self.is_face_to_face() && side != self.viewpoint.near_side(&self.game)
    }

    pub fn is_face_to_face(&self) -> bool {
        self.settings.face_to_face && self.game.has_begun() && self.game.is_between_people()
    }

    pub fn rank(&self, level: Level) -> String {
        self.words.get(&format!("level-{level}"))
    }

    pub fn rank_of(&self, side: Side) -> Option<String> {
        match self.game.player(side) {
            Player::Computer(level) => Some(self.rank(level)),
            Player::Human => None,
        }
    }

    pub fn button(&self, key: &str, icon: impl Into<Option<Icon>>, action: Action) -> Button {
        Button::new(self.words.get(key), icon, action)
    }

    /// The points of a run of rematches, the near side's first.
    pub fn series(&self) -> Option<String> {
        let (near, halves) = (self.viewpoint.near_side(&self.game), self.game.series());
        let points = |side| match halves[side] {
            1 => "½".to_owned(),
            halves => format!("{}{}", halves / 2, if halves % 2 == 1 { "½" } else { "" }),
        };
        let arguments =
            [("near", self.name(near)), ("far", self.name(!near)), ("score", [near, !near].map(points).join("–"))];
        self.game.is_rematch().then(|| self.words.with("series", arguments.map(|(key, text)| (key, text.into()))))
    }

    /// Puts an offer to the computer, or to the other person.
    pub fn offer(&self, agreement: Agreement) -> Button {
        let action = match self.game.lone_human() {
            Some(_) => Action::Offer(agreement),
            None => Action::Open(super::Screen::Confirm(agreement)),
        };
        match agreement {
            Agreement::StopAndCount => self.button("stop-and-count", Icon::Tally, action),
            _ => self.button("offer-draw", Icon::Equal, action),
        }
    }
}

impl Screens {
    /// Whether counts and name tags belong on the board behind the top screen.
    pub fn shows_counts(&self) -> bool {
        use super::Screen::{Confirm, End, Leave, Linked, Moves, Pause, PlayOn, Prune, Rules, Settings};
        let is_about_table = |top| {
            matches!(top, Confirm(_) | End | Leave(_) | Linked | Moves | Pause | PlayOn | Prune | Rules | Settings)
        };
        !self.is_at_title() && self.top().is_none_or(is_about_table)
    }
}
