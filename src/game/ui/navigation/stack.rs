//! The open screens, one over another. With none, the player is at the table.

use bevy::prelude::*;

use super::screen::{Failure, Screen};
use crate::game::ui::kit::Scroll;

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Nav {
    Open(Screen),
    /// Put this in the top screen's place, scrolled as that was.
    Revise(Screen),
    /// Close the top screen.
    Back,
    /// Close every screen.
    Resume,
    Quit,
}

#[derive(Resource, Default)]
pub struct Screens {
    stack: Vec<Screen>,
    /// Those that were open when the player left the game for another activity.
    pub(super) left_behind: Vec<Screen>,
    /// How far the top page is scrolled, in points.
    pub scroll: f32,
}

impl Screens {
    pub fn top(&self) -> Option<&Screen> {
        self.stack.last()
    }

    pub fn depth(&self) -> usize {
        self.stack.len()
    }

    pub fn has(&self, test: impl Fn(&Screen) -> bool) -> bool {
        self.stack.iter().any(test)
    }

    /// What went wrong, while the player is being told of it or is putting it right.
    pub fn failure(&self) -> Option<&Failure> {
        self.stack.iter().find_map(|screen| if let Screen::Failure(failure) = screen { Some(failure) } else { None })
    }

    /// Whether the player has come from the title and not yet sat down.
    pub fn is_at_title(&self) -> bool {
        self.stack.first() == Some(&Screen::Title)
    }

    /// Whether counts and name tags belong on the board.
    pub fn shows_counts(&self) -> bool {
        !self.is_at_title() && self.top().is_none_or(Screen::is_about_table)
    }

    pub fn open(&mut self, screen: Screen) {
        if screen == Screen::Title {
            self.stack.clear();
        }
        // The latest moves are the ones that people look for.
        self.scroll = if screen == Screen::Moves { f32::MAX } else { 0.0 };
        self.stack.push(screen);
    }

    /// Returns the screens that were open, lowest first, less any that were only passing.
    pub(super) fn close_all(&mut self) -> Vec<Screen> {
        self.scroll = 0.0;
        self.stack.drain(..).filter(|screen| !screen.is_passing()).collect()
    }

    pub(super) fn close_while(&mut self, test: impl Fn(&Screen) -> bool) {
        while self.stack.pop_if(|top| test(top)).is_some() {
            self.scroll = 0.0;
        }
    }
}

pub fn navigate(
    (mut requests, mut scrolls): (MessageReader<Nav>, MessageReader<Scroll>),
    mut screens: ResMut<Screens>,
    mut exit: MessageWriter<AppExit>,
) {
    for request in requests.read().cloned() {
        match request {
            Nav::Open(screen) => screens.open(screen),
            Nav::Revise(screen) => {
                screens.stack.pop();
                screens.stack.push(screen);
            }
            Nav::Back => {
                screens.stack.pop();
                screens.scroll = 0.0;
            }
            Nav::Resume => _ = screens.close_all(),
            Nav::Quit => _ = exit.write(AppExit::Success),
        }
    }
    screens.scroll += scrolls.read().map(|scroll| scroll.0).sum::<f32>();
}
