//! The game being played, as a resource. Anything may read it, and only this folder changes it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::online::OnlineGame;
use super::table::Change;
use crate::game::base::{Activity, FrameSet, GameIsLive, Redraw, Restore, Revisit, Storage, Toast, Toasts};
use crate::record::Record;
use crate::rules::Event;
use crate::session::{Keeper, Made, Refused, Relation, Replacing, Session, Unreplaced};
use crate::store::Store;

pub fn plugin(app: &mut App) {
    let revisit = |mut revisits: MessageReader<Revisit>, mut game: GameMut| {
        if revisits.read().count() > 0 {
            game.refresh();
        }
    };
    app.add_message::<GameEvent>()
        .add_systems(OnEnter(GameIsLive), |mut game: GameMut| game.refresh())
        .add_systems(Update, (revisit, restore).in_set(FrameSet::Decide));
}

#[derive(Resource)]
pub struct Game {
    keeper: Keeper,
    pub(super) online: Option<OnlineGame>,
    revision: u64,
    /// A link's game, until the player has said whether they want it.
    pub(super) linked: Option<Record>,
    /// The last replacement that the library stopped.
    pub(super) unreplaced: Option<Box<Unreplaced>>,
}

/// What the screens have to follow.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameEvent {
    /// A new game is on the table.
    Began,
    /// One could not begin, because the library would not take the old one.
    Unreplaced,
}

impl Game {
    pub fn open(storage: &mut Storage) -> Self {
        storage.include::<Session>();
        let mut keeper = Keeper::open(&mut storage.store);
        keeper.take_errors().into_iter().for_each(|error| storage.report(error));
        Self { keeper, online: None, revision: 0, linked: None, unreplaced: None }
    }

    /// At launch: shows a game that takes the saved one's place only once it is played.
    pub fn host(&mut self, guest: Session) {
        self.keeper.host(guest);
    }

    /// At launch: brings a link's game.
    pub fn receive_link(&mut self, record: Record) {
        self.linked = Some(record);
    }

    /// There is none before the first game.
    pub fn session(&self) -> Option<&Session> {
        self.online.as_ref().map(|online| &online.session).or(self.saved())
    }

    /// The game that another on this device would replace. An online game may lie over it.
    pub fn saved(&self) -> Option<&Session> {
        self.keeper.session()
    }

    pub fn is_online(&self) -> bool {
        self.online.is_some()
    }

    /// Whether there is a game, and it passes this test.
    pub fn is(&self, test: impl FnOnce(&Session) -> bool) -> bool {
        self.session().is_some_and(test)
    }

    /// Differs after every change to the moves, so that an answer about an earlier state can be told and dropped.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// What a link that waits for the player's answer is to their own game.
    pub fn waiting_link(&self) -> Option<Relation> {
        let linked = self.linked.as_ref()?;
        Some(self.session().map_or(Relation::Other, |own| own.relation_of(linked)))
    }

    pub fn unreplaced(&self) -> Option<&Unreplaced> {
        self.unreplaced.as_deref()
    }
}

/// Changes the game, and tells the table and the player what came of it.
#[derive(SystemParam)]
pub(super) struct GameMut<'w> {
    pub game: ResMut<'w, Game>,
    storage: ResMut<'w, Storage>,
    activity: Res<'w, State<Activity>>,
    next_activity: ResMut<'w, NextState<Activity>>,
    toasts: ResMut<'w, Toasts>,
    pub redraw: ResMut<'w, Redraw>,
    changes: MessageWriter<'w, Change>,
    events: MessageWriter<'w, GameEvent>,
}

impl GameMut<'_> {
    /// A move or an ending, which the board shows.
    pub fn play(&mut self, change: impl FnOnce(&mut Session) -> Result<Vec<Event>, Refused>) {
        let before = self.game.session().map(Session::position);
        if let Some((trace, before)) = self.make(|keeper, store| keeper.play(store, change)).zip(before) {
            self.moved(Change::Played { before, trace });
        }
    }

    /// A change of moves that the board jumps to.
    pub fn jump(&mut self, change: impl FnOnce(&mut Session) -> Result<(), Refused>) {
        if self.make(|keeper, store| keeper.play(store, change)).is_some() {
            self.moved(Change::Jumped);
        }
    }

    /// A change that leaves the moves as they are.
    pub fn note<T>(&mut self, change: impl FnOnce(&mut Session) -> T) -> Option<T> {
        if let Some(online) = &mut self.game.online {
            return Some(change(&mut online.session));
        }
        self.make(|keeper, store| keeper.note(store, |session| Ok(change(session))))
    }

    pub fn pass_time(&mut self, seconds: f32) {
        self.make(|keeper, store| keeper.pass_time(store, seconds));
    }

    pub fn replace(&mut self, next: Session, replacing: Replacing) {
        let replaced = self.game.keeper.replace(&mut self.storage.store, next, replacing);
        self.report_errors();
        self.game.unreplaced = replaced.err();
        if self.game.unreplaced.is_some() {
            self.announce(GameEvent::Unreplaced);
        } else {
            self.game.online = None;
            self.announce(GameEvent::Began);
        }
        self.moved(Change::Jumped);
    }

    pub fn announce(&mut self, event: GameEvent) {
        self.events.write(event);
        if event == GameEvent::Began {
            NextState::set_if_neq(&mut self.next_activity, Activity::Game);
        }
    }

    /// Has the table show the game afresh.
    pub fn moved(&mut self, change: Change) {
        self.game.revision += 1;
        self.redraw.request();
        if *self.activity == Activity::Game {
            self.changes.write(change);
        }
    }

    fn refresh(&mut self) {
        let had_game = self.game.session().is_some();
        if self.game.keeper.refresh(&mut self.storage.store) && !self.game.is_online() {
            if had_game {
                self.toasts.show(Toast::Overtaken);
            }
            self.moved(Change::Jumped);
        }
        self.report_errors();
    }

    /// Only its server changes an online game.
    fn make<T>(&mut self, change: impl FnOnce(&mut Keeper, &mut Store) -> Made<T>) -> Option<T> {
        if self.game.is_online() {
            return None;
        }
        let was_rated = self.game.is(Session::is_rated);
        let made = change(&mut self.game.keeper, &mut self.storage.store);
        self.report_errors();
        if was_rated && self.game.is(|session| !session.is_rated() && !session.is_over()) {
            self.toasts.show(Toast::Unrated);
        }
        match made {
            Made::Done(done) => return Some(done),
            Made::Refused(_) => {}
            Made::Overtaken => {
                self.toasts.show(Toast::Overtaken);
                self.moved(Change::Jumped);
            }
        }
        None
    }

    fn report_errors(&mut self) {
        self.game.keeper.take_errors().into_iter().for_each(|error| self.storage.report(error));
    }
}

fn restore(mut restores: MessageReader<Restore>, mut game: GameMut) {
    for restore in restores.read() {
        if let Some(session) = game.storage.restored(restore) {
            let GameMut { game: own, storage, .. } = &mut game;
            storage.attempt(|store| own.keeper.restore(store, session));
            game.report_errors();
            game.moved(Change::Jumped);
        }
    }
}
