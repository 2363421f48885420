//! What a run starts with: stored settings, and a game to play or to continue.

use bevy::prelude::*;

use super::input::Keymap;
use super::learning::Progress;
use super::library::Document;
use super::link;
use super::opponent::Opponent;
use super::platform::{Arrival, Inbox, Notice, Notices, Store};
use super::play::{self, Ladder, Match, Player, SavedGame};
use super::settings::{ForRun, Names, Settings};
use super::text::Tongues;
use super::ui::{Screen, Screens};
use crate::record::Record;
use crate::rules::{BySide, Position, Side, Variant};

#[derive(Default)]
pub struct Launch {
    /// A game to open at the table. With none, the title screen is shown.
    pub record: Option<Record>,
    /// A file of several games, to choose one from.
    pub document: Option<Document>,
    /// The fragment of a link that was followed.
    pub link: Option<String>,
    /// Who plays each side of that game. The default is a person as South against the computer.
    pub players: BySide<Option<Player>>,
    pub for_run: ForRun,
    pub tongues: Tongues,
    /// Varies the computer's play.
    pub seed: u64,
}

impl Launch {
    pub(super) fn install(mut self, app: &mut App, mut store: Store) {
        let mut notices = Notices::default();
        let mut settings: Settings = store.load(&mut notices).unwrap_or_default();
        self.for_run.exchange(&mut settings);
        let keymap: Keymap = store.load(&mut notices).unwrap_or_default();
        let saved: Option<SavedGame> = store.load(&mut notices);
        let ladder: Ladder = store.load(&mut notices).unwrap_or_default();
        let names: Names = store.load(&mut notices).unwrap_or_default();
        let progress: Progress = store.load(&mut notices).unwrap_or_default();
        let mut game = Match::on_display(Position::start(Variant::Togyzqumalaq.rules()));
        let mut screens = Screens::default();
        let computer = Player::Computer(settings.opponent.level);
        let player = |side| match (self.players[side], self.players[!side]) {
            (Some(player), _) => player,
            (None, Some(Player::Computer(_))) => Player::Human,
            (None, None) if side == Side::South => Player::Human,
            (None, _) => computer,
        };
        let players = BySide::from_fn(player);
        if let Some(record) = self.record {
            game.begin(record, BySide::from_fn(|side| players[side].into()));
            app.insert_resource(play::Opened(game.id.clone()));
        } else {
            if self.players != BySide::default() {
                settings.opponent.seat(players);
            }
            if let Some(saved) = saved {
                saved.restore(&mut game);
            }
            let linked = self.link.map(|link| link::read(&link).map_err(|fault| notices.raise(Notice::BadLink(fault))));
            match linked {
                Some(Ok(record)) => {
                    if let Some(displaced) = play::follow_link(&mut game, record) {
                        app.insert_resource(displaced);
                        screens.open(Screen::Linked);
                    }
                }
                Some(Err(())) | None => screens.open(Screen::Title),
            }
        }
        app.insert_resource(settings)
            .insert_resource(self.for_run)
            .insert_resource(keymap)
            .insert_resource(store)
            .insert_resource(notices)
            .insert_resource(game)
            .insert_resource(ladder)
            .insert_resource(names)
            .insert_resource(progress)
            .insert_resource(self.tongues)
            .insert_resource(screens)
            .insert_resource(Opponent::new(self.seed))
            .add_plugins(super::logic);
        if let Some(it) = self.document {
            app.world().resource::<Inbox>().post(Arrival::Document(it));
        }
    }
}
