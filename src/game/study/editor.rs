//! The position editor. It moves the game's own seeds about, so there are never too many.

use bevy::prelude::*;

use super::{Opening, Study};
use crate::game::Step;
use crate::game::action::Action;
use crate::game::play::{Change, Match, Mode};
use crate::game::ui::Screens;
use crate::record::Record;
use crate::rules::{Draft, Hole, Place, Position, Rules, Side};

const FIRST: Place = Place::Hole(Hole::new(Side::South, 1));

pub fn plugin(app: &mut App) {
    app.insert_resource(Editor { selected: FIRST }).add_systems(Update, edit.in_set(Step::Decide));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// From the position on the table.
    Begin,
    Select(Place),
    /// Give the selected cup this many seeds, or all that there are.
    Fill(u8),
    ToggleMark,
    ToMove(Side),
    Clear,
    /// Lay out this game's start.
    Reset(Rules),
    Finish,
}

#[derive(Resource)]
pub struct Editor {
    pub selected: Place,
}

fn edit(
    mut actions: MessageReader<Action>,
    (mut game, mut editor): (ResMut<Match>, ResMut<Editor>),
    (mut study, mut screens): (ResMut<Study>, ResMut<Screens>),
    (mut changes, mut openings): (MessageWriter<Change>, MessageWriter<Opening>),
) {
    for action in actions.read() {
        let (Action::Edit(edit), mode) = (*action, game.mode()) else { continue };
        let mut draft = match (mode, edit) {
            (Mode::Editor(draft), _) => draft,
            (_, Edit::Begin) => Draft::of(*game.record().position(game.at())),
            _ => continue,
        };
        let rules = draft.unchecked().rules();
        match (edit, editor.selected) {
            (Edit::Begin, _) => {
                if mode == Mode::Game {
                    study.reset(mode, &mut screens);
                }
                screens.close_all();
                editor.selected = FIRST;
            }
            (Edit::Select(place), _) => editor.selected = place,
            (Edit::Fill(count), place) => draft.fill(place, count),
            (Edit::ToggleMark, Place::Hole(hole)) => draft.toggle_mark(hole),
            (Edit::ToggleMark, Place::Store(_)) => {}
            (Edit::ToMove(side), _) => draft.set_side(side),
            (Edit::Clear, _) => draft = Draft::empty(rules),
            (Edit::Reset(rules), _) => (draft, editor.selected) = (Draft::of(Position::start(rules)), FIRST),
            (Edit::Finish, _) => {
                _ = draft.check().map(|start| openings.write(Record::new(start).into()));
            }
        }
        game.show_draft(draft);
        changes.write(Change::Jumped);
    }
}
