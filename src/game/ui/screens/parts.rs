//! What several screens are made of.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::base::Action;
use crate::game::base::settings::Settings;
use crate::game::base::text::Words;
use crate::game::features::lessons::{Learn, Progress};
use crate::game::features::library::{Browse, List, ListCommand};
use crate::game::features::online::OnlineCommand;
use crate::game::features::ratings::PlayerRatings;
use crate::game::play::{Choice, Game, LatestStatus, NewGame, Opposition, Table};
use crate::game::ui::kit::{Button, Icon, Item, Labels, Page, PageShape, Previewed, StatusLine, theme};
use crate::game::ui::navigation::{Nav, Screen, TextCommand};
use crate::game::ui::words::Narrator;
use crate::rules::{Position, Variant};
use crate::session::{MatchStanding, Session, Setup};

pub enum Body {
    Page(Page),
    /// The table, with a toolbar and a status line.
    Bars {
        tools: Vec<Button>,
        status: Option<StatusLine>,
    },
    /// The table, with a toolbar and a panel beside it.
    Dock {
        tools: Vec<Button>,
        items: Vec<Item>,
        /// Stays in view at the panel's foot, however the items are scrolled.
        foot: Vec<Item>,
    },
}

pub fn header(words: &Words, key: &str) -> (String, Button) {
    (words.get(key), words.button("back", Icon::Left, Nav::Back))
}

/// The harmless answer comes first and has the focus.
pub fn question(words: &Words, question: String, detail: String, no: &str, yes: Button) -> Page {
    let answers = Item::Buttons(vec![words.button(no, None, Nav::Back).primary(), yes]);
    Page { shape: PageShape::Dialog, header: None, items: vec![Item::Headline(question), Item::Lead(detail), answers] }
}

/// Does something, and goes back to the table.
pub fn at_table(action: impl Into<Action>) -> Action {
    Action::both(action, Nav::Resume)
}

pub fn open_library() -> Action {
    Action::both(Nav::Open(Screen::Library), Browse(List::Library, ListCommand::Refresh))
}

pub fn open_picker() -> Action {
    Action::both(Nav::Open(Screen::Picker), TextCommand::ClearGameSearch)
}

/// Asks first if the action would help the player in their rated game.
pub fn asking_if(would_help: bool, action: impl Into<Action>) -> Action {
    if would_help { Nav::Open(Screen::Unrate(action.into())).into() } else { action.into() }
}

/// The ways to a new game.
#[derive(SystemParam)]
pub struct Starter<'w> {
    game: Res<'w, Game>,
    settings: Res<'w, Settings>,
    pub progress: Res<'w, Progress>,
    pub ratings: Res<'w, PlayerRatings>,
}

impl Starter<'_> {
    /// Asks first if the action would leave an unfinished game or match.
    pub fn leaving(&self, action: impl Into<Action>) -> Action {
        let goes_on = |it: &Session| it.is_in_progress() || it.match_standing() == Some(MatchStanding::GoesOn);
        if self.game.saved().is_some_and(goes_on) {
            Nav::Open(Screen::Leave(action.into())).into()
        } else {
            action.into()
        }
    }

    pub fn start(&self, setup: Setup) -> Action {
        if self.settings.plays_online() {
            return OnlineCommand::Invite(setup).into();
        }
        let is_matched = self.settings.match_me && self.settings.opponent.computer && !setup.form.teams;
        let matched = NewGame::Against(self.match_at(setup.rules.variant()), setup);
        self.leaving(if is_matched { matched } else { NewGame::Start(setup) })
    }

    pub fn match_at(&self, variant: Variant) -> Opposition {
        Opposition::Matched(self.ratings.strength_to_match(variant))
    }

    /// Whether the player has been offered a game's lesson, or has a rating at it.
    pub fn knows(&self, variant: Variant) -> bool {
        self.progress.was_offered(variant) || self.ratings.standing(variant).is_some()
    }

    /// The same, but first offers the lesson of a game that is new to the player.
    pub fn choose(&self, setup: Setup) -> Action {
        let variant = setup.rules.variant();
        if self.knows(variant) {
            return self.start(setup);
        }
        Action::both(Nav::Open(Screen::Lesson(setup)), Learn::Offered(variant))
    }
}

/// What came of the last press on the board.
#[derive(SystemParam)]
pub struct Presses<'w> {
    pub status: Res<'w, LatestStatus>,
    pub choice: Res<'w, Choice>,
    previewed: Res<'w, Previewed>,
}

impl Presses<'_> {
    pub fn awaits_second_tap(&self, table: &Table) -> bool {
        self.previewed.0.is_some() && table.awaits_human()
    }

    /// Why it did nothing, and whether another tap is awaited.
    pub fn answers(&self, narrator: &Narrator) -> Vec<Item> {
        let refusal = self.status.get().filter(|status| status.is_refusal());
        let tap =
            self.awaits_second_tap(&narrator.table).then(|| Item::Note(narrator.words.get("tap-again"), theme::GOLD));
        refusal.map(|status| Item::Note(narrator.status(status), theme::CORAL)).into_iter().chain(tap).collect()
    }
}

/// Both stores of a finished position, the near side's first.
pub fn score(narrator: &Narrator, position: &Position) -> Item {
    let near = narrator.table.near_side();
    Item::Score([near, !near].map(|side| (side, narrator.name(side), position.store(side))))
}
