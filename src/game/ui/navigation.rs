//! Which screen is open. With none, the player is at the table.

use bevy::prelude::*;

use crate::game::Step;
use crate::game::action::Action;
use crate::game::library::Browse;
use crate::game::platform::Pace;
use crate::game::play::{Match, Mode, Order};
use crate::game::sowing::Sowing;
use crate::game::typing::Field;
use crate::record::Agreement;
use crate::rules::Variant;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, navigate.after(Step::Resolve).before(Step::Lay))
        .add_systems(Update, announce_end.after(Step::Sow).before(Step::React));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Title,
    Picker,
    Settings,
    Pause,
    Rules,
    Moves,
    End,
    Ladder,
    /// Asks before leaving a game for this new one.
    Leave(Order),
    /// Asks before resigning, or puts an offer to the other person.
    Confirm(Agreement),
    /// Asks before a linked game takes the place of an unfinished one.
    Linked,
    /// Clocks, names and seats for the next game.
    Terms,
    House(Order),
    Library,
    Collection,
    /// Asks before deleting this row of the library.
    Discard(usize),
    /// Asks before deleting a study's moves.
    Prune,
    /// Asks whom to play on against.
    PlayOn,
    Trouble,
    Write(Field),
    Learn,
    About(Variant),
    Puzzles(Variant),
    /// Offers the lesson before a first game.
    Offer(Order),
    Access,
    /// Offers a way of pressing that the player could not otherwise turn on.
    Invite(Aid),
    Keys,
    /// Waits for the new key of this row of the keymap.
    Bind(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    Switch,
    Dwell,
}

impl Screen {
    pub fn name(self) -> &'static str {
        match self {
            Self::Title => "title",
            Self::Picker => "picker",
            Self::Settings => "settings",
            Self::Pause => "pause",
            Self::Rules => "rules",
            Self::Moves => "moves",
            Self::End => "end",
            Self::Ladder => "ladder",
            Self::Leave(..) => "leave",
            Self::Confirm(_) => "confirm",
            Self::Linked => "linked",
            Self::Terms => "terms",
            Self::House(_) => "house",
            Self::Library => "library",
            Self::Collection => "collection",
            Self::Discard(_) => "discard",
            Self::Prune => "prune",
            Self::PlayOn => "play-on",
            Self::Trouble => "trouble",
            Self::Write(_) => "write",
            Self::Learn => "learn",
            Self::About(_) => "about",
            Self::Puzzles(_) => "puzzles",
            Self::Offer(_) => "offer",
            Self::Access => "access",
            Self::Invite(_) => "invite",
            Self::Keys => "keys",
            Self::Bind(_) => "bind",
        }
    }

    pub fn is_question(self) -> bool {
        matches!(self, Self::Leave(_) | Self::Confirm(_) | Self::Linked | Self::Discard(_) | Self::Prune)
    }

    /// Whether it belongs to one moment, and is never come back to.
    pub fn is_passing(self) -> bool {
        self.is_question()
            || matches!(self, Self::Write(_) | Self::Trouble | Self::Offer(_) | Self::Invite(_) | Self::Bind(_))
    }
}

#[derive(Resource, Default)]
pub struct Screens {
    stack: Vec<Screen>,
    /// How far the top page is scrolled, in points.
    pub scroll: f32,
}

impl Screens {
    pub fn top(&self) -> Option<Screen> {
        self.stack.last().copied()
    }

    pub fn depth(&self) -> usize {
        self.stack.len()
    }

    /// Whether the player has come from the title and not yet sat down.
    pub fn is_at_title(&self) -> bool {
        self.stack.first() == Some(&Screen::Title)
    }

    pub fn open(&mut self, screen: Screen) {
        if screen == Screen::Title {
            self.stack.clear();
        }
        self.stack.push(screen);
        // The latest moves are the ones that people look for.
        self.scroll = if screen == Screen::Moves { f32::MAX } else { 0.0 };
    }

    /// Returns the screens that were open, lowest first, less any that were only passing.
    pub fn close_all(&mut self) -> Vec<Screen> {
        self.close_while(Screen::is_passing);
        self.scroll = 0.0;
        std::mem::take(&mut self.stack)
    }

    pub fn close_while(&mut self, test: impl Fn(Screen) -> bool) {
        while self.stack.pop_if(|top| test(*top)).is_some() {
            self.scroll = 0.0;
        }
    }
}

fn navigate(mut actions: MessageReader<Action>, mut screens: ResMut<Screens>, mut exit: MessageWriter<AppExit>) {
    for action in actions.read() {
        match *action {
            Action::Open(screen) => screens.open(screen),
            Action::Revise(screen) => screens.stack.last_mut().into_iter().for_each(|top| *top = screen),
            Action::Browse(_, Browse::Page(_)) => screens.scroll = 0.0,
            Action::Back | Action::Browse(_, Browse::Delete(_)) => {
                screens.stack.pop();
                screens.scroll = 0.0;
            }
            Action::Resume
            | Action::Start(..)
            | Action::Rematch
            | Action::Undo
            | Action::Agree(_)
            | Action::Offer(_)
            | Action::CopyLink
            | Action::KeepLinked(_)
            | Action::Flip => _ = screens.close_all(),
            Action::Set(_) | Action::Bind(..) => {
                screens.close_while(|screen| matches!(screen, Screen::Invite(_) | Screen::Bind(_)));
            }
            Action::Scroll(points) => screens.scroll += points,
            Action::Quit => _ = exit.write(AppExit::Success),
            _ => {}
        }
    }
}

/// Opens the end screen once for each ending, when the table has shown it.
fn announce_end(
    (game, sowing): (Res<Match>, Res<Sowing>),
    mut screens: ResMut<Screens>,
    mut pace: ResMut<Pace>,
    mut announced: Local<Option<u64>>,
) {
    let has_ended = game.mode() == Mode::Game && game.is_over();
    if has_ended && !sowing.is_playing() && screens.top().is_none() && *announced != Some(game.revision()) {
        *announced = Some(game.revision());
        screens.open(Screen::End);
        pace.keep_drawing();
    }
}
