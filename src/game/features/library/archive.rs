//! The list of the games in the library.

use bevy::prelude::*;

use super::listing::Listing;
use super::{Browse, LibraryEvent, List, ListCommand, OpenError, ShownList};
use crate::game::base::text::Words;
use crate::game::base::{FrameSet, HostRequest, Redraw, Storage};
use crate::game::play::OpenStudy;
use crate::record;

/// The newest games are on screen in the first frame, and the rest follow so many at a time.
const READ_A_FRAME: usize = 500;

pub fn plugin(app: &mut App) {
    let read_on = read_on.run_if(resource_equals(ShownList(Some(List::Library))));
    app.init_resource::<Library>()
        .add_systems(Update, (browse.in_set(FrameSet::Decide), read_on.in_set(FrameSet::React)));
}

#[derive(Resource, Default)]
pub struct Library {
    pub listing: Listing<String>,
    /// Oldest first.
    unread: Vec<String>,
    /// The store's count of changes when the list was begun. With none, it must be begun again.
    read_at: Option<usize>,
}

fn browse(
    mut browses: MessageReader<Browse>,
    (mut library, mut storage): (ResMut<Library>, ResMut<Storage>),
    (mut studies, mut requests): (MessageWriter<OpenStudy>, MessageWriter<HostRequest>),
    mut events: MessageWriter<LibraryEvent>,
) {
    for Browse(_, command) in browses.read().filter(|browse| browse.0 == List::Library) {
        let mut text = |id: &str| storage.attempt(|store| store.load_game(id)).flatten().map(|entry| entry.record);
        match command {
            &ListCommand::Open(index) => {
                let Some((id, text)) =
                    library.listing.row(index).and_then(|row| Some((row.key.clone(), text(&row.key)?)))
                else {
                    library.read_at = None;
                    continue;
                };
                match record::read_one(&text) {
                    Ok(record) => _ = studies.write(OpenStudy { filed_as: Some(id), ..record.into() }),
                    Err(error) => _ = events.write(LibraryEvent::Failed(OpenError::Stored(error))),
                }
            }
            ListCommand::Export => {
                let games: Vec<_> = library.listing.found().filter_map(|(_, row)| text(&row.key)).collect();
                requests.write(HostRequest::SaveFile { name: "otau-library.pgn".into(), text: games.join("\n") });
            }
            ListCommand::Delete(id) => {
                if storage.attempt(|store| store.remove_game(id)).is_some() {
                    library.listing.remove(id);
                }
            }
            ListCommand::Refresh => library.read_at = None,
            command => library.listing.browse(command),
        }
    }
}

fn read_on(
    (mut library, mut storage): (ResMut<Library>, ResMut<Storage>),
    words: Res<Words>,
    mut redraw: ResMut<Redraw>,
) {
    let changes = storage.store.changed_games().len();
    if library.read_at.replace(changes) != Some(changes) {
        library.listing.clear();
        library.unread = storage.attempt(|store| store.game_ids()).unwrap_or_default();
    }
    for _ in 0..READ_A_FRAME {
        let Some(id) = library.unread.pop() else { break };
        if let Some(entry) = storage.attempt(|store| store.load_game(&id)).flatten() {
            library.listing.add(id, Ok(entry.summary), &words);
        }
        redraw.request();
    }
    library.listing.is_loading = !library.unread.is_empty();
}
