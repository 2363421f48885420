//! The opening explorer: indexes the library or the opened file a few games in each frame, and follows the table.

use std::collections::HashSet;

use bevy::prelude::*;

use super::collection::{Collection, Source};
use super::key::Key;
use super::{LibraryEvent, List};
use crate::explorer::{Filter, Findings, Index, Results};
use crate::game::base::text::folded;
use crate::game::base::{FrameSet, Redraw, Storage};
use crate::game::play::{OpenStudy, Table};
use crate::record::Record;
use crate::rules::{Move, Position, Side, Variant};
use crate::store::Store;
use crate::store::library::Summary;

const INDEXED_A_FRAME: usize = 40;
const PAGE: usize = 5;

pub fn plugin(app: &mut App) {
    app.init_resource::<Explorer>()
        .init_resource::<Exploring>()
        .add_message::<Explore>()
        .add_systems(Update, obey.in_set(FrameSet::Decide))
        .add_systems(Update, follow_table.run_if(resource_equals(Exploring(true))).in_set(FrameSet::React));
}

/// Whether the explorer is on screen, which is when it works. The screens set it.
#[derive(Resource, Default, PartialEq, Eq)]
pub struct Exploring(pub bool);

#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub enum Explore {
    /// From the start of this game.
    Begin(List, Variant),
    Among(List),
    Player(String),
    Side(Option<Side>),
    Page(usize),
    /// The game with this place on the page, at the position on the table.
    Open(usize),
}

#[derive(Resource, Default)]
pub struct Explorer {
    pub list: List,
    /// A file of several games is open.
    pub has_file: bool,
    /// As it was typed.
    pub player: String,
    pub side: Option<Side>,
    pub page: usize,
    /// The games on that page.
    pub shown: Vec<Summary>,
    library: Shelf,
    file: Index<Key>,
    /// Where the file's index has got to. It has none once it is whole.
    next: Option<Source>,
    /// The position that `found` is of, unless something has changed.
    asked: Option<Position>,
    found: Findings<Key>,
}

/// The library's index, and what it lacks.
#[derive(Default)]
struct Shelf {
    index: Index<Key>,
    known: HashSet<String>,
    /// Newest first.
    unread: Vec<String>,
    /// How many of the store's changes it has followed.
    changes: usize,
}

impl Shelf {
    /// Drops the games that have gone or changed, and queues those that are new.
    fn catch_up(&mut self, mut ids: Vec<String>, changed: &[String]) {
        let (listed, stale): (HashSet<_>, HashSet<_>) =
            (ids.iter().collect(), changed[self.changes..].iter().collect());
        self.known.retain(|id| listed.contains(id) && !stale.contains(id));
        self.index.retain(|key| matches!(key, Key::Filed(id) if self.known.contains(&**id)));
        ids.retain(|id| !self.known.contains(id));
        ids.reverse();
        (self.unread, self.changes) = (ids, changed.len());
    }

    fn read_on(&mut self, collection: &Collection, store: &mut Store) {
        for id in self.unread.split_off(self.unread.len().saturating_sub(INDEXED_A_FRAME)).into_iter().rev() {
            // Moves tried on an empty board are filed too, and they are no game.
            let is_game = |it: &Record| {
                it.final_position().outcome().is_some() || Side::BOTH.iter().any(|&side| it.player(side).is_some())
            };
            let key = Key::Filed(id.as_str().into());
            if let Some(record) = key.open(collection, store).map(|study| study.record).filter(is_game) {
                self.index.add(key, &record, folded);
            }
            self.known.insert(id);
        }
    }
}

impl Explorer {
    /// The commonest first.
    pub fn moves(&self, position: &Position) -> &[(Move, Results)] {
        if self.asked == Some(*position) { &self.found.moves } else { &[] }
    }

    pub fn games(&self) -> usize {
        self.found.games.len()
    }

    pub fn pages(&self) -> usize {
        self.games().div_ceil(PAGE).max(1)
    }

    pub fn is_indexing(&self) -> bool {
        if self.list == List::Library { !self.library.unread.is_empty() } else { self.next.is_some() }
    }

    fn on_page(&self) -> impl Iterator<Item = &(Key, usize)> {
        self.found.games.iter().skip(self.page * PAGE).take(PAGE)
    }

    fn read_file_on(&mut self, collection: &Collection) {
        for _ in 0..INDEXED_A_FRAME {
            let Some(start) = self.next else { return };
            let mut next = start;
            let game = collection.read_next(&mut next);
            self.next = game.is_some().then_some(next);
            if let Some(Ok(study)) = game {
                self.file.add(Key::Read(start), &study.record, folded);
            }
        }
    }
}

fn obey(
    (mut commands, mut events): (MessageReader<Explore>, MessageReader<LibraryEvent>),
    (collection, mut storage): (Res<Collection>, ResMut<Storage>),
    (mut explorer, mut studies): (ResMut<Explorer>, MessageWriter<OpenStudy>),
) {
    for event in events.read().filter(|event| matches!(event, LibraryEvent::Imported | LibraryEvent::Listed)) {
        explorer.has_file = *event == LibraryEvent::Listed;
        explorer.list = if explorer.has_file { List::Collection } else { List::Library };
        (explorer.file, explorer.next, explorer.asked) = (Index::default(), Some(Source::default()), None);
    }
    for command in commands.read() {
        match *command {
            Explore::Begin(list, game) => {
                explorer.list = list;
                studies.write(OpenStudy { explores: true, ..Record::new(Position::start(game.rules())).into() });
            }
            Explore::Among(list) => explorer.list = list,
            Explore::Player(ref name) => name.trim().clone_into(&mut explorer.player),
            Explore::Side(side) => explorer.side = side,
            Explore::Page(page) => explorer.page = page,
            Explore::Open(place) => {
                let game = explorer.on_page().nth(place);
                let open = |(key, plies): &(Key, usize)| {
                    Some(OpenStudy { plies: *plies, ..key.open(&collection, &mut storage.store)? })
                };
                studies.write_batch(game.and_then(open));
            }
        }
        if !matches!(command, Explore::Page(_)) {
            explorer.page = 0;
        }
        explorer.asked = None;
    }
}

fn follow_table(
    (table, exploring, collection): (Res<Table>, Res<Exploring>, Res<Collection>),
    (mut explorer, mut storage, mut redraw): (ResMut<Explorer>, ResMut<Storage>, ResMut<Redraw>),
) {
    let explorer = &mut *explorer;
    // Another screen, or another running copy, may have changed the library while the explorer was away.
    if exploring.is_changed() || explorer.library.changes != storage.store.changed_games().len() {
        let ids = storage.attempt(|store| store.game_ids()).unwrap_or_default();
        explorer.library.catch_up(ids, storage.store.changed_games());
        explorer.asked = None;
    }
    match (explorer.is_indexing(), explorer.list) {
        (true, List::Library) => explorer.library.read_on(&collection, &mut storage.store),
        (true, List::Collection) => explorer.read_file_on(&collection),
        (false, _) if explorer.asked == Some(table.position) => return,
        (false, _) => {}
    }
    let is_elsewhere = explorer.asked.replace(table.position).is_some_and(|asked| asked != table.position);
    let filter = Filter { player: folded(&explorer.player), side: explorer.side };
    if explorer.list == List::Library {
        explorer.found = explorer.library.index.explore(&table.position, &filter);
        explorer.found.games.reverse();
    } else {
        explorer.found = explorer.file.explore(&table.position, &filter);
    }
    explorer.page = if is_elsewhere { 0 } else { explorer.page.min(explorer.pages() - 1) };
    let summary = |(key, _): &(Key, usize)| key.open(&collection, &mut storage.store).map(|it| Summary::of(&it.record));
    explorer.shown = explorer.on_page().map(summary).map(Option::unwrap_or_default).collect();
    redraw.request();
}
