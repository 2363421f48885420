//! Puts together all of the game that runs without a window, and opens it where the run was asked to.

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;

use super::{base, board, features, input, play, ui};
use crate::game::base::settings::{ForRun, Languages, Settings};
use crate::game::base::{Chance, Document, HostReply, Inbox, Notice, Notices, Storage, fresh_id};
use crate::game::features::online::Online;
use crate::game::play::Game;
use crate::game::ui::navigation::{Screen, Screens};
use crate::learn;
use crate::online::Server;
use crate::record::Record;
use crate::rules::{BySide, Side};
use crate::session::{Player, Session, link};
use crate::store::Store;

#[derive(Default)]
pub struct Launch {
    /// A game to open at the table. With none, the title screen is shown.
    pub record: Option<Record>,
    /// A file of several games, to choose one from.
    pub document: Option<Document>,
    /// The fragment of a link that was followed.
    pub link: Option<String>,
    /// The server that the page came from, or that was named.
    pub server: Option<Server>,
    /// An online game's link or short code.
    pub invitation: Option<String>,
    /// Who plays each side of that game. The default is a person as South against the computer.
    pub players: BySide<Option<Player>>,
    pub for_run: ForRun,
    pub languages: Languages,
    /// Varies the computer's play.
    pub seed: u64,
}

impl Launch {
    pub(super) fn install(self, app: &mut App, store: Store) {
        let mut storage = Storage::new(store);
        let mut settings: Settings = storage.load();
        self.for_run.apply(&mut settings);
        let players = self.players(Player::Computer(settings.opponent.level));
        if self.record.is_none() && self.players != BySide::default() {
            settings.opponent.seat(players);
        }
        let mut game = Game::open(&mut storage);
        let mut notices = Notices::default();
        let puzzle = self.link.as_deref().and_then(learn::link::fragment_in);
        let is_at_table = match (self.record, self.link.as_deref().filter(|_| puzzle.is_none()).map(link::read)) {
            (Some(record), _) => {
                game.host(Session::new(fresh_id(), record, players.into()));
                true
            }
            (None, Some(Ok(record))) => {
                game.receive_link(record);
                true
            }
            (None, Some(Err(error))) => {
                notices.raise(Notice::BadLink(error));
                false
            }
            (None, None) => false,
        };
        app.insert_resource(storage)
            .insert_resource(settings)
            .insert_resource(notices)
            .insert_resource(game)
            .insert_resource(Online::with_home(self.server))
            .insert_resource(self.languages)
            .insert_resource(Chance::new(self.seed))
            .add_plugins((base::plugin, play::plugin, board::plugin, features::plugin, ui::plugin, input::plugin));
        app.sub_apps_mut().iter_mut().for_each(keep_to_one_thread);
        if !is_at_table {
            app.world_mut().resource_mut::<Screens>().open(Screen::Title);
        }
        let puzzle = puzzle.map(|fragment| HostReply::Puzzle(fragment.to_owned()));
        for reply in [self.document.map(HostReply::Document), puzzle, self.invitation.map(HostReply::Invitation)]
            .into_iter()
            .flatten()
        {
            app.world().resource::<Inbox<HostReply>>().post(reply);
        }
    }

    fn players(&self, computer: Player) -> BySide<Player> {
        BySide::from_fn(|side| match (self.players[side], self.players[!side]) {
            (Some(player), _) => player,
            (None, Some(Player::Computer(_))) => Player::Human,
            (None, None) if side == Side::South => Player::Human,
            (None, _) => computer,
        })
    }
}

/// A frame is a chain of short systems, Bevy's as well as ours, and handing one to another thread costs more than running it.
fn keep_to_one_thread(app: &mut SubApp) {
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        // The executor holds this setting, and Bevy applies the extraction's commands later, by itself.
        let applies_commands = schedule.label() != ExtractSchedule.intern();
        schedule.set_executor(SingleThreadedExecutor::new()).set_apply_final_deferred(applies_commands);
    }
}
