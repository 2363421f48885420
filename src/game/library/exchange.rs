//! Records and positions on their way in and out, as files or by the clipboard.

use bevy::prelude::*;

use super::{Browse, Listing, Stack, Summary};
use crate::game::Step;
use crate::game::action::Action;
use crate::game::platform::{Arrival, Errand, Mishap, Pace};
use crate::game::play::Match;
use crate::game::study::Opening;
use crate::game::text::Words;
use crate::game::ui::{Screen, Screens};
use crate::record::{self, Bookmark, ReadError, Record};
use crate::rules::{PositionError, Rules, Side, Variant};

/// A long file is read so many bytes at a time, while its first games are on screen.
const BYTES_A_FRAME: usize = 256 << 10;
/// No position's text is longer.
const LONGEST_POSITION: usize = 400;

pub fn plugin(app: &mut App) {
    app.add_message::<Trouble>()
        .init_resource::<Collection>()
        .init_resource::<Tidings>()
        .add_systems(Update, (send, receive, browse, read_on).chain().in_set(Step::Decide))
        .add_systems(Update, report_trouble.in_set(Step::React));
}

/// Text that should hold games, or a position.
#[derive(Clone, Debug, Default)]
pub struct Document {
    /// Its file's name. Pasted text has none.
    pub name: Option<String>,
    pub text: String,
    /// The game to assume where no tag names one.
    pub rules: Option<Rules>,
}

#[cfg(not(target_arch = "wasm32"))]
impl Document {
    pub fn from_file(file: &std::path::Path, rules: Option<Rules>) -> Result<Self, record::FileError> {
        let name = file.file_name().map(|name| name.to_string_lossy().into_owned());
        Ok(Self { name, text: record::read_file(file)?, rules })
    }
}

/// The last document, and the games in it.
#[derive(Resource, Default)]
pub struct Collection {
    pub document: Document,
    pub listing: Listing<Bookmark>,
    next: Bookmark,
}

/// Why something that the player asked for could not be done.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// With a game in the document.
    Record(ReadError),
    Position(PositionError),
    /// With a game in the library.
    Stored(ReadError),
    System(Mishap),
}

/// Word that something has been done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tiding {
    Copied,
    Saved(String),
    Kept,
}

#[derive(Resource, Default)]
pub struct Tidings {
    /// It stays until the player's next action.
    pub latest: Option<Tiding>,
    /// What the trouble screen tells of.
    pub trouble: Option<Trouble>,
}

fn send(
    mut actions: MessageReader<Action>,
    game: Res<Match>,
    mut errands: MessageWriter<Errand>,
    mut tidings: ResMut<Tidings>,
) {
    for action in actions.read().filter(|action| !action.is_passing()) {
        tidings.latest = None;
        errands.write(match action {
            Action::ChooseFile => Errand::ChooseFile,
            Action::Paste => Errand::Paste,
            Action::CopyMoves => Errand::Copy(game.labelled_record().to_string()),
            Action::CopyPosition => Errand::Copy(game.position().to_string()),
            Action::Export => {
                let record = game.labelled_record();
                Errand::SaveFile { name: file_name(&record), text: record.to_string() }
            }
            _ => continue,
        });
    }
}

fn file_name(record: &Record) -> String {
    let parts = [
        Some(record.rules().variant().id()),
        record.player(Side::South),
        record.player(Side::North),
        record.tag("Date"),
    ];
    let words = parts.into_iter().flatten().flat_map(|part| part.split(|c: char| !c.is_alphanumeric()));
    let name: String = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-").chars().take(80).collect();
    name + ".pgn"
}

fn receive(
    (mut arrivals, mut actions): (MessageReader<Arrival>, MessageReader<Action>),
    game: Res<Match>,
    (mut collection, mut tidings, mut screens): (ResMut<Collection>, ResMut<Tidings>, ResMut<Screens>),
    (mut openings, mut troubles): (MessageWriter<Opening>, MessageWriter<Trouble>),
) {
    let again = actions.read().filter_map(|action| match *action {
        Action::ReadAs(rules) => {
            Some(Arrival::Document(Document { rules: Some(rules), ..collection.document.clone() }))
        }
        _ => None,
    });
    for arrival in again.collect::<Vec<_>>().into_iter().chain(arrivals.read().cloned()) {
        match arrival {
            Arrival::Copied => tidings.latest = Some(Tiding::Copied),
            Arrival::Saved(name) => tidings.latest = Some(Tiding::Saved(name)),
            Arrival::Failed(mishap) => _ = troubles.write(Trouble::System(mishap)),
            Arrival::Document(document) => {
                screens.close_while(|screen| matches!(screen, Screen::Trouble | Screen::Collection | Screen::Write(_)));
                let alone = only_game(&document, game.position().rules());
                *collection = Collection { document, ..default() };
                match alone {
                    Some(Ok(opening)) => _ = openings.write(opening),
                    Some(Err(trouble)) => _ = troubles.write(trouble),
                    None => {
                        collection.listing.is_loading = true;
                        screens.open(Screen::Collection);
                    }
                }
            }
        }
    }
}

/// The position or the game in a document, unless it has several. A position does not say which game it is of,
/// so the one on the table is tried first.
fn only_game(Document { text, rules, .. }: &Document, on_table: Rules) -> Option<Result<Opening, Trouble>> {
    let first = rules.unwrap_or(on_table);
    let unlike_position = |fault: &PositionError| {
        matches!(fault, PositionError::Shape | PositionError::Count(_) | PositionError::SideToMove(_))
    };
    let is_side = |c| "SsNn".contains(c);
    if text.len() <= LONGEST_POSITION && text.contains(is_side) {
        let games = std::iter::once(first).chain(Variant::ALL.iter().map(|variant| variant.rules()));
        let tried: Vec<_> = games.map(|rules| record::read_position(rules, text)).collect();
        let fits_board = |read: &&Result<_, _>| !matches!(read, Err(PositionError::RowLength { .. }));
        match tried.iter().find(|read| read.is_ok()).or(tried.iter().find(fits_board)).unwrap_or(&tried[0]) {
            Ok(position) => return Some(Ok(Record::new(*position).into())),
            Err(fault) if !unlike_position(fault) => return Some(Err(Trouble::Position(fault.clone()))),
            Err(_) => {}
        }
    }
    let mut games = record::read(text, *rules);
    let only = games.next().filter(|_| games.next().is_none())?;
    Some(only.map(Opening::from).map_err(Trouble::Record))
}

fn browse(
    mut actions: MessageReader<Action>,
    mut collection: ResMut<Collection>,
    (mut openings, mut troubles): (MessageWriter<Opening>, MessageWriter<Trouble>),
) {
    for action in actions.read() {
        let Action::Browse(Stack::Collection, browse) = *action else { continue };
        let Collection { document, listing, .. } = &mut *collection;
        listing.browse(browse);
        let Browse::Open(index) = browse else { continue };
        match listing.row(index).and_then(|row| record::read_next(&document.text, document.rules, &mut { row.key })) {
            Some(Ok(reading)) => _ = openings.write(reading.into()),
            Some(Err(fault)) => _ = troubles.write(Trouble::Record(fault)),
            None => {}
        }
    }
}

fn read_on(mut collection: ResMut<Collection>, (screens, words): (Res<Screens>, Res<Words>), mut pace: ResMut<Pace>) {
    let Collection { document, listing, next } = &mut *collection;
    let limit = next.offset() + BYTES_A_FRAME;
    while listing.is_loading && screens.top() == Some(Screen::Collection) && next.offset() < limit {
        let start = *next;
        match record::read_next(&document.text, document.rules, next) {
            Some(game) => listing.add(start, game.map(|reading| Summary::of(&reading.record)), &words),
            None => listing.is_loading = false,
        }
        pace.keep_drawing();
    }
}

fn report_trouble(mut troubles: MessageReader<Trouble>, mut tidings: ResMut<Tidings>, mut screens: ResMut<Screens>) {
    for trouble in troubles.read() {
        tidings.trouble = Some(trouble.clone());
        screens.close_while(|screen| screen == Screen::Trouble);
        screens.open(Screen::Trouble);
    }
}
