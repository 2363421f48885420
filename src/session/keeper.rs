//! The one owner of the game being played, and the only writer of the saved game.
//!
//! The store has room for one game, and several copies may be running. So every change is made under the lock, on the
//! game as the store has it, and whatever a write would displace goes to the library first.

use super::{Refused, Session};
use crate::store::{self, Store};

#[derive(Default)]
pub struct Keeper {
    session: Option<Session>,
    /// The stored text that this copy last read or wrote.
    known: Vec<u8>,
    tie: Tie,
    /// The session has moves that the store could not be given.
    is_unsaved: bool,
    /// What the store has failed to do, until it is asked for. Play goes on regardless.
    errors: Vec<store::Error>,
}

/// How this copy came by its game.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tie {
    /// It was the saved game, and nobody has played it here.
    #[default]
    Loaded,
    /// It came from a file, and takes the saved game's place only once it is played.
    Guest,
    Played,
}

/// What came of asking for a change.
#[derive(Debug, PartialEq, Eq)]
pub enum Made<T> {
    Done(T),
    Refused(Refused),
    /// Another copy had played on. This one has caught up with it, and done nothing else.
    Overtaken,
}

/// What to do if the game that is being replaced cannot be put in the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replacing {
    KeepOld,
    DiscardOld,
}

/// The library would not take a game, so nothing has been replaced.
#[derive(Debug)]
pub struct Unreplaced {
    pub cause: store::Error,
    /// The game that would have been lost.
    pub old: Session,
    pub next: Session,
}

/// The saved game and its text, or why they cannot be read.
type Look = Result<Option<(Session, Vec<u8>)>, store::Error>;

impl Keeper {
    pub fn open(store: &mut Store) -> Self {
        let mut keeper = Self::default();
        keeper.refresh(store);
        keeper
    }

    pub fn session(&self) -> Option<&Session> {
        self.session.as_ref()
    }

    pub fn take_errors(&mut self) -> Vec<store::Error> {
        std::mem::take(&mut self.errors)
    }

    /// Shows a game without saving it.
    pub fn host(&mut self, guest: Session) {
        (self.session, self.tie) = (Some(guest), Tie::Guest);
    }

    /// Catches up with what other copies have done to this game or, if it has not been played here, with whichever
    /// game is saved now. Returns whether the moves have changed.
    pub fn refresh(&mut self, store: &mut Store) -> bool {
        let _lock = store.lock();
        let look = store.load_with_text();
        self.errors.extend(look.as_ref().err().cloned());
        self.catch_up(store, &look, self.tie == Tie::Loaded)
    }

    /// Makes a move, an ending or an undo, and so makes this the saved game.
    pub fn play<T>(&mut self, store: &mut Store, change: impl FnOnce(&mut Session) -> Result<T, Refused>) -> Made<T> {
        self.change(store, true, change)
    }

    /// Makes a change that is no reason to displace another copy's game, such as to the clock or the view.
    pub fn note<T>(&mut self, store: &mut Store, change: impl FnOnce(&mut Session) -> Result<T, Refused>) -> Made<T> {
        self.change(store, false, change)
    }

    /// Charges the running clock. It is saved each time that the second which is shown changes.
    pub fn pass_time(&mut self, store: &mut Store, seconds: f32) -> Made<()> {
        let Some(session) = &mut self.session else { return Made::Refused(Refused::NotNow) };
        let shown = |session: &Session| Some(session.seconds_left()?[session.running_clock()?].ceil() as u32);
        let before = shown(session);
        session.pass_time(seconds);
        if shown(session) == before { Made::Done(()) } else { self.note(store, |_| Ok(())) }
    }

    /// Files the old game, and only then stores the new.
    pub fn replace(&mut self, store: &mut Store, next: Session, replacing: Replacing) -> Result<(), Box<Unreplaced>> {
        let _lock = store.lock();
        let look: Look = store.load_with_text();
        self.catch_up(store, &look, false);
        let own = self.session.as_ref().filter(|_| self.tie != Tie::Guest);
        let stored = look.iter().flatten().map(|(stored, _)| stored);
        for old in own.into_iter().chain(stored.filter(|stored| own.is_none_or(|own| own.id != stored.id))) {
            if let (Err(cause), Replacing::KeepOld) = (file(store, old, &next), replacing) {
                return Err(Box::new(Unreplaced { cause, old: old.clone(), next }));
            }
        }
        (self.session, self.tie, self.is_unsaved) = (Some(next), Tie::Played, true);
        let written = look.and_then(|_| self.write(store));
        self.errors.extend(written.err());
        Ok(())
    }

    /// Takes the game of a backup: as the one to continue if there is none here, and otherwise for the library.
    pub fn restore(&mut self, store: &mut Store, game: Session) -> Result<(), store::Error> {
        self.refresh(store);
        match &self.session {
            Some(own) if own.is_in_progress() || game.is_over() => {
                let _lock = store.lock();
                file(store, &game, own)
            }
            Some(own) if own.id == game.id => Ok(()),
            _ => self.replace(store, game, Replacing::KeepOld).map_err(|unreplaced| unreplaced.cause),
        }
    }

    fn change<T>(
        &mut self,
        store: &mut Store,
        is_play: bool,
        change: impl FnOnce(&mut Session) -> Result<T, Refused>,
    ) -> Made<T> {
        let _lock = store.lock();
        let look: Look = store.load_with_text();
        if self.catch_up(store, &look, false) {
            return Made::Overtaken;
        }
        let done = match self.session.as_mut().ok_or(Refused::NotNow).and_then(change) {
            Ok(done) => done,
            Err(refused) => return Made::Refused(refused),
        };
        if is_play {
            (self.tie, self.is_unsaved) = (Tie::Played, true);
        }
        let saved = self.save(store, look);
        self.errors.extend(saved.err());
        Made::Done(done)
    }

    fn save(&mut self, store: &mut Store, look: Look) -> Result<(), store::Error> {
        let Some(own) = &mut self.session else { return Ok(()) };
        if own.terms.unfiled {
            let filed = store.file_game(&own.id, &own.labelled_record());
            own.terms.unfiled = filed.is_err();
            self.errors.extend(filed.err());
        }
        match look? {
            Some((stored, text)) if stored.id == own.id && text == self.known => {}
            _ if !self.is_unsaved => return Ok(()),
            Some((stored, _)) => file(store, &stored, own)?,
            None => {}
        }
        self.write(store)
    }

    fn write(&mut self, store: &mut Store) -> Result<(), store::Error> {
        if let Some(own) = &self.session {
            (self.known, self.is_unsaved) = (store.replace(own)?, false);
        }
        Ok(())
    }

    /// Returns whether the moves have changed.
    fn catch_up(&mut self, store: &mut Store, look: &Look, takes_any: bool) -> bool {
        let Ok(Some((stored, text))) = look else { return false };
        let is_same_game = self.session.as_ref().is_some_and(|own| own.id == stored.id);
        if *text == self.known || !is_same_game && !takes_any {
            return false;
        }
        let mut next = stored.clone();
        let own = self.session.as_ref();
        let unmoved = own.filter(|own| is_same_game && own.stands_as(stored));
        if let Some(own) = unmoved {
            (next.undone, next.offer) = (own.undone.clone(), own.offer);
            next.terms.clocks.iter_mut().zip(&own.terms.clocks).for_each(|(next, own)| next.keep_lower(own));
        } else if let Some(Err(error)) = own.filter(|_| self.is_unsaved).map(|own| file(store, own, stored)) {
            // This copy's moves are nowhere else, so it keeps them.
            self.errors.push(error);
            return false;
        }
        if own.is_some_and(|own| is_same_game && (own.stakes == super::Stakes::Helped || own.was_helped())) {
            next.take_help();
        }
        let has_moved = unmoved.is_none();
        (self.session, self.is_unsaved) = (Some(next), false);
        self.known.clone_from(text);
        has_moved
    }
}

/// Puts a game in the library, unless that or `next` has all of it already.
fn file(store: &mut Store, old: &Session, next: &Session) -> Result<(), store::Error> {
    let goes_on = || next.record.history(next.at).starts_with(&old.record.history(old.at));
    if old.terms.unfiled || old.is_in_progress() && !(old.id == next.id && goes_on()) {
        store.file_game(&old.id, &old.labelled_record())?;
    }
    Ok(())
}
