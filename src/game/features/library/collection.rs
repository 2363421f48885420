//! The files or the text that the player last brought, and the games in them.

use bevy::prelude::*;

use super::OpenError;
use super::listing::Listing;
use crate::game::base::Document;
use crate::game::base::text::Words;
use crate::game::play::OpenStudy;
use crate::record::{self, Bookmark, Mend, ReadError, Record};
use crate::rules::{PositionError, Rules, Variant};
use crate::store::library::Summary;

/// A long file is read so many bytes at a time, while its first games are on screen.
const BYTES_A_FRAME: usize = 256 << 10;
/// No position's text is longer.
const LONGEST_POSITION: usize = 400;

#[derive(Resource)]
pub struct Collection {
    /// There is always one at least.
    documents: Vec<Document>,
    /// A position does not say which game it is of, so the one that was on the table is tried first.
    on_table: Rules,
    /// Of the document that a game was last opened from.
    opened: usize,
    pub listing: Listing<Source>,
    next: Source,
    /// The ways to read the game that last failed to open, if it has only a slip.
    mends: Vec<Mend>,
}

/// Where a game begins.
#[derive(Clone, Copy, Default)]
pub struct Source {
    document: usize,
    bookmark: Bookmark,
}

type Opened = Result<OpenStudy, OpenError>;

impl Default for Collection {
    fn default() -> Self {
        Self::new(vec![Document::default()], Variant::Togyzqumalaq.rules())
    }
}

impl Collection {
    pub(super) fn new(documents: Vec<Document>, on_table: Rules) -> Self {
        let mut listing = Listing::default();
        listing.is_loading = true;
        Self { documents, on_table, opened: 0, listing, next: Source::default(), mends: Vec::new() }
    }

    /// The one that a game was last opened from, or that it failed to open from.
    pub fn document(&self) -> &Document {
        &self.documents[self.opened]
    }

    pub fn document_count(&self) -> usize {
        self.documents.len()
    }

    /// The name of a game's file, where there are several.
    pub fn file_of(&self, source: Source) -> Option<&str> {
        self.documents[source.document].name.as_deref().filter(|_| self.documents.len() > 1)
    }

    /// The position or the game, unless there are several.
    pub(super) fn only_game(&mut self) -> Option<Opened> {
        let mut source = Source::default();
        self.read_next(&mut source)
            .filter(|_| self.read_next(&mut source).is_none())
            .and_then(|_| self.open_at(Source::default()))
    }

    pub fn mends(&self) -> &[Mend] {
        &self.mends
    }

    pub(super) fn read(&self, mut source: Source) -> Option<Opened> {
        self.read_next(&mut source)
    }

    pub(super) fn open(&mut self, row: usize) -> Option<Opened> {
        self.open_at(self.listing.row(row)?.key)
    }

    fn open_at(&mut self, source: Source) -> Option<Opened> {
        let (Document { text, rules, .. }, game) = (&self.documents[source.document], self.read(source));
        let has_slip = matches!(game, Some(Err(OpenError::Record(ReadError::Move(..)))));
        self.mends = if has_slip { record::mends(text, *rules, source.bookmark) } else { Vec::new() };
        self.opened = source.document;
        game
    }

    /// Lists a frame's worth of games.
    pub(super) fn read_on(&mut self, words: &Words) {
        let (mut next, first) = (self.next, self.next);
        while next.document == first.document && next.bookmark.offset() < first.bookmark.offset() + BYTES_A_FRAME {
            let start = next;
            if let Some(game) = self.read_in_document(&mut next) {
                self.listing.add(start, game.map(|study| Summary::of(&study.record)), words);
            }
        }
        (self.next, self.listing.is_loading) = (next, next.document < self.documents.len());
    }

    /// Moves the source on past the game.
    pub(super) fn read_next(&self, source: &mut Source) -> Option<Opened> {
        while source.document < self.documents.len() {
            if let Some(game) = self.read_in_document(source) {
                return Some(game);
            }
        }
        None
    }

    /// At a document's end the source goes on to the next.
    fn read_in_document(&self, source: &mut Source) -> Option<Opened> {
        let Document { text, rules, .. } = &self.documents[source.document];
        let position =
            (source.bookmark.offset() == 0).then(|| position_in(text, rules.unwrap_or(self.on_table))).flatten();
        let game = position.is_none().then(|| record::read_next(text, *rules, &mut source.bookmark)).flatten();
        if game.is_none() {
            *source = Source { document: source.document + 1, bookmark: Bookmark::default() };
        }
        position.or(game.map(|game| game.map(OpenStudy::from).map_err(OpenError::Record)))
    }
}

/// There is none unless the text looks like a position.
fn position_in(text: &str, likeliest: Rules) -> Option<Opened> {
    if text.len() > LONGEST_POSITION || !text.contains(|c| "SsNn".contains(c)) {
        return None;
    }
    // Only Aualé writes a position with dashes alone, and its game is Oware.
    let usual = (!text.contains('/')).then_some(Variant::Oware).into_iter().chain(Variant::ALL.iter().copied());
    let games = std::iter::once(likeliest).chain(usual.map(Variant::rules));
    let tried: Vec<_> = games.map(|rules| record::read_position(rules, text)).collect();
    let fits_board = |read: &&Result<_, _>| !matches!(read, Err(PositionError::RowLength { .. }));
    match tried.iter().find(|read| read.is_ok()).or(tried.iter().find(fits_board)).unwrap_or(&tried[0]) {
        Ok(position) => Some(Ok(Record::new(*position).into())),
        Err(PositionError::Shape | PositionError::Count(_) | PositionError::SideToMove(_)) => None,
        Err(error) => Some(Err(OpenError::Position(error.clone()))),
    }
}
