//! Text that the player types: what it starts as, and what is done with it.

use bevy::prelude::*;

use super::Step;
use super::action::Action;
use super::library::{Collection, Document, Library, Stack};
use super::platform::{Arrival, Inbox, Notices, Store};
use super::play::Match;
use super::settings::{Names, Settings};
use super::ui::{Focus, Screen, Screens};

const LONGEST_NAME: usize = 40;
/// A longer text would be too slow to lay out in a box.
const LONGEST_EDITED: usize = 100_000;

pub fn plugin(app: &mut App) {
    app.init_resource::<Typing>().add_systems(Update, (begin, spell, accept).in_set(Step::Decide));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// Of the person with this place in the [`Names`].
    Name(usize),
    Comment,
    Search(Stack),
    /// A game to find in the picker.
    Game,
    /// A record or a position.
    Moves,
    /// The text that could not be read.
    Correction,
}

impl Field {
    pub fn title(self) -> &'static str {
        match self {
            Self::Name(0) => "first-name",
            Self::Name(1) => "second-name",
            Self::Name(_) => "player-name",
            Self::Comment => "comment",
            Self::Game => "find-game",
            Self::Search(_) => "search-title",
            Self::Moves | Self::Correction => "type-moves-title",
        }
    }

    /// Whether it may have several lines.
    pub fn is_long(self) -> bool {
        matches!(self, Self::Comment | Self::Moves | Self::Correction)
    }

    pub fn can_correct(document: &Document) -> bool {
        document.text.len() <= LONGEST_EDITED
    }
}

/// A press on the letters that the game itself shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Letter(char),
    Erase,
    /// Changes the case of the next letter.
    Shift,
}

#[derive(Resource, Default)]
pub struct Typing {
    pub text: String,
    /// The text is spelt from letters on screen, by someone who may have no keys.
    pub is_spelt: bool,
    pub capitals: bool,
    /// What the picker has been asked to find.
    pub game_sought: String,
}

fn begin(
    mut actions: MessageReader<Action>,
    (game, names, library, collection): (Res<Match>, Res<Names>, Res<Library>, Res<Collection>),
    (settings, focus): (Res<Settings>, Res<Focus>),
    mut typing: ResMut<Typing>,
) {
    for action in actions.read() {
        if matches!(action, Action::ForgetGameSearch | Action::Open(Screen::Picker)) {
            typing.game_sought.clear();
        }
        let Action::Open(Screen::Write(field)) = *action else { continue };
        let text = match field {
            Field::Name(person) => names.get(person),
            Field::Comment => game.record().comment(game.at()),
            Field::Search(Stack::Library) => library.listing.query(),
            Field::Search(Stack::Collection) => collection.listing.query(),
            Field::Moves | Field::Game => "",
            Field::Correction => &collection.document.text,
        };
        typing.text = text.replace("\r\n", "\n");
        (typing.is_spelt, typing.capitals) = (settings.access.only_presses() || focus.by_pad, text.is_empty());
    }
}

fn spell(mut actions: MessageReader<Action>, mut typing: ResMut<Typing>) {
    for action in actions.read() {
        let Action::Type(stroke) = *action else { continue };
        typing.capitals = stroke == Stroke::Shift && !typing.capitals;
        match stroke {
            Stroke::Letter(letter) => typing.text.push(letter),
            Stroke::Erase => _ = typing.text.pop(),
            Stroke::Shift => {}
        }
    }
}

fn accept(
    mut actions: MessageReader<Action>,
    (mut typing, inbox): (ResMut<Typing>, Res<Inbox>),
    (mut screens, mut game, mut names): (ResMut<Screens>, ResMut<Match>, ResMut<Names>),
    (mut library, mut collection): (ResMut<Library>, ResMut<Collection>),
    (mut store, mut notices): (ResMut<Store>, ResMut<Notices>),
) {
    for action in actions.read() {
        let (Action::Accept, Some(Screen::Write(field))) = (action, screens.top()) else { continue };
        let text = typing.text.clone();
        screens.close_while(|screen| matches!(screen, Screen::Write(_)) || field == Field::Comment);
        match field {
            Field::Name(person) => {
                let name = text.split_whitespace().collect::<Vec<_>>().join(" ");
                names.set(person, name.chars().take(LONGEST_NAME).collect());
                store.save(&*names, &mut notices);
            }
            Field::Comment => game.amend(|record, at| {
                record.set_comment(at, &text);
                at
            }),
            Field::Search(Stack::Library) => library.listing.search(&text),
            Field::Search(Stack::Collection) => collection.listing.search(&text),
            Field::Game => text.trim().clone_into(&mut typing.game_sought),
            Field::Moves => inbox.post(Arrival::Document(Document { text, ..default() })),
            Field::Correction => inbox.post(Arrival::Document(Document { text, ..collection.document.clone() })),
        }
    }
}
