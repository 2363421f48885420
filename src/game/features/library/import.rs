//! Records and positions that the player brings, as files or by the clipboard.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::listing::Listing;
use super::{Browse, LibraryEvent, List, ListCommand, OpenError, ShownList};
use crate::game::base::text::Words;
use crate::game::base::{Document, FrameSet, HostReply, Redraw};
use crate::game::play::{OpenStudy, Table};
use crate::record::{self, Bookmark, Record};
use crate::rules::{PositionError, Rules, Variant};
use crate::store::library::Summary;

/// A long file is read so many bytes at a time, while its first games are on screen.
const BYTES_A_FRAME: usize = 256 << 10;
/// No position's text is longer.
const LONGEST_POSITION: usize = 400;

pub fn plugin(app: &mut App) {
    let read_on = read_on.run_if(resource_equals(ShownList(Some(List::Collection))));
    app.add_message::<ReadAs>()
        .init_resource::<Collection>()
        .init_resource::<ImportsWait>()
        .add_systems(Update, (receive, browse).chain().in_set(FrameSet::Decide))
        .add_systems(Update, read_on.in_set(FrameSet::React));
}

/// The last document, and the games in it.
#[derive(Resource, Default)]
pub struct Collection {
    pub document: Document,
    pub listing: Listing<Bookmark>,
    next: Bookmark,
}

/// Read the text that could not be read again, as this game.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReadAs(pub Rules);

/// The player has typed something that opening a document would sweep away. The screens set it.
#[derive(Resource, Default, PartialEq, Eq)]
pub struct ImportsWait(pub bool);

fn receive(
    (mut replies, mut rereads): (MessageReader<HostReply>, MessageReader<ReadAs>),
    (table, wait): (Res<Table>, Res<ImportsWait>),
    (mut collection, mut waiting): (ResMut<Collection>, Local<VecDeque<Document>>),
    (mut studies, mut events): (MessageWriter<OpenStudy>, MessageWriter<LibraryEvent>),
) {
    waiting.extend(rereads.read().map(|&ReadAs(rules)| Document { rules: Some(rules), ..collection.document.clone() }));
    waiting.extend(
        replies.read().filter_map(|reply| if let HostReply::Document(it) = reply { Some(it.clone()) } else { None }),
    );
    let Some(document) = waiting.pop_front_if(|_| !wait.0) else { return };
    let alone = only_game(&document, table.position.rules());
    *collection = Collection { document, ..default() };
    events.write(LibraryEvent::Imported);
    match alone {
        Some(Ok(study)) => _ = studies.write(study),
        Some(Err(error)) => _ = events.write(LibraryEvent::Failed(error)),
        None => {
            collection.listing.is_loading = true;
            events.write(LibraryEvent::Listed);
        }
    }
}

/// The position or the game in a document, unless it has several. A position does not say which game it is of,
/// so the one on the table is tried first.
fn only_game(Document { text, rules, .. }: &Document, on_table: Rules) -> Option<Result<OpenStudy, OpenError>> {
    let first = rules.unwrap_or(on_table);
    let unlike_position = |error: &PositionError| {
        matches!(error, PositionError::Shape | PositionError::Count(_) | PositionError::SideToMove(_))
    };
    let is_side = |c| "SsNn".contains(c);
    if text.len() <= LONGEST_POSITION && text.contains(is_side) {
        // Only Aualé writes a position with dashes alone, and its game is Oware.
        let usual = (!text.contains('/')).then_some(Variant::Oware).into_iter().chain(Variant::ALL.iter().copied());
        let games = std::iter::once(first).chain(usual.map(Variant::rules));
        let tried: Vec<_> = games.map(|rules| record::read_position(rules, text)).collect();
        let fits_board = |read: &&Result<_, _>| !matches!(read, Err(PositionError::RowLength { .. }));
        match tried.iter().find(|read| read.is_ok()).or(tried.iter().find(fits_board)).unwrap_or(&tried[0]) {
            Ok(position) => return Some(Ok(Record::new(*position).into())),
            Err(error) if !unlike_position(error) => return Some(Err(OpenError::Position(error.clone()))),
            Err(_) => {}
        }
    }
    let mut games = record::read(text, *rules);
    let only = games.next().filter(|_| games.next().is_none())?;
    Some(only.map(OpenStudy::from).map_err(OpenError::Record))
}

fn browse(
    mut browses: MessageReader<Browse>,
    mut collection: ResMut<Collection>,
    (mut studies, mut events): (MessageWriter<OpenStudy>, MessageWriter<LibraryEvent>),
) {
    for Browse(_, command) in browses.read().filter(|browse| browse.0 == List::Collection) {
        let Collection { document, listing, .. } = &mut *collection;
        listing.browse(command);
        let &ListCommand::Open(index) = command else { continue };
        match listing.row(index).and_then(|row| record::read_next(&document.text, document.rules, &mut { row.key })) {
            Some(Ok(reading)) => _ = studies.write(reading.into()),
            Some(Err(error)) => _ = events.write(LibraryEvent::Failed(OpenError::Record(error))),
            None => {}
        }
    }
}

fn read_on(mut collection: ResMut<Collection>, words: Res<Words>, mut redraw: ResMut<Redraw>) {
    let Collection { document, listing, next } = &mut *collection;
    let limit = next.offset() + BYTES_A_FRAME;
    while listing.is_loading && next.offset() < limit {
        let start = *next;
        match record::read_next(&document.text, document.rules, next) {
            Some(game) => listing.add(start, game.map(|reading| Summary::of(&reading.record)), &words),
            None => listing.is_loading = false,
        }
        redraw.request();
    }
}
