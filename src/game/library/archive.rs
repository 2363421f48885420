//! The library. Each game is an item of its own in the store, so that running copies never write over each other.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Browse, Listing, Stack, Summary, Trouble};
use crate::game::Step;
use crate::game::action::Action;
use crate::game::platform::{Errand, Notices, Pace, Store, Stored};
use crate::game::study::Opening;
use crate::game::text::Words;
use crate::game::ui::{Screen, Screens};
use crate::record::{self, Record};

/// The newest games are on screen in the first frame, and the rest follow so many at a time.
const READ_A_FRAME: usize = 500;

pub fn plugin(app: &mut App) {
    app.init_resource::<Library>().add_systems(Update, (browse.in_set(Step::Decide), read_on.in_set(Step::React)));
}

#[derive(Serialize, Deserialize)]
struct Filed {
    summary: Summary,
    record: String,
}

impl Stored for Filed {
    const NAME: &str = "library";
    const VERSION: u32 = 1;
}

/// The list is read afresh each time that it is opened.
#[derive(Resource, Default)]
pub struct Library {
    pub listing: Listing<String>,
    /// Oldest first.
    unread: Vec<String>,
    is_stale: bool,
}

#[derive(SystemParam)]
pub struct Archive<'w> {
    pub store: ResMut<'w, Store>,
    pub notices: ResMut<'w, Notices>,
    library: ResMut<'w, Library>,
}

impl Archive<'_> {
    /// Returns whether the game could be saved.
    pub fn file(&mut self, id: &str, record: &Record) -> bool {
        self.library.is_stale = true;
        self.store.save_one(id, &Filed { summary: Summary::of(record), record: record.to_string() }, &mut self.notices)
    }

    /// The record that is filed under this id.
    pub fn text(&mut self, id: &str) -> Option<String> {
        self.load(id).map(|filed| filed.record)
    }

    fn load(&mut self, id: &str) -> Option<Filed> {
        self.store.load_one(id, &mut self.notices)
    }
}

fn browse(
    mut actions: MessageReader<Action>,
    mut archive: Archive,
    (mut openings, mut errands): (MessageWriter<Opening>, MessageWriter<Errand>),
    mut troubles: MessageWriter<Trouble>,
) {
    for action in actions.read() {
        archive.library.is_stale |= *action == Action::Open(Screen::Library);
        let Action::Browse(Stack::Library, browse) = *action else { continue };
        let id = |index| archive.library.listing.row(index).map(|row| row.key.clone());
        match browse {
            Browse::Open(index) => {
                let Some((id, text)) = id(index).and_then(|id| archive.text(&id).map(|text| (id, text))) else {
                    archive.library.is_stale = true;
                    continue;
                };
                match record::read_one(&text) {
                    Ok(record) => _ = openings.write(Opening { filed_as: Some(id), ..record.into() }),
                    Err(fault) => _ = troubles.write(Trouble::Stored(fault)),
                }
            }
            Browse::Delete(index) => {
                if id(index).is_some_and(|id| archive.store.remove_one::<Filed>(&id, &mut archive.notices)) {
                    archive.library.listing.remove(index);
                }
            }
            Browse::Export => {
                let ids: Vec<_> = archive.library.listing.found().map(|(_, row)| row.key.clone()).collect();
                let games: Vec<_> = ids.iter().filter_map(|id| archive.text(id)).collect();
                errands.write(Errand::SaveFile { name: "otau-library.pgn".into(), text: games.join("\n") });
            }
            browse => archive.library.listing.browse(browse),
        }
    }
}

fn read_on(mut archive: Archive, (screens, words): (Res<Screens>, Res<Words>), mut pace: ResMut<Pace>) {
    if screens.top() != Some(Screen::Library) {
        return;
    }
    if std::mem::take(&mut archive.library.is_stale) {
        archive.library.listing.clear();
        archive.library.unread = archive.store.ids::<Filed>(&mut archive.notices);
        archive.library.unread.sort_unstable();
    }
    for _ in 0..READ_A_FRAME {
        let Some(id) = archive.library.unread.pop() else { break };
        if let Some(filed) = archive.load(&id) {
            archive.library.listing.add(id, Ok(filed.summary), &words);
        }
        pace.keep_drawing();
    }
    archive.library.listing.is_loading = !archive.library.unread.is_empty();
}
