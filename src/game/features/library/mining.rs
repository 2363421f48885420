//! Has the engine look for puzzles in the games that a search has found, one game at a time.

use std::sync::Arc;

use bevy::prelude::*;

use super::collection::Collection;
use super::key::Key;
use super::{Library, LibraryEvent, List};
use crate::game::base::thinker::{Thinker, Thinking};
use crate::game::base::{FrameSet, Notice, Notices, Redraw, Storage};
use crate::game::play::Game;
use crate::job::{Answer, Question};
use crate::learn::{Puzzle, link};
use crate::record::Record;
use crate::record::turns::{numbered, turns};
use crate::store::library::Summary;

/// A longer list could not be used. A narrower search finds the rest.
const MOST: usize = 60;

pub fn plugin(app: &mut App) {
    app.init_resource::<Mining>()
        .init_resource::<MiningShown>()
        .add_message::<FindPuzzles>()
        .add_systems(Update, (begin, mine).chain().in_set(FrameSet::React));
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct FindPuzzles(pub List);

/// Whether the puzzles are on screen, which is when the engine looks for more. The screens set it.
#[derive(Resource, Default, PartialEq, Eq)]
pub struct MiningShown(pub bool);

#[derive(Resource, Default)]
pub struct Mining {
    pub finds: Vec<Find>,
    pub games: usize,
    pub searched: usize,
    /// The next to be searched is last.
    left: Vec<Key>,
    current: Option<(Record, Thinking)>,
}

pub struct Find {
    pub puzzle: Arc<Puzzle>,
    pub game: Summary,
    /// The move that was made in its position, with its number.
    pub played: String,
    pub was_missed: bool,
}

impl Mining {
    pub fn is_searching(&self) -> bool {
        !self.left.is_empty()
    }

    /// A puzzle that would tell what to play in a rated game is left out.
    fn take(&mut self, record: &Record, found: Vec<(usize, String)>, game: &Game) {
        let sheet = turns(record, record.main_line());
        for (plies, fragment) in found {
            let (Some(node), Ok(puzzle)) = (record.main_line().nth(plies), link::read(&fragment)) else { continue };
            let would_help = game.is(|session| session.is_helped_by(record.position(record.origin(node))));
            if !would_help && self.finds.iter().all(|find| find.puzzle.position != puzzle.position) {
                let was_missed = record.previous(node).is_some_and(|(_, mv)| mv != puzzle.solution[0]);
                let played = numbered(record, &sheet, node);
                self.finds.push(Find { puzzle: puzzle.into(), game: Summary::of(record), played, was_missed });
            }
        }
    }

    fn pass_on(&mut self) {
        self.searched += 1;
        self.left.truncate(if self.finds.len() < MOST { self.left.len() - 1 } else { 0 });
    }
}

fn begin(
    (mut commands, mut events): (MessageReader<FindPuzzles>, MessageReader<LibraryEvent>),
    (library, collection): (Res<Library>, Res<Collection>),
    mut mining: ResMut<Mining>,
) {
    // A file's games are gone once another is opened.
    if events.read().filter(|&event| *event == LibraryEvent::Imported).count() > 0 {
        mining.left.retain(|key| matches!(key, Key::Filed(_)));
        mining.current = None;
    }
    if let Some(FindPuzzles(list)) = commands.read().last() {
        let mut left: Vec<_> = match list {
            List::Library => library.listing.found().map(|(_, row)| Key::Filed(row.key.as_str().into())).collect(),
            List::Collection => collection.listing.found().map(|(_, row)| Key::Read(row.key)).collect(),
        };
        left.reverse();
        *mining = Mining { games: left.len(), left, ..default() };
    }
}

fn mine(
    (shown, collection, thinker, game): (Res<MiningShown>, Res<Collection>, Res<Thinker>, Res<Game>),
    (mut mining, mut storage): (ResMut<Mining>, ResMut<Storage>),
    (mut notices, mut redraw): (ResMut<Notices>, ResMut<Redraw>),
) {
    if !shown.0 || !mining.is_searching() {
        mining.current = None;
        return;
    }
    if let Some((record, thinking)) = mining.current.take() {
        match thinking.poll() {
            None => return mining.current = Some((record, thinking)),
            Some(Answer::Puzzles(found)) => {
                mining.take(&record, found, &game);
                mining.pass_on();
            }
            Some(_) => {
                mining.left.clear();
                notices.raise(Notice::AnalysisFailed);
            }
        }
    }
    let read = |key: &Key| key.open(&collection, &mut storage.store).map(|study| study.record);
    match mining.left.last().map(read) {
        Some(Some(record)) => {
            mining.current = Some((record.clone(), thinker.ask(&record, record.end(), Question::Puzzles)));
        }
        Some(None) => mining.pass_on(),
        None => {}
    }
    redraw.request();
}
