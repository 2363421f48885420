//! The open screens, one over another. With none, the player is at the table.

use bevy::prelude::*;

use super::screen::{Failure, Screen};
use crate::game::ui::kit::Scroll;
use crate::rules::Position;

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
    /// Each with how far what lies under it was scrolled.
    stack: Vec<(Screen, f32)>,
    /// Those that were open when the player left the game for another activity.
    pub(super) left_behind: Vec<Screen>,
    /// Those that were open over a study when the player left it for a puzzle that they list.
    pub(super) left_in_study: Vec<Screen>,
    /// How far the top page is scrolled, in points.
    pub scroll: f32,
}

impl Screens {
    pub fn top(&self) -> Option<&Screen> {
        self.stack.last().map(|(screen, _)| screen)
    }

    pub fn depth(&self) -> usize {
        self.stack.len()
    }

    pub fn has(&self, test: impl Fn(&Screen) -> bool) -> bool {
        self.stack.iter().any(|(screen, _)| test(screen))
    }

    /// What went wrong, while the player is being told of it or is putting it right.
    pub fn failure(&self) -> Option<&Failure> {
        self.stack
            .iter()
            .find_map(|(screen, _)| if let Screen::Failure(failure) = screen { Some(failure) } else { None })
    }

    /// Whether the player has come from the title and not yet sat down.
    pub fn is_at_title(&self) -> bool {
        matches!(self.stack.first(), Some((Screen::Title, _)))
    }

    /// That of the highest screen which has one.
    pub fn backdrop(&self) -> Option<Position> {
        self.stack.iter().rev().find_map(|(screen, _)| screen.backdrop())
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
        let scroll = if screen == Screen::Moves { f32::MAX } else { 0.0 };
        self.stack.push((screen, std::mem::replace(&mut self.scroll, scroll)));
    }

    /// Returns the screens that were open, lowest first, less any that were only passing.
    pub(super) fn close_all(&mut self) -> Vec<Screen> {
        self.scroll = 0.0;
        self.stack.drain(..).map(|(screen, _)| screen).filter(|screen| !screen.is_passing()).collect()
    }

    pub(super) fn close_while(&mut self, test: impl Fn(&Screen) -> bool) {
        while let Some((_, scroll)) = self.stack.pop_if(|(top, _)| test(top)) {
            self.scroll = scroll;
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
                if let Some((top, _)) = screens.stack.last_mut() {
                    *top = screen;
                }
            }
            Nav::Back => screens.scroll = screens.stack.pop().map_or(0.0, |(_, scroll)| scroll),
            Nav::Resume => _ = screens.close_all(),
            Nav::Quit => _ = exit.write(AppExit::Success),
        }
    }
    screens.scroll += scrolls.read().map(|scroll| scroll.0).sum::<f32>();
}
