//! Text that the player types, and where it goes.

use bevy::prelude::*;

use super::screen::{Field, Screen};
use super::stack::Screens;
use crate::game::base::settings::{SetName, Settings};
use crate::game::base::{Document, HostReply, Inbox};
use crate::game::features::library::{Browse, Collection, Explore, ListCommand};
use crate::game::features::online::OnlineCommand;
use crate::game::features::study::{DateError, StudyCommand};
use crate::game::ui::kit::Focus;
use crate::online::{Link, Server, code_in};

#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub enum TextCommand {
    /// Open the text box with this in it.
    Begin(Field, String),
    /// Accept, once the text box has had this frame's keys.
    Submit,
    Accept,
    /// Close the text box, asking first if that would lose some writing.
    Cancel,
    Discard,
    /// Show every game in the picker.
    ClearGameSearch,
}

/// A press on the letters that the game itself shows.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keystroke {
    Letter(char),
    Erase,
    /// Changes the case of the next letter.
    Shift,
}

#[derive(Resource, Default)]
pub struct Typing {
    pub text: String,
    began_as: String,
    /// The text is spelt from letters on screen, by someone who may have no keys.
    pub is_spelt: bool,
    pub capitals: bool,
    /// Why the text was not accepted.
    pub error: Option<TypingError>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypingError {
    Date(DateError),
    Server,
    Invitation,
}

/// What the picker has been asked to find.
#[derive(Resource, Default)]
pub struct GameSearch(pub String);

impl Typing {
    /// A name or a search is quickly typed again.
    pub(super) fn would_be_lost(&self, screens: &Screens) -> bool {
        self.text.trim() != self.began_as.trim()
            && screens.has(|screen| matches!(screen, Screen::Write(field) if field.is_long()))
    }
}

pub fn obey(
    mut commands: MessageReader<TextCommand>,
    (settings, focus): (Res<Settings>, Res<Focus>),
    (mut typing, mut screens, mut search): (ResMut<Typing>, ResMut<Screens>, ResMut<GameSearch>),
) {
    for command in commands.read() {
        match command {
            TextCommand::Begin(field, text) => {
                let (text, is_spelt) = (text.replace("\r\n", "\n"), settings.access.only_presses() || focus.by_pad);
                *typing = Typing { began_as: text.clone(), capitals: text.is_empty(), text, is_spelt, error: None };
                screens.open(Screen::Write(*field));
            }
            TextCommand::Cancel if typing.would_be_lost(&screens) => screens.open(Screen::Unwritten),
            TextCommand::Cancel | TextCommand::Discard => {
                screens.close_while(|screen| matches!(screen, Screen::Write(_) | Screen::Unwritten));
            }
            TextCommand::ClearGameSearch => search.0.clear(),
            TextCommand::Submit | TextCommand::Accept => {}
        }
    }
}

pub fn spell(mut strokes: MessageReader<Keystroke>, mut typing: ResMut<Typing>) {
    for &stroke in strokes.read() {
        typing.capitals = stroke == Keystroke::Shift && !typing.capitals;
        match stroke {
            Keystroke::Letter(letter) => typing.text.push(letter),
            Keystroke::Erase => _ = typing.text.pop(),
            Keystroke::Shift => {}
        }
    }
}

fn checked(field: Field, text: &str) -> Result<String, TypingError> {
    match field {
        Field::Detail(detail) => detail.read(text).map_err(TypingError::Date),
        Field::Server if !text.trim().is_empty() && text.parse::<Server>().is_err() => Err(TypingError::Server),
        Field::Invitation if code_in(text).is_none() && text.parse::<Link>().is_err() => Err(TypingError::Invitation),
        _ => Ok(text.to_owned()),
    }
}

/// It comes early in the frame, so that the text's owner has it before the screen is next drawn.
pub fn accept(
    mut commands: MessageReader<TextCommand>,
    (mut typing, collection, inbox): (ResMut<Typing>, Res<Collection>, Res<Inbox<HostReply>>),
    (mut screens, mut search, mut explorer): (ResMut<Screens>, ResMut<GameSearch>, MessageWriter<Explore>),
    (mut names, mut studies, mut lists): (MessageWriter<SetName>, MessageWriter<StudyCommand>, MessageWriter<Browse>),
    mut online: MessageWriter<OnlineCommand>,
) {
    for command in commands.read() {
        let (TextCommand::Accept, Some(&Screen::Write(field))) = (command, screens.top()) else { continue };
        let Ok(text) = checked(field, &typing.text).inspect_err(|&error| typing.error = Some(error)) else { continue };
        screens.close_while(|screen| matches!(screen, Screen::Write(_)));
        match field {
            Field::Name(person) => _ = names.write(SetName(person, text)),
            Field::Comment(node) => _ = studies.write(StudyCommand::Comment(node, text)),
            Field::Detail(detail) => _ = studies.write(StudyCommand::SetDetail(detail, text)),
            Field::Search(list) => _ = lists.write(Browse(list, ListCommand::Search(text))),
            Field::Player => _ = explorer.write(Explore::Player(text)),
            Field::Game => text.trim().clone_into(&mut search.0),
            Field::Invitation => _ = online.write(OnlineCommand::Follow(text)),
            Field::Server => _ = online.write(OnlineCommand::UseServer(text.parse().ok())),
            Field::Moves => inbox.post(HostReply::brought(Document { text, ..default() })),
            Field::Correction => inbox.post(HostReply::Document(Document { text, ..collection.document().clone() })),
        }
    }
}
